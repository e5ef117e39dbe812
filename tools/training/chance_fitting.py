"""Fits the four numbers that turn rounds left into chances of winning, and measures how those drift."""

import math
from collections.abc import Sequence

import numpy as np

from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.chances import arrival, chances

_FIRST_GUESS = np.array([0.02, 0.04, 0.004, 1])
_LEVELS = np.geomspace(0.1, 100, 900)


def by_table(rounds: Floats, seats: Ints) -> list[Floats]:
    """The rounds left in the rows of some `Outcomes`, as `[table, moment, seat]` for each size of table."""
    return [rounds[seats == n].reshape(-1, n, rounds.shape[1]).swapaxes(1, 2) for n in np.unique(seats)]


def chances_at(rounds: Floats, spread: Floats) -> Floats:
    """Each seat's chance, by the last axis. Once a runner is past the finish, the furthest has won."""
    levels, level_of = np.unique(np.searchsorted(_LEVELS[:-1], rounds), return_inverse=True)
    arrivals = arrival(spread, rounds.shape[-1], _LEVELS[levels], before_round=True).astype(np.float32)
    least = rounds.min(axis=-1, keepdims=True)
    won = (rounds == least) / (rounds == least).sum(axis=-1, keepdims=True)
    return np.where(least <= 0, won, chances(arrivals[level_of.reshape(rounds.shape)]))


def fit_spread(tables: Sequence[Floats]) -> Floats:
    """The numbers under which a round's first chances best foretell its last, found by ever smaller steps.

    The last are held still while a step is judged, or it would pay to give every runner the same chance.
    """

    def likelihood(spread: Floats, ends: Sequence[Floats]) -> float:
        logs = (np.log(chances_at(each[:, 0], spread) + 1e-4) for each in tables)
        return sum(float((log * end).sum()) for log, end in zip(logs, ends, strict=True))

    spread = _FIRST_GUESS
    for step in np.geomspace(1, 0.005, 40):
        ends = [chances_at(each[:, 1:], spread).mean(axis=1) for each in tables]
        best = likelihood(spread, ends)
        for change in np.vstack((np.eye(len(spread)), -np.eye(len(spread)))):
            if (found := likelihood(tried := spread * np.exp(step * change), ends)) > best:
                spread, best = tried, found
    return spread.astype(np.float32)


def usual_drift(changes: Floats) -> float:
    """The root mean square of the mean change in `[row, playout]`, less what is only the playouts' dice."""
    squares = changes.mean(axis=1) ** 2 - changes.var(axis=1, ddof=1) / changes.shape[1]
    return math.sqrt(max(0, squares.mean()))


def drift_of_chances(tables: Sequence[Floats], spread: Floats) -> float:
    rows = np.vstack([np.concatenate(chances_at(each, spread).swapaxes(1, 2)) for each in tables])
    return usual_drift(rows[:, 1:] - rows[:, :1])
