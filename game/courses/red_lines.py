"""Counts the red lines behind each space, and finds the lines that do not cut the track."""

import math
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, product

from game.courses import limits
from game.courses.errors import CourseError
from game.courses.grid import Cell
from game.courses.marks import Mark
from game.courses.space_map import SpaceMap
from game.courses.zones import Border, CellPair, even_borders
from game.i18n import _
from game.rules.course import UNREACHABLE, Point, Shortcut

_TOUCHING = 1e-6
_JOINTS_PER_CELL = 4


class RedLines:
    def __init__(
        self,
        board: SpaceMap,
        lines: list[Mark],
        borders: list[Border],
        shortcuts: Mapping[int, Sequence[Shortcut]],
        every: int = 0,
    ) -> None:
        """The drawn `lines` and painted `borders`. If there are none, a line about `every` so many steps."""
        self._board, self._lines = board, lines
        self.are_automatic = bool(every and not lines and not borders)
        self.borders = even_borders(board, every) if self.are_automatic else borders
        self._check_length()
        self._steps = [self._steps_across(line) for line in lines]
        every_step = set().union(*self._steps, *map(_both_ways, self.borders))
        self._crossings = self._crossings_between_spaces(every_step)
        self.behind = [UNREACHABLE] * len(board.cells)
        """The red lines behind each space, or UNREACHABLE if no step or shortcut leads there."""
        self._spread(self.behind, board.start, 0)
        self._follow_shortcuts(shortcuts)

    @cached_property
    def shapes(self) -> tuple[tuple[Point, ...], ...]:
        """The lines to draw."""
        edges = (edge for border in self.borders for edge in border.edges(self._board))
        return *(line.points for line in self._lines), *edges

    @cached_property
    def _ahead(self) -> list[int]:
        ahead = [UNREACHABLE] * len(self.behind)
        self._spread(ahead, self._board.finish, 0)
        return ahead

    def _cuts(self, steps: Iterable[CellPair]) -> bool:
        total, space_of = self.behind[self._board.finish], self._board.space_of
        return any(
            self.behind[space_of[here]] + 1 + self._ahead[space_of[there]] == total for here, there in steps
        )

    def idle_borders(self) -> list[Border]:
        """The painted borders that a runner can go round."""
        return (
            [] if self.are_automatic else [each for each in self.borders if not self._cuts(_both_ways(each))]
        )

    def idle(self) -> list[Mark]:
        """The lines that a runner can go round. A piece joined to one that cuts the track is part of it."""
        cuts = map(self._cuts, self._steps)
        pieces = list(zip(self._lines, cuts, strict=True))
        joints = {self._joint(point) for line, cut in pieces if cut for point in line.points}
        joints = {(x + dx, y + dy) for x, y in joints for dx, dy in product((-1, 0, 1), repeat=2)}
        return [
            line
            for (line, cut), steps in zip(pieces, self._steps, strict=True)
            if not cut and (steps or joints.isdisjoint(map(self._joint, (line.points[0], line.points[-1]))))
        ]

    def _joint(self, point: Point) -> tuple[int, int]:
        across, down = self._board.grid.pitch
        return round(point[0] / across * _JOINTS_PER_CELL), round(point[1] / down * _JOINTS_PER_CELL)

    def _cells_long(self, start: Point, end: Point) -> int:
        across, down = self._board.grid.pitch
        return math.ceil(max(abs(end[0] - start[0]) / across, abs(end[1] - start[1]) / down))

    def _check_length(self) -> None:
        length = sum(len(border.steps) for border in self.borders)
        for line in self._lines:
            length += sum(self._cells_long(start, end) for start, end in pairwise(line.points))
            if length > limits.RED_LINE_CELLS:
                message = _(
                    "With object {id} the red lines are over {limit} cells long. Shorten them in Tiled."
                )
                raise CourseError(message.format(id=line.id, limit=limits.RED_LINE_CELLS))

    def _steps_across(self, line: Mark) -> set[CellPair]:
        """The steps between neighbouring cells that cross a line, each in both directions."""
        board, steps = self._board, set()
        for start, end in pairwise(line.points):
            for here in self._cells_along(start, end) & board.space_of.keys():
                for there in board.grid.neighbours(here):
                    if there in board.space_of and _crosses(
                        board.centre(here), board.centre(there), start, end
                    ):
                        steps |= {(here, there), (there, here)}
        return steps

    def _cells_along(self, start: Point, end: Point) -> set[Cell]:
        """The cells that a segment passes, and those around them."""
        passed = {
            self._board.cell_at(point) for point in _spaced(start, end, self._cells_long(start, end) + 1)
        }
        return passed.union(*map(self._board.grid.neighbours, passed))

    def _crossings_between_spaces(self, steps: set[CellPair]) -> set[tuple[int, int]]:
        """The pairs of spaces that a line parts. For the start or the finish, every way in must cross."""
        board = self._board
        areas = (board.start, board.finish)
        crossings = set()
        for here, there in steps:
            origin, target = board.space_of[here], board.space_of[there]
            ways = [
                (here, cell) for cell in board.grid.neighbours(here) if board.space_of.get(cell) == target
            ]
            if origin not in areas and steps.issuperset(ways):
                crossings |= {(origin, target), (target, origin)}
        return crossings

    def _spread(self, counts: list[int], origin: int, count: int) -> None:
        """The fewest lines from an origin: a breadth-first search that takes free steps first."""
        counts[origin] = count
        frontier = deque([origin])
        while frontier:
            here = frontier.popleft()
            for there in self._board.neighbours[here]:
                crosses = (here, there) in self._crossings
                if counts[here] + crosses < counts[there]:
                    counts[there] = counts[here] + crosses
                    (frontier.append if crosses else frontier.appendleft)(there)

    def _follow_shortcuts(self, shortcuts: Mapping[int, Sequence[Shortcut]]) -> None:
        """Count the lines behind spaces that only a shortcut reaches, going on from its entry."""
        reached = deque(entry for entry in sorted(shortcuts) if self.behind[entry] < UNREACHABLE)
        while reached:
            entry = reached.popleft()
            for shortcut in shortcuts[entry]:
                if self.behind[shortcut.exit] == UNREACHABLE:
                    self._spread(self.behind, shortcut.exit, self.behind[entry])
                    reached += sorted(self._board.island(shortcut.exit) & shortcuts.keys())


def _both_ways(border: Border) -> set[CellPair]:
    return {*border.steps, *((there, here) for here, there in border.steps)}


def _spaced(start: Point, end: Point, parts: int) -> Iterator[Point]:
    for part in range(parts + 1):
        yield start[0] + (end[0] - start[0]) * part / parts, start[1] + (end[1] - start[1]) * part / parts


def _crosses(here: Point, there: Point, start: Point, end: Point) -> bool:
    """Whether a step crosses a segment. An end that only touches it does, so pieces may meet anywhere.

    A centre exactly on a line lies to one side of it, so that passing through counts once.
    """
    start, end = sorted((start, end))
    if (_side(start, end, here) > _TOUCHING) == (_side(start, end, there) > _TOUCHING):
        return False
    sides = _side(here, there, start), _side(here, there, end)
    return min(sides) <= _TOUCHING and max(sides) >= -_TOUCHING


def _side(start: Point, end: Point, point: Point) -> float:
    return (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
