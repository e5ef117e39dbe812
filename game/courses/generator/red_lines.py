"""Red lines, evenly spaced, along the edges of cells."""

from collections import defaultdict

from game.courses.generator.board import GRID, Board, centre, neighbours, require, spread
from game.courses.grid import Cell
from game.rules.course import Point

Line = list[Point]
_Step = tuple[Cell, Cell]


def draw_red_lines(board: Board, count: int) -> list[list[Line]]:
    """Each red line, in its pieces: one at a fork has two. Raises `Unfit`."""
    ways = board.ways(swimming=True)  # A swimmer must cross every line too.
    cuts: list[list[_Step]] = []
    for number in range(count):
        middle = (number + 0.8) / (count + 0.6)
        near = [
            _cut(board, {cell for cell in board.cells if ways.progress(cell) > middle + nudge / ways.lap})
            for nudge in (0, -0.5, 0.5)
        ]
        cuts.append(min(near, key=len))
    sides = [{cell for step in cut for cell in step} for cut in cuts]
    require(sum(map(len, sides)) == len(set().union(*sides)), "lines keep apart")
    require(all(cell in board.cells for side in sides for cell in side), "lines keep off the ends")
    return [_joined([_edge(*step) for step in cut]) for cut in cuts]


def _cut(board: Board, further: set[Cell]) -> list[_Step]:
    """The steps into the further part. A pocket of either part belongs to the one around it."""
    ahead = spread(board.finish, further)
    behind = spread(board.start, board.cells.keys() - ahead.keys())
    return [
        (here, there)
        for here in behind
        for there in neighbours(here)
        if there not in behind and (there in board.cells or (there in board.finish and here in board.cells))
    ]


def _edge(here: Cell, there: Cell) -> list[Point]:
    ours, theirs = ({(x + dx, y + dy) for dx, dy in GRID.outline} for x, y in (centre(here), centre(there)))
    return sorted(ours & theirs)


def _joined(edges: list[list[Point]]) -> list[Line]:
    onward: dict[Point, list[Point]] = defaultdict(list)
    for one, other in edges:
        onward[one].append(other)
        onward[other].append(one)
    lines = []
    for corner in sorted(onward):
        if len(onward[corner]) == 1:
            lines.append(line := [corner])
            while onward[line[-1]]:
                line.append(onward[line[-1]].pop())
                onward[line[-1]].remove(line[-2])
    return lines
