"""The tray's rim and felt, and the shadows and glows that dice cast on it."""

from functools import cache, lru_cache

import numpy as np
import pygame

from game.ui import palette
from game.ui.dice.cube import Floats

_WOOD = (0xB9, 0x7C, 0x48)
_SHADE = (0x0A, 0x22, 0x26)


def rim_width(size: tuple[int, int]) -> int:
    return max(3, round(min(size) * 0.034))


class Plate:
    """A picture of a tray. Only its corners are see-through, so its middle is copied and not blended."""

    def __init__(self, whole: pygame.Surface) -> None:
        width, height = whole.size
        band = min(3 * rim_width(whole.size), height // 2)
        middle = pygame.Surface((width, height - 2 * band))
        middle.blit(whole, (0, -band))
        self._strips = (
            (whole.subsurface(0, 0, width, band), 0),
            (middle, band),
            (whole.subsurface(0, height - band, width, band), height - band),
        )

    def draw(self, surface: pygame.Surface, rect: pygame.Rect) -> None:
        surface.fblits([(strip, (rect.x, rect.y + down)) for strip, down in self._strips])


@lru_cache(maxsize=6)
def felt(size: tuple[int, int]) -> Plate:
    rim = rim_width(size)
    whole = pygame.Rect((0, 0), size)
    well = whole.inflate(-2 * rim, -2 * rim)
    line = max(1, rim // 4)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    _rounded(surface, palette.OUTLINE, whole, 3 * rim)
    wood = whole.inflate(-2 * line, -2 * line)
    _rounded(surface, palette.mix(_WOOD, palette.CREAM, 0.3), wood, 3 * rim - line)
    wood = pygame.Rect(wood.x + line, wood.y + line, wood.width - line, wood.height - line)
    _rounded(surface, _WOOD, wood, 3 * rim - line)
    _rounded(
        surface, palette.mix(_WOOD, palette.OUTLINE, 0.7), well.inflate(2 * line, 2 * line), 2 * rim + line
    )
    if well.width > 0 and well.height > 0:
        cloth = pygame.Surface(well.size, pygame.SRCALPHA)
        _rounded(cloth, (255, 255, 255), cloth.get_rect(), 2 * rim)
        cloth.blit(_cloth(well.size, rim), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(cloth, well)
    return Plate(surface)


@lru_cache(maxsize=32)
def shadow(size: int) -> pygame.Surface:
    return _blob(size, _SHADE, half=0.56, softness=0.24, opacity=135)


@lru_cache(maxsize=64)
def glow(size: int) -> pygame.Surface:
    halo = _round_glow()
    return pygame.transform.smoothscale(halo, (halo.width * size / 48, halo.height * size / 48 * 1.16))


@cache
def _round_glow() -> pygame.Surface:
    return _blob(48, palette.GOLD, half=0.66, softness=0.24, opacity=255)


def _rounded(surface: pygame.Surface, colour: palette.Colour, rect: pygame.Rect, radius: int) -> None:
    radius = min(radius, rect.width // 2, rect.height // 2)
    if radius > 0:
        for x in (rect.left + radius, rect.right - radius - 1):
            for y in (rect.top + radius, rect.bottom - radius - 1):
                pygame.draw.aacircle(surface, colour, (x, y), radius)
        surface.fill(colour, rect.inflate(-2 * radius, 0))
        surface.fill(colour, rect.inflate(0, -2 * radius))


def _cloth(size: tuple[int, int], rim: int) -> pygame.Surface:
    """A pool of light in the middle, and the rim's shadow along the top and the left."""
    width, height = size
    step = max(1, rim // 2)
    x, y = np.ogrid[0:width:step, 0:height:step]
    pool = 1.2 - 0.75 * ((x / width - 0.5) ** 2 + (y / height - 0.5) ** 2)
    light = pool * (1 - 0.5 * np.exp(-y / (1.3 * rim))) * (1 - 0.35 * np.exp(-x / rim))
    coarse = pygame.surfarray.make_surface((light[..., None] * palette.FELT).astype(np.uint8))
    return pygame.transform.smoothscale(coarse, size)


def _blob(size: int, colour: palette.Colour, half: float, softness: float, opacity: int) -> pygame.Surface:
    reach = round(size * (half + softness / 2)) + 1
    along: Floats = ((np.arange(-reach, reach) + 0.5) / size) ** 4
    cover = np.clip((half - np.add.outer(along, along) ** 0.25) / softness + 0.5, 0, 1)
    blob = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    blob.fill(colour)
    pygame.surfarray.pixels_alpha(blob)[:] = cover * cover * (3 - 2 * cover) * opacity
    return blob
