"""Sprites of tumbling dice. Banks of shapes, at a few sizes, are shared by all dice and all trays."""

import math
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.rules.dice import DICE, FACES, Die, Face
from game.ui.dice import cube
from game.ui.dice.cube import Floats
from game.ui.dice.faces import face_picture
from game.ui.dice.shading import Shape, casting
from game.ui.dice.views import CAMERA, REACH_UNIT, VIEWS, Attitude
from game.ui.drawing.incremental import complete

_EDGES = ((56, 48), (80, 68), (132, 100), (250, 144), (math.inf, 208))
"""The edge at which a tumbling die is drawn, for each largest size of die."""


class SpriteBank:
    """A shape for each view, and every face, at one size. What is not yet baked is made on demand."""

    def __init__(self, edge: int) -> None:
        self.edge = edge
        self.ready = False
        self._shapes: dict[int, Shape] = {}
        self._chores = self._bake()

    def bake_one(self) -> bool:
        """Do about a millisecond of baking. False when none is left."""
        return next(self._chores, self) is not self

    def shape(self, view: int) -> Shape:
        if view not in self._shapes:
            self._shapes[view] = complete(casting(VIEWS[view], self.edge))
        return self._shapes[view]

    def moving(
        self, die: Die, faces: Sequence[Face], attitude: Attitude, size: float, smooth: bool
    ) -> pygame.Surface:
        """The sprite of a tumbling die. To be `smooth` takes several times as long."""
        sprite = _wrapped(self.shape(attitude.view), self.edge, die, faces, attitude.symmetry)
        zoom = size / self.edge
        if smooth:
            return _trimmed(pygame.transform.rotozoom(sprite, attitude.degrees, zoom), attitude, size)
        turned = pygame.transform.rotate(sprite, attitude.degrees)
        return pygame.transform.scale_by(_trimmed(turned, attitude, self.edge), zoom)

    def _bake(self) -> Iterator[None]:
        for die in DICE:
            for face in _distinct_faces(die):
                _turned_prints(die, face, self.edge)
                yield
        for view in range(len(VIEWS)):
            self._shapes[view] = self._shapes.get(view) or (yield from casting(VIEWS[view], self.edge))
        self.ready = True


_bank = cache(SpriteBank)


@cache
def bank_for(size: int) -> SpriteBank:
    return _bank(next(edge for largest, edge in _EDGES if size <= largest))


def ready_bank(size: int) -> SpriteBank:
    """The bank for this size or, until that is baked, a coarser one. The coarsest is quick to make."""
    wanted = bank_for(size)
    if wanted.ready:
        return wanted
    # A finer one would take several times as long to turn.
    baked = [bank for _, edge in _EDGES if edge < wanted.edge and (bank := _bank(edge)).ready]
    return baked[-1] if baked else bank_for(0)


def portrait(die: Die, orientation: Floats, size: int) -> pygame.Surface:
    """A die in exactly this orientation, cast for the purpose."""
    return _wrapped(complete(casting(CAMERA @ orientation, size)), size, die, FACES[die], cube.UNTURNED)


def _trimmed(sprite: pygame.Surface, attitude: Attitude, edge: float) -> pygame.Surface:
    """The sprite without the clear margins that turning adds."""
    width, height = sprite.size
    left = max(0, int(width / 2 - attitude.half_width * REACH_UNIT * edge))
    top = max(0, int(height / 2 - attitude.half_height * REACH_UNIT * edge))
    return sprite.subsurface(left, top, width - 2 * left, height - 2 * top)


def _distinct_faces(die: Die) -> list[Face]:
    return sorted(set(FACES[die]))


@lru_cache(maxsize=192)
def _turned_prints(die: Die, face: Face, edge: int) -> list[NDArray[np.uint32]]:
    """A face's pixels in its four quarter turns."""
    picture = pygame.image.tobytes(face_picture(die, face, edge), "BGRA")
    opaque = np.frombuffer(bytes((0, 0, 0, 255)), np.uint32)
    pixels = np.frombuffer(picture, np.uint32).reshape(edge, edge) | opaque
    upright, sideways = pixels.ravel(), np.rot90(pixels).ravel()
    return [upright, sideways, upright[::-1], sideways[::-1]]


def _wrapped(shape: Shape, edge: int, die: Die, faces: Sequence[Face], symmetry: int) -> pygame.Surface:
    arrangement = cube.ARRANGEMENTS[symmetry]
    seen = [arrangement[place] for place in shape.sides]
    prints = np.concatenate([_turned_prints(die, faces[side], edge)[quarter] for side, quarter in seen])
    sprite = pygame.image.frombuffer(prints.take(shape.texels, mode="wrap").data, shape.light.size, "BGRA")
    sprite.blit(shape.light, special_flags=pygame.BLEND_RGBA_MULT)
    return sprite
