"""Rolling in company: safe pushes that need no press, bots in step, and an idle tray that shows a roller."""

import pytest

from game.courses.setups import build_setup
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS
from game.play.shown.state import Status
from game.play.words.terms import percent
from game.rules import Ask, Die, Face, Zone, events
from game.ui.input.intents import Command
from tools.driving.playing import asked, open_race, pause_for_thought, race_of, record_of, seated, until
from tools.driving.recorded_races import new_match

COIN, FOOT = (Die.LIGHT_GREY, Face.COIN), (Die.DARK_GREY, Face.FOOT)


def scripted(driver, other, mine, theirs):
    match = new_match(build_setup(), seated(LEFT_KEYS, other), seed=1)
    for stream, script in zip(match.race.streams, (mine, theirs), strict=True):
        stream.script += script
    scene = open_race(driver, LEFT_KEYS, other, match=match, speed=1)
    until(driver, lambda: scene.desks[0].prompt)
    return scene


def answer(driver, scene, command, seat=0):
    until(driver, lambda: scene.desks[seat].prompt)
    pause_for_thought(driver)
    driver.press((LEFT_KEYS, RIGHT_KEYS)[seat], command)


def tosses(scene):
    rollers = [event.seat for event in record_of(scene).events() if isinstance(event, events.Rolled)]
    return [rollers.count(0), rollers.count(1)]


@pytest.mark.parametrize(("is_on", "expected"), [(True, 3), (False, 1)])
def test_safe_pushes_follow_one_press_unless_switched_off(blind, is_on, expected):
    blind.app.settings.auto_push = is_on
    scene = scripted(blind, RIGHT_KEYS, [(COIN,), (), (COIN, COIN)], [])
    answer(blind, scene, Command.CONFIRM)
    until(blind, lambda: asked(scene, 0) is Ask.PUSH)
    assert tosses(scene) == [expected, 0]
    assert scene.arena.controls[0].primary.danger is is_on


def test_a_bot_rolls_in_step_with_a_person_but_does_not_wait_for_long(blind):
    scene = scripted(blind, "baseline", [(COIN,) * 3], [(), (), (), ()])
    answer(blind, scene, Command.CONFIRM)
    blind.wait(4)
    assert tosses(scene) == [1, 1]
    blind.wait(2)
    assert tosses(scene) == [1, 2]


def test_after_a_pass_the_tray_shows_a_friends_stake_odds_toss_and_bust(blind):
    scene = scripted(blind, RIGHT_KEYS, [(COIN,) * 3], [(FOOT, FOOT, COIN), ()])
    mine, theirs = scene.arena.panels
    answer(blind, scene, Command.CONFIRM)
    answer(blind, scene, Command.CONFIRM, seat=1)
    answer(blind, scene, Command.PASS)
    blind.wait(1)
    words = [item.text for item in blind.written() if mine.at.whole.contains(item.covered)]
    assert {
        f"Player 2 rolls: {percent(race_of(scene).view(1).bust_chance())} to bust",
        "2[foot] 1[coin]",
    } <= set(words)
    assert [piece for _rect, piece, _count in mine.hit_slots()] == theirs.pieces(Zone.ACTIVE)
    answer(blind, scene, Command.CONFIRM, seat=1)
    assert not mine.tray.settled
    until(blind, lambda: theirs.state.status is Status.BUSTED)
    assert mine.tray.settled and "Player 2 went bust" in blind.words()
    answer(blind, scene, Command.PASS, seat=1)
    until(blind, lambda: scene.arena.shown.running)
    assert mine.subject is mine and mine.stake.coins == 3


def test_a_bots_last_push_is_tossed_in_the_idle_tray_before_it_is_told(blind):
    scene = scripted(blind, "baseline", [(COIN,) * 3], [(COIN, COIN, FOOT), ()])
    mine, bot = scene.arena.panels
    answer(blind, scene, Command.CONFIRM)
    answer(blind, scene, Command.PASS)
    until(blind, lambda: not mine.tray.settled, frames=20, dt=0.02)
    frames = 0
    while not mine.tray.settled:
        assert mine.subject is bot and bot.state.status is Status.ROLLING
        blind.step(dt=0.05)
        frames += 1
    assert frames * 0.05 > 0.9
    until(blind, lambda: bot.state.status is Status.BUSTED, frames=10)
