"""One seat's hidden stream of rolls."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from hashlib import shake_128
from operator import getitem

from game.rules.dice import Die, Face
from game.rules.piece import Outcomes, Piece

_SIDE_OF_BYTE = bytes(value % 6 for value in range(256))
_UNFAIR_BYTES = bytes(range(252, 256))


def fair_sides(key: str, count: int) -> bytes:
    """Numbers from 0 to 5 that depend on the key alone, in every Python on every system."""
    length = count + 8
    while True:
        sides = shake_128(key.encode()).digest(length).translate(_SIDE_OF_BYTE, _UNFAIR_BYTES)
        if len(sides) >= count:
            return sides[:count]
        length *= 2


def seeded_number(key: str, below: int) -> int:
    return int.from_bytes(shake_128(key.encode()).digest(16)) % below


@dataclass(slots=True)
class Stream:
    key: str
    tosses: int = 0
    script: list[tuple[tuple[Die, Face], ...]] = field(default_factory=list)
    """The hits of the next tosses, for the tutorial and for tests. Dice that a toss does not name miss."""

    def copy(self) -> "Stream":
        return Stream(self.key, self.tosses, self.script.copy())

    def toss(self, pieces: Sequence[Piece], outcomes: Outcomes) -> list[Piece]:
        if self.script:
            return _scripted(pieces, list(self.script.pop(0)))
        self.tosses += 1
        sides = fair_sides(f"{self.key}:{self.tosses}", len(pieces))
        return list(map(getitem, map(outcomes.__getitem__, pieces), sides))


def _scripted(pieces: Sequence[Piece], hits: list[tuple[Die, Face]]) -> list[Piece]:
    results = []
    for piece in pieces:
        at = next((n for n, (die, _) in enumerate(hits) if die is piece.die), None)
        results.append(piece.showing[Face.BLANK if at is None else hits.pop(at)[1]])
    return results
