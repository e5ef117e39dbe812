"""Rewards, and sometimes a jetpack or a shortcut. docs/generated-courses.md has the races that test them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from game.courses.generator.board import GRID, Board, Box, Unfit, Ways, centre, neighbours, require
from game.courses.generator.chance import Chance
from game.courses.grid import Cell
from game.rules.course import Terrain

_JETPACK_DETOUR = 6
_JETPACK_FROM, _JETPACK_TO = 0.25, 0.6
_DISLIKE_OF_DETOUR = (3.5, 0, 0.2, 0.7, 2)
"""By the steps of a detour: how many steps from its place in the lap a reward moves to avoid that one."""


@dataclass(frozen=True)
class Mark:
    kind: str
    cell: Cell
    properties: dict[str, int] = field(default_factory=dict)
    exit: Cell | None = None


def with_jetpack(board: Board, chance: Chance) -> tuple[Board, Mark]:
    """A jetpack at the end of a new pier. Any nearer to the short line, it would be the whole race.

    Raises `Unfit`.
    """
    ways, spaces, piers = board.ways(), board.spaces, []
    frame = Box.around(spaces).grown(130, 112)
    for root in board.of(Terrain.TRACK):
        if _JETPACK_FROM <= ways.progress(root) <= _JETPACK_TO:
            for line in _lines_from(root):
                pier = line[: max(1, (_JETPACK_DETOUR + 1 - ways.detour(root)) // 2)]
                around = {there for cell in pier for there in (cell, *neighbours(cell))}
                if (
                    len(pier) <= 2
                    and all(frame.holds(centre(cell)) and not board.is_under_a_gate(cell) for cell in pier)
                    and all(spaces.get(cell, Terrain.WATER) is Terrain.WATER for cell in pier)
                    and all(
                        ways.detour(cell) >= ways.detour(root) - 1
                        for cell in around
                        if spaces.get(cell) is Terrain.TRACK
                    )
                ):
                    piers.append(pier)
    for pier in chance.shuffled(piers):
        longer = replace(board, cells=board.cells | dict.fromkeys(pier, Terrain.TRACK))
        now = longer.ways()
        if now.lap == ways.lap and _JETPACK_DETOUR <= now.detour(pier[-1]) <= _JETPACK_DETOUR + 1:
            return longer, Mark("jetpack", pier[-1])
    raise Unfit("a place for a jetpack")


def shortcut_on(board: Board, chance: Chance) -> Mark:
    """Raises `Unfit`."""
    places = list(_shortcuts(board, board.ways()))
    require(places, "a place for a shortcut")
    return chance.pick(places)


def with_rewards(board: Board, marks: list[Mark], chance: Chance) -> list[Mark]:
    """Raises `Unfit`."""
    ways, track = board.ways(), board.of(Terrain.TRACK)
    taken = {cell for mark in marks for cell in (mark.cell, mark.exit) if cell}
    taken |= {cell for mark in marks for cell in neighbours(mark.cell)}  # Waiting there must not pay.
    dislike = {
        cell: _DISLIKE_OF_DETOUR[min(ways.detour(cell), 4)] + chance.between(0, 1)
        for cell in track
        if cell not in taken and ways.out[cell] > 1 and ways.home[cell] > 1
    }
    rewards = []
    for kind, progress, properties in chance.shuffled(_rewards(ways.lap, chance)):
        cell = min(dislike, key=lambda cell: dislike[cell] + abs(ways.progress(cell) - progress) * ways.lap)
        rewards.append(Mark(kind, cell, properties))
        del dislike[cell]
        for there in dislike.keys() & neighbours(cell):
            dislike[there] += 2.2
    require(sum(ways.detour(each.cell) > 0 for each in rewards) >= 0.7 * len(rewards), "rewards cost steps")
    return marks + rewards


def _rewards(lap: int, chance: Chance) -> Iterator[tuple[str, float, dict[str, int]]]:
    """Each reward, with how far along the lap it belongs."""

    def along(count: int, first: float, last: float) -> list[float]:
        return [first + (last - first) * (n + chance.between(0.2, 0.8)) / count for n in range(count)]

    for progress in along(round(lap * 0.42), 0.05, 0.97):
        yield "credits", progress, {"amount": round(0.7 + 4.2 * progress + chance.between(0, 0.8))}
    for progress in along(round(lap * 0.25), 0.04, 0.5) + along(2, 0.55, 0.85):
        yield "lose-die", progress, {"count": 1 + (progress > 0.3 and chance.happens(0.3))}
    for progress in along(round(lap / 10), 0.2, 0.95):
        yield "fan", progress, {}
    for progress in along(round(lap / 10), 0.15, 0.9):
        yield "gain-die", progress, {"max_price": 5 if progress < 0.4 else 8}


def _lines_from(cell: Cell) -> Iterator[list[Cell]]:
    """The next four cells in each direction."""
    x, y = centre(cell)
    for u, v in map(centre, neighbours(cell)):
        yield [GRID.cell_at((x + (u - x) * n, y + (v - y) * n)) for n in range(1, 5)]


def _shortcuts(board: Board, ways: Ways) -> Iterator[Mark]:
    """Straight leaps over two or three cells of water or of nothing."""
    track, ends = dict.fromkeys(board.of(Terrain.TRACK)), board.start + board.finish
    for entry in (cell for cell in track if ways.out[cell] >= 6):
        for leap in _lines_from(entry):
            landing = next((n for n, cell in enumerate(leap) if cell in track or cell in ends), 0)
            if landing >= 2 and (end := leap[landing]) in track and not any(map(board.is_under_a_gate, leap)):
                saved = ways.lap - ways.out[entry] - ways.home[end]
                if 4 <= saved <= 7 and ways.home[end] >= 7:
                    yield Mark(
                        "shortcut", entry, {"money": 9} if saved < 6 else {"money": 10, "feet": 6}, end
                    )
