"""What is printed on each face of each die."""

from functools import cache

import pygame

from game.paths import ASSETS
from game.play.words.marks import MARKS
from game.rules.dice import COINS_ON, FACES, Die, Face
from game.ui.art.icons import draw_icon
from game.ui.art.store import PictureStore
from game.ui.drawing import palette

_MASTER = 192
"""The size of the picture that smaller faces are scaled down from. Larger ones are drawn anew."""
_WHITE = (255, 255, 255)
_DARK = (Die.DARK_GREY, Die.START, Die.BROWN, Die.RED, Die.PURPLE)

_large_pictures = PictureStore(budget=1, ceiling=2)
_sprites = PictureStore(budget=4, ceiling=10)


@cache
def printed_faces(faces: tuple[Face, ...], plain: bool) -> tuple[Face, ...]:
    """A die's six faces as printed. On a `plain` die the power face looks like the symbol."""
    return tuple(Face.SYMBOL if plain and face is Face.POWER else face for face in faces)


def face_picture(die: Die, face: Face, size: int) -> pygame.Surface:
    """The face as an opaque square, to be wrapped on a cube. Do not draw on it."""
    if size > _MASTER:
        return _large_pictures.fetch((die, face, size), lambda: _printed(die, face, size))
    return pygame.transform.smoothscale(_master(die, face), (size, size))


def face_sprite(die: Die, face: Face, size: int) -> pygame.Surface:
    """A die seen from the front: `size` wide, and a seventh taller for its thickness. Do not draw on it."""
    return _sprites.fetch((die, face, size), lambda: _from_the_front(die, face, max(size, 1)))


def _from_the_front(die: Die, face: Face, size: int) -> pygame.Surface:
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
    top.blit(face_picture(die, face, top.width), special_flags=pygame.BLEND_RGBA_MULT)
    edge = palette.mix(colour, _WHITE, 0.3)
    pygame.draw.rect(top, edge, top.get_rect(), width=max(1, line * 2 // 3), border_radius=corner)
    sprite.blit(top, body)
    return pygame.transform.smoothscale(sprite, (size, height))


@cache
def _master(die: Die, face: Face) -> pygame.Surface:
    return _printed(die, face, _MASTER)


def _printed(die: Die, face: Face, size: int) -> pygame.Surface:
    def icon(name: str, share: float) -> pygame.Surface:
        return draw_icon(name, round(size * share))

    picture = pygame.Surface((size, size), pygame.SRCALPHA)
    picture.fill(palette.DICE[die])
    mark = MARKS[die]
    if face is Face.SYMBOL and face not in FACES[die]:
        # It stands for a kind of die that has no symbol, and must not look like one that could be rolled.
        face = Face.BLANK
    if face is Face.SYMBOL:
        _stamp(picture, icon(mark, 0.82), 0.5, 0.5)
    elif face is Face.POWER:
        _stamp(picture, icon(mark, 0.76), 0.45, 0.46)
        _stamp(picture, icon("power", 0.48), 0.73, 0.72)
    else:
        _stamp(picture, _engraved(icon(mark, 0.25), die), 0.21, 0.21)
        if face in (Face.FOOT, Face.CREDIT):
            _stamp(picture, icon(face.id, 0.72), 0.55, 0.6)
        elif face is not Face.BLANK:
            _stamp(picture, _coin(COINS_ON[face], round(size * 0.34)), 0.57, 0.57)
    return picture


def _stamp(picture: pygame.Surface, stamp: pygame.Surface, x: float, y: float) -> None:
    picture.blit(stamp, stamp.get_rect(center=(x * picture.width, y * picture.height)))


def _engraved(mark: pygame.Surface, die: Die) -> pygame.Surface:
    """A maker's mark in a shade of the die's own colour. It names the kind, and cannot pass for a reward."""
    engraving = pygame.Surface(mark.size, pygame.SRCALPHA)
    engraving.fill(palette.mix(palette.DICE[die], _WHITE if die in _DARK else palette.OUTLINE, 0.5))
    brightness = pygame.surfarray.array_red(mark) / 255
    pygame.surfarray.pixels_alpha(engraving)[:] = pygame.surfarray.array_alpha(mark) * brightness
    return engraving


def _coin(number: int, radius: int) -> pygame.Surface:
    """A coin with a number. It is a plain disc, as the icon's relief would fight with the number."""
    coin = pygame.Surface((2 * radius + 2, 2 * radius + 2), pygame.SRCALPHA)
    centre = coin.get_rect().center
    rim = palette.mix(palette.GOLD, palette.DICE[Die.ORANGE], 0.6)
    for colour, share in ((palette.OUTLINE, 1.0), (rim, 0.88), (palette.GOLD, 0.74)):
        pygame.draw.aacircle(coin, colour, centre, radius * share)
    font = pygame.font.Font(ASSETS / "fonts" / "Nunito-Black.ttf", round(radius * 1.55))
    digit = font.render(str(number), True, palette.OUTLINE)
    _stamp(coin, digit.subsurface(digit.get_bounding_rect()), 0.5, 0.5)
    return coin
