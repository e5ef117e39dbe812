import shutil
from dataclasses import replace

import pygame
import pytest

from game import paths
from game.courses.library import players_courses
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import remembered_choice
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from game.play.seats.entrant import Entrant
from game.play.seats.requests import Ready
from game.records.record import HUMAN
from game.rules import Handicap
from game.ui.drawing import text
from game.ui.input.intents import Command
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.title import TitleScene
from game.ui.settings import Settings
from game.ui.widgets.dialog import Dialog
from tools.driving import screens
from tools.driving.playing import open_race

UP, DOWN, LEFT, RIGHT, CONFIRM = Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT, Command.CONFIRM
FULL_SCREEN = "Four people can play at one screen. Others can join by phone: choose “Play on phones”."
OLYA = Entrant(HUMAN, "Оля", "chick", handicap=Handicap(4), hat="pirate")


@pytest.fixture
def started(driver, monkeypatch):
    """Shows the title, and collects the set-up and the entrants of each race that the lobby starts."""
    races = []
    monkeypatch.setattr(
        "game.ui.flow.Flow.start", lambda _flow, plan: races.append((plan.setup, plan.entrants))
    )
    driver.drawing = False
    driver.app.settings.reduced_motion = True
    driver.open(TitleScene(driver.app))
    return races


def holders(driver):
    return [entrant.device for entrant in driver.scene.seats.state.entrants]


def test_two_presses_start_the_first_race_against_three_bots(driver, started):
    driver.press(LEFT_KEYS, CONFIRM, CONFIRM)
    ((setup, entrants),) = started
    assert setup.id == "race-1"
    assert [entrant.player for entrant in entrants] == [HUMAN, "sprocket@easy", "pip@easy", "plum@normal"]
    assert entrants[0].device == LEFT_KEYS


def test_four_pads_join_and_edit_their_seats_at_once_and_a_fifth_is_refused(driver, started):
    pads = [driver.plug() for _ in range(4)]
    for device in (*pads, LEFT_KEYS):
        driver.press(device, CONFIRM)
    before = [entrant.runner for entrant in driver.scene.seats.state.entrants]
    for command in (RIGHT, DOWN, DOWN, CONFIRM):
        for pad in pads[1:]:
            driver.press(pad, command)
    driver.press(pads[2], Command.MENU, CONFIRM)
    entrants = started[0][1]
    assert [entrant.device for entrant in entrants] == pads
    assert [entrant.handicap.credits for entrant in entrants] == [0, 2, 2, 2]
    assert [entrant.runner == was for entrant, was in zip(entrants, before, strict=True)] == [True] + [
        False
    ] * 3
    assert len({entrant.runner for entrant in entrants}) == 4
    assert driver.app.toasts.messages == [FULL_SCREEN]


def test_one_mouse_takes_four_seats(driver, started):
    for words in ("Race", "Play here", "Play here", "Play here", "Start"):
        driver.click(words)
    assert [entrant.device for entrant in started[0][1]] == [MOUSE] * 4


def test_a_fifth_seat_is_not_for_the_mouse_either(driver, started):
    for words in ("Race", "Play here", "Play here", "Play here", "More seats", "Play here"):
        driver.click(words)
    assert (holders(driver), driver.app.toasts.messages) == ([MOUSE] * 4, [FULL_SCREEN])


def test_one_person_is_a_few_presses_from_seven_rivals_and_from_three_again(driver, started):
    pad = driver.plug()
    driver.press(pad, CONFIRM, UP, UP, CONFIRM, CONFIRM, Command.MENU, CONFIRM)
    players = [entrant.player for entrant in started[0][1]]
    assert players[3:] == [f"{rival}@normal" for rival in ("plum", "puddle", "mochi", "inky", "bruno")]
    assert len(Settings.load().lineup) == 8
    screens.choose(driver, pad, "Four seats")
    assert [entrant.player for entrant in driver.scene.seats.state.entrants] == players[:4]
    assert driver.scene.focus.current.label == "More seats"


def test_a_cursor_stays_on_its_control_as_the_table_grows(driver, started):
    driver.press(RIGHT_KEYS, CONFIRM)
    driver.press(LEFT_KEYS, CONFIRM, DOWN, DOWN)
    screens.seat_guests(driver, ["A", "B", "C"])
    lobby, control = driver.scene, driver.scene.cursors.of[LEFT_KEYS].current
    assert lobby.panels[1].is_low and lobby.panels[1].rect.contains(control.rect)
    assert control.value == Handicap()


def test_a_child_who_leaves_comes_back_as_she_was_with_one_press_even_after_a_restart(driver, started):
    driver.app.settings.lineup = [Entrant(HUMAN), OLYA, Entrant("easy")]
    driver.press(RIGHT_KEYS, CONFIRM)
    driver.press(LEFT_KEYS, CONFIRM, Command.BACK)
    driver.press(RIGHT_KEYS, CONFIRM)
    assert [entrant.name for entrant in started[0][1]] == [""] * 3
    driver.app.settings = Settings.load()
    lobby = driver.open(LobbyScene(driver.app, RIGHT_KEYS))
    driver.press(LEFT_KEYS, CONFIRM, DOWN, CONFIRM)
    assert lobby.seats.state.seats[3] == replace(OLYA, device=LEFT_KEYS)
    assert "Regulars" not in driver.words()


@pytest.mark.parametrize("press", [CONFIRM, Command.BACK])
def test_a_newcomers_second_press_neither_names_nor_unseats_them(driver, started, press):
    driver.app.settings.regulars = [OLYA]
    driver.press(RIGHT_KEYS, CONFIRM)
    driver.press(LEFT_KEYS, CONFIRM, press)
    assert driver.scene.seats.state.seats[1] == Entrant(HUMAN, "", "robot", LEFT_KEYS)
    assert "Somebody new" not in driver.words()


def test_typing_a_regulars_name_brings_what_is_theirs(driver, started):
    driver.app.settings.regulars = [OLYA]
    for words in ("Race", "Name"):
        driver.click(words)
    driver.type("оля")
    driver.key(pygame.KSCAN_RETURN)
    assert driver.scene.seats.state.seats[0] == replace(OLYA, name="оля", device=MOUSE)


def test_the_host_is_told_who_is_not_ready_and_can_start_anyway(driver, started):
    driver.press(RIGHT_KEYS, CONFIRM)
    ann, bob = screens.seat_guests(driver, ["Ann", "Bob"])
    driver.app.session.seats.request(ann, Ready(True))
    driver.press(RIGHT_KEYS, CONFIRM)
    assert (driver.showing(Dialog).message, started) == ("Not ready yet: Bob", [])
    driver.press(RIGHT_KEYS, CONFIRM)
    driver.app.session.seats.request(bob, Ready(True))
    driver.press(RIGHT_KEYS, CONFIRM)
    assert len(started) == 2
    assert [each.name for each in Settings.load().regulars] == ["Ann", "Bob"]


def test_a_mouse_in_the_other_hand_takes_no_seat(driver, started):
    driver.press(RIGHT_KEYS, CONFIRM)
    driver.click("No head start")
    driver.press(RIGHT_KEYS, CONFIRM)
    driver.click("Start")
    assert [(entrant.device, entrant.handicap.credits) for entrant in started[0][1][:2]] == [
        (RIGHT_KEYS, 4),
        (None, 0),
    ]


def test_a_guest_leaves_with_back_and_cannot_touch_anothers_seat(driver, started):
    driver.press(RIGHT_KEYS, CONFIRM)
    driver.press(LEFT_KEYS, CONFIRM)
    lobby = driver.scene
    assert not any(
        lobby.panels[0].rect.contains(widget.rect) for widget in lobby.cursors.of[LEFT_KEYS].widgets
    )
    driver.press(LEFT_KEYS, Command.BACK)
    assert (driver.scene, lobby.seats.state.seats[1].player) == (lobby, "sprocket@normal")


def test_an_unplugged_pads_seat_waits_for_the_next_press(driver, started):
    host, guest = driver.plug(), driver.plug()
    driver.press(host, CONFIRM)
    driver.press(guest, CONFIRM)
    driver.unplug(host)
    returned = driver.plug()
    assert holders(driver)[:2] == [None, guest]
    driver.press(returned, CONFIRM)
    assert holders(driver)[:2] == [returned, guest]
    driver.press(returned, Command.BACK)
    assert isinstance(driver.scene, TitleScene)


def test_a_race_needs_two_runners(driver, started):
    driver.click("Race")
    for panel in driver.scene.panels[1:]:
        while panel.entrant:
            driver.click(driver.app.metrics.part(panel.rect, 20, 366, 392, 68).center)
    driver.click("Start")
    assert (started, driver.app.toasts.messages) == ([], ["A race needs at least two runners."])


def test_one_types_a_name_while_another_picks_letters(driver, started):
    pad = driver.plug()
    for words in ("Race", "Change name"):
        driver.click(words)
    driver.press(pad, CONFIRM, DOWN, CONFIRM)
    driver.key(pygame.KSCAN_SPACE)
    driver.type("Оля [foot]x")
    driver.key(pygame.KSCAN_BACKSPACE)
    driver.press(pad, UP, UP, CONFIRM, UP, UP, CONFIRM, RIGHT, CONFIRM, Command.PASS)
    driver.key(pygame.KSCAN_RETURN)
    assert [entrant.name for entrant in driver.scene.seats.state.entrants] == ["Оля [foot]", "Фх", "", ""]
    assert driver.scene.cursors.of[pad].current.label == "Change name"
    assert holders(driver) == [MOUSE, pad, None, None]


def test_the_lineup_and_the_race_are_remembered_after_a_restart(driver, started):
    pad = driver.plug()
    screens.setups(driver, pad)
    driver.press(pad, DOWN, CONFIRM)
    driver.press(LEFT_KEYS, CONFIRM, RIGHT)
    driver.press(pad, CONFIRM)
    driver.app.settings = Settings.load()
    lobby = driver.open(LobbyScene(driver.app, MOUSE))
    assert lobby.choice.setup_id == started[0][0].id == "race-2"
    assert [entrant.to_json() for entrant in lobby.seats.state.entrants] == [
        e.to_json() for e in started[0][1]
    ]
    assert holders(driver) == [MOUSE, None, None, None]


def test_a_custom_race_takes_its_course_laps_and_cards(driver, started):
    pad = driver.plug()
    screens.custom_race(driver, pad)
    driver.press(pad, RIGHT, DOWN, RIGHT, RIGHT)
    screens.through("Rich Dog", "Wizard")(driver, pad)
    driver.press(pad, Command.PASS, CONFIRM)
    setup = started[0][0]
    assert [course.id for course in setup.legs] == ["ahead-of-the-curve"] * 3
    assert [card.id for card in setup.cards[:2]] == ["smelly-cat", "wizard"]


def test_shuffling_changes_the_cards(driver, started):
    pad = driver.plug()
    screens.custom_race(driver, pad)
    driver.scene.chance.seed(1)
    screens.choose(driver, pad, "Shuffle the cards")
    driver.press(pad, Command.PASS, CONFIRM)
    assert started[0][0].cards != RaceChoice().build().cards


def test_a_broken_course_shows_its_reason_and_a_good_one_races(driver, started):
    pad = driver.plug()
    screens.own_courses(driver, pad)
    driver.press(pad, DOWN, CONFIRM)
    assert text.quote(players_courses()[1].reason) in driver.words()
    driver.press(pad, UP, CONFIRM, CONFIRM)
    assert started[0][0].legs[0].id == "a моя траса"


def test_a_dropped_map_is_chosen_and_one_that_has_gone_is_explained(driver, started, tmp_path):
    shutil.copytree(paths.MAPS / "meadow", tmp_path / "meadow")
    dropped = shutil.copy(paths.MAPS / "nothing-goes-right.tmx", tmp_path / "mine.tmx")
    driver.post(pygame.DROPFILE, file=str(dropped))
    driver.click("Start")
    assert started[0][0].legs[0].id == "mine"
    dropped.unlink()
    driver.click("Start")
    assert isinstance(driver.scene, Dialog)
    assert len(started) == 1
    assert remembered_choice(driver.app.settings.last_race) == RaceChoice(
        cards=tuple(card.id for card in started[0][0].cards)
    )


def test_a_dropped_file_that_is_no_map_is_refused(driver, started):
    screens.setups(driver, driver.plug())
    driver.post(pygame.DROPFILE, file=__file__)
    assert "That course cannot be raced" in driver.words()
    assert all(item.fits for item in driver.written())


def test_a_map_dropped_on_a_race_does_not_end_it(driver):
    driver.drawing = False
    driver.app.flow.lobby()
    race = open_race(driver, LEFT_KEYS, "easy")
    driver.post(pygame.DROPFILE, file=str(paths.MAPS / "nothing-goes-right.tmx"))
    assert driver.scene is race


def test_a_folder_of_courses_that_cannot_be_read_gives_the_cause(driver, home):
    home.mkdir()
    (home / "courses").write_text("a file where the folder should be")
    driver.app.flow.own_courses(RaceChoice(), pytest.fail)
    assert any(words.startswith("This folder cannot be read: ") for words in driver.words())


def test_a_bots_seat_shows_its_rival_and_style_and_goes_up_to_master(driver, started):
    driver.click("Race")
    assert {"Plum", "The miser", "Hoards credits for one last dash."} <= set(driver.words())
    for level in ("Normal", "Hard"):
        driver.click(f"[bot] {level} bot")
    driver.click("Hoards credits for one last dash.")
    assert {"Puddle", "The treasure hunter", "[bot] Master bot"} <= set(driver.words())
    driver.click("Start")
    assert started[0][1][3].player == "puddle@master"
