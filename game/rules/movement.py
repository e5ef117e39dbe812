"""Where a runner can stop, and the cheapest way there."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import count
from typing import NamedTuple, overload

from game.rules.actions import MoveTo
from game.rules.dice import Named
from game.rules.track import Place, Track

# These bound the search on a home-made course; no shipped course comes near them.
MOST_LAPS_IN_A_MOVE = 4
MOST_JETPACKS_IN_A_MOVE = 6
_JETPACKS_SEARCHED_EXACTLY = 4


class Gait(Named):
    RUN = 0
    SWIM = 1
    SHORTCUT = 2


@dataclass(frozen=True, slots=True)
class Stride:
    """One step of a route. `jetpack` says that a jetpack fired on arrival."""

    place: Place
    gait: Gait = Gait.RUN
    jetpack: bool = False


class _Trail(NamedTuple):
    place: Place
    gait: Gait
    jetpack: bool
    before: "_Trail | None"


class Stops(Sequence[MoveTo]):
    """The legal moves, the runner's own place first, with the money that each one costs."""

    def __init__(self, track: Track, prices: dict[Place, int], trails: dict[Place, _Trail]) -> None:
        self.prices = prices
        self.origin = next(iter(prices))
        self._track = track
        self._trails = trails

    def route(self, place: Place) -> tuple[Stride, ...]:
        strides = []
        trail = self._trails[place]
        while trail.before is not None:
            strides.append(Stride(trail.place, trail.gait, trail.jetpack))
            trail = trail.before
        return tuple(reversed(strides))

    def enters_finish(self, place: Place) -> bool:
        """Whether the route there enters the last lap's finish area, which makes this the last round."""
        trail, finish = self._trails[place], self._track.finish
        while trail.before is not None:
            if trail.place == finish:
                return True
            trail = trail.before
        return False

    @cached_property
    def ranked(self) -> tuple[Place, ...]:
        """The stops that do not strand the runner: furthest first, then with a reward, then by number."""
        track = self._track
        safe = [place for place in self.prices if not track.is_stranded(place)] or [self.origin]
        return tuple(sorted(safe, key=lambda place: (-track.rank(place), not self._pays(place), place)))

    @cached_property
    def best_free(self) -> Place:
        return next((place for place in self.ranked if not self.prices[place]), self.origin)

    def _pays(self, place: Place) -> bool:
        return place != self.origin and bool(self._track.space(place).rewards)

    @cached_property
    def _places(self) -> tuple[Place, ...]:
        return tuple(self.prices)

    def __len__(self) -> int:
        return len(self.prices)

    def __contains__(self, action: object) -> bool:
        return type(action) is MoveTo and isinstance(action.place, tuple) and action.place in self.prices

    @overload
    def __getitem__(self, index: int) -> MoveTo: ...
    @overload
    def __getitem__(self, index: slice) -> list[MoveTo]: ...
    def __getitem__(self, index: int | slice) -> MoveTo | list[MoveTo]:
        return list(self)[index] if isinstance(index, slice) else MoveTo(self._places[index])


def find_stops(track: Track, origin: Place, feet: int, water_feet: int, money: int, foot_price: int) -> Stops:
    if not track.has_shortcuts:
        money -= money % foot_price  # Small change buys nothing here, so more calls share a result.
    return _find_stops(track, origin, feet, water_feet, money, foot_price)


@lru_cache(maxsize=4096)
def _find_stops(track: Track, origin: Place, feet: int, water_feet: int, money: int, price: int) -> Stops:
    if not water_feet:
        distances, trails, is_plain = _dry_walk(track, origin, feet + money // price)
        if is_plain:
            prices = {place: (steps - feet) * price if steps > feet else 0 for place, steps in distances}
            return Stops(track, prices, trails)
    return _search(track, origin, feet, water_feet, money, price)


@lru_cache(maxsize=2048)
def _dry_walk(
    track: Track, origin: Place, steps: int
) -> tuple[list[tuple[Place, int]], dict[Place, _Trail], bool]:
    """The dry places within reach and their distances, unless a jetpack or shortcut lies among them."""
    trails = {origin: _Trail(origin, Gait.RUN, False, None)}
    distances = [(origin, 0)]
    for here, distance in distances:
        space = track.space(here)
        if space.jetpack or space.shortcuts:
            return [], {}, False
        if distance < steps:
            for there in track.neighbours(here):
                in_range = there.lap - origin.lap < MOST_LAPS_IN_A_MOVE
                if there not in trails and in_range and not track.is_water(there):
                    trails[there] = _Trail(there, Gait.RUN, False, trails[here])
                    distances.append((there, distance + 1))
    return distances, trails, True


def _search(track: Track, origin: Place, feet: int, water_feet: int, money: int, price: int) -> Stops:
    """Dijkstra by money, then steps, keeping every way into a place that might still lead further."""
    prices: dict[Place, int] = {}
    trails: dict[Place, _Trail] = {}
    kept: dict[tuple[Place, object], list[tuple[int, int]]] = {}
    exact = track.jetpacks <= _JETPACKS_SEARCHED_EXACTLY
    order = count()
    no_jetpacks: frozenset[tuple[str, int]] = frozenset()
    heap = [(0, 0, next(order), feet, water_feet, no_jetpacks, _Trail(origin, Gait.RUN, False, None))]
    while heap:
        spent, steps, _, land, water, fired, trail = heapq.heappop(heap)
        here = trail.place
        ways_in = kept.setdefault((here, fired if exact else len(fired)), [])
        if any(other_water >= water and total >= land + water for other_water, total in ways_in):
            continue
        ways_in.append((water, land + water))
        if here not in prices:
            prices[here], trails[here] = spent, trail
        for there, gait, cost, land_left, water_left in _exits(track, here, land, water, len(fired), price):
            if spent + cost > money or there.lap - origin.lap >= MOST_LAPS_IN_A_MOVE:
                continue
            now_fired = fired
            if track.space(there).jetpack and len(fired) < MOST_JETPACKS_IN_A_MOVE:
                now_fired = fired | {(track.course(there.lap).id, there.space)}
            boost = 1 + len(now_fired) - len(fired)
            onward = _Trail(there, gait, boost > 1, trail)
            label = spent + cost, steps + 1, next(order), land_left * boost, water_left * boost
            heapq.heappush(heap, (*label, now_fired, onward))
    return Stops(track, prices, trails)


def _exits(
    track: Track, here: Place, land: int, water: int, doublings: int, price: int
) -> Iterator[tuple[Place, Gait, int, int, int]]:
    """Each way on from a place: where to, how, the money that it costs, and the feet that then remain."""
    one_step = _payments(1, land, water, doublings, price)
    for there in track.neighbours(here):
        if not track.is_water(there):
            for payment in one_step:
                yield there, Gait.RUN, *payment
        elif water:
            yield there, Gait.SWIM, 0, land, water - 1
    for shortcut in track.space(here).shortcuts:
        there = Place(here.lap, shortcut.exit)
        if shortcut.money is not None:
            yield there, Gait.SHORTCUT, shortcut.money, land, water
        if shortcut.feet is not None:
            for payment in _payments(shortcut.feet, land, water, doublings, price):
                yield there, Gait.SHORTCUT, *payment


def _payments(feet: int, land: int, water: int, doublings: int, price: int) -> list[tuple[int, int, int]]:
    """The ways to spend some feet. A foot is bought only when needed, but as if before every jetpack."""
    if land >= feet:
        return [(0, land - feet, water)]
    payments = []
    for swum in range(min(water, feet - land) + 1):
        short = feet - land - swum
        bought = -(-short >> doublings)
        payments.append((bought * price, (bought << doublings) - short, water - swum))
    return payments
