"""The rivals' poses and words."""

import pytest
from pygame import Surface

from game import i18n
from game.cast import RIVALS
from game.play.seats.devices import MOUSE
from game.play.shown.state import Status
from game.play.words.remarks import REMARKS, WINNING_WORDS, Occasion, RemarkPicker
from game.rules import Place, events
from game.ui.art.runners import Pose
from game.ui.drawing import text
from game.ui.drawing.pen import Pen
from game.ui.race.layout import Shot
from game.ui.race.parts.speech import Speech
from game.ui.race.reactions import SPEECH_SECONDS, overtakers
from tools.driving.playing import open_race, play_until, race_of, until

TABLE = (MOUSE, "sprocket@easy", "pip@easy", "easy")


def speakers(arena):
    return [panel.seat for panel in arena.panels if panel.speech]


def at_the_first_prompt(driver):
    scene = open_race(driver, *TABLE)
    until(driver, lambda: scene.desks[0].prompt and scene.arena.timeline.idle)
    scene.arena.reactions.forget()
    return scene.arena


def have_run(arena, *runs):
    """Each seat's first and last space of the round; with no last, it has still to move."""
    for seat, (began, ended) in zip(arena.shown.seats, runs, strict=True):
        seat.rounds[-1].began_at = Place(0, began)
        seat.status = Status.PASSED if ended is None else Status.DONE
        seat.place = Place(0, began if ended is None else ended)


def spaces_by_rank(arena):
    track = arena.setup.track
    return [
        next(n for n in range(len(track.course(0).spaces)) if track.steps_to_go(Place(0, n)) == to_go)
        for to_go in (25, 20, 15, 10)
    ]


def test_a_rival_keeps_quiet_for_two_rounds_and_then_says_something_else():
    banter = RemarkPicker()
    said = [banter.remark(1, "ember", Occasion.BUST, number) for number in range(1, 8)]
    assert said == ["Worth it!", None, None, "I’d do it again!", None, None, "Worth it!"]


def test_one_rival_speaks_at_a_time_and_briefly_and_nobody_else_does(blind):
    arena = at_the_first_prompt(blind)
    for seat in (0, 3, 2, 1):
        arena.reactions.to_bust(seat)
    assert speakers(arena) == [2]
    assert set(blind.words()) & set(REMARKS[Occasion.BUST]["pip"])
    blind.wait(SPEECH_SECONDS + 0.2)
    assert not set(blind.words()) & set(REMARKS[Occasion.BUST]["pip"])
    arena.reactions.to_bust(1)
    assert speakers(arena) == [1]
    arena.jump([])
    assert speakers(arena) == []


def test_a_rival_cheers_an_overtake_only_once_the_other_has_moved_too(blind):
    arena = at_the_first_prompt(blind)
    a, b, c, d = spaces_by_rank(arena)
    have_run(arena, (b, None), (a, c), (a, a), (d, d))
    assert overtakers(arena.shown, 1) == []
    have_run(arena, (b, c), (a, c), (a, a), (d, d))
    assert overtakers(arena.shown, 0) == []
    have_run(arena, (b, b), (a, c), (a, a), (d, d))
    assert overtakers(arena.shown, 3) == []
    arena.reactions.to_move(0)
    assert [figure.pose is Pose.VICTORY for figure in arena.board.figures] == [False, True, False, False]
    assert arena.panels[1].speech.words in REMARKS[Occasion.OVERTAKE]["sprocket"]


def test_in_a_race_rivals_speak_of_both_and_the_winner_has_the_last_word(blind):
    scene = open_race(blind, "ember@easy", "sprocket@easy", "pip@easy", MOUSE, seed=3, speed=12)
    arena, poses = scene.arena, set()

    def is_crowned():
        poses.update(panel.speech.pose for panel in arena.panels if panel.speech)
        arena.reactions.forget()  # Or whoever happens to bust first would keep the others quiet.
        is_ceremony = any(isinstance(event, events.RaceWon) for event in arena.timeline.table.unfinished)
        return (
            is_ceremony
            and arena.board.figures[race_of(scene).winner].pose is Pose.VICTORY
            and any("wins!" in words for words in blind.words())
        )

    play_until(blind, scene, {3: MOUSE}, is_crowned)
    assert poses == {Pose.BUST, Pose.VICTORY}
    assert WINNING_WORDS[arena.entrants[race_of(scene).winner].rival.id] in blind.words()


def test_a_rival_with_a_tray_speaks_too_and_keeps_its_name(blind):
    arena = open_race(blind, *(rival.at("easy") for rival in list(RIVALS.values())[:4])).arena
    arena.reactions.to_bust(3)
    words = set(blind.words())
    assert "Plum" in words
    assert words & set(REMARKS[Occasion.BUST]["plum"])


@pytest.mark.parametrize("language", ["en", "uk"])
def test_every_remark_fits_in_a_rivals_panel(blind, language):
    blind.app.settings.text_size = 125
    blind.resize((1280, 720))
    arena = open_race(blind, *TABLE).arena
    area, surface = arena.layouts[Shot.ROLL].panels[1].line, Surface((1280, 720))
    with i18n.speaking(language), text.recording() as written:
        for rival in RIVALS.values():
            for words in (words for each in REMARKS.values() for words in each[rival.id]):
                Speech(rival.runner, Pose.BUST, words).paint(area, Pen(surface, blind.app.metrics))
    assert len(written) == 72
    assert [each.text for each in written if not each.fits or not area.contains(each.covered)] == []
