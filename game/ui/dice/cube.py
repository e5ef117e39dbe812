"""A cube's orientations. The axes are x to the right, y down the screen and z up from the felt.

An orientation is a rotation matrix. It splits into one of the cube's 24 symmetries, which says which face
lies where, and a small remaining turn, its *pose*, which alone decides the outline and the shading.
"""

import itertools
import math

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Pose = tuple[int, int, int]
"""A rotation vector, in units of `POSE_UNIT`."""

POSE_UNIT = math.radians(4)
_COARSE = 3
"""A tumbling die turns so fast that every third unit will do; one that lies flat gets them all."""
REST_YAWS = (-3, -2, -1, 0, 1, 2, 3)
"""How far from upright a die may come to rest, in units."""
UP = np.array([0.0, 0.0, 1.0])


def _frame(normal: tuple[int, int, int], down: tuple[int, int, int]) -> Floats:
    return np.column_stack([np.cross(down, normal), down, normal]).astype(float)


SIDES = np.array(
    [
        _frame((0, 0, 1), (0, -1, 0)),
        _frame((1, 0, 0), (0, 0, -1)),
        _frame((0, 1, 0), (-1, 0, 0)),
        _frame((0, 0, -1), (0, -1, 0)),
        _frame((-1, 0, 0), (0, 0, -1)),
        _frame((0, -1, 0), (-1, 0, 0)),
    ]
)
"""Each side's right, down and outward directions, as columns, in the order of `FACES`.

Below every side lies one of the last three, which are always blank: a die at rest shows one hit at most.
"""


def turn(vectors: ArrayLike) -> Floats:
    """The matrices of rotation vectors of any shape (..., 3)."""
    vector = np.asarray(vectors, dtype=float)
    angle = np.linalg.norm(vector, axis=-1)[..., None, None]
    cross = np.zeros((*vector.shape, 3))
    cross[..., (2, 0, 1), (1, 2, 0)] = vector
    cross[..., (1, 2, 0), (2, 0, 1)] = -vector
    cross /= np.maximum(angle, 1e-12)
    matrices: Floats = np.eye(3) + np.sin(angle) * cross + (1 - np.cos(angle)) * (cross @ cross)
    return matrices


SYMMETRIES = np.array(
    [turn(UP * quarter * math.pi / 2).round() @ side.T for side in SIDES for quarter in range(4)]
)


def upright(side: int) -> int:
    """The symmetry that puts `side` on top, the right way up."""
    return 4 * side


def lying(side: int, yaw: int) -> Floats:
    matrix: Floats = turn(UP * yaw * POSE_UNIT) @ SYMMETRIES[upright(side)]
    return matrix


def _arrangement(symmetry: Floats) -> list[tuple[int, int]]:
    found = []
    for place in SIDES:
        seen = SIDES.transpose(0, 2, 1) @ symmetry.T @ place
        side = int(seen[:, 2, 2].argmax())
        found.append((side, round(math.atan2(seen[side, 1, 0], seen[side, 0, 0]) / (math.pi / 2)) % 4))
    return found


ARRANGEMENTS = [_arrangement(symmetry) for symmetry in SYMMETRIES]
"""For each symmetry and each side of the unturned cube: the side now there, and its quarter turns."""


def split(orientations: Floats) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The nearest symmetry and pose of each orientation in an array (..., 3, 3)."""
    symmetries = np.einsum("...ij,sij->...s", orientations, SYMMETRIES).argmax(axis=-1)
    rest = orientations @ SYMMETRIES[symmetries].swapaxes(-1, -2)
    sine = (rest[..., (2, 0, 1), (1, 2, 0)] - rest[..., (1, 2, 0), (2, 0, 1)]) / 2
    length = np.maximum(np.linalg.norm(sine, axis=-1, keepdims=True), 1e-12)
    units = sine / length * np.arcsin(length) / POSE_UNIT
    poses = (units / _COARSE).round() * _COARSE
    flat = ~poses[..., :2].any(axis=-1)
    poses[flat, 2] = units[flat, 2].round()
    return symmetries, poses.astype(np.intp)


def all_poses() -> list[Pose]:
    """The poses worth drawing: flat ones first, then ever finer, so that any first few are evenly spread."""
    eighth = round(math.pi / 4 / POSE_UNIT)
    steps = range(-4 * _COARSE, 4 * _COARSE + 1, _COARSE)
    # Beyond a sum of about 96 degrees, another symmetry is nearer.
    tilted = [
        (x, y, z)
        for x, y, z in itertools.product(steps, repeat=3)
        if (x or y) and abs(x) + abs(y) + abs(z) <= 24
    ]
    tilted.sort(key=lambda pose: sum(unit % (2 * _COARSE) for unit in pose))
    return [(0, 0, yaw) for yaw in sorted(range(-eighth, eighth + 1), key=abs)] + tilted
