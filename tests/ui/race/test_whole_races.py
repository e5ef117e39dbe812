"""From the title screen to the podium, through the real event queue."""

from itertools import pairwise

from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import choice_json
from game.play.seats.devices import LEFT_KEYS, MOUSE, RIGHT_KEYS
from game.records import check
from game.ui.input.intents import Command
from game.ui.scenes.race import RaceScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.title import TitleScene
from tests.courses import maps
from tests.play.agreement import assert_agrees
from tests.play.links import JsonSource
from tests.rules.position import setup_with
from tools.driving.playing import pause_for_thought, play_until, race_of, record_of, seated
from tools.driving.recorded_races import new_match
from tools.driving.screens import choose


def open_lobby(driver, host):
    driver.app.settings.animation_speed = 50
    driver.open(TitleScene(driver.app))
    if host == MOUSE:
        driver.click("Race")
    else:
        choose(driver, host, "Race")


def shorten_the_race(driver, folder):
    course = maps.write(maps.sketch(*["s" + "t" * 10 + "f"] * 2), folder)
    driver.app.settings.last_race = choice_json(RaceChoice(course=str(course)))


def holders(scene):
    return [entrant.device for entrant in scene.entrants]


def race_to_the_podium(driver, devices):
    scene = driver.scene
    assert holders(scene) == list(devices)
    play_until(driver, scene, dict(enumerate(devices)), lambda: driver.scene is not scene)
    assert isinstance(driver.scene, ResultsScene)
    record = driver.scene.record
    assert f"[seat-{record.winner + 1}] Player {record.winner + 1} wins!" in driver.words()
    assert check(record).winner == record.winner
    assert {entry.seat for entry in record.entries} == {0, 1, 2, 3}
    return record


def test_four_pads_join_race_at_once_and_rematch_with_one_press(blind):
    pads = [blind.plug() for _ in range(4)]
    open_lobby(blind, pads[0])
    for pad in (*pads[1:], pads[0]):
        blind.press(pad, Command.CONFIRM)
    record = race_to_the_podium(blind, pads)
    changes = sum(one.seat != other.seat for one, other in pairwise(record.entries))
    assert changes > len(record.entries) * 0.75

    blind.press(pads[2], Command.CONFIRM)
    assert isinstance(blind.scene, ResultsScene), "a press left over from the finish"
    pause_for_thought(blind)
    pause_for_thought(blind)
    blind.press(pads[2], Command.CONFIRM)
    assert isinstance(blind.scene, RaceScene)
    assert holders(blind.scene) == pads
    assert record_of(blind.scene).seed != record.seed


def test_two_at_one_keyboard_race_a_mouse_and_a_pad(blind, tmp_path):
    shorten_the_race(blind, tmp_path)
    pad = blind.plug()
    open_lobby(blind, LEFT_KEYS)
    blind.press(RIGHT_KEYS, Command.CONFIRM)
    blind.press(pad, Command.CONFIRM)
    blind.click(max((w.covered for w in blind.written() if w.text == "Play here"), key=tuple).center)
    blind.press(LEFT_KEYS, Command.CONFIRM)
    race_to_the_podium(blind, [LEFT_KEYS, RIGHT_KEYS, pad, MOUSE])


def test_four_share_one_mouse(blind, tmp_path):
    shorten_the_race(blind, tmp_path)
    open_lobby(blind, MOUSE)
    for words in ("Play here", "Play here", "Play here", "Start"):
        blind.click(words)
    race_to_the_podium(blind, [MOUSE] * 4)


def test_a_head_start_chosen_in_the_lobby_is_in_the_rules_and_on_the_screen(blind):
    open_lobby(blind, MOUSE)
    blind.click("No head start")
    for _ in range(5):
        blind.click(blind.app.devices.pointer)
    blind.click("Start")
    blind.wait(4)
    players = race_of(blind.scene).table.players
    assert (players[0].credits, players[0].hand_tokens, players[0].limit) == (4, 2, 11)
    assert players[1].limit == 9
    assert {"[credit] 4 credits", "[hand] 11 dice"} <= {each.split(" + ")[0] for each in blind.words()}


def test_the_window_cannot_tell_a_link_that_carries_only_json(blind):
    entrants = seated(LEFT_KEYS, RIGHT_KEYS, "easy")
    match = new_match(setup_with(course="S . . . . . . . F"), entrants, seed=4)
    blind.app.speed_override = 50
    scene = RaceScene(blind.app, JsonSource(match, entrants), blind.app.flow.results)
    blind.app.reset(scene)
    play_until(blind, scene, {0: LEFT_KEYS, 1: RIGHT_KEYS}, lambda: blind.scene is not scene)
    assert_agrees(scene.arena.shown, match.race.table)
    assert blind.scene.record is not match.record
    assert blind.scene.record.entries == match.record.entries
