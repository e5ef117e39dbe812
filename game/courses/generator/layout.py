"""All of a course that the rules see. Layouts are drawn until one is fit to race."""

from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from game.courses.generator.board import Board, Box, Unfit, require
from game.courses.generator.chance import Chance
from game.courses.generator.marks import Mark, shortcut_on, with_jetpack, with_rewards
from game.courses.generator.red_lines import Line, draw_red_lines
from game.courses.generator.shape import Lattice, draw_board
from game.courses.generator.water import flooded


class Length(NamedTuple):
    steps: range
    """The shortest dry lap."""
    red_lines: int
    loops: tuple[Lattice, ...]
    runs: tuple[Lattice, ...]


LENGTHS = {
    "short": Length(
        range(20, 25),
        7,
        (Lattice(3, 2, 6),),
        (Lattice(3, 2, 5, 1.8), Lattice(3, 2, 6), Lattice(4, 2, 5, 0.6), Lattice(4, 2, 6)),
    ),
    "medium": Length(
        range(26, 31),
        9,
        (Lattice(3, 2, 6, 1.8), Lattice(4, 2, 8, -0.4), Lattice(3, 3, 8, 0.8)),
        (Lattice(3, 2, 6, 2), Lattice(4, 2, 7, 0.4), Lattice(4, 2, 8), Lattice(4, 3, 8), Lattice(4, 3, 9)),
    ),
    "long": Length(
        range(32, 36),
        11,
        (Lattice(4, 2, 8, 0.3), Lattice(4, 3, 10, -0.4), Lattice(3, 3, 8, 2.2)),
        (Lattice(5, 2, 9), Lattice(5, 2, 10, -0.3), Lattice(4, 3, 10, 0.4), Lattice(4, 2, 8, 1.6)),
    ),
}
_BOOSTS = ("", "", "shortcut", "shortcut", "jetpack")
_PATIENCE = 16
"""The tries after which a layout does without its jetpack or shortcut."""


@dataclass(frozen=True)
class Layout:
    board: Board
    marks: list[Mark]
    red_lines: list[list[Line]]

    @property
    def is_loop(self) -> bool:
        return len(self.board.gates) == 1


def draw_layout(length: Length, water: float, chance: Chance) -> Layout:
    # These are chosen once, or the kinds that are easy to draw would crowd out the rest.
    is_loop, boost = chance.happens(0.5), chance.pick(_BOOSTS)
    forks = chance.pick((0, 1, 1, 1))
    tries = 0
    while True:
        tries += 1
        with suppress(Unfit):
            lattice = chance.pick(length.loops if is_loop else length.runs)
            board = draw_board(lattice, chance, is_loop=is_loop, forks=forks)
            width, height = Box.around(board.cells).size
            require(1.15 < width / height < 2.4, "it suits a screen")
            board = flooded(board, water * chance.between(0.8, 1.2), length.steps, chance)
            boosts = []
            if boost == "jetpack" and tries <= _PATIENCE:
                board, jetpack = with_jetpack(board, chance)
                boosts.append(jetpack)
            if boost == "shortcut" and tries <= _PATIENCE:
                boosts.append(shortcut_on(board, chance))
            marks = with_rewards(board, boosts, chance)
            return Layout(board, marks, draw_red_lines(board, length.red_lines))
