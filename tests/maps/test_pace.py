"""Races on the shipped courses last about as long as they should."""

from statistics import median

import pytest

from game.bots import make_bot
from game.courses.library import SHIPPED
from game.courses.setups import build_setup
from game.rules import Race

SEATS = 4
STALLED = 200


def rounds_taken(setup, bot, seed):
    race = Race(setup, SEATS, seed, quiet=True)
    bots = [make_bot(bot, seed, seat) for seat in range(SEATS)]
    while race.winner is None and race.round < STALLED:
        seat = race.waiting_seats()[0]
        race.apply(seat, bots[seat].choose(race.view(seat), race.decision(seat)))
    return race.round


@pytest.mark.parametrize("course_id", SHIPPED)
def test_baseline_bots_finish_a_lap_in_8_to_15_rounds(course_id):
    setup = build_setup("race-1", course=course_id)
    assert 8 <= median(rounds_taken(setup, "baseline", seed) for seed in range(15)) <= 15


@pytest.mark.parametrize("course_id", SHIPPED)
def test_random_bots_that_can_swim_still_finish(course_id):
    setup = build_setup("race-4", course=course_id)
    assert max(rounds_taken(setup, "random", seed) for seed in range(3)) < STALLED
