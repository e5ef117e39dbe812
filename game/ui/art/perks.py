"""The badge of each perk, catch, twist and tier's rule, one file each in assets/perks.

A `Hardship` goes by its name in lower case with hyphens, and the dice kept from earlier races by `kept-dice`.
The Season's other pictures are `brand.season_trophy` and `brand.season_backdrop`.
"""

import pygame

from game.paths import ASSETS
from game.ui.art.icons import draw_icon
from game.ui.art.store import PictureStore
from game.ui.art.svg import rasterise

PERK_FOLDER = ASSETS / "perks"
_FILES = {path.stem: path for path in PERK_FOLDER.glob("*.svg")}

_store = PictureStore(budget=6, ceiling=24)


def perk_picture(perk_id: str, size: int) -> pygame.Surface:
    """A square picture with clear corners. An id that has none, as a record's may, shows a plain badge.

    The surface is shared between callers: copy it before drawing on it.
    """
    path = _FILES.get(perk_id)

    def draw() -> pygame.Surface:
        return rasterise(path.read_text(encoding="utf-8"), (size, size)) if path else draw_icon("perk", size)

    return _store.fetch((path, size), draw)
