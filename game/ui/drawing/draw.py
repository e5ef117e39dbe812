"""Smooth rounded shapes. Sizes are in pixels. Only corners are cached, so a shape of any size is cheap."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.drawing.palette import CREAM, NIGHT, OUTLINE, Colour, mix

_SUPERSAMPLE = 4
_LARGE = 8000
"""The pixels from which it matters how an area is filled."""
WHITE: Colour = (255, 255, 255)


def _luminance(colour: Colour) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG contrast ratio, from 1 to 21. Text needs 4.5."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@lru_cache(maxsize=256)
def ink(background: Colour) -> Colour:
    """A colour of text that reads on `background`. Only black or white is enough on a middle tone."""
    for pair in ((OUTLINE, CREAM), ((0, 0, 0), WHITE)):
        best = max(pair, key=lambda colour: contrast(colour, background))
        if contrast(best, background) >= 4.5:
            break
    return best


@lru_cache(maxsize=512)
def _disc(radius: int, colour: Colour, hole: int) -> Surface:
    large = Surface((2 * radius * _SUPERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.circle(large, colour, large.get_rect().center, radius * _SUPERSAMPLE)
    pygame.draw.circle(large, (*colour, 0), large.get_rect().center, hole * _SUPERSAMPLE)
    return pygame.transform.smoothscale(large, (2 * radius, 2 * radius))


def _corners(surface: Surface, rect: Rect, colour: Colour, radius: int, hole: int = 0) -> int:
    """Draw four corners, and return their radius, which a small `rect` cuts down."""
    fitted = max(0, min(radius, rect.width // 2, rect.height // 2))
    if fitted:
        disc = _disc(fitted, colour, max(0, hole - radius + fitted))
        for x, from_x in ((rect.left, 0), (rect.right - fitted, fitted)):
            for y, from_y in ((rect.top, 0), (rect.bottom - fitted, fitted)):
                surface.blit(disc, (x, y), (from_x, from_y, fitted, fitted))
    return fitted


def fill(surface: Surface, colour: Colour, area: Rect) -> None:
    """Fill an area that is about to be drawn on or copied.

    SDL's own fill writes past the processor's cache, which makes it and the next read three times as slow.
    """
    area = area.clip(surface.get_clip())  # pygame's blending fill ignores a clip that it lies wholly outside.
    if area.width * area.height < _LARGE:
        surface.fill(colour, area)
    else:
        surface.fill(colour, area, pygame.BLEND_RGBA_MIN)
        surface.fill(colour, area, pygame.BLEND_RGBA_MAX)


def working_surface(size: tuple[int, int]) -> Surface:
    """An opaque picture of at least `size`. SDL copies past the cache too, unless a row's length is odd."""
    return Surface((size[0] | 1, size[1]))


def _fill(surface: Surface, colour: Colour, left: int, top: int, width: int, height: int) -> None:
    if width > 0 and height > 0:
        fill(surface, colour, Rect(left, top, width, height))


def rounded(surface: Surface, rect: Rect, colour: Colour, radius: int) -> None:
    radius = _corners(surface, rect, colour, radius)
    _fill(surface, colour, rect.left, rect.top + radius, rect.width, rect.height - 2 * radius)
    for top in (rect.top, rect.bottom - radius):
        _fill(surface, colour, rect.left + radius, top, rect.width - 2 * radius, radius)


def outline(surface: Surface, rect: Rect, colour: Colour, radius: int, width: int) -> None:
    """A rounded frame just inside `rect`."""
    radius = _corners(surface, rect, colour, max(radius, width), radius - width)
    for top in (rect.top, rect.bottom - width):
        _fill(surface, colour, rect.left + radius, top, rect.width - 2 * radius, width)
    for left in (rect.left, rect.right - width):
        _fill(surface, colour, left, rect.top + radius, width, rect.height - 2 * radius)


def panel(
    surface: Surface, rect: Rect, colour: Colour, radius: int, border: Colour = OUTLINE, width: int = 3
) -> None:
    outline(surface, rect, border, radius, width + 1)
    rounded(surface, rect.inflate(-2 * width, -2 * width), colour, radius - width)


@lru_cache(maxsize=80)
def _trimmed(picture: Surface, radius: int) -> Surface:
    result = Surface(picture.size, pygame.SRCALPHA)
    rounded(result, result.get_rect(), WHITE, radius)
    result.blit(picture, special_flags=pygame.BLEND_RGB_MULT)
    return result


def framed(
    surface: Surface, picture: Surface, rect: Rect, radius: int, width: int, border: Colour = OUTLINE
) -> None:
    """An opaque picture of `rect`'s size, in a rounded frame. The picture must never be drawn on."""
    surface.blit(_trimmed(picture, radius + 1), rect)
    outline(surface, rect, border, radius, width)


def disc(surface: Surface, centre: tuple[int, int], radius: int, colour: Colour) -> None:
    surface.blit(_disc(radius, colour, 0), (centre[0] - radius, centre[1] - radius))


@lru_cache(maxsize=32)
def _shadow(size: tuple[int, int], radius: int, spread: int) -> Surface:
    shrink = max(1, spread // 4)
    full = Rect(0, 0, size[0] + 2 * spread, size[1] + 2 * spread)
    small = Surface((full.width // shrink, full.height // shrink), pygame.SRCALPHA)
    body = small.get_rect().inflate(-2 * spread // shrink, -2 * spread // shrink)
    pygame.draw.rect(small, (0, 0, 0, 110), body, border_radius=radius // shrink)
    return pygame.transform.smoothscale(pygame.transform.gaussian_blur(small, 2), full.size)


def shadow(surface: Surface, rect: Rect, radius: int, spread: int) -> None:
    """The soft shadow that a panel at `rect` casts in light from the top left."""
    surface.blit(_shadow(rect.size, radius, spread), rect.move(-spread * 3 // 4, -spread // 2))


def button(surface: Surface, rect: Rect, colour: Colour, radius: int, lip: int, sunk: bool = False) -> Rect:
    """A chunky key that stands `lip` pixels proud. Returns its face, where the label goes."""
    edge = max(1, lip // 2)
    drop = lip * 2 // 3 if sunk else 0
    body = Rect(rect.left, rect.top + drop, rect.width, rect.height - drop)
    panel(surface, body, mix(colour, OUTLINE, 0.38), radius, OUTLINE, edge)
    face = Rect(body.left + edge, body.top + edge, rect.width - 2 * edge, rect.height - 2 * edge - lip)
    rounded(surface, face, mix(colour, WHITE, 0.3), radius - edge)
    rounded(surface, Rect(face.left, face.top + edge, face.width, face.height - edge), colour, radius - edge)
    return face


def focus_ring(surface: Surface, rect: Rect, radius: int, width: int, colour: Colour = WHITE) -> None:
    """A light frame with a dark edge around `rect`: a shape of its own, which shows on any ground."""
    outline(surface, rect.inflate(3 * width, 3 * width), OUTLINE, radius + 3 * width // 2, 2 * width)
    outline(surface, rect.inflate(2 * width, 2 * width), colour, radius + width, width)


@lru_cache(maxsize=128)
def arrow(size: int, colour: Colour, degrees: int = 0) -> Surface:
    """A rounded triangle in a square. It points right, turned anticlockwise by `degrees`."""
    side = size * _SUPERSAMPLE
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*colour, 0))
    points = [pygame.Vector2(x, y) * side for x, y in ((0.3, 0.2), (0.76, 0.5), (0.3, 0.8))]
    for start, end in zip(points, points[1:] + points[:1], strict=True):
        for step in range(17):
            pygame.draw.circle(large, colour, start.lerp(end, step / 16), side * 0.1)
    pygame.draw.polygon(large, colour, points)
    return pygame.transform.smoothscale(pygame.transform.rotate(large, degrees), (size, size))


def centred(surface: Surface, picture: Surface, centre: tuple[float, float]) -> Rect:
    # Rounding down, also left of zero, lets a picture that lies across two chunks of a course join up.
    return surface.blit(picture, picture.get_rect(center=(centre[0] // 1, centre[1] // 1)))


def dimmed(picture: Surface) -> Surface:
    """A soft, darker copy of a whole frame, to stand behind a menu."""
    small = pygame.transform.smoothscale(picture, (max(1, picture.width // 8), max(1, picture.height // 8)))
    veil = Surface(small.size)
    veil.fill(NIGHT)
    veil.set_alpha(round(255 * 0.8))
    small.blit(veil)
    return pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), picture.size)
