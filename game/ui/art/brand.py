"""The logo, the application's icon, the landscapes behind the title and the Season, and the Season's trophy.

Surfaces are shared between callers: copy one before drawing on it.
"""

from functools import lru_cache

import pygame

from game.paths import ASSETS
from game.ui.art.svg import cover, rasterise

BRAND_FOLDER = ASSETS / "brand"
LOGO_CANVAS = (1000, 270)
BACKDROP_CANVAS = (3200, 900)
CLOUD_CANVAS = (200, 100)
CLOUDS = 4


def _source(name: str) -> str:
    return (BRAND_FOLDER / f"{name}.svg").read_text(encoding="utf-8")


def _at_width(name: str, canvas: tuple[int, int], width: int) -> pygame.Surface:
    return rasterise(_source(name), (width, round(width * canvas[1] / canvas[0])))


@lru_cache(maxsize=3)
def logo(width: int) -> pygame.Surface:
    return _at_width("logo", LOGO_CANVAS, width)


@lru_cache(maxsize=3)
def app_icon(size: int) -> pygame.Surface:
    return rasterise(_source("icon"), (size, size))


@lru_cache(maxsize=1)
def backdrop(size: tuple[int, int]) -> pygame.Surface:
    """The opaque landscape. The running track is the bottom fifth, and the top half is open sky."""
    return cover(_source("backdrop"), BACKDROP_CANVAS, size, focus=1)


@lru_cache(maxsize=1)
def season_backdrop(size: tuple[int, int]) -> pygame.Surface:
    """The opaque paddock at dusk. Cream words can be read on the sky, which is the top half."""
    return cover(_source("season-backdrop"), BACKDROP_CANVAS, size, focus=1)


@lru_cache(maxsize=3)
def season_trophy(size: int) -> pygame.Surface:
    return rasterise(_source("season-trophy"), (size, size))


@lru_cache(maxsize=16)
def cloud(index: int, width: int) -> pygame.Surface:
    """One of the clouds. Any index will do: the shapes repeat."""
    return _at_width(f"cloud-{index % CLOUDS}", CLOUD_CANVAS, width)
