"""A cache of pictures that is bounded by their memory rather than their number."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


def _weight(picture: pygame.Surface) -> int:
    return picture.get_pitch() * picture.get_height()


class PictureStore:
    """Keeps the pictures used last, within `megabytes`.

    On a large screen the bound grows to hold `at_least` pictures the size of the newest, so that the frames
    of a looping animation do not push each other out.
    """

    def __init__(self, megabytes: int, at_least: int) -> None:
        self._budget = megabytes * 2**20
        self._at_least = at_least
        self._pictures: OrderedDict[Hashable, pygame.Surface] = OrderedDict()
        self._held = 0

    def fetch(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        picture = self._pictures[key] = draw()
        self._held += _weight(picture)
        while self._held > max(self._budget, self._at_least * _weight(picture)):
            self._held -= _weight(self._pictures.popitem(last=False)[1])
        return picture
