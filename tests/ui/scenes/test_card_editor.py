"""Making a card, and showing the hardest that can be made."""

from dataclasses import replace
from random import Random
from unittest.mock import Mock

import pytest

from game import storage
from game.estimates import estimate
from game.modes.custom.card_box import box_path, keep_card, read_box
from game.modes.custom.choice import RaceChoice
from game.play.seats.devices import RIGHT_KEYS
from game.play.words.cards import card_name
from game.play.words.literal import as_written
from game.rules import CARDS, COLOURS, Ask, Die
from game.rules.own_cards import Design
from game.rules.vocabulary import Clause, Deed, Measure, When
from game.ui.drawing import text
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.race.parts.haul import card_face
from game.ui.scenes.lobby.card_editor import CardEditorScene
from game.ui.scenes.lobby.card_editor.trial import TrialScene
from game.ui.widgets.card import draw_card, draw_card_slip, draw_card_summaries
from game.ui.widgets.dialog import Dialog
from tools.driving.screens import card_trial, choose
from tools.driving.situations import crowded, four_devices, match_where, show
from tools.driving.wordy_cards import with_wordy_cards

UP, DOWN, LEFT, RIGHT = Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT
CONFIRM, BACK, DONE = Command.CONFIRM, Command.BACK, Command.PASS
MUGGLES = Design.of(CARDS["muggles"])


@pytest.fixture
def pad(driver):
    driver.drawing = False
    driver.app.flow.title()
    return driver.plug()


def edit(driver, start):
    made = []
    return driver.open(CardEditorScene(driver.app, start, RaceChoice(), made.append)), made


def click(driver, *labels):
    for label in labels:
        driver.click(next(each.rect.center for each in driver.scene.focus.widgets if each.label == label))


def test_a_pad_alone_makes_a_card_with_power_and_a_catch(driver, pad):
    _, made = edit(driver, Die.BLUE)
    driver.press(pad, CONFIRM, DOWN, RIGHT, RIGHT, DOWN, RIGHT, DONE)
    driver.press(pad, DOWN, DOWN, CONFIRM, DOWN, DOWN, RIGHT, CONFIRM, DONE)
    power = Clause(When.RUN, Deed.FEET, only_if=Measure.POWER)
    lines = (Clause(When.RUN, Deed.COINS, 3), power, Clause(When.RUN, Deed.LOSE_THIS))
    assert made == [Design("Turbo Llama", Die.BLUE, 6, lines)] == list(read_box().cards)


def test_the_mouse_copies_a_card_and_the_keyboard_names_it(driver, pad):
    keep_card(kept := replace(MUGGLES, name="Mine"))
    _, made = edit(driver, kept)
    click(driver, "Copy a card", "Rich Dog", "Rich Dog 2")
    driver.type("0")
    driver.press(RIGHT_KEYS, CONFIRM)
    click(driver, "Done")
    assert made == [replace(Design.of(CARDS["rich-dog"]), name="Rich Dog 20")]
    assert read_box().cards == (*made, kept)


def test_a_pad_spells_a_new_cards_name_with_nothing_to_erase_first(driver, pad):
    editor, _ = edit(driver, Die.BROWN)
    for label in ("Turbo Dog", "R", "E", "X", "Done"):
        focus = driver.scene.focus
        focus.move_to(next(each for each in focus.widgets if as_written(each.label) == label))
        driver.press(pad, CONFIRM)
    assert editor.design.name == "Rex"


def test_the_pictures_open_at_the_cards_own(driver, pad):
    edit(driver, start := replace(MUGGLES, picture="bob"))
    click(driver, "Picture")
    driver.press(pad, CONFIRM)
    assert driver.showing(CardEditorScene).design == start


def test_no_presses_make_a_card_that_is_not_allowed(driver, pad):
    chance, seen = Random(1), set()
    editor, _ = edit(driver, Die.GREEN)
    for _ in range(400):
        focus = driver.scene.focus
        usable = [
            widget
            for widget in focus.widgets
            if widget.takes_sideways
            or widget.label.endswith(".")
            or widget.label.startswith(("Add", "Remove"))
        ]
        focus.move_to(chance.choice(usable))
        leaves = driver.scene is not editor and chance.random() < 0.05
        driver.press(
            pad, BACK if leaves else chance.choice((LEFT, RIGHT)) if focus.current.takes_sideways else CONFIRM
        )
        assert editor.design.is_allowed and driver.scene.design == editor.design
        seen |= {line.when for line in editor.design.clauses}
    assert seen == set(When)


def test_a_colour_says_which_line_it_leaves_out_and_the_next_brings_it_back(driver, pad):
    editor, _ = edit(driver, MUGGLES)
    driver.press(pad, LEFT, DOWN, RIGHT)
    assert editor.design.die is Die.RED and len(editor.design.clauses) == 2
    assert any("cannot have “At once, you may roll 2 [die] from Draw.”" in words for words in driver.words())
    driver.press(pad, RIGHT)
    assert editor.design == replace(MUGGLES, die=Die.GREEN)


def test_leaving_asks_only_after_a_change(driver, pad):
    editor, made = edit(driver, Die.WHITE)
    driver.press(pad, BACK)
    assert editor not in driver.app.stack
    editor, made = edit(driver, Die.WHITE)
    choose(driver, pad, "Add a catch")
    driver.press(pad, BACK)
    assert isinstance(driver.scene, Dialog)
    choose(driver, pad, "Drop the changes")
    assert editor not in driver.app.stack and not made and not read_box().cards


def test_a_change_replaces_the_card_but_an_unfinished_one_is_kept_beside_it(driver, pad):
    keep_card(MUGGLES)
    _, made = edit(driver, MUGGLES)
    choose(driver, pad, "Add a catch")
    driver.press(pad, DONE)
    assert list(read_box().cards) == made != [MUGGLES]
    editor, _ = edit(driver, made[0])
    driver.press(pad, LEFT, DOWN, LEFT)
    driver.app.flow.title()
    assert read_box().cards == (editor.design, *made)


def test_a_card_in_the_box_is_deleted_after_a_question(driver, pad):
    keep_card(MUGGLES)
    editor, made = edit(driver, MUGGLES)
    click(driver, "Delete", "Cancel")
    assert read_box().cards == (MUGGLES,)
    click(driver, "Delete", "Delete")
    assert not read_box().cards and not made and editor not in driver.app.stack


def test_a_damaged_box_does_not_keep_the_card_from_its_race(driver, pad):
    storage.write_text(box_path(), "{")
    _, made = edit(driver, Die.WHITE)
    driver.press(pad, DONE)
    assert made and "damaged or cut off" in driver.app.toasts.messages[-1]


def test_one_press_adopts_the_fair_price(driver, pad):
    card_trial(driver, pad)
    assert {"85%", "−1.4", "Races are shorter", "4"} <= set(driver.words())
    driver.press(pad, CONFIRM)
    assert driver.showing(CardEditorScene).design.price == 4


@pytest.mark.parametrize("closes_the_window", [False, True])
def test_leaving_a_trial_ends_its_races(driver, pad, closes_the_window):
    edit(driver, Die.WHITE)
    choose(driver, pad, "Try it")
    work = driver.showing(TrialScene).work
    assert "Cancel" in driver.words()
    driver.app.close() if closes_the_window else driver.press(pad, BACK)
    assert work.result(timeout=60) is None


@pytest.mark.parametrize(("language", "mark"), [("en", "."), ("uk", ",")])
def test_decimals_have_the_mark_of_the_language(driver, pad, language, mark):
    card_trial(driver, pad)
    driver.app.settings.language = language
    driver.app.apply_settings()
    words = " ".join(driver.words())
    assert all(figure.replace(".", mark) in words for figure in ("3.4", "10.2", "11.6", "−1.4"))
    assert estimate(0.425, 1) == f"42{mark}5%"


def test_a_trial_that_cannot_start_says_so(driver, pad, monkeypatch):
    monkeypatch.setattr("game.ui.scenes.lobby.card_editor.trial.try_card", Mock(side_effect=OSError))
    edit(driver, Die.WHITE)
    choose(driver, pad, "Try it")
    driver.showing(TrialScene).work.exception()
    driver.step()
    assert "The bots’ races could not be run. Go back and try again." in driver.words()


def test_the_wordiest_cards_fit_wherever_they_are_shown(driver, pad):
    driver.app.settings.text_size, driver.app.settings.language = 125, "uk"
    driver.app.apply_settings()
    setup = with_wordy_cards(crowded())
    pen = Pen(driver.app.window.surface, driver.app.metrics)
    with text.recording() as written:
        draw_card_summaries(pen, pen.rect(0, 0, 620, 754), setup.cards, gap=2)
        for card in map(setup.card, COLOURS[2:]):
            draw_card(pen, pen.rect(0, 0, 440, 850), card)
            draw_card_slip(pen, pen.rect(0, 0, 890, 170), card)
            card_face.__wrapped__(pen.metrics, card, card_name(card))
    match = match_where(setup, [Ask.PUSH, None])
    for players in ([pad, "easy"], four_devices(driver)[:2]):
        show(driver, match, players)
        written += driver.written()
    assert {item.text for item in written if not item.fits} == set()
