"""Ponds: in the bends, along the edges and in the middle of forks."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

from game.courses.generator.board import Board, Box, Unfit, centre, neighbours, require, spread
from game.courses.generator.chance import Chance
from game.courses.grid import Cell
from game.rules.course import Terrain

_TRIES = 26
_MOST_SAVED_BY_SWIMMING = 3


def _check_ways(board: Board, steps: range) -> None:
    """Raises `Unfit` unless the lap has its length and some width, and swimming is only a help."""
    dry = board.ways()
    require(dry.lap in steps, "the length")
    abreast = Counter(dry.out[cell] for cell in board.of(Terrain.TRACK))
    require(
        all(abreast[level] >= 2 for level in range(1, dry.lap)),
        "two spaces or more at each distance from the start",
    )
    swum = spread(board.start, board.cells)
    last = min(swum[there] for cell in board.finish for there in neighbours(cell) if there in board.cells)
    require(dry.lap - last - 1 <= _MOST_SAVED_BY_SWIMMING, "swimming is not the race")


def flooded(board: Board, share: float, steps: range, chance: Chance) -> Board:
    """The board with about this share of water, and a lap of these steps. Raises `Unfit`."""
    _check_ways(board, steps)
    frame = Box.around(board.spaces)
    ends = board.start + board.finish
    near_ends = {far for cell in ends for near in neighbours(cell) for far in neighbours(near)}
    islands = board.forks()
    kept_dry = near_ends.union(*islands)
    ponds = [island for island in islands if chance.happens(0.3 + share)]

    def may_flood(cell: Cell) -> bool:
        return cell not in kept_dry and frame.holds(centre(cell)) and not board.is_under_a_gate(cell)

    shore = [cell for cell in _shore(board) if may_flood(cell)]
    for _ in range(_TRIES):
        missing = round(share * len(board.cells)) - len(board.of(Terrain.WATER))
        if missing < 2 and not ponds:
            return board
        if ponds:
            pond = ponds.pop()
        else:
            pond = _pond(board, shore, chance.whole(3, max(3, min(missing, 3 + round(18 * share)))), chance)
            pond = [cell for cell in pond if may_flood(cell)]
        wetter = replace(board, cells=board.cells | dict.fromkeys(pond, Terrain.WATER))
        with suppress(Unfit):
            require(len(pond) >= 2 and len(spread(pond[:1], pond)) == len(pond), "a pond is one piece")
            require(all(_touching(wetter, cell) >= 3 for cell in pond), "a pond has no spur")
            _check_ways(wetter, steps)
            require(not islands or len(wetter.forks()) >= len(islands), "the forks stay")
            board = wetter
    require(len(board.of(Terrain.WATER)) >= 0.6 * share * len(board.cells), "enough water")
    return board


def _touching(board: Board, cell: Cell) -> int:
    return sum(there in board.cells for there in neighbours(cell))


def _shore(board: Board) -> list[Cell]:
    """The empty cells beside the track. One in a nook is listed more often."""
    around = (there for cell in board.cells for there in neighbours(cell) if there not in board.cells)
    return [cell for cell, sides in Counter(around).items() for _ in range(sides * sides - 1)]


def _pond(board: Board, shore: list[Cell], size: int, chance: Chance) -> list[Cell]:
    """A round patch that spreads from the shore, along it and into the track."""
    require(shore, "there is a shore")
    pond = [chance.pick(shore)]
    while len(pond) < size:
        around = Counter(there for cell in pond for there in neighbours(cell) if there not in pond)
        appeal = {
            cell: sides + chance.between(0, 1.5) + 0.4 * min(4, _touching(board, cell))
            for cell, sides in around.items()
        }
        pond.append(max(appeal, key=appeal.__getitem__))
    return pond
