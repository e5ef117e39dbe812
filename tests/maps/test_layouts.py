"""The shipped courses keep their figures and their character."""

import cmath
import math
from itertools import pairwise

import pytest

from game.courses import figures
from game.courses.library import SHIPPED, find_course
from game.rules.course import UNREACHABLE, RewardKind, Terrain

every_course = pytest.mark.parametrize("course_id", SHIPPED)


def course_of(course_id):
    return find_course(course_id).course


def figures_of(course_id):
    return figures(find_course(course_id))


def water_share(course_id):
    counts = figures_of(course_id)
    return counts["water"] / counts["spaces"]


def detours(course):
    """For each space on the mainland, the steps that going by it adds to a lap."""
    out = course.distances([course.start], swimming=False)
    lap = out[course.finish]
    return {n: steps + course.steps_left[n] - lap for n, steps in enumerate(out) if steps < UNREACHABLE}


def racing_line(course):
    """The centres along one shortest dry lap, without its start and finish."""
    route = [course.start]
    while route[-1] != course.finish:
        land = [n for n in course.spaces[route[-1]].neighbours if n in detours(course)]
        route.append(min(land, key=course.steps_left.__getitem__))
    return [complex(*course.geometry.centres[n][0]) for n in route[1:-1]]


@every_course
def test_figures_are_within_the_bounds_for_a_shipped_course(course_id):
    counts = figures_of(course_id)
    assert counts["warnings"] == []
    assert 120 <= counts["spaces"] <= 200
    assert 26 <= counts["shortest_lap"] <= 40
    assert counts["reward_spaces"] >= 20
    assert 6 <= counts["red_lines"] <= 9


@pytest.mark.parametrize(
    ("course_id", "english", "ukrainian"),
    [
        ("nothing-goes-right", "Nothing Goes Right", "Усе догори дриґом"),
        ("ahead-of-the-curve", "Ahead of the Curve", "Свідки викривлення"),
        ("testing-the-waters", "Testing the Waters", "Крапелька водички"),
        ("still-waters-run-deep", "Still Waters Run Deep", "Достобііса водички"),
    ],
)
def test_names(course_id, english, ukrainian):
    course = course_of(course_id)
    assert (course.name_in("en"), course.name_in("uk")) == (english, ukrainian)


@every_course
def test_all_four_rewards_are_on_offer(course_id):
    kinds = {reward.kind for space in course_of(course_id).spaces for reward in space.rewards}
    assert kinds == set(RewardKind)


@every_course
def test_most_rewards_cost_a_short_detour(course_id):
    course = course_of(course_id)
    costs = [detour for n, detour in detours(course).items() if course.spaces[n].rewards]
    assert sum(1 <= cost <= 3 for cost in costs) >= 0.75 * len(costs)


@every_course
def test_credits_rise_along_the_lap(course_id):
    course = course_of(course_id)
    halves = [], []
    for number in detours(course):
        late = course.steps_left[number] < course.steps_left[course.start] / 2
        halves[late].extend(r.amount for r in course.spaces[number].rewards if r.kind is RewardKind.CREDITS)
    early, late = (sum(half) / len(half) for half in halves)
    assert late >= early + 2


@every_course
def test_credits_are_few_and_dice_can_be_thinned_early(course_id):
    course = course_of(course_id)
    rewards = [(n, reward) for n, space in enumerate(course.spaces) for reward in space.rewards]
    brooms = [course.steps_left[n] for n, reward in rewards if reward.kind is RewardKind.LOSE_DIE]
    assert 38 <= sum(reward.amount for _, reward in rewards if reward.kind is RewardKind.CREDITS) <= 48
    assert 8 <= len(brooms) <= 10
    assert sum(left > course.steps_left[course.start] / 2 for left in brooms) > len(brooms) / 2


@every_course
def test_jetpacks_lie_off_the_racing_line(course_id):
    course = course_of(course_id)
    assert all(detour >= 4 for n, detour in detours(course).items() if course.spaces[n].jetpack)


@every_course
def test_every_shortcut_gains_ground_and_is_cheaper_than_buying_the_feet(course_id):
    course = course_of(course_id)
    for number, space in enumerate(course.spaces):
        for shortcut in space.shortcuts:
            gain = course.steps_left[number] - course.steps_left[shortcut.exit]
            assert gain > 0
            if number in detours(course) and shortcut.exit in detours(course):
                assert shortcut.money < 4 * gain


def test_nothing_goes_right_is_one_anticlockwise_loop_with_a_few_ponds():
    course = course_of("nothing-goes-right")
    middle = complex(*course.geometry.size) / 2
    # The map's y axis points down, so a turn to the left is a negative angle.
    turns = [cmath.phase((b - middle) / (a - middle)) for a, b in pairwise(racing_line(course))]
    assert max(turns) < 0
    assert -sum(turns) > 0.75 * math.tau
    assert 0 < water_share("nothing-goes-right") < 0.15


def test_ahead_of_the_curve_has_three_hairpins_two_shortcuts_and_a_jetpack():
    line = racing_line(course_of("ahead-of-the-curve"))
    climbing = [b.imag < a.imag for a, b in pairwise(line) if a.imag != b.imag]
    assert sum(before != after for before, after in pairwise(climbing)) == 3
    counts = figures_of("ahead-of-the-curve")
    assert counts["shortcuts"] >= 2
    assert counts["jetpacks"] >= 1


def test_two_water_feet_cut_each_hairpin_of_ahead_of_the_curve():
    course = course_of("ahead-of-the-curve")

    def beside(number, *, wet):
        return [n for n in course.spaces[number].neighbours if (n not in land) == wet]

    land = detours(course)
    thirds = {
        int(3 * course.geometry.centres[first][0][0] / course.geometry.size[0])
        for bank in land
        for first in beside(bank, wet=True)
        for second in beside(first, wet=True)
        for far_bank in beside(second, wet=False)
        if course.steps_left[bank] - course.steps_left[far_bank] > 3
    }
    assert thirds == {0, 1, 2}


def test_testing_the_waters_is_a_fifth_water_and_rewards_swimming():
    counts = figures_of("testing-the-waters")
    assert 0.17 <= water_share("testing-the-waters") <= 0.23
    assert counts["shortest_lap"] - counts["shortest_lap_swimming"] >= 5
    assert counts["jetpacks"] >= 1


def test_no_land_on_testing_the_waters_needs_a_swim():
    course = course_of("testing-the-waters")
    assert {n for n, s in enumerate(course.spaces) if s.terrain is not Terrain.WATER} == set(detours(course))


def test_still_waters_run_deep_is_a_third_water_with_rich_islands():
    course = course_of("still-waters-run-deep")
    mainland = detours(course)
    islands = [s for n, s in enumerate(course.spaces) if s.terrain is Terrain.TRACK and n not in mainland]
    counts = figures_of("still-waters-run-deep")
    assert water_share("still-waters-run-deep") >= 1 / 3
    assert sum(bool(space.rewards) for space in islands) >= max(6, len(islands) / 2)
    assert counts["shortcuts"] >= 2
    assert counts["jetpacks"] >= 2
