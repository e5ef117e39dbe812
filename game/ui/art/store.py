"""A cache of pictures that is bounded by their memory rather than their number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

# Eight runners, drawn 60 times a second, return to each frame of the longest loop within this many fetches.
RECENT_FETCHES = 1500


def _megabytes(picture: pygame.Surface) -> float:
    return picture.get_pitch() * picture.get_height() / 2**20


class PictureStore:
    """Keeps the pictures used last, within `budget` megabytes.

    Pictures that are still in use may take it up to `ceiling`. Otherwise the frames of a large looping
    animation would push each other out, and every one would be drawn anew on every loop.
    """

    def __init__(self, budget: float, ceiling: float) -> None:
        self._budget = budget
        self._ceiling = ceiling
        self._entries: OrderedDict[Hashable, tuple[pygame.Surface, int]] = OrderedDict()
        self._held = 0.0
        self._fetches = 0

    def fetch(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._entries:
            picture = self._entries.pop(key)[0]
        else:
            picture = draw()
            self._held += _megabytes(picture)
        self._fetches += 1
        self._entries[key] = picture, self._fetches
        self._trim()
        return picture

    def clear(self) -> None:
        self._entries.clear()
        self._held = 0.0

    def _trim(self) -> None:
        while self._held > self._budget:
            oldest, fetched = next(iter(self._entries.values()))
            if self._fetches - fetched < RECENT_FETCHES and self._held <= self._ceiling:
                return
            self._entries.popitem(last=False)
            self._held -= _megabytes(oldest)
