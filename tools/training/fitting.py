"""Fits a network to experience by TD(λ) and Adam.

Its first output is the rounds left. The others price the surprises of the coming round, and are not shipped.
"""

from itertools import pairwise

import numpy as np

from game.bots.learned.arrays import Floats
from tools.training.self_play import Experience

_HIDDEN = (192, 64)
_BATCH = 512
_DECAY = 0.2
_AVERAGING = 0.997
_CHUNK = 4096
_PRICE_SCALE = 0.1
_LEAST_VARIANCE = 0.15
"""Inputs are scaled to a like size, but one that is nearly always zero must not be blown up."""
_LARGEST_ERROR = 1.5


def _signals(layers: list[Floats], inputs: Floats) -> list[Floats]:
    """What goes into each layer, and last what comes out."""
    signals = [inputs]
    for n in range(0, len(layers), 2):
        signal = signals[-1] @ layers[n] + layers[n + 1]
        signals.append(np.maximum(signal, 0, out=signal) if n + 2 < len(layers) else signal)
    return signals


def _gradients(layers: list[Floats], inputs: Floats, surprises: Floats, targets: Floats) -> list[Floats]:
    """Of the Huber loss of the rounds left plus the luck."""
    *signals, outputs = _signals(layers, inputs)
    factors = np.hstack((np.ones_like(surprises[:, :1]), surprises * _PRICE_SCALE))
    errors = np.clip((outputs * factors).sum(axis=1) - targets, -_LARGEST_ERROR, _LARGEST_ERROR)
    error = errors[:, None] * factors / len(targets)
    found: list[Floats] = []
    for n in reversed(range(len(signals))):
        found = [signals[n].T @ error, error.sum(axis=0), *found]
        if n:
            error = (error @ layers[2 * n].T) * (signals[n] > 0)
    return found


def returns(experience: Experience, estimates: Floats, luck: Floats, td_lambda: float) -> Floats:
    """The rounds that each row turned out to need, had it not explored and had later rounds had no luck.

    With a `td_lambda` of 1 only what really happened counts, and with 0 only the next row's estimate.
    """
    result, luckless = estimates.copy(), estimates.copy()
    for to_end in range(1, int(experience.to_end.max()) + 1):
        rows = np.flatnonzero(experience.to_end == to_end)
        later = td_lambda * luckless[rows + 1] + (1 - td_lambda) * estimates[rows + 1]
        result[rows] = 1 - experience.regret[rows] + later
        luckless[rows] = result[rows] - luck[rows]
    return result


class Learner:
    def __init__(self, sample: Experience, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        inputs = sample.inputs.astype(np.float32)
        self._centre, self._scale = inputs.mean(axis=0), (inputs.var(axis=0) + _LEAST_VARIANCE) ** -0.5
        self._layers: list[Floats] = []
        for above, below in pairwise((inputs.shape[1], *_HIDDEN, 1 + sample.surprises.shape[1])):
            matrix = self._random.normal(0, 0.5 * above**-0.5, (above, below))
            self._layers += [matrix.astype(np.float32), np.zeros(below, np.float32)]
        self._momentum = [np.zeros_like(layer) for layer in self._layers]
        self._energy = [np.full_like(layer, 1e-3) for layer in self._layers]
        self._average = [layer.copy() for layer in self._layers]
        """It is much less noisy than the layers in training."""

    def _unscaled(self) -> list[Floats]:
        first, bias, *later = self._average
        first = first * self._scale[:, None]
        return [first, bias - self._centre @ first, *later]

    @property
    def layers(self) -> tuple[Floats, ...]:
        """For play."""
        *hidden, last, bias = self._unscaled()
        return tuple(layer.copy() for layer in (*hidden, last[:, :1], bias[:1]))

    def estimates(self, experience: Experience) -> tuple[Floats, Floats]:
        """For each row, the rounds left, and how many more the next round's dice made that."""
        layers, rounds, luck = self._unscaled(), [], []
        for first in range(0, len(experience.inputs), _CHUNK):
            rows = slice(first, first + _CHUNK)
            outputs = _signals(layers, experience.inputs[rows].astype(np.float32))[-1]
            rounds.append(outputs[:, 0].copy())
            luck.append((outputs[:, 1:] * experience.surprises[rows]).sum(axis=1) * _PRICE_SCALE)
        return experience.known + experience.running * np.concatenate(rounds), np.concatenate(luck)

    def study(self, experience: Experience, td_lambda: float, rate: float, steps: int) -> None:
        """Take some steps towards fresh targets."""
        targets = returns(experience, *self.estimates(experience), td_lambda) - experience.known
        usable = np.flatnonzero((experience.to_end > 0) & (experience.running > 0))
        for _ in range(steps):
            rows = self._random.choice(usable, _BATCH)
            inputs = (experience.inputs[rows].astype(np.float32) - self._centre) * self._scale
            surprises = experience.surprises[rows].astype(np.float32)
            self._step(_gradients(self._layers, inputs, surprises, targets[rows]), rate)

    def _step(self, slopes: list[Floats], rate: float) -> None:
        for layer, average, momentum, energy, slope in zip(
            self._layers, self._average, self._momentum, self._energy, slopes, strict=True
        ):
            momentum += 0.1 * (slope + 1e-12 - momentum)
            energy += 0.01 * (slope * slope + 1e-12 - energy)
            layer -= rate * (momentum / np.sqrt(energy) + _DECAY * layer)
            average += (1 - _AVERAGING) * (layer - average)
