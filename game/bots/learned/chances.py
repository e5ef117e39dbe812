"""Turns the rounds that each runner needs into the chance that each one wins.

A runner's *arrival* is when it crosses the finish, in rounds from the end of this one; of two that cross in
one round, the further arrives first. It is held as the chance of having arrived by each of `_TIMES`.
"""

import math
from collections.abc import Sequence

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.gamble import SHORT_OF_FINISH, Gamble
from game.bots.learned.network import worth_past_finish

_STEPS_PAST = np.arange(36)
_USUAL_OVERSHOOT = 6
_ROUNDS = np.concatenate((np.arange(0.1, 3, 0.1), np.geomspace(3, 150, 90)))
_TIMES = np.concatenate((np.expm1(-_STEPS_PAST[::-1] / _USUAL_OVERSHOOT), _ROUNDS))
WORTHS = np.concatenate((-_ROUNDS[::-1], [SHORT_OF_FINISH], worth_past_finish(_STEPS_PAST)))
"""The worths for which a `ChanceModel` gives chances."""
_LAST_ROUND_UNUSED = 0.2
"""The part of its last round that a runner does not need, though a worth counts nearly all of it."""


def arrival(spread: Floats, seats: int, rounds: Floats, *, before_round: bool = False) -> Floats:
    """The arrivals of runners who need so many more rounds. Late is likelier than early (log-logistic).

    Each doubling of the rivals multiplies the variance by `crowding`.
    """
    at_once, each_round, compounding, crowding = spread
    median = np.maximum(rounds - _LAST_ROUND_UNUSED, rounds / 2)[..., None]
    variance = (
        at_once * np.minimum(1, median) + each_round * median + compounding * median**2
    ) * crowding ** math.log2(seats - 1)
    lateness = np.log(np.maximum(_TIMES + before_round, 1e-9) / median) * median / np.sqrt(variance)
    arrived: Floats = 1 / (1 + np.exp(-np.clip(lateness, -30, 30)))
    arrived[..., _TIMES + before_round <= 0] = 0  # However near, it has not finished in this round.
    arrived[..., -1] = 1
    return arrived


def _by_time(arrivals: Floats) -> tuple[Floats, Floats]:
    """The chance of arriving at each time, and of being beaten by a runner who does. A tie counts half."""
    then = arrivals.copy()
    then[..., 1:] -= arrivals[..., :-1]
    return then, np.maximum(1 - arrivals + then / 2, 1e-12)


def chances(arrivals: Floats | Sequence[Floats]) -> Floats:
    """Each runner's chance. The last two axes of `arrivals` are the seat and the time."""
    then, later = _by_time(np.asarray(arrivals))
    wins = (then * later.prod(axis=-2, keepdims=True) / later).sum(axis=-1)
    shares: Floats = wins / wins.sum(axis=-1, keepdims=True)
    return shares


def arrived_by(arrived: Floats, rounds: float) -> float:
    return float(np.interp(rounds, _TIMES, arrived))


def sooner(arrived: Floats, rounds: float) -> Floats:
    return np.interp(_TIMES + rounds, _TIMES, arrived, left=0)


class ChanceModel:
    def __init__(self, spread: Floats, seats: int) -> None:
        self._spread, self._seats = spread, seats
        running = arrival(spread, seats, -WORTHS[WORTHS < 0])
        finished = np.arange(len(_TIMES)) >= _STEPS_PAST[::-1, None]
        self._arrivals = np.vstack((running, finished.astype(float)))
        self._then = _by_time(self._arrivals)[0]

    def before_round(self, worths: Floats) -> Floats:
        """The arrivals of runners who have yet to draw."""
        return arrival(self._spread, self._seats, np.maximum(-worths, 0.1), before_round=True)

    def after(self, gamble: Gamble) -> Floats:
        """The arrival of a runner whose round will end in one of these ways."""
        place = np.interp(gamble.worths, WORTHS, np.arange(len(WORTHS)))
        below = np.minimum(place.astype(int), len(WORTHS) - 2)
        above = (place - below) * gamble.weights
        weights = np.bincount(below, gamble.weights - above, len(WORTHS))
        arrived: Floats = (weights + np.bincount(below + 1, above, len(WORTHS))) @ self._arrivals
        return arrived

    def chance_by_worth(self, rivals: Sequence[Floats]) -> Floats:
        """A runner's chance against these arrivals, if its round ends at each of `WORTHS`."""
        chance: Floats = self._then @ _by_time(np.array(rivals))[1].prod(axis=0)
        return chance
