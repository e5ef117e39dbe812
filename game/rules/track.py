"""The laps of a race, joined end to end."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from game.rules.course import UNREACHABLE, Course, RewardKind, Space, Terrain


class Place(NamedTuple):
    lap: int
    """The lap, from 0. Those past the last are the run-out."""
    space: int


class Track:
    def __init__(self, legs: tuple[Course, ...]) -> None:
        self.legs = legs
        self.start = Place(0, legs[0].start)
        self.finish = Place(len(legs) - 1, legs[-1].finish)
        spaces = [space for course in dict.fromkeys(legs) for space in course.spaces]
        self.jetpacks = sum(space.jetpack for space in spaces)
        self.most_dice_on_a_space = max(
            sum(reward.kind is RewardKind.GAIN_DIE for reward in space.rewards) for space in spaces
        )
        # These are asked thousands of times in a race.
        self.space = cache(self._space)
        self.is_stranded = cache(self._is_stranded)
        self.neighbours = cache(self._neighbours)
        self.rank = cache(self._rank)
        self.steps_to_go = cache(self._steps_to_go)
        self.lines_behind = cache(self._lines_behind)

    def __reduce__(self) -> tuple[object, ...]:
        return Track, (self.legs,)

    def course(self, lap: int) -> Course:
        return self.legs[lap] if lap < len(self.legs) else self.legs[-1]

    def _space(self, place: Place) -> Space:
        return self.course(place.lap).spaces[place.space]

    def is_water(self, place: Place) -> bool:
        return self.space(place).terrain is Terrain.WATER

    def _is_stranded(self, place: Place) -> bool:
        return place.space in self.course(place.lap).stranded

    def _neighbours(self, place: Place) -> tuple[Place, ...]:
        """The places one step away, water too. The finish leads on to the next lap's start, but not back."""
        found = tuple(Place(place.lap, space) for space in self.space(place).neighbours)
        if place.space == self.course(place.lap).finish:
            found += (Place(place.lap + 1, self.course(place.lap + 1).start),)
        return found

    def _rank(self, place: Place) -> int:
        """A number that is higher further along: a later lap, then fewer steps left."""
        return place.lap * (UNREACHABLE + 1) - self.course(place.lap).steps_left[place.space]

    def position(self, place: Place, runners: Iterable[Place]) -> int:
        """A runner's position in the race, from 1 for the furthest. Runners who are level share one."""
        return 1 + sum(self.rank(other) > self.rank(place) for other in runners)

    def _steps_to_go(self, place: Place) -> int:
        """Steps left to the last finish; below zero in the run-out."""
        last = len(self.legs) - 1
        later = sum(map(self._lap_length, range(place.lap + 1, last + 1)))
        beyond = sum(map(self._lap_length, range(last + 1, place.lap + 1)))
        return self.course(place.lap).steps_left[place.space] + later - beyond

    def _lap_length(self, lap: int) -> int:
        course = self.course(lap)
        return course.steps_left[course.start] + 1

    def _lines_behind(self, place: Place) -> int:
        lines = self.space(place).lines_behind
        for lap in range(place.lap):
            lines += self.course(lap).red_lines
        return lines

    def lines_ahead_on_lap(self, place: Place) -> int:
        return max(0, self.course(place.lap).red_lines - self.space(place).lines_behind)

    def within(self, origin: Place, steps: int) -> list[Place]:
        """The other places at most this many steps away, across water too."""
        places = {origin}
        for _ in range(steps):
            places.update([there for here in places for there in self.neighbours(here)])
        return sorted(places - {origin})


track_of = lru_cache(maxsize=16)(Track)
"""The track of some laps. Races on the same laps share one, and all that it has worked out."""
