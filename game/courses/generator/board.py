"""The cells of a course in the making, and the ways across them."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.courses.grid import Cell, Grid
from game.rules.course import Point, Terrain

GRID = Grid(range(0), range(0), (128, 148), "y", stagger_even=True, hex_side=74)
"""The landscapes' hexagons, with no bounds. The map is cut round the course afterwards."""
GATE_SIZE = (310, 240)

neighbours = cache(GRID.neighbours)
centre = cache(GRID.centre)


class Unfit(Exception):
    """This try makes a poor course, so another is drawn."""


def require(condition: object, what: str) -> None:
    if not condition:
        raise Unfit(what)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def standing(cls, foot: Point, size: Point) -> "Box":
        return cls(foot[0] - size[0] / 2, foot[1] - size[1], foot[0] + size[0] / 2, foot[1])

    @classmethod
    def around(cls, cells: Iterable[Cell]) -> "Box":
        xs, ys = zip(*map(centre, cells), strict=True)
        return cls(min(xs) - 64, min(ys) - 74, max(xs) + 64, max(ys) + 74)

    @property
    def size(self) -> Point:
        return self.right - self.left, self.bottom - self.top

    @property
    def middle(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def holds(self, point: Point) -> bool:
        return self.left < point[0] < self.right and self.top < point[1] < self.bottom


def apart(one: Point, other: Point) -> float:
    """The square of a distance. `math.dist` and `**` may round differently from one system to the next."""
    across, down = one[0] - other[0], one[1] - other[1]
    return across * across + down * down


def spread(origins: Iterable[Cell], over: Container[Cell]) -> dict[Cell, int]:
    """The steps to each cell that can be reached, the nearest first."""
    steps = dict.fromkeys(origins, 0)
    frontier = list(steps)
    for here in frontier:
        for there in neighbours(here):
            if there in over and there not in steps:
                steps[there] = steps[here] + 1
                frontier.append(there)
    return steps


def patches(cells: Iterable[Cell]) -> Iterator[list[Cell]]:
    """The groups of cells that touch."""
    left = dict.fromkeys(cells)
    while left:
        patch = list(spread([next(iter(left))], left))
        for cell in patch:
            del left[cell]
        yield patch


@dataclass(frozen=True)
class Ways:
    """The steps from the start and to the finish, for the cells between them."""

    out: dict[Cell, int]
    home: dict[Cell, int]
    lap: int

    def detour(self, cell: Cell) -> int:
        return self.out[cell] + self.home[cell] - self.lap

    def progress(self, cell: Cell) -> float:
        return (self.out[cell] - self.home[cell] + self.lap) / (2 * self.lap)


@dataclass(frozen=True)
class Board:
    cells: dict[Cell, Terrain]
    """The track and the water."""
    start: list[Cell]
    finish: list[Cell]
    gates: list[Point]
    """Where each gate stands: one for a loop, else the start's and the finish's."""

    @property
    def spaces(self) -> dict[Cell, Terrain]:
        return (
            self.cells | dict.fromkeys(self.start, Terrain.START) | dict.fromkeys(self.finish, Terrain.FINISH)
        )

    def of(self, terrain: Terrain) -> list[Cell]:
        return [cell for cell, found in self.cells.items() if found is terrain]

    def ways(self, *, swimming: bool = False) -> Ways:
        over = self.cells if swimming else dict.fromkeys(self.of(Terrain.TRACK))
        out, home = spread(self.start, over), spread(self.finish, over)
        require(all(cell in out and cell in home for cell in over), "all of it is joined")
        return Ways(out, home, min(out[cell] + home[cell] for cell in over))

    def is_under_a_gate(self, cell: Cell) -> bool:
        """Whether a space here would hide a gate. The row that one stands on does not."""
        return any(
            Box.standing((x, y - 50), (GATE_SIZE[0] + 100, GATE_SIZE[1])).holds(centre(cell))
            for x, y in self.gates
        )

    def forks(self) -> list[list[Cell]]:
        """The islands and ponds that have dry track on all sides."""
        dry = {cell for cell, terrain in self.spaces.items() if terrain is not Terrain.WATER}
        columns, rows = zip(*dry, strict=True)
        rest = [
            (column, row)
            for column in range(min(columns) - 1, max(columns) + 2)
            for row in range(min(rows) - 1, max(rows) + 2)
            if (column, row) not in dry
        ]
        ends = {there for cell in self.start for there in neighbours(cell)}
        return [patch for patch in list(patches(rest))[1:] if ends.isdisjoint(patch)]
