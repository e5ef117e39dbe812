"""Casts rays at a cube with rounded edges, once for each pose, whatever is printed on it."""

import math
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.dice import cube

CAMERA_TILT = math.radians(19)
_CAMERA = cube.turn((CAMERA_TILT, 0, 0))
_ASKEW = cube.turn((0.0007, 0.0011, 0.0003))
"""Too slight to see, but no two edges then line up on the screen, where the outline would tear."""
_LIGHT = np.array([-0.36, -0.3, 0.88])
_ROUNDING = 0.13
_CORE = 0.5 - _ROUNDING
_OUTLINE_WIDTH = 0.036
# Light multiplies a face's colour, so these are tints, in blue, green, red order.
_SHADOW_TINT = (150, 122, 118)
_OUTLINE_TINT = (66, 40, 42)

Singles = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Shape:
    texels: NDArray[np.uint32] | NDArray[np.uint16]
    """For each pixel, its place in six square faces laid end to end."""
    light: pygame.Surface
    """What to multiply those colours by: the shading, the outline and the soft edge."""


def cast(pose: cube.Pose, edge: int) -> Shape:
    """The shape of a cube whose edge, and whose faces' pictures, are `edge` pixels long."""
    orientation = cube.turn(np.multiply(pose, cube.POSE_UNIT))
    view = (_CAMERA @ orientation @ _ASKEW).astype(np.float32)
    reach = np.abs(view[:2]).sum(axis=1) * _CORE + _ROUNDING + _OUTLINE_WIDTH
    half_width, half_height = (math.ceil(extent * edge) + 1 for extent in reach)
    x = ((np.arange(-half_width, half_width) + 0.5) / edge).astype(np.float32)[None, :]
    y = ((np.arange(-half_height, half_height) + 0.5) / edge).astype(np.float32)[:, None]

    points, normals = _strike(view, x, y)
    facing = np.einsum("i,iyx->yx", (_LIGHT @ orientation).astype(np.float32), normals)
    lit = np.clip((facing + 0.25) * 0.9, 0, 1)
    outside = (_distance_from_core(view, x, y) - _ROUNDING) * edge
    inked = np.clip(outside + 0.8, 0, 1)

    light = np.empty((*lit.shape, 4), np.uint8)
    for channel, (shadow, outline) in enumerate(zip(_SHADOW_TINT, _OUTLINE_TINT, strict=True)):
        tint = shadow + (255 - shadow) * lit
        light[..., channel] = tint + (outline - tint) * inked
    light[..., 3] = np.clip(_OUTLINE_WIDTH * edge + 0.5 - outside, 0, 1) * 255
    texels = _texels(points, edge)
    return Shape(
        texels.astype(np.uint16) if 6 * edge * edge <= 1 << 16 else texels.astype(np.uint32),
        pygame.image.frombytes(light.tobytes(), (2 * half_width, 2 * half_height), "BGRA"),
    )


def _strike(view: Singles, x: Singles, y: Singles) -> tuple[Singles, Singles]:
    """Where each pixel's ray meets the die, and the surface's direction there, in the die's own axes."""
    right, down, back = view[:, :, None, None]
    back = np.where(np.abs(back) < 1e-4, np.float32(1e-4), back)
    points = right * x + down * y
    points += back * ((np.copysign(np.float32(0.5), back) - points) / back).min(axis=0).clip(-1, 1)
    # That is the sharp cube. Two steps further in find the rounded one closely enough.
    for _ in range(2):
        normals = points - points.clip(-_CORE, _CORE)
        distance = np.sqrt((normals * normals).sum(axis=0))
        points -= back * np.minimum(distance - _ROUNDING, 0.06)
    return points, normals / np.maximum(distance, 1e-6)


def _distance_from_core(view: Singles, x: Singles, y: Singles) -> Singles:
    """The distance on the screen from the hexagon that the cube inside the rounding casts."""
    spokes = [(float(a), float(b)) for a, b in view[:2].T * _CORE]
    distance = np.zeros((y.size, x.size), np.float32)
    for index, (along_x, along_y) in enumerate(spokes):
        length = math.hypot(along_x, along_y)
        if length > 1e-4:
            unit_x, unit_y = along_x / length, along_y / length
            width = shift = 0.0
            for other_x, other_y in spokes[:index] + spokes[index + 1 :]:
                sideways = other_y * unit_x - other_x * unit_y
                width += abs(sideways)
                shift += math.copysign(1, sideways) * (other_x * unit_x + other_y * unit_y)
            across, along = y * unit_x - x * unit_y, x * unit_x + y * unit_y
            beyond = np.maximum(np.abs(along - np.sign(across) * shift) - length, 0)
            gap = np.abs(across) - width
            to_side = np.where(gap > 0, gap * gap + beyond * beyond, np.inf)
            distance = np.where(distance > 0, np.minimum(distance, to_side), np.where(gap > 0, to_side, 0))
    return np.sqrt(distance)


def _texels(points: Singles, edge: int) -> NDArray[np.int32]:
    cells = ((points + 0.5) * edge).astype(np.int32).clip(0, edge - 1)
    depths = np.abs(points)
    deepest = depths.max(axis=0)
    texels = np.zeros(deepest.shape, np.int32)
    for number, side in enumerate(cube.SIDES):
        right, down, out = np.abs(side).argmax(axis=0)
        here = (depths[out] == deepest) & (points[out] * float(side[out, 2]) > 0)
        if here.any():
            column = cells[right] if side[right, 0] > 0 else edge - 1 - cells[right]
            row = cells[down] if side[down, 1] > 0 else edge - 1 - cells[down]
            np.copyto(texels, (number * edge + row) * edge + column, where=here)
    return texels
