"""Fits the network to experience by TD(λ) and Adam."""

from itertools import pairwise

import numpy as np

from game.bots.learned.arrays import Floats
from tools.training.self_play import Experience

_HIDDEN = (64, 24)
_BATCH = 512
_DECAY = 0.15
_AVERAGING = 0.995
_CHUNK = 20_000


def _signals(layers: list[Floats], inputs: Floats) -> list[Floats]:
    """What goes into each layer, and last what comes out."""
    signals: list[Floats] = [inputs.astype(np.float32)]
    for n in range(0, len(layers), 2):
        signal = signals[-1] @ layers[n] + layers[n + 1]
        signals.append(np.maximum(signal, 0) if n + 2 < len(layers) else signal[:, 0])
    return signals


def gradients(layers: list[Floats], inputs: Floats, targets: Floats) -> list[Floats]:
    """Of half the mean squared error."""
    *signals, output = _signals(layers, inputs)
    error = ((output - targets) / len(targets))[:, None]
    found: list[Floats] = []
    for n in reversed(range(len(signals))):
        found = [signals[n].T @ error, error.sum(axis=0), *found]
        if n:
            error = (error @ layers[2 * n].T) * (signals[n] > 0)
    return found


def returns(experience: Experience, estimates: Floats, td_lambda: float) -> Floats:
    """The rounds that each row turned out to need. `td_lambda` is λ: 1 counts only what really happened."""
    result = estimates.copy()
    for to_end in range(1, int(experience.to_end.max()) + 1):
        rows = np.flatnonzero(experience.to_end == to_end)
        result[rows] = 1 + td_lambda * result[rows + 1] + (1 - td_lambda) * estimates[rows + 1]
    return result


class Learner:
    def __init__(self, inputs: int, seed: int) -> None:
        self._random = np.random.default_rng(seed)
        self._layers: list[Floats] = []
        for above, below in pairwise((inputs, *_HIDDEN, 1)):
            matrix = self._random.normal(0, above**-0.5, (above, below))
            self._layers += [matrix.astype(np.float32), np.zeros(below, np.float32)]
        self._momentum = [np.zeros_like(layer) for layer in self._layers]
        self._energy = [np.full_like(layer, 1e-2) for layer in self._layers]
        self.layers = [layer.copy() for layer in self._layers]
        """A running average of the layers in training, which is much less noisy than they are."""

    def estimates(self, experience: Experience) -> Floats:
        inputs = experience.inputs
        chunks = [_signals(self.layers, inputs[n : n + _CHUNK])[-1] for n in range(0, len(inputs), _CHUNK)]
        rounds: Floats = experience.known + experience.running * np.concatenate(chunks)
        return rounds

    def study(self, experience: Experience, td_lambda: float, rate: float, steps: int) -> float:
        """Take some steps towards fresh targets, and say how far off the estimates were before."""
        estimates = self.estimates(experience)
        targets = returns(experience, estimates, td_lambda)
        usable = np.flatnonzero((experience.to_end > 0) & (experience.running > 0))
        for _ in range(steps):
            rows = self._random.choice(usable, _BATCH)
            self._step(
                gradients(self._layers, experience.inputs[rows], targets[rows] - experience.known[rows]), rate
            )
        return float(np.sqrt(np.mean((targets - estimates)[usable] ** 2)))

    def _step(self, slopes: list[Floats], rate: float) -> None:
        for layer, average, momentum, energy, slope in zip(
            self._layers, self.layers, self._momentum, self._energy, slopes, strict=True
        ):
            momentum += 0.1 * (slope - momentum)
            energy += 0.01 * (slope * slope + 1e-12 - energy)
            layer -= rate * (momentum / np.sqrt(energy) + _DECAY * layer)
            average += (1 - _AVERAGING) * (layer - average)
