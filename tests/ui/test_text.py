import pygame
import pytest
from pygame import Rect

from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from game.play.seats.entrant import Entrant, seats_of
from game.play.words.literal import literal, shown_name
from game.records.record import HUMAN
from game.ui.drawing import draw, fonts, palette, text
from game.ui.drawing.metrics import Metrics
from tests.programs import require


def written(words, size, px=30, **options):
    with text.recording() as found:
        text.write(pygame.Surface((600, 200)), words, Rect((10, 10), size), px, **options)
    return found[0]


def test_text_beyond_the_surface_is_recorded_too():
    with text.recording() as found:
        text.write(pygame.Surface((60, 20)), "Gone", Rect(100, 100, 200, 50), 30)
    assert [item.text for item in found] == ["Gone"]


def test_text_wraps_then_shrinks_then_is_reported():
    words = "Push your luck once more"
    wrapped, shrunk, overflowing = (
        written(words, size, floor=16) for size in ((220, 80), (220, 30), (90, 30))
    )
    assert (wrapped.px, wrapped.covered.height) == (30, 2 * text.line_height(30))
    assert 16 <= shrunk.px < 30
    assert shrunk.box.contains(shrunk.covered)
    assert (shrunk.fits, overflowing.fits, overflowing.px) == (True, False, 16)


def test_type_is_never_under_twelve_pixels():
    assert written("Far too long for this", (20, 5), 14, floor=3).px == 12
    assert Metrics((1280, 720)).font_px(10) == 12


def test_design_units_follow_the_tighter_side_and_the_text_size():
    ultrawide = Metrics((3440, 1440), 1.25)
    assert (ultrawide.px(300), ultrawide.font_px(30)) == (400, 50)
    assert ultrawide.rect(0, 0, 1920, 1080) == Rect(440, 0, 2560, 1440)


def test_alignment():
    placed = written("Go", (300, 100), align="right", valign="bottom")
    assert placed.covered.bottomright == placed.box.bottomright


def test_an_icon_is_one_square_but_a_name_that_spells_it_is_letters():
    letters = fonts.font(30).size("[foot]")[0]
    assert text.measure("[foot]", 30)[0] == text.line_height(30) != letters
    assert text.measure(literal("[foot]"), 30)[0] == letters


def test_a_name_is_one_line_with_no_placeholder_and_no_missing_glyph():
    assert text.drawable(literal("Ї\x00жа\u202eк\n🎲/\ud83d")) == "Їжак •/"
    assert literal("{name}").format(name="x") == literal("{name}")


def test_a_quoted_path_of_any_length_wraps_and_keeps_its_end():
    quoted = text.quote("/" + "w" * 5000 + "/map.tmx")
    assert quoted.replace("\u200b", "").endswith("/map.tmx")
    assert written(quoted, (580, 180), 14).fits


@pytest.mark.parametrize("colour", [*palette.DICE.values(), *palette.SEATS, palette.FELT])
def test_ink_reads_on_every_colour(colour):
    assert draw.contrast(draw.ink(colour), colour) >= 4.5


def test_entrants_have_names_without_being_given_any():
    entrants = [Entrant(HUMAN, "\u200b"), Entrant("hard"), Entrant("bots/mine.py:Sly"), Entrant(HUMAN, "Оля")]
    names = [entrant.display_name(seat) for seat, entrant in enumerate(entrants)]
    assert names == ["Player 1", "Hard bot", "Sly", "Оля"]


def test_every_device_drives_a_lone_person_but_only_its_own_among_several():
    alone = [Entrant("easy"), Entrant(HUMAN, device=MOUSE)]
    family = [*alone, Entrant(HUMAN, device=LEFT_KEYS), Entrant(HUMAN, device=MOUSE)]
    assert seats_of(RIGHT_KEYS, alone) == [1]
    assert [seats_of(device, family) for device in (MOUSE, LEFT_KEYS, RIGHT_KEYS)] == [[1, 3], [2], []]


@pytest.fixture
def dejavu():
    require("fc-list")
    pygame.font.init()
    assert pygame.font.match_font("DejaVu Sans"), "fontconfig comes with it"


def test_a_system_font_stands_in_and_its_words_run_from_right_to_left(dejavu):
    name = "דנה לוי"
    assert text.drawable(literal(name)) == name
    assert [words for words, _font in fonts.stretches(f"1 {name} wins")] == ["1 ", name, " wins"]
    whole, first = (pygame.mask.from_surface(text.render(words, 40)) for words in ("יש", "י"))
    rightmost = max(whole.get_bounding_rects(), key=lambda rect: rect.right)
    assert rightmost.size == first.get_bounding_rects()[0].size


def test_arabic_letters_join(dejavu):
    assert len(pygame.mask.from_surface(text.render("محمد", 60)).get_bounding_rects()) == 1


def test_with_no_font_for_a_letter_it_is_a_dot(monkeypatch):
    monkeypatch.setattr(fonts, "_system_files", lambda: ["no such file.ttf"])
    fonts.fallback_for.cache_clear()
    assert text.drawable("李 Li") == "• Li"
    fonts.fallback_for.cache_clear()


def left_to_right(line):
    return [words for words, _font in fonts.stretches(text.drawable(line))]


def test_a_name_from_right_to_left_has_its_first_half_on_the_right(dejavu):
    assert left_to_right(shown_name("בת-אל")) == ["אל", "-", "בת"]
    assert left_to_right(shown_name("טל (2)")) == ["(2) ", "טל"]
    assert left_to_right(shown_name("علی\u200cرضا")) == ["علی\u200cرضا"]
    picture = pygame.mask.from_surface(text.render(shown_name("י-ש"), 40))
    (first,) = pygame.mask.from_surface(text.render("י", 40)).get_bounding_rects()
    assert max(picture.get_bounding_rects(), key=lambda rect: rect.right).size == first.size


def test_such_a_name_leaves_the_sentence_around_it_in_order(dejavu):
    line = f"{shown_name('טל')}, {shown_name('גל')}: 3 feet"
    assert left_to_right(line) == ["טל", ", ", "גל", ": 3 feet"]


def test_a_non_joiner_parts_arabic_letters(dejavu):
    assert len(pygame.mask.from_surface(text.render(shown_name("مح\u200cمد"), 60)).get_bounding_rects()) == 2


def test_a_character_is_one_dot_and_is_never_cut_in_half(monkeypatch):
    monkeypatch.setattr(text, "fallback_for", lambda _mark: None)
    assert text.drawable("A👩\u200d🚀🇺🇦") == "A••"
    assert text.shorten("🇺🇦" * 9, 20, text.measure("•••…", 20)[0]) == "🇺🇦" * 3 + "…"


def test_a_large_fill_outside_the_clip_paints_nothing():
    surface = pygame.Surface((400, 100))
    surface.set_clip(0, 60, 400, 40)
    draw.fill(surface, (255, 255, 255), pygame.Rect(0, 0, 400, 50))
    assert surface.get_at((0, 0))[:3] == (0, 0, 0)
