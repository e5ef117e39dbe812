"""The value of a position: a small network that says how many rounds a runner still needs."""

from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from game import paths
from game.bots.learned import place_features
from game.bots.learned import position as at
from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.encoder import BASIC_INPUTS, PositionEncoder
from game.rules import Setup

HARD_FILE, MASTER_FILE = (paths.ASSETS / "bots" / f"{level}.npz" for level in ("hard", "master"))

_STEPS_IN_A_ROUND, _MOST_STEPS_IN_A_ROUND, _LONG_WAY = 7, 22, 20
_STRANDED_ROUNDS = 20


@dataclass(frozen=True, eq=False)
class Weights:
    layers: tuple[Floats, ...]
    """Each layer's matrix, then its bias."""
    spread: Floats
    """How far a runner's true finish strays from the estimate: see `chances`."""

    @classmethod
    def load(cls, file: Path) -> "Weights":
        with np.load(file) as arrays:
            *layers, spread = (arrays[name].astype(np.float32) for name in arrays.files)
        return cls(tuple(layers), spread)

    def save(self, file: Path) -> None:
        np.savez_compressed(file, *self.layers, self.spread)


@cache
def shipped_weights(file: Path) -> Weights:
    return Weights.load(file)


def worth_past_finish(steps: Floats | Ints) -> Floats:
    """The worth of so many steps past the finish, from 0 towards 1, so that the winner's is the higher."""
    worth: Floats = steps / (8 + np.abs(steps))
    return worth


def known_rounds(rows: Floats) -> Floats:
    """The part of the rounds left that is not learned."""
    steps = rows[:, at.STEPS]
    running = steps / _STEPS_IN_A_ROUND + _STRANDED_ROUNDS * rows[:, at.PLACE + place_features.STRANDED]
    return np.where(steps > 0, running, -worth_past_finish(-steps))


class Network:
    """The weights with one set-up's cards folded into the first layer."""

    def __init__(self, weights: Weights, setup: Setup) -> None:
        self.encoder = PositionEncoder(setup)
        self.weights, self.setup = weights, setup
        first, bias, *self._later = weights.layers
        self._by_dice, self._by_rest, self._bias = self.encoder.fold(first, bias)
        self.sees_more = len(first) > BASIC_INPUTS

    def worth(self, rows: Floats) -> Floats:
        dice, rest = self.encoder.split(rows, sees_more=self.sees_more)
        signal = dice.T @ self._by_dice + rest.T @ self._by_rest + self._bias
        for matrix, bias in zip(self._later[::2], self._later[1::2], strict=True):
            signal = np.maximum(signal, 0) @ matrix + bias
        steps, known = rows[:, at.STEPS], known_rounds(rows)
        # However good a strange pool looks, a step must stay worth taking, or the runner would dawdle.
        fewest = steps / _MOST_STEPS_IN_A_ROUND + np.maximum(0, steps - _LONG_WAY) / _LONG_WAY
        above = known + signal[:, 0] - fewest
        rounds: Floats = fewest + np.where(above > 0, above, np.tanh(above) * np.minimum(fewest, 1) / 4)
        return -np.where(steps > 0, rounds, known)


@lru_cache(maxsize=12)
def network_for(weights: Weights, setup: Setup) -> Network:
    return Network(weights, setup)
