"""The value of a position: a small network that says how many rounds a runner still needs."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from game import paths
from game.bots.learned import place_features
from game.bots.learned import position as at
from game.bots.learned.arrays import Floats
from game.bots.learned.position import KINDS
from game.bots.learned.traits import TRAITS, traits_of
from game.rules import Die, Setup
from game.rules.dice import DICE

WEIGHTS_FILE = paths.ASSETS / "bots" / "weights.npz"

_GROUPS = 4
_COUNT_SCALE, _MARKET_SCALE = 0.15, 0.2
_DICE_INPUTS = _GROUPS * len(TRAITS)
_HORIZON = 66
"""The most steps that the network is shown. Beyond two laps, more of the same lies ahead."""
_STEPS_IN_A_ROUND, _MOST_STEPS_IN_A_ROUND, _LONG_WAY = 7, 22, 20
_STRANDED_ROUNDS = 20
_LEVELS = np.array([2, 5, 10, 20, 40], np.float32)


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
def shipped_weights() -> Weights:
    return Weights.load(WEIGHTS_FILE)


def known_rounds(rows: Floats) -> Floats:
    """The part of the rounds left that is not learned.

    Past the finish it falls from 0 towards -1, so that of two runners the winner always has the fewer.
    """
    steps = rows[:, at.STEPS]
    running = steps / _STEPS_IN_A_ROUND + _STRANDED_ROUNDS * rows[:, at.PLACE + place_features.STRANDED]
    return np.where(steps > 0, running, steps / (8 + np.abs(steps)))


class Encoder:
    """Turns positions of one set-up into the network's inputs."""

    def __init__(self, setup: Setup) -> None:
        self.traits = traits = traits_of(setup)
        self.market = traits.table[Die.WHITE :].sum(axis=0) * _MARKET_SCALE
        self._limit = setup.numbers.limit
        keys = [(setup.prices[die], die is not Die.LIGHT_GREY, die) for die in DICE]
        self._drawn_before = np.array([[one > other for other in keys] for one in keys], np.float32)
        self._pays = traits.table[:, :5].copy()
        self._company = traits.company.transpose(2, 1, 0).reshape(KINDS, 2 * KINDS)
        self._hit_rate = traits["hits"] * 0.6

    def split(self, rows: Floats) -> tuple[Floats, Floats]:
        """Dice by kind (owned, in a usual hand, in the next hand, then left in Draw), and the rest."""
        draw, roll, discard = (
            rows[:, : at.ROLL],
            rows[:, at.ROLL : at.DISCARD],
            rows[:, at.DISCARD : at.CREDITS],
        )
        columns = rows.T
        lagging = np.maximum(0, columns[at.LEADER_LINES] - columns[at.PLACE + place_features.LINES_BEHIND])
        limit = self._limit + columns[at.HAND_TOKENS] + np.minimum(lagging, 8)
        in_draw, in_roll, in_discard = rows[:, : at.CREDITS].reshape(-1, 3, KINDS).sum(axis=2).T
        needed = limit + columns[at.EXTRA_DICE] + roll[:, Die.START] - in_roll
        drawn = self._dearest(draw, needed)
        hand = roll + drawn + self._dearest(discard, needed - in_draw)
        owned, total = draw + roll + discard, in_draw + in_roll + in_discard
        share = np.minimum(1, limit / np.maximum(total, 1))
        usual = owned * share[:, None]
        steps, credits = np.minimum(columns[at.STEPS], _HORIZON), np.minimum(columns[at.CREDITS], 60)
        rest = (
            *(steps / 20, credits / 8, np.minimum(credits, 12) / 6, share * 2, lagging.clip(0, 8) / 2),
            *(columns[at.FANS] / 4, columns[at.FANS] % 2, (limit - self._limit) / 3, columns[at.SEATS] - 3),
            np.minimum(columns[at.PLACE + place_features.LINES_AHEAD], 9) / 4,
            np.clip(steps - credits / 4, -4, 12) / 6,
            *self._income(hand, columns),
            *self._income(usual, columns),
            *2 * np.exp(np.maximum(steps, 0) / -_LEVELS[:, None]),
            *columns[at.PLACE + place_features.STRANDED + 1 :],
        )
        return np.concatenate((owned, usual, hand, draw - drawn), axis=1), np.array(rest, np.float32).T

    def inputs(self, rows: Floats) -> Floats:
        dice, rest = self.split(rows)
        pooled = dice.reshape(-1, _GROUPS, KINDS) @ self.traits.table * _COUNT_SCALE
        return np.hstack((pooled.reshape(len(rows), -1), np.tile(self.market, (len(rows), 1)), rest))

    def _dearest(self, zone: Floats, needed: Floats) -> Floats:
        return np.minimum(zone, np.maximum(0, needed[:, None] - zone @ self._drawn_before))

    def _income(self, hand: Floats, columns: Floats) -> tuple[Floats, Floats]:
        """The feet and the money in a hand, with the cards that pay for fans, red lines or company."""
        feet, money, feet_by_fans, money_by_fans, feet_by_lines = (hand @ self._pays).T
        company = np.tanh(hand * self._hit_rate) @ self._company
        with_company = (company.reshape(-1, 2, KINDS) * hand[:, None]).sum(axis=2).T
        fans, lines = columns[at.FANS], np.minimum(columns[at.PLACE + place_features.LINES_AHEAD], 9)
        return (
            (feet + feet_by_fans * fans + feet_by_lines * lines + with_company[0]) / 10,
            (money + money_by_fans * fans + with_company[1]) / 15,
        )


class Network:
    """The weights with one set-up's cards folded into the first layer."""

    def __init__(self, weights: Weights, setup: Setup) -> None:
        self.encoder = Encoder(setup)
        self.spread = weights.spread
        first, bias, *self._later = weights.layers
        by_trait, by_market, self._by_rest = np.split(first, [_DICE_INPUTS, _DICE_INPUTS + len(TRAITS)])
        by_kind = self.encoder.traits.table @ by_trait.reshape(_GROUPS, len(TRAITS), -1) * _COUNT_SCALE
        self._by_dice = by_kind.reshape(_GROUPS * KINDS, -1)
        self._bias = bias + self.encoder.market @ by_market

    def worth(self, rows: Floats) -> Floats:
        dice, rest = self.encoder.split(rows)
        signal = dice @ self._by_dice + rest @ self._by_rest + self._bias
        for matrix, bias in zip(self._later[::2], self._later[1::2], strict=True):
            signal = np.maximum(signal, 0) @ matrix + bias
        steps, known = rows[:, at.STEPS], known_rounds(rows)
        # However good a strange pool looks, a step must stay worth taking, or the runner would dawdle.
        fewest = steps / _MOST_STEPS_IN_A_ROUND + np.maximum(0, steps - _LONG_WAY) / _LONG_WAY
        above = known + signal[:, 0] - fewest
        rounds: Floats = fewest + np.where(above > 0, above, np.tanh(above) * np.minimum(fewest, 1) / 4)
        return -np.where(steps > 0, rounds, known)
