"""The tray's rim and felt, and the shadows and glows that dice cast on it."""

from functools import cache, lru_cache

import numpy as np
import pygame

from game.ui import draw, palette
from game.ui.art.store import PictureStore
from game.ui.dice.cube import Floats

_WOOD = (0xB9, 0x7C, 0x48)
_SHADE = (0x0A, 0x22, 0x26)
_BLOB_SIZE = 48
_SOFTNESS = 0.24

_soft = PictureStore(budget=2, ceiling=8)


def rim_width(size: tuple[int, int]) -> int:
    return max(3, round(min(size) * 0.034))


class Plate:
    """A picture of a tray. Only its corners are see-through, so the rest is copied and not blended."""

    def __init__(self, size: tuple[int, int]) -> None:
        width, height = size
        rim = rim_width(size)
        side = min(3 * rim, width // 2, height // 2)
        picture = _framed_cloth(size, rim, side)
        disc = pygame.Surface((2 * side, 2 * side), pygame.SRCALPHA)
        draw.disc(disc, (side, side), side, draw.WHITE)
        self.corners = [pygame.Rect(x, y, side, side) for x in (0, width - side) for y in (0, height - side)]
        self._parts = []
        for corner in self.corners:
            part = disc.subsurface(min(corner.x, side), min(corner.y, side), side, side)
            part.blit(picture, area=corner, special_flags=pygame.BLEND_RGB_MULT)
            self._parts.append((part, corner.topleft))
        bands = [pygame.Rect(side, y, width - 2 * side, side) for y in (0, height - side)]
        bands.append(pygame.Rect(0, side, width, height - 2 * side))
        self._parts += [(picture.subsurface(band), band.topleft) for band in bands if band]

    def draw(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.fblits([(part, (rect.x + x, rect.y + y)) for part, (x, y) in self._parts])


plate = lru_cache(maxsize=3)(Plate)


def shadow(size: int) -> pygame.Surface:
    return _soft.fetch(("shadow", size), lambda: _stretched(_blob(_SHADE, 0.56, 135), size, 1))


def glow(size: int) -> pygame.Surface:
    return _soft.fetch(("glow", size), lambda: _stretched(_blob(palette.GOLD, 0.66, 255), size, 1.16))


def _framed_cloth(size: tuple[int, int], rim: int, radius: int) -> pygame.Surface:
    picture = _cloth(size, rim)
    line = max(1, rim // 4)
    frames = (
        (palette.mix(_WOOD, palette.OUTLINE, 0.7), rim),
        (_WOOD, rim - line),
        (palette.mix(_WOOD, palette.CREAM, 0.3), 2 * line),
        (palette.OUTLINE, line),
    )
    for colour, width in frames:
        draw.outline(picture, picture.get_rect(), colour, radius, width)
    return picture


def _cloth(size: tuple[int, int], rim: int) -> pygame.Surface:
    """A pool of light in the middle, and the rim's shadow along the top and the left."""
    width, height = size
    step = max(1, rim // 2)
    x, y = np.ogrid[0:width:step, 0:height:step]
    pool = 1.2 - 0.75 * ((x / width - 0.5) ** 2 + (y / height - 0.5) ** 2)
    beside, below = np.maximum(x - rim, 0), np.maximum(y - rim, 0)
    light = pool * (1 - 0.5 * np.exp(-below / (1.3 * rim))) * (1 - 0.35 * np.exp(-beside / rim))
    coarse = pygame.surfarray.make_surface((light[..., None] * palette.FELT).astype(np.uint8))
    return pygame.transform.smoothscale(coarse, size)


def _stretched(blob: pygame.Surface, size: int, tall: float) -> pygame.Surface:
    return pygame.transform.smoothscale_by(blob, (size / _BLOB_SIZE, size / _BLOB_SIZE * tall))


@cache
def _blob(colour: palette.Colour, half: float, opacity: int) -> pygame.Surface:
    reach = round(_BLOB_SIZE * (half + _SOFTNESS / 2)) + 1
    along: Floats = ((np.arange(-reach, reach) + 0.5) / _BLOB_SIZE) ** 4
    cover = np.clip((half - np.add.outer(along, along) ** 0.25) / _SOFTNESS + 0.5, 0, 1)
    blob = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    blob.fill(colour)
    pygame.surfarray.pixels_alpha(blob)[:] = cover * cover * (3 - 2 * cover) * opacity
    return blob
