"""A few of many things, so chosen that a sum over them is right on average."""

import numpy as np

from game.bots.learned.arrays import Floats


def sample(sizes: Floats, count: int, offset: float) -> dict[int, float]:
    """The places of at most `count` things, each with what it must be multiplied by.

    The largest are all taken, and the rest at even strides from `offset`, which lies evenly between 0 and 1.
    """
    if len(sizes) <= count:
        return dict.fromkeys(range(len(sizes)), 1.0)
    sure = np.zeros(len(sizes), bool)
    while True:
        odds = np.where(sure, 1, sizes * (count - sure.sum()) / sizes[~sure].sum())
        if odds.max() <= 1:
            break
        sure = odds >= 1
    taken = np.diff(np.floor(np.cumsum(odds) + offset), prepend=0) > 0
    return {int(place): float(1 / odds[place]) for place in np.flatnonzero(taken)}
