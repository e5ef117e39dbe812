"""A course as the rules see it: numbered spaces, their neighbours and their marks."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from game.rules.dice import Named

Point = tuple[float, float]

UNREACHABLE = 1_000_000
"""The distance to a space that no route leads to."""


class Terrain(Named):
    TRACK = 0
    WATER = 1
    START = 2
    FINISH = 3


class RewardKind(Named):
    CREDITS = 0
    FAN = 1
    LOSE_DIE = 2
    GAIN_DIE = 3


@dataclass(frozen=True, slots=True)
class Reward:
    kind: RewardKind
    amount: int | None = 1
    """Credits, fans, dice to lose, or the highest price of a die to gain (None: any)."""


@dataclass(frozen=True, slots=True)
class Shortcut:
    exit: int
    money: int | None = None
    feet: int | None = None


@dataclass(frozen=True, slots=True)
class Space:
    terrain: Terrain
    neighbours: tuple[int, ...]
    """The adjacent spaces, in rising order. The start and the finish never list each other."""
    lines_behind: int = 0
    rewards: tuple[Reward, ...] = ()
    jetpack: bool = False
    shortcuts: tuple[Shortcut, ...] = ()


@dataclass(frozen=True, slots=True)
class Geometry:
    """Where things lie, in the map's pixels: enough to draw a plain course without its file."""

    size: Point
    cell_outline: tuple[Point, ...]
    """The corners of one cell, around its centre."""
    centres: tuple[tuple[Point, ...], ...]
    """The centres of each space's cells. Only the start and the finish have several."""
    red_lines: tuple[tuple[Point, ...], ...]

    def middle(self, space: int) -> Point:
        """The centre of a space's middle cell."""
        centres = self.centres[space]
        return centres[len(centres) // 2]


@dataclass(frozen=True)
class Course:
    id: str
    name: str
    spaces: tuple[Space, ...]
    """The spaces, numbered by the row, then the column, of their first cell."""
    geometry: Geometry
    laps: int = 1
    local_names: tuple[tuple[str, str], ...] = ()
    """The name in other languages, by language code."""

    def __hash__(self) -> int:
        return hash((self.id, len(self.spaces)))

    def name_in(self, language: str) -> str:
        return dict(self.local_names).get(language, self.name)

    @cached_property
    def start(self) -> int:
        return [space.terrain for space in self.spaces].index(Terrain.START)

    @cached_property
    def finish(self) -> int:
        return [space.terrain for space in self.spaces].index(Terrain.FINISH)

    @property
    def red_lines(self) -> int:
        return self.spaces[self.finish].lines_behind

    def distances(self, origins: Iterable[int], *, swimming: bool) -> list[int]:
        """The fewest steps from the nearest origin to each space, with no shortcut or jetpack."""
        steps = [UNREACHABLE] * len(self.spaces)
        frontier = deque(origins)
        for origin in frontier:
            steps[origin] = 0
        while frontier:
            here = frontier.popleft()
            for there in self.spaces[here].neighbours:
                passable = swimming or self.spaces[there].terrain is not Terrain.WATER
                if passable and steps[there] == UNREACHABLE:
                    steps[there] = steps[here] + 1
                    frontier.append(there)
        return steps

    @cached_property
    def steps_left(self) -> tuple[int, ...]:
        """The shortest dry route to the finish; from water or an island, by way of the best shore."""
        dry = self.distances([self.finish], swimming=False)
        steps = dry.copy()
        frontier = deque(sorted((n for n in range(len(dry)) if dry[n] < UNREACHABLE), key=dry.__getitem__))
        while frontier:
            here = frontier.popleft()
            for there in self.spaces[here].neighbours:
                if dry[there] == UNREACHABLE and steps[here] + 1 < steps[there]:
                    steps[there] = steps[here] + 1
                    frontier.append(there)
        return tuple(steps)

    @cached_property
    def stranded(self) -> frozenset[int]:
        """The spaces from which no steps on land and no shortcuts lead to the finish."""
        ways_in: list[list[int]] = [[] for _ in self.spaces]
        for number, space in enumerate(self.spaces):
            for there in space.neighbours:
                if self.spaces[there].terrain is not Terrain.WATER:
                    ways_in[there].append(number)
            for shortcut in space.shortcuts:
                ways_in[shortcut.exit].append(number)
        stranded = set(range(len(self.spaces))) - {self.finish}
        frontier = [self.finish]
        while frontier:
            rescued = stranded.intersection(ways_in[frontier.pop()])
            stranded -= rescued
            frontier += rescued
        return frozenset(stranded)
