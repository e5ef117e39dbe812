"""Choices that follow from a key alone. `random` promises that of only one of its functions."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.rules.stream import seeded_number

_T = TypeVar("_T")
_FINENESS = 2**20


class Chance:
    def __init__(self, key: str) -> None:
        self._key, self._drawn = key, 0

    def whole(self, least: int, most: int) -> int:
        self._drawn += 1
        return least + seeded_number(f"{self._key}:{self._drawn}", most - least + 1)

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.whole(0, _FINENESS) / _FINENESS

    def happens(self, share: float) -> bool:
        return self.between(0, 1) < share

    def pick(self, choices: Sequence[_T]) -> _T:
        return choices[self.whole(0, len(choices) - 1)]

    def shuffled(self, items: Iterable[_T]) -> list[_T]:
        return sorted(items, key=lambda _item: self.whole(0, _FINENESS))
