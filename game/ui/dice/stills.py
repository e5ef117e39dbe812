"""Sprites of dice at rest. These are the ones that are read, so each is drawn at its true size."""

import math
from collections.abc import Generator, Iterator

import pygame

from game.rules.dice import Die, Face
from game.ui.art.store import PictureStore
from game.ui.dice import cube
from game.ui.dice.faces import face_picture
from game.ui.dice.shading import casting
from game.ui.dice.views import CAMERA, CAMERA_TILT
from game.ui.drawing import palette
from game.ui.drawing.incremental import complete

_LAMP = CAMERA @ (-0.36, -0.3, 0.88)
_EDGES = (112, 256, 480)
"""The sizes at which the light is cast. The first that is large enough is scaled down."""

_cast_lights: dict[tuple[int, int], pygame.Surface] = {}
_store = PictureStore(budget=6, ceiling=8)


def still(die: Die, face: Face, yaw: int, size: int) -> pygame.Surface:
    """A die that shows `face`, turned clockwise by `yaw` degrees. Its other sides are left bare."""
    return _store.fetch((die, face, yaw, size), lambda: _painted(die, face, yaw, size))


def bake_lights(size: int) -> Iterator[None]:
    for yaw in cube.REST_YAWS:
        yield from _casting_light(yaw, _edge_for(size))


def _edge_for(size: int) -> int:
    return next((edge for edge in _EDGES if size <= edge), _EDGES[-1])


def _casting_light(yaw: int, edge: int) -> Generator[None, None, pygame.Surface]:
    if (yaw, edge) not in _cast_lights:
        shape = yield from casting(CAMERA @ cube.turn(cube.UP * math.radians(yaw)), edge, _LAMP)
        _cast_lights[yaw, edge] = shape.light
    return _cast_lights[yaw, edge]


def _light(yaw: int, size: int) -> pygame.Surface:
    edge = _edge_for(size)
    return pygame.transform.smoothscale_by(complete(_casting_light(yaw, edge)), size / edge)


def _painted(die: Die, face: Face, yaw: int, size: int) -> pygame.Surface:
    light = _store.fetch((yaw, size), lambda: _light(yaw, size))
    top = pygame.transform.rotozoom(face_picture(die, face, round(size * math.cos(CAMERA_TILT))), -yaw, 1)
    sprite = pygame.Surface(light.size, pygame.SRCALPHA)
    sprite.fill(palette.DICE[die])
    middle = light.width / 2, (light.height - size * math.sin(CAMERA_TILT)) / 2
    sprite.blit(top, top.get_rect(center=middle))
    sprite.blit(light, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite
