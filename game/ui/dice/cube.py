"""A cube's orientations. The axes are x to the right, y down the screen and z up from the felt.

An orientation is a rotation matrix. It splits into one of the cube's 24 symmetries, which says which face
lies where, and a small remaining turn, its *pose*, which alone decides the outline and the shading.
"""

import itertools
import math
from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]
Pose = tuple[int, int, int]
"""A rotation vector, in units of `POSE_UNIT`."""

POSE_UNIT = math.radians(4)
_COARSE = 3
"""A tumbling die turns so fast that every third unit will do; one that lies flat gets them all."""
_SPAN = 64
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


def _quaternion_terms() -> Floats:
    """What each product of two parts of a unit quaternion adds to each entry of its matrix."""
    terms = np.zeros((4, 4, 3, 3))
    terms[0, 0] = np.eye(3)
    for i, first in enumerate(np.eye(3), 1):
        terms[0, i] = 2 * np.cross(np.eye(3), first)
        for j, second in enumerate(np.eye(3), 1):
            terms[i, j] = 2 * np.outer(first, second) - (i == j) * np.eye(3)
    return terms.reshape(16, 9)


_QUATERNION_TERMS = _quaternion_terms()


def turn(vectors: ArrayLike) -> Floats:
    """The matrices of rotation vectors of any shape (..., 3)."""
    vector = np.asarray(vectors, dtype=float)
    x, y, z = vector[..., 0], vector[..., 1], vector[..., 2]
    half = np.sqrt(x * x + y * y + z * z) / 2 + 1e-30
    scale = np.sin(half) / half / 2
    quaternion = np.stack([np.cos(half), x * scale, y * scale, z * scale], axis=-1)
    products = np.einsum("...i,...j->...ij", quaternion, quaternion).reshape(-1, 16)
    matrices: Floats = (products @ _QUATERNION_TERMS).reshape(*vector.shape, 3)
    return matrices


SYMMETRIES = np.array(
    [turn(UP * quarter * math.pi / 2).round() @ side.T for side in SIDES for quarter in range(4)]
)
UNTURNED = int(SYMMETRIES.trace(axis1=1, axis2=2).argmax())
_INVERSES = SYMMETRIES.swapaxes(1, 2).copy()


def upright(side: int) -> int:
    """The symmetry that puts `side` on top, the right way up."""
    return 4 * side


@cache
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


def nearest_symmetries(orientations: Floats) -> Integers:
    likeness = orientations.reshape(-1, 9) @ SYMMETRIES.reshape(-1, 9).T
    symmetries: Integers = likeness.argmax(axis=-1).reshape(orientations.shape[:-2])
    return symmetries


def attitudes(orientations: Floats) -> Integers:
    """The nearest symmetry and pose of each orientation in an array (..., 3, 3), packed as one number."""
    symmetries = nearest_symmetries(orientations)
    rest = orientations @ _INVERSES[symmetries]
    sine = (rest[..., (2, 0, 1), (1, 2, 0)] - rest[..., (1, 2, 0), (2, 0, 1)]) / 2
    length = np.maximum(np.linalg.norm(sine, axis=-1, keepdims=True), 1e-12)
    units = sine * (np.arcsin(length) / length / POSE_UNIT)
    poses = (units / _COARSE).round() * _COARSE
    flat = (poses[..., 0] == 0) & (poses[..., 1] == 0)
    poses[flat, 2] = units[flat, 2].round()
    packed: Integers = (poses + _SPAN // 2).astype(np.intp) @ (_SPAN**2, _SPAN, 1)
    return packed * len(SYMMETRIES) + symmetries


def unpack_pose(number: int) -> Pose:
    """The pose in `attitude // 24`; the remainder is the symmetry."""
    x, y, z = (number // place % _SPAN - _SPAN // 2 for place in (_SPAN**2, _SPAN, 1))
    return x, y, z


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
