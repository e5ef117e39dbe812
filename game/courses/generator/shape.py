"""The shape of the track: a walk over a coarse lattice, shaken, rounded and widened into cells.

Lengths here are in columns across and rows down.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from game.courses.generator.board import (
    GRID,
    Board,
    Box,
    Unfit,
    apart,
    neighbours,
    require,
    spread,
)
from game.courses.generator.chance import Chance
from game.courses.grid import Cell
from game.rules.course import Point, Terrain

_SAMPLES_IN_A_STEP = 2
_OTHER_LEG = 8 * _SAMPLES_IN_A_STEP
"""Cells that lie this far apart along the line belong to different legs, which must not touch."""
_FORK_REACH = 4.5 * _SAMPLES_IN_A_STEP


class Lattice(NamedTuple):
    columns: int
    rows: int
    nodes: int
    """How many of its points the walk visits."""
    stretch: float = 0
    """What is added to the distance between its columns."""


class _Nearest(NamedTuple):
    distance: float
    sample: int


def draw_board(lattice: Lattice, chance: Chance, *, is_loop: bool, forks: int) -> Board:
    """A dry board, with an island in the middle of each fork. Raises `Unfit`."""
    line = _line(_waypoints(lattice, chance, is_loop), is_loop)
    middles = [round(len(line) * (n + chance.between(0.3, 0.75)) / forks) for n in range(forks)]
    nearest = _widened(line, _half_widths(len(line), middles, chance))
    _part_the_legs(nearest, len(line) if is_loop else 2 * len(line))
    islands = [_island(line, middle, chance) for middle in middles]
    for island in islands:
        for cell in island:
            nearest.pop(cell, None)
    while spurs := [cell for cell in nearest if sum(there in nearest for there in neighbours(cell)) < 3]:
        for cell in spurs:
            del nearest[cell]
    board = _cut_loop(nearest, line, chance) if is_loop else _cut_run(nearest, line)
    require(len(board.forks()) >= forks, "each fork has two ways")
    return board


def _walk(lattice: Lattice, chance: Chance, is_loop: bool) -> list[Cell]:
    while True:
        walk = [(chance.whole(0, lattice.columns - 1), chance.whole(0, lattice.rows - 1))]
        while True:
            x, y = walk[-1]
            around = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]
            free = [
                (u, v)
                for u, v in around
                if 0 <= u < lattice.columns and 0 <= v < lattice.rows and (u, v) not in walk
            ]
            if len(walk) == lattice.nodes or not free:
                break
            walk.append(chance.pick(free))
        spans = len({x for x, _ in walk}), len({y for _, y in walk}), len(walk)
        # A gate stands above each end of a run, so the track must not leave one upwards.
        is_open = walk[1][1] >= walk[0][1] and walk[-2][1] >= y
        if spans == lattice[:3] and (walk[0] in around if is_loop else is_open):
            return walk


def _waypoints(lattice: Lattice, chance: Chance, is_loop: bool) -> list[Point]:
    across = chance.between(4.8, 5.6) + lattice.stretch
    down, shake = (chance.between(6.4, 8.0), 1.3) if lattice.rows == 2 else (chance.between(4.8, 5.4), 0.6)
    points = [
        (x * across + chance.between(-0.7, 0.7), y * down + chance.between(-shake, shake))
        for x, y in _walk(lattice, chance, is_loop)
    ]
    top = min(y for _, y in points)
    for end, inner in () if is_loop else ((0, 1), (-1, -2)):
        (x, y), (u, v) = points[end], points[inner]
        # An end runs square to its line, and lies low, to leave room for its gate.
        if abs(x - u) > abs(y - v):
            points[inner] = u, max(v, top + 1)
            points[end] = x + (x - u) * 0.3, points[inner][1]
        else:
            points[end] = u, y + 0.4
    return points


def _mix(one: Point, other: Point, share: float) -> Point:
    return one[0] + (other[0] - one[0]) * share, one[1] + (other[1] - one[1]) * share


def _line(points: list[Point], is_loop: bool) -> list[Point]:
    """Evenly spaced points along a curve that cuts the corners."""
    for _ in range(2):
        cut = [_mix(a, b, share) for a, b in pairwise(points + points[:is_loop]) for share in (0.22, 0.78)]
        points = cut if is_loop else [points[0], *cut, points[-1]]
    line, ahead = [], 0.0
    for a, b in pairwise(points + points[:is_loop]):
        length = math.sqrt(apart(a, b))
        while ahead < length:
            line.append(_mix(a, b, ahead / length))
            ahead += 1 / _SAMPLES_IN_A_STEP
        ahead -= length
    return line


def _half_widths(samples: int, forks: Sequence[int], chance: Chance) -> list[float]:
    knots = [chance.between(1.5, 1.9) for _ in range(samples // 10 + 2)]
    widths = [knots[n // 10] + (knots[n // 10 + 1] - knots[n // 10]) * (n % 10) / 10 for n in range(samples)]
    for fork in forks:
        widths = [
            max(width, min(2.6, 3.25 - 1.8 * abs(n - fork) / _FORK_REACH)) for n, width in enumerate(widths)
        ]
    return widths


def _cell_at(point: Point) -> Cell:
    row = round(point[1])
    return round(point[0] - GRID.is_staggered(row) / 2), row


def _widened(line: Sequence[Point], half_widths: Sequence[float]) -> dict[Cell, _Nearest]:
    nearest: dict[Cell, _Nearest] = {}
    for sample, ((x, y), half) in enumerate(zip(line, half_widths, strict=True)):
        for row in range(math.ceil(y - half), math.floor(y + half) + 1):
            middle = x - GRID.is_staggered(row) / 2
            for column in range(math.ceil(middle - half), math.floor(middle + half) + 1):
                distance, known = apart((column, row), (middle, y)), nearest.get((column, row))
                if distance < (known.distance if known else half * half):
                    nearest[column, row] = _Nearest(distance, sample)
    return nearest


def _part_the_legs(nearest: dict[Cell, _Nearest], period: int) -> None:
    for cell in sorted(nearest, key=nearest.__getitem__, reverse=True):
        gaps = [
            abs(nearest[there].sample - nearest[cell].sample)
            for there in neighbours(cell)
            if there in nearest
        ]
        if any(_OTHER_LEG < gap < period - _OTHER_LEG for gap in gaps):
            del nearest[cell]


def _island(line: Sequence[Point], middle: int, chance: Chance) -> list[Cell]:
    reach = chance.whole(2, 3)
    return [_cell_at(point) for point in line[middle - reach : middle + reach + 1]]


def _across(cells: dict[Cell, _Nearest], cell: Cell, *, is_upright: bool) -> list[Cell]:
    """The cells from edge to edge of the track, in a column or a row."""
    column, row = cell
    line = [(column, row + n) if is_upright else (column + n, row) for n in range(-4, 5)]
    return sorted(spread([cell], set(line) & cells.keys())) if cell in cells else []


def _gate_over(area: Sequence[Cell]) -> Point:
    top = min(row for _, row in area)
    box = Box.around(cell for cell in area if cell[1] == top)
    return box.middle[0], box.top + 4


def _has_room_for_gates(board: Board) -> bool:
    return not any(map(board.is_under_a_gate, board.cells))


def _cut_loop(nearest: dict[Cell, _Nearest], line: Sequence[Point], chance: Chance) -> Board:
    places = []
    for before, here, after in zip(line, line[2:], line[4:], strict=False):
        if abs(after[1] - before[1]) < 0.6:
            start = _across(nearest, _cell_at(here), is_upright=True)
            behind = -1 if after[0] > before[0] else 1
            finish = _across(nearest, (_cell_at(here)[0] + behind, _cell_at(here)[1]), is_upright=True)
            if 3 <= len(start) <= 4 and finish == [(column + behind, row) for column, row in start]:
                places.append((start, finish))
    # The infield is a better place for the gate than the top of the map.
    for start, finish in sorted(chance.shuffled(places), key=lambda place: place[0][0][1] < 2):
        cells = dict.fromkeys((cell for cell in nearest if cell not in start + finish), Terrain.TRACK)
        if _has_room_for_gates(board := Board(cells, start, finish, [_gate_over(start + finish)])):
            return board
    raise Unfit("a straight has room for the gate")


def _cut_run(nearest: dict[Cell, _Nearest], line: Sequence[Point]) -> Board:
    start, finish = (
        _across(nearest, _cell_at(end), is_upright=abs(end[0] - inner[0]) > abs(end[1] - inner[1]))
        for end, inner in ((line[2], line[4]), (line[-3], line[-5]))
    )
    require(3 <= len(start) <= 4 and 3 <= len(finish) <= 4, "the ends are square")
    between = nearest.keys() - {*start, *finish}
    middle = min(between, key=lambda cell: (abs(nearest[cell].sample - len(line) // 2), cell))
    cells = dict.fromkeys(spread([middle], between), Terrain.TRACK)
    board = Board(cells, start, finish, [_gate_over(start), _gate_over(finish)])
    require(_has_room_for_gates(board), "the ends have room for gates")
    require(apart(*board.gates) > 600 * 600, "the gates stand apart")
    return board
