"""Rolling in company: safe pushes that need no press, bots in step, and an idle tray that shows a roller."""

import pytest

from game.courses.setups import build_setup
from game.play.prompts.controls import BigButton
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS
from game.play.seats.requests import Lend
from game.play.shown.state import Status
from game.play.words.terms import percent
from game.rules import Ask, Die, Face, Zone, events
from game.ui.input.intents import Command
from game.ui.race.help.topics import topic_at
from game.ui.race.parts.controls import PanelControls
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


def test_a_bust_leaves_the_tray_its_own_misses_until_they_have_been_chosen_among(blind):
    scene = scripted(blind, RIGHT_KEYS, [(COIN,) * 3, ()], [])
    mine = scene.arena.panels[0]
    answer(blind, scene, Command.CONFIRM)
    answer(blind, scene, Command.CONFIRM)
    until(blind, lambda: mine.watched or asked(scene, 0) is Ask.DISCARD)
    assert mine.subject is mine


def test_a_rollers_words_are_not_explained_as_the_counters_that_they_cover(blind):
    scene = scripted(blind, RIGHT_KEYS, [(COIN,) * 3], [])
    mine = scene.arena.panels[0]
    answer(blind, scene, Command.CONFIRM)
    spot = mine.counter_rects()["fan"].center
    assert topic_at(scene.arena, spot)
    answer(blind, scene, Command.PASS)
    until(blind, lambda: mine.watched)
    assert topic_at(scene.arena, spot) is None


def test_a_bots_push_is_watched_again_when_its_round_is_shown_again(blind):
    scene = scripted(blind, "baseline", [(COIN,) * 3], [(COIN, COIN, FOOT), ()])
    arena = scene.arena
    answer(blind, scene, Command.CONFIRM)
    answer(blind, scene, Command.PASS)
    until(blind, lambda: arena.panels[0].watched, dt=0.02)
    until(blind, lambda: arena.shown.running)
    happened = list(record_of(scene).events())
    push = next(n for n, each in enumerate(happened) if isinstance(each, events.Rolled) and each.push)
    arena.jump(happened[:push])
    arena.timeline.add(happened[push : push + 1])
    arena.controls[0] = PanelControls()
    for _ in range(3):
        arena.update(0.02, 1, [1, 1])
    assert arena.panels[0].watched


def test_a_stand_ins_risky_push_is_not_called_safe_once_the_seat_is_taken_back(blind):
    scene = scripted(blind, RIGHT_KEYS, [(COIN,), (COIN, COIN)], [])
    answer(blind, scene, Command.CONFIRM)
    desk, state = scene.desks[0], scene.arena.shown.seats[0]
    until(blind, lambda: desk.auto_push_words(state))
    until(blind, lambda: asked(scene, 0) is Ask.PUSH)
    scene.seats.request(LEFT_KEYS, Lend(True, 0))
    scene.update_desks(0)
    assert state.at_risk and state.status is Status.ROLLING and not desk.auto_push_words(state)


@pytest.mark.parametrize("is_waiting", [True, False])
def test_a_taunt_gives_way_to_a_decision_but_not_to_a_nudge(blind, is_waiting):
    arena = scripted(blind, RIGHT_KEYS, [], []).arena
    arena.controls[0] = PanelControls(BigButton("Nudge" if is_waiting else "Roll"), may_cheer=is_waiting)
    arena.reactions.to_cheer(0, "Feeling lucky?", is_taunt=True)
    arena.reactions.update(0.1)
    assert bool(arena.panels[0].speech) is is_waiting
