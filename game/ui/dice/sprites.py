"""Sprites of any die in any orientation, from one bank of shapes that all dice and trays share."""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.rules.dice import DICE, FACES, Die, Face
from game.ui.dice import cube
from game.ui.dice.faces import face_picture
from game.ui.dice.shading import Shape, cast

_SMALL_EDGE, _LARGE_EDGE = 40, 76
_LARGE_FROM = 68


class Bank:
    """Shapes are baked a few at a time; until a pose is ready, the nearest one stands in for it."""

    def __init__(self, edge: int) -> None:
        self._edge = edge
        self._poses = cube.all_poses()
        self._vectors = np.array(self._poses)
        self._shapes: list[Shape] = []
        self._nearest: dict[int, Shape] = {}
        self._chores = self._bake()
        self.bake_one()

    def bake_one(self) -> bool:
        """Do about a millisecond of baking. False when none is left."""
        return next(self._chores, False)

    def moving(self, die: Die, attitude: int, size: float) -> pygame.Surface:
        pose, symmetry = divmod(attitude, len(cube.SYMMETRIES))
        shape = self._nearest.get(pose)
        if shape is None:
            gaps = self._vectors[: len(self._shapes)] - cube.unpack_pose(pose)
            shape = self._nearest[pose] = self._shapes[(gaps * gaps).sum(axis=1).argmin()]
        return paint(shape, self._edge, die, symmetry, size)

    def resting(self, die: Die, side: int, yaw: int, size: int) -> pygame.Surface:
        """Twice as finely drawn, because this one is read."""
        return _resting(2 * self._edge, die, side, yaw, size)

    def _bake(self) -> Iterator[bool]:
        for number, pose in enumerate(self._poses):
            self._shapes.append(cast(pose, self._edge))
            self._nearest.clear()
            yield True
            if number == 0:
                yield from self._bake_prints()
        # With every shape there, the look-ups need never be done in mid-toss.
        packed = cube.attitudes(cube.turn(self._vectors * cube.POSE_UNIT)).tolist()
        for attitude, shape in zip(packed, self._shapes, strict=True):
            pose, symmetry = divmod(attitude, len(cube.SYMMETRIES))
            if symmetry == cube.UNTURNED:
                self._nearest[pose] = shape

    def _bake_prints(self) -> Iterator[bool]:
        for yaw in cube.REST_YAWS:
            _flat_shape(yaw, 2 * self._edge)
            yield True
        for die in DICE:
            for face in _distinct_faces(die):
                face_picture(die, face)
                yield True
            for edge in (self._edge, 2 * self._edge):
                _prints(die, edge)
                yield True


def bank_for(size: int) -> Bank:
    return _bank(_LARGE_EDGE if size >= _LARGE_FROM else _SMALL_EDGE)


_bank = cache(Bank)


def _distinct_faces(die: Die) -> list[Face]:
    return sorted(set(FACES[die]))


@cache
def _prints(die: Die, edge: int) -> tuple[NDArray[np.uint32], NDArray[np.intp]]:
    """Each of a die's faces in its four quarter turns, and which six of those each symmetry shows."""
    faces = _distinct_faces(die)
    prints = []
    for face in faces:
        picture = pygame.transform.smoothscale(face_picture(die, face), (edge, edge))
        pixels = np.frombuffer(pygame.image.tobytes(picture, "BGRA"), np.uint32).reshape(edge, edge)
        prints += [np.rot90(pixels, quarter).ravel() for quarter in range(4)]
    first = [4 * faces.index(face) for face in FACES[die]]
    shown = [[first[side] + quarter for side, quarter in sides] for sides in cube.ARRANGEMENTS]
    opaque = np.frombuffer(bytes((0, 0, 0, 255)), np.uint32)
    return np.array(prints) | opaque, np.array(shown)


@cache
def _flat_shape(yaw: int, edge: int) -> Shape:
    return cast((0, 0, yaw), edge)


@lru_cache(maxsize=512)
def _resting(edge: int, die: Die, side: int, yaw: int, size: int) -> pygame.Surface:
    return paint(_flat_shape(yaw, edge), edge, die, cube.upright(side), size)


def paint(shape: Shape, edge: int, die: Die, symmetry: int, size: float) -> pygame.Surface:
    """Wrap a die's faces on a shape that was cast at `edge`, and scale it to `size`."""
    prints, shown = _prints(die, edge)
    pixels = prints.take(shown[symmetry], axis=0).take(shape.texels, mode="clip")
    width, height = shape.light.size
    sprite = pygame.image.frombuffer(pixels.data, (width, height), "BGRA")
    sprite.blit(shape.light, special_flags=pygame.BLEND_RGBA_MULT)
    return pygame.transform.smoothscale(sprite, (round(width * size / edge), round(height * size / edge)))
