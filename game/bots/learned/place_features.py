"""Describes a place by what lies ahead of it, so that the network never needs to know which course it is."""

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from game.bots.learned.arrays import Floats, Ints
from game.rules import Course, Place
from game.rules.course import RewardKind, Space, Terrain
from game.rules.movement import find_stops
from game.rules.track import Track

STEPS, LINES_BEHIND, LINES_AHEAD, STRANDED = range(4)
"""The first columns of a place. What other routes would save, and the prospects ahead, follow."""
PRIZES = ("credits", "fans", "dice to lose", "dice to gain")
RUNS = 4 + 3 + 2 + len(PRIZES)
RUN_LENGTHS = (1, 2, 3, 5, 8, 12)
"""Columns say what a run of so many feet gains beyond its length, and then what its stop pays."""
JOURNEYS = RUNS + 2 * len(RUN_LENGTHS)
_SPEEDS, _JOURNEY_ROUNDS = (2.5, 6), 8
"""The last columns say the same of so many rounds' runs, for runners who average so many feet."""
PLACE_COLUMNS = JOURNEYS + 2 * len(_SPEEDS)

_MONEY_FOR_A_STEP = 3
_MOST_SAVED = 15
_SIGHT = 10
_WORTHWHILE_DETOUR = 4
_ANY_PRICE = 14
_STEPS_FOR_A_PRIZE = 2


def _savings(course: Course, water_cost: float, *, shortcuts: bool) -> list[float]:
    """How many steps shorter than `steps_left` each space's best route is, on these terms."""
    ways_in: list[list[tuple[int, float]]] = [[] for _ in course.spaces]
    for here, space in enumerate(course.spaces):
        for there in space.neighbours:
            ways_in[there].append((here, water_cost if course.spaces[there].terrain is Terrain.WATER else 1))
        for cut in space.shortcuts if shortcuts else ():
            ways_in[cut.exit].append((here, cut.feet or (cut.money or 0) / _MONEY_FOR_A_STEP))
    costs = [math.inf] * len(course.spaces)
    frontier = [(0.0, course.finish)]
    while frontier:
        cost, there = heapq.heappop(frontier)
        if cost < costs[there]:
            costs[there] = cost
            for here, toll in ways_in[there]:
                heapq.heappush(frontier, (cost + toll, here))
    saved = (steps - cost for steps, cost in zip(course.steps_left, costs, strict=True))
    return [max(-_MOST_SAVED, min(_MOST_SAVED, steps)) / 5 for steps in saved]


def _prizes(space: Space) -> list[float]:
    sizes = [0.0] * len(PRIZES)
    for reward in space.rewards:
        amount = _ANY_PRICE if reward.amount is None else reward.amount
        scale = {RewardKind.CREDITS: 4, RewardKind.GAIN_DIE: 7}.get(reward.kind, 1)
        sizes[reward.kind] += min(2, amount / scale)
    return sizes


def _prospects(course: Course, marks: Floats, fading: float) -> Floats:
    """The best of some marks ahead of each space, fading with each step, and faster off the racing line."""
    dry = [space.terrain is not Terrain.WATER for space in course.spaces]
    edges = [(a, b) for a, space in enumerate(course.spaces) for b in space.neighbours if dry[b]]
    here, there = np.array(edges).T
    left = np.array(course.steps_left)
    kept = fading * 0.7 ** np.clip(1 + left[there] - left[here], 0, 2)[:, None] ** 2
    prospects = np.zeros_like(marks)
    for _ in range(_SIGHT):
        np.maximum.at(prospects, here, np.maximum(marks, prospects)[there] * kept)
    return prospects


class _Runs:
    """The runs of a course, by land and with one jetpack."""

    def __init__(self, course: Course) -> None:
        spaces, left = course.spaces, np.array(course.steps_left)
        ways = [(a, b, 1) for a, space in enumerate(spaces) for b in space.neighbours]
        ways += [(a, c.exit, c.feet) for a, space in enumerate(spaces) for c in space.shortcuts if c.feet]
        ways = [way for way in ways if spaces[way[1]].terrain is not Terrain.WATER]
        feet = np.arange(2 * RUN_LENGTHS[-1])[:, None]
        barred = [(a, a, len(feet)) for a in range(len(spaces))]  # So that every space has a way.
        here, self._there, toll = np.array(sorted(ways + barred)).T
        self._firsts, self._finish = here.searchsorted(range(len(spaces))), course.finish
        self._fires = np.array([space.jetpack for space in spaces])[self._there, None]
        self._onward = np.maximum(feet - toll, 0)
        self._gained = np.where(feet >= toll, left[here] - left[self._there], -np.inf)[..., None]

    def best(self, pays: Floats) -> Floats:
        """`[feet, space, n]`: the most that steps gained and the stop's pay come to, given `[space, n]`."""
        best, plain = np.full((2, len(self._onward), *pays.shape), -np.inf)
        there, pay = self._there, pays[self._there]

        def fill(table: Floats, feet: int, after: Floats) -> None:
            table[feet] = np.maximum.reduceat(self._gained[feet] + np.maximum(after, pay), self._firsts)
            table[feet, self._finish] = feet

        for feet, onward in enumerate(self._onward):
            fill(plain, feet, plain[onward, there])
        for feet, onward in enumerate(self._onward[: RUN_LENGTHS[-1] + 1]):
            fill(best, feet, np.where(self._fires, plain[2 * onward, there], best[onward, there]))
        runs: Floats = best[: RUN_LENGTHS[-1] + 1]
        return runs


def _one_run(runs: _Runs, prizes: Floats) -> Floats:
    bare, paid = np.maximum(runs.best(np.outer(prizes, (0, _STEPS_FOR_A_PRIZE)))[list(RUN_LENGTHS)], 0).T
    return np.hstack((np.clip(bare - RUN_LENGTHS, -_MOST_SAVED, _MOST_SAVED) / 4, (paid - bare) / 2))


def _journeys(runs: _Runs, prizes: Floats) -> Floats:
    """What several rounds' runs gain, with feet that vary as dice do (Poisson)."""
    feet, speeds = np.arange(RUN_LENGTHS[-1] + 1)[:, None, None], np.tile(_SPEEDS, 2)
    odds = speeds**feet / np.maximum(feet, 1).cumprod(axis=0)
    pays = np.outer(prizes, np.repeat((0, 1), len(_SPEEDS)))
    gains = np.zeros_like(pays)
    for _ in range(_JOURNEY_ROUNDS):
        gains = ((np.maximum(runs.best(gains + pays), gains) - feet) * odds).sum(axis=0) / odds.sum(axis=0)
    bare, paid = np.hsplit(gains, 2)
    columns: Floats = np.clip(np.hstack((bare, paid - bare)), -_MOST_SAVED, _MOST_SAVED) / 3
    return columns


@lru_cache(maxsize=16)
def _ahead(course: Course) -> list[list[float]]:
    jetpacks = np.array([[float(space.jetpack)] for space in course.spaces])
    prizes = np.array([_prizes(space) for space in course.spaces])
    runs = _Runs(course)
    columns: list[ArrayLike] = [
        _savings(course, math.inf, shortcuts=True),
        _savings(course, 2, shortcuts=False),
        _savings(course, 1, shortcuts=False),
        2 * _prospects(course, jetpacks, 0.7),
        2 * _prospects(course, jetpacks, 0.92),
        _prospects(course, prizes, 0.85),
        _one_run(runs, prizes.sum(axis=1)),
        _journeys(runs, prizes.sum(axis=1)),
    ]
    rows: list[list[float]] = np.column_stack(columns).tolist()
    return rows


@lru_cache(maxsize=8192)
def describe(track: Track, place: Place) -> tuple[float, ...]:
    return (
        track.steps_to_go(place),
        track.lines_behind(place),
        track.lines_ahead_on_lap(place),
        track.is_stranded(place),
        *_ahead(track.course(place.lap))[place.space],
    )


@dataclass(frozen=True)
class Reach:
    """The stops that are worth a thought, nearest first."""

    places: tuple[Place, ...]
    feet: Ints
    """How many land feet each one takes."""
    columns: Floats
    prizes: tuple[Place, ...]
    """One place for each different set of rewards, the empty one too."""
    prize_of: Ints
    """For each stop, the index of its rewards in `prizes`."""


def worthwhile(track: Track, places: Sequence[Place], costs: Sequence[int]) -> list[int]:
    """Which of some stops, cheapest first, do not lie far behind another that costs no more."""
    steps = [describe(track, place)[STEPS] + 1000 * describe(track, place)[STRANDED] for place in places]
    furthest: dict[int, float] = {}
    best = math.inf
    for cost, left in zip(costs, steps, strict=True):
        furthest[cost] = best = min(best, left)
    return [
        n
        for n, place in enumerate(places)
        if steps[n] - furthest[costs[n]] <= (_WORTHWHILE_DETOUR if track.space(place).rewards else 1)
        or _savings_make_up(track, place, steps[n] - furthest[costs[n]])
    ]


def _savings_make_up(track: Track, place: Place, steps_behind: float) -> bool:
    """Whether a shortcut, a swim or a jetpack ahead may make up for a stop's lying behind."""
    by_shortcut, by_wading, _, jetpack, *_ = describe(track, place)[STRANDED + 1 :]
    return steps_behind <= min(_WORTHWHILE_DETOUR, 3 * max(by_shortcut, by_wading, jetpack))


@lru_cache(maxsize=4096)
def reach(track: Track, origin: Place, most_feet: int, water_feet: int, foot_price: int) -> Reach:
    prices = find_stops(track, origin, 0, water_feet, most_feet * foot_price, foot_price).prices
    places = sorted(prices, key=prices.__getitem__)
    feet = [-(-prices[place] // foot_price) for place in places]
    kept = worthwhile(track, places, feet)
    stops = [places[n] for n in kept]
    prizes = {track.space(place).rewards: place for place in stops}
    numbers = {rewards: n for n, rewards in enumerate(prizes)}
    return Reach(
        tuple(stops),
        np.array([feet[n] for n in kept]),
        np.array([describe(track, place) for place in stops], np.float32),
        tuple(prizes.values()),
        np.array([numbers[track.space(place).rewards] for place in stops]),
    )
