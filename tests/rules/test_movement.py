import random

import pytest

from game.rules import Place
from game.rules.movement import MOST_JETPACKS_IN_A_MOVE, MOST_LAPS_IN_A_MOVE, Gait, find_stops
from game.rules.track import Track
from tests.rules.random_races import random_course
from tests.rules.sketch import sketch

PRICE = 4


def stops(course, *, at=0, feet=0, water=0, money=0):
    return find_stops(Track((sketch(course),)), Place(0, at), feet, water, money, PRICE)


def prices(course, **means):
    return {place.space: price for place, price in stops(course, **means).prices.items() if place.lap == 0}


def furthest(course, **means):
    return max(prices(course + " ." * 20 + " F", **means))


def test_water_is_entered_only_with_a_water_foot():
    assert furthest("S . ~", feet=5, money=20) == 1
    assert furthest("S . ~ ~", feet=5, water=1) == 2


def test_a_water_foot_works_on_land_and_any_foot_leaves_water():
    assert furthest("S", water=2) == 2
    assert furthest("S ~", at=1, feet=2) == 3


def test_a_foot_is_bought_to_save_a_water_foot_for_the_water():
    assert prices("S . ~ . F", water=1, money=4) == {0: 0, 1: 0, 2: 4}


def test_a_shortcut_costs_its_money_and_the_move_goes_on():
    assert prices("S to5m3 . . . . . F", feet=2, money=3) == {0: 0, 1: 0, 2: 0, 5: 3, 4: 3, 6: 3}


def test_a_shortcut_costs_its_feet_which_may_be_bought():
    assert 5 not in prices("S to5f2 . . . . F", feet=2)
    assert prices("S to5f2 . . . . F", feet=2, money=4)[5] == 4


def test_a_shortcut_with_two_prices_takes_the_least_money():
    assert prices("S to5m3f2 . . . . F", feet=3, money=9)[5] == 0
    assert prices("S to5m3f2 . . . . F", feet=2, money=9)[5] == 3


def test_a_runner_may_begin_on_a_shortcut_but_not_take_it_backwards():
    assert prices("S to4m1 . . . F", at=1, money=1) == {1: 0, 4: 1}
    assert prices("S to4m1 . . . F", at=4, money=1) == {4: 0}


def test_a_shortcut_can_lead_into_water_and_onto_a_jetpack():
    assert furthest("S+to2m1 ~ ~ ~", money=1) == 2
    assert furthest("S+to2m1 ~ J", feet=2, money=1) == 2 + 4


def test_a_jetpack_doubles_the_feet_that_remain():
    assert furthest("S . J", feet=5) == 2 + 6


def test_a_jetpack_keeps_water_feet_wet():
    assert furthest("S J ~ ~ ~ ~ ~", feet=2, water=2) == 1 + 4


def test_feet_bought_before_a_jetpack_are_doubled():
    assert prices("S J . . . . . F", feet=1, money=8) == {0: 0, 1: 0, 2: 4, 3: 4, 4: 8, 5: 8}


def test_a_doubled_bought_foot_pays_two_of_a_shortcuts_price():
    assert prices("S J to4f3 ~ . F", feet=1, money=12)[4] == 8


def test_a_jetpack_works_on_entering_and_once_a_round():
    assert furthest("S J", at=1, feet=2) == 3
    assert furthest("S J", at=1, feet=6) == 1 + 8
    assert max(stops("S J . F", feet=4).prices) == Place(1, 3)


def test_two_jetpacks_both_double():
    assert furthest("S J J", feet=3) == 2 + 6


def test_a_move_is_bounded_in_laps_and_jetpacks():
    assert max(stops("S . F", feet=99).prices).lap == MOST_LAPS_IN_A_MOVE - 1
    assert max(stops("S J F", feet=99).prices).lap == MOST_LAPS_IN_A_MOVE - 1
    route = stops("S" + " J" * 9 + " F", feet=3).route(Place(0, 10))
    assert sum(stride.jetpack for stride in route) == MOST_JETPACKS_IN_A_MOVE


def test_the_suggested_stop_is_the_furthest_that_is_free_and_not_stranded():
    course = """S ~ ~ ~ ~ F
                . # # # # .
                . . . . . ."""
    found = stops(course, water=2, money=8)
    assert Place(0, 2) in found.prices and Place(0, 2) not in found.ranked
    assert found.best_free == Place(0, 1)


def every_walk(track, origin, feet, water_feet, money):
    """The least money for each stop, by buying each number of feet first and then trying every step."""
    bought = range(money // PRICE + 1)
    frontier = [(origin, feet + n, water_feet, n * PRICE, frozenset()) for n in bought]
    seen, least = set(frontier), {}
    for here, land, water, spent, fired in frontier:
        least[here] = min(spent, least.get(here, spent))
        ways = [(there, 0, 1, 0) for there in track.neighbours(here)]
        ways += [(there, 1, 0, 0) for there in track.neighbours(here) if not track.is_water(there)]
        for shortcut in track.space(here).shortcuts:
            there = Place(here.lap, shortcut.exit)
            if shortcut.money is not None:
                ways.append((there, 0, 0, shortcut.money))
            if shortcut.feet is not None:
                ways += [(there, n, shortcut.feet - n, 0) for n in range(shortcut.feet + 1)]
        for there, run, swum, cost in ways:
            if run <= land and swum <= water and spent + cost <= money and there.lap < MOST_LAPS_IN_A_MOVE:
                boost = 2 if track.space(there).jetpack and there.space not in fired else 1
                now_fired = fired | {there.space} if boost == 2 else fired
                state = there, (land - run) * boost, (water - swum) * boost, spent + cost, now_fired
                if state not in seen:
                    seen.add(state)
                    frontier.append(state)
    return least


@pytest.mark.parametrize("seed", range(40))
def test_the_cheapest_routes_match_a_search_of_every_walk(seed):
    rng = random.Random(seed)
    track = Track((random_course(rng),))
    for _ in range(6):
        origin = Place(0, rng.randrange(len(track.course(0).spaces)))
        means = rng.randrange(5), rng.choice([0, 0, 1, 2]), rng.randrange(11)
        found = find_stops(track, origin, *means, PRICE)
        assert found.prices == every_walk(track, origin, *means)
        for place in found.prices:
            assert_walkable(track, origin, found.route(place), place)


def assert_walkable(track, here, route, stop):
    for stride in route:
        if stride.gait is Gait.SHORTCUT:
            assert stride.place.space in [shortcut.exit for shortcut in track.space(here).shortcuts]
        else:
            assert stride.place in track.neighbours(here)
            assert (stride.gait is Gait.SWIM) == track.is_water(stride.place)
        here = stride.place
    assert here == stop


@pytest.mark.parametrize(("money", "reaches"), [(0, False), (3, False), (4, True), (20, True)])
def test_the_finish_is_reached_only_with_the_money_in_hand(money, reaches):
    assert stops("S . . F", feet=2, money=money).reaches_finish() is reaches
