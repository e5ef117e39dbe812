"""The few directions from which a tumbling die is ever drawn.

The camera has no perspective, so any orientation is one of these *views*, with the faces moved round by one
of the cube's symmetries, and the finished picture turned on the screen.
"""

import math
from typing import NamedTuple

import numpy as np

from game.ui.dice import cube
from game.ui.dice.cube import Floats, Integers

_STEP = math.radians(9)
CAMERA_TILT = 2 * _STEP
"""A whole number of steps, so that a die at rest is seen from one of the views."""
CAMERA = cube.turn((CAMERA_TILT, 0, 0))
REACH_UNIT = 0.02


class Attitude(NamedTuple):
    view: int
    symmetry: int
    degrees: int
    """Anticlockwise, on the screen."""
    half_width: int
    half_height: int
    """Of the turned picture, in `REACH_UNIT`s of the die's edge."""


def _views() -> Floats:
    """A grid over the quarter of one side, without the directions that a symmetry would repeat."""
    views: list[Floats] = []
    for down in range(6):
        for across in sorted(range(-down, down + 1), key=abs):
            view = cube.turn((0, across * _STEP, 0)) @ cube.turn((down * _STEP, 0, 0))
            if all((other[2] @ cube.SYMMETRIES @ view[2]).max() < math.cos(0.6 * _STEP) for other in views):
                views.append(view)
    return np.array(views)


VIEWS = _views()
"""Each turns the die's own axes into the screen's."""
_DRAWABLE = (VIEWS[:, None] @ cube.SYMMETRIES).reshape(-1, 3, 3)
_DIRECTIONS = _DRAWABLE[:, 2].T.astype(np.float32)


def attitudes(orientations: Floats) -> Integers:
    """The fields of the nearest `Attitude` to each orientation in an array (..., 3, 3)."""
    seen = CAMERA @ orientations
    # Not a matrix product, which would wake the linear algebra library's threads.
    nearest = np.einsum("...i,ij->...j", seen[..., 2, :].astype(np.float32), _DIRECTIONS).argmax(axis=-1)
    drawn = _DRAWABLE[nearest][..., :2, :]
    rest = seen[..., :2, :] @ drawn.swapaxes(-1, -2)
    angle = np.arctan2(rest[..., 0, 1] - rest[..., 1, 0], rest[..., 0, 0] + rest[..., 1, 1])
    cosine, sine = np.cos(angle)[..., None], np.sin(angle)[..., None]
    right, down = drawn[..., 0, :], drawn[..., 1, :]
    width, height = cube.reach(cosine * right + sine * down), cube.reach(cosine * down - sine * right)
    view, symmetry = np.divmod(nearest, len(cube.SYMMETRIES))
    fields = view, symmetry, np.degrees(angle).round(), width / REACH_UNIT + 2, height / REACH_UNIT + 2
    return np.stack(fields, axis=-1).astype(np.intp)
