"""What is printed on each face of each die."""

from functools import cache, lru_cache

import pygame

from game.paths import ASSETS
from game.play.marks import MARKS
from game.rules.dice import COINS_ON, COLOURS, Die, Face
from game.ui import palette
from game.ui.art.icons import icon

_PICTURE = 160
"""Faces are drawn once at this size and scaled down from it."""
_WHITE = (255, 255, 255)


@cache
def face_picture(die: Die, face: Face) -> pygame.Surface:
    """The face as an opaque square, to be wrapped on a cube."""
    picture = pygame.Surface((_PICTURE, _PICTURE), pygame.SRCALPHA)
    picture.fill(palette.DICE[die])
    mark = MARKS[die]
    if face is Face.BLANK:
        _stamp(picture, _engraved(mark, 0.5 if die in COLOURS else 0.4, die), 0.5, 0.5)
    elif face is Face.SYMBOL:
        _stamp(picture, _icon(mark, 0.82), 0.5, 0.5)
    elif face is Face.POWER:
        _stamp(picture, _icon(mark, 0.76), 0.45, 0.46)
        _stamp(picture, _icon("power", 0.48), 0.73, 0.72)
    else:
        _stamp(picture, _icon("foot", 0.76) if face is Face.FOOT else _coin(COINS_ON[face]), 0.53, 0.54)
        _stamp(picture, _icon(mark, 0.3 if die in COLOURS else 0.22), 0.2, 0.2)
    return picture


@lru_cache(maxsize=512)
def face_sprite(die: Die, face: Face, size: int) -> pygame.Surface:
    """A die seen from the front: `size` wide, and a seventh taller for its thickness. Do not draw on it."""
    size = max(size, 1)
    height = size + round(size / 7)
    zoom = max(2, 96 // size)
    line = round(zoom * max(1.0, size / 22))
    whole = pygame.Rect(0, 0, size * zoom, height * zoom)
    body = whole.inflate(-2 * line, -2 * line)
    corner = body.width // 5
    colour = palette.DICE[die]

    sprite = pygame.Surface(whole.size, pygame.SRCALPHA)
    sprite.fill((*palette.OUTLINE, 0))
    pygame.draw.rect(sprite, palette.OUTLINE, whole, border_radius=corner + line)
    pygame.draw.rect(sprite, palette.mix(colour, palette.OUTLINE, 0.4), body, border_radius=corner)
    top = pygame.Surface((body.width, body.width), pygame.SRCALPHA)
    pygame.draw.rect(top, _WHITE, top.get_rect(), border_radius=corner)
    picture = pygame.transform.smoothscale(face_picture(die, face), top.size)
    top.blit(picture, special_flags=pygame.BLEND_RGBA_MULT)
    edge = palette.mix(colour, _WHITE, 0.3)
    pygame.draw.rect(top, edge, top.get_rect(), width=max(1, line * 2 // 3), border_radius=corner)
    sprite.blit(top, body)
    return pygame.transform.smoothscale(sprite, (size, height))


def _icon(name: str, share: float) -> pygame.Surface:
    return icon(name, round(_PICTURE * share))


def _stamp(picture: pygame.Surface, stamp: pygame.Surface, x: float, y: float) -> None:
    picture.blit(stamp, stamp.get_rect(center=(x * picture.width, y * picture.height)))


def _engraved(name: str, share: float, die: Die) -> pygame.Surface:
    """A colourless, faint mark, so that a blank is never taken for a hit."""
    mark = pygame.transform.grayscale(_icon(name, share))
    mark.set_alpha(52 if die is Die.START else 64)
    return mark


def _coin(number: int) -> pygame.Surface:
    """A plain disc, because the icon's own relief would fight with the number."""
    radius = round(_PICTURE * 0.37)
    coin = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    centre = coin.get_rect().center
    rim = palette.mix(palette.GOLD, palette.DICE[Die.ORANGE], 0.6)
    for colour, share in ((palette.OUTLINE, 1.0), (rim, 0.88), (palette.GOLD, 0.74)):
        pygame.draw.aacircle(coin, colour, centre, radius * share)
    font = pygame.font.Font(ASSETS / "fonts" / "Nunito-Black.ttf", round(radius * 1.55))
    digit = font.render(str(number), True, palette.OUTLINE)
    _stamp(coin, digit.subsurface(digit.get_bounding_rect()), 0.5, 0.5)
    return coin
