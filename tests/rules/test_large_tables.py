"""The rules for five to eight seats."""

import pytest

from game.courses.setups import build_setup
from game.rules import COLOURS, Ask, Die, Race, Wait
from tests.rules.position import position


@pytest.mark.parametrize(
    ("seats", "light", "dark", "colour"),
    [(2, 14, 8, 10), (4, 0, 4, 10), (5, 0, 5, 12), (6, 0, 6, 14), (8, 0, 8, 18)],
)
def test_the_supply_grows_with_each_seat_past_four(seats, light, dark, colour):
    supply = Race(build_setup("race-1"), seats, 1).table.supply
    assert supply == [light, dark, 0, *[colour] * len(COLOURS)]


@pytest.mark.parametrize(("level", "credits"), [(0, 3), (4, 3), (5, 2), (6, 1), (7, 0)])
def test_a_card_counts_at_most_three_rivals(level, credits):
    rivals = [{"active": "red"}] * level + [{}] * (7 - level)
    assert position("el-bandito", active="red", rivals=rivals).run().credits == credits


def asks_for_the_last_white(course, **earlier):
    """What holds up the second of five seats, while the first has yet to move. White costs 5."""
    rivals = [{"credits": 20}, {}, {}, {}]
    me = position(course=course, rivals=rivals, supply={"white": 1}, **earlier).run()
    assert me.asked is Ask.MOVE
    me.rival().stay().buy("white")
    return me.race.held_up(1)


@pytest.mark.parametrize(
    ("course", "credits"),
    [("S . . . F", 4), ("S . . gain F", 0), ("S gain4 . . F", 0), ("S c2 . . F", 2), ("S . c3 . F", 4)],
)
def test_nobody_waits_for_a_runner_who_can_neither_afford_the_die_nor_reach_it(course, credits):
    assert asks_for_the_last_white(course, active="dark:foot", credits=credits) is None


@pytest.mark.parametrize(
    ("course", "credits"),
    [("S . . . F", 5), ("S gain . . F", 0), ("S . gain5 . F", 4), ("S c2 . . F", 3), ("S fan . . F", 3)],
)
def test_a_request_still_waits_for_a_runner_who_could_get_the_die(course, credits):
    assert asks_for_the_last_white(course, active="dark:foot", credits=credits) == Wait((0,), Die.WHITE)
