"""The screen is built from events alone, and must come to rest on what the rules hold."""

from random import Random

import pytest

from game.play.seats.devices import LEFT_KEYS
from game.play.shown.state import Shown
from game.rules import Handicap
from tests.play.agreement import assert_agrees
from tests.rules.random_races import random_action, random_race
from tools.driving.playing import act, host_of, open_race, until


@pytest.mark.parametrize("seeds", [range(n, n + 10) for n in range(0, 30, 10)], ids=str)
def test_the_events_so_far_add_up_to_the_rules_state(seeds):
    for seed in seeds:
        race, chance = random_race(seed), Random(seed)
        handicaps = [Handicap(player.credits, player.hand_tokens) for player in race.table.players]
        shown, happened = Shown.at_start(race.table.setup, handicaps), race.opening
        while True:
            for event in happened:
                shown.apply(event)
            assert_agrees(shown, race.table)
            if race.winner is not None or race.round > 8:
                break
            seat = chance.choice(race.waiting_seats())
            happened = race.apply(seat, random_action(chance, race, seat))


@pytest.mark.parametrize("seed", range(6))
def test_animations_end_on_the_rules_state_at_any_frame_rate_and_after_undo(blind, seed):
    table, chance = random_race(seed).table, Random(seed)
    blind.app.settings.reduced_motion = seed % 3 == 0
    scene = open_race(blind, *[LEFT_KEYS] * len(table.players), setup=table.setup, seed=seed, speed=1)
    match, arena, undone = host_of(scene).match, scene.arena, 0

    def is_at_rest():
        return arena.timeline.idle and scene.feed.update_number == host_of(scene).number

    for _ in range(12):
        for _ in range(chance.randrange(1, 20)):
            if match.race.winner is not None:
                break
            if (undoers := [s for s in scene.desks if match.can_undo(s)]) and chance.random() < 0.3:
                scene.desks[chance.choice(undoers)].undo()
                scene.update_desks(0)
                undone += 1
            else:
                seat = chance.choice(match.race.waiting_seats())
                act(scene, seat, random_action(chance, match.race, seat))
            blind.step(chance.randrange(3), dt=chance.choice([0, 1 / 240, 1 / 30, 0.4, 3]))
        until(blind, is_at_rest, dt=chance.choice([0.1, 0.7, 5]))
        assert_agrees(arena.shown, match.race.table)
        assert [figure.place for figure in arena.board.figures] == [p.place for p in match.race.table.players]
        whole = Shown.at_start(arena.setup, [Handicap()] * len(table.players))
        for event in match.record.events():
            whole.apply(event)
        assert [seat.rounds for seat in arena.shown.seats] == [seat.rounds for seat in whole.seats]
        assert not arena.director.spotlight or match.race.winner is not None
        if blind.scene is not scene:
            break
    assert undone
