"""Fits a network by Adam: to races by TD(λ), and to the playouts of single rounds.

Its first output is the rounds left. The others price the surprises of the coming round, and are not shipped.
"""

from collections.abc import Sequence

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.encoder import PositionEncoder
from game.bots.learned.network import Weights
from game.bots.learned.position import before_round
from game.courses.setups import build_setup
from game.rules import Race
from game.rules.setup import FEWEST_SEATS
from tools.training.outcomes import Outcomes
from tools.training.self_play import Experience

_BATCH, _POSITIONS_IN_A_BATCH = 512, 64
_WEIGHT_OF_PLAYOUTS = 3
"""The rows of a race that one position with its playouts counts as."""
_DECAY, _KEPT = 1.0, 0.5
"""The weights decay towards this share of those at the start, which hold both knowledge and noise."""
_TD_LAMBDA = 0.4
_AVERAGING = 0.997
_CHUNK = 4096
_PRICE_SCALE = 0.1
_LEAST_VARIANCE = 0.15
"""Inputs are scaled to a like size, but one that is nearly always zero must not be blown up."""
_LARGEST_ERROR = 1.5


def _signals(layers: Sequence[Floats], inputs: Floats) -> list[Floats]:
    """What goes into each layer, and last what comes out."""
    signals = [inputs]
    for n in range(0, len(layers), 2):
        signal = signals[-1] @ layers[n] + layers[n + 1]
        signals.append(np.maximum(signal, 0, out=signal) if n + 2 < len(layers) else signal)
    return signals


def _gradients(layers: list[Floats], signals: list[Floats], error: Floats) -> list[Floats]:
    """Of the layers, from the signals that went into them and the gradient of the outputs."""
    found: list[Floats] = []
    for n in reversed(range(len(signals))):
        found = [signals[n].T @ error, error.sum(axis=0), *found]
        if n:
            error = (error @ layers[2 * n].T) * (signals[n] > 0)
    return found


def _return_error(outputs: Floats, surprises: Floats, targets: Floats) -> Floats:
    """The gradient of the Huber loss of the rounds left plus the luck."""
    factors = np.hstack((np.ones_like(surprises[:, :1]), surprises * _PRICE_SCALE))
    errors = np.clip((outputs * factors).sum(axis=1) - targets, -_LARGEST_ERROR, _LARGEST_ERROR)
    error: Floats = errors[:, None] * factors
    return error


def _luck(outputs: Floats, surprises: Floats) -> Floats:
    luck: Floats = (outputs[..., 1:] * surprises).sum(axis=-1) * _PRICE_SCALE
    return luck


def _drift_error(outputs: Floats, outcomes: Outcomes) -> Floats:
    """The gradient of the square of the mean drift, which moves both a position and where it leads.

    A playout's end is moved by the other playouts' drift. Its own would teach that the dice do not matter.
    """
    rounds = outcomes.known + outcomes.running * outputs[..., 0]
    drifts = rounds[:, :1] + _luck(outputs[:, :1], outcomes.surprises) - 1 - rounds[:, 1:]
    drifts = np.clip(drifts, -_LARGEST_ERROR, _LARGEST_ERROR)
    error, playouts = np.zeros_like(outputs), drifts.shape[1]
    error[:, 0, 0] = drifts.mean(axis=1)
    error[:, 0, 1:] = (drifts[..., None] * outcomes.surprises).mean(axis=1) * _PRICE_SCALE
    others = (drifts.sum(axis=1, keepdims=True) - drifts) / (playouts - 1)
    error[:, 1:, 0] = -outcomes.running[:, 1:] * others / playouts
    return error * _WEIGHT_OF_PLAYOUTS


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


def widened(weights: Weights) -> Weights:
    """The same network, taking and ignoring any inputs that are newer than it is."""
    table, (first, *later) = Race(build_setup(), FEWEST_SEATS, 0).table, weights.layers
    inputs = PositionEncoder(table.setup).inputs(before_round(table, 0)[None]).size
    return Weights((np.pad(first, ((0, inputs - len(first)), (0, 0))), *later), weights.spread)


def _outputs(layers: Sequence[Floats], inputs: Floats) -> Floats:
    chunks = (inputs[first : first + _CHUNK] for first in range(0, len(inputs), _CHUNK))
    return np.concatenate([_signals(layers, chunk.astype(np.float32))[-1] for chunk in chunks])


def rounds_left(layers: Sequence[Floats], rows: Experience | Outcomes) -> Floats:
    rounds: Floats = rows.known + rows.running * _outputs(layers, rows.inputs)[..., 0]
    return rounds


class Learner:
    def __init__(self, start: Sequence[Floats], sample: Experience, seed: int) -> None:
        """Go on from the layers of a network in play."""
        self._random = np.random.default_rng(seed)
        inputs, prices = sample.inputs.astype(np.float32), sample.surprises.shape[1]
        self._centre, self._scale = inputs.mean(axis=0), (inputs.var(axis=0) + _LEAST_VARIANCE) ** -0.5
        first, bias, *hidden, last, last_bias = start
        self._layers = [first / self._scale[:, None], bias + self._centre @ first, *map(np.copy, hidden)]
        self._layers += [np.pad(last, ((0, 0), (0, prices))), np.pad(last_bias, (0, prices))]
        self._anchors = [_KEPT * layer for layer in self._layers]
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
        outputs = _outputs(self._unscaled(), experience.inputs)
        return experience.known + experience.running * outputs[:, 0], _luck(outputs, experience.surprises)

    def luck(self, outcomes: Outcomes) -> Floats:
        """`[row, playout]`: how many more rounds the playout's dice left."""
        return _luck(_outputs(self._unscaled(), outcomes.inputs[:, :1]), outcomes.surprises)

    def study(self, experience: Experience, outcomes: Outcomes | None, rate: float, steps: int) -> None:
        """Take some steps towards fresh targets."""
        targets = returns(experience, *self.estimates(experience), _TD_LAMBDA) - experience.known
        usable = np.flatnonzero((experience.to_end > 0) & (experience.running > 0))
        for _ in range(steps):
            rows = self._random.choice(usable, _BATCH)
            *signals, outputs = self._forward(experience.inputs[rows])
            error = _return_error(outputs, experience.surprises[rows].astype(np.float32), targets[rows])
            slopes = _gradients(self._layers, signals, error / _BATCH)
            if outcomes:
                slopes = list(map(np.add, slopes, self._slopes_of_drift(outcomes)))
            self._step(slopes, rate)

    def _forward(self, inputs: Floats) -> list[Floats]:
        return _signals(self._layers, (inputs.astype(np.float32) - self._centre) * self._scale)

    def _slopes_of_drift(self, outcomes: Outcomes) -> list[Floats]:
        rows = self._random.choice(len(outcomes.seats), _POSITIONS_IN_A_BATCH)
        some = Outcomes._make(column[rows] for column in outcomes)
        *signals, outputs = self._forward(np.concatenate(some.inputs))
        error = _drift_error(outputs.reshape(*some.known.shape, -1), some)
        return _gradients(self._layers, signals, error.reshape(outputs.shape) / _BATCH)

    def _step(self, slopes: list[Floats], rate: float) -> None:
        for layer, anchor, average, momentum, energy, slope in zip(
            self._layers, self._anchors, self._average, self._momentum, self._energy, slopes, strict=True
        ):
            momentum += 0.1 * (slope + 1e-12 - momentum)
            energy += 0.01 * (slope * slope + 1e-12 - energy)
            layer -= rate * (momentum / np.sqrt(energy) + _DECAY * (layer - anchor))
            average += (1 - _AVERAGING) * (layer - average)
