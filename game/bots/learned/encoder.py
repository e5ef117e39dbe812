"""Turns positions into a network's inputs."""

import numpy as np
from numpy.typing import ArrayLike

from game.bots.learned import place_features
from game.bots.learned import position as at
from game.bots.learned.arrays import Floats
from game.bots.learned.position import KINDS
from game.bots.learned.traits import TRAITS, traits_of
from game.rules import Die, Setup
from game.rules.dice import DICE
from game.rules.numbers import BOX_SEATS

GROUPS = 5
"""Dice by kind: owned, in a usual hand, in the next hand, left in Draw after it, and short in the supply."""
BASIC_INPUTS = (GROUPS + 1) * len(TRAITS) + 29
"""The first inputs, which are all that `hard` has."""
_COUNT_SCALE, _MARKET_SCALE = 0.15, 0.2
_HORIZON = 66
"""The most steps that the network is shown. Beyond two laps, more of the same lies ahead."""
_LEVELS = np.array([2, 5, 10, 20, 40], np.float32)[:, None]
_AMPLE_SUPPLY = 5
_LOG_RUN_LENGTHS = np.log1p(place_features.RUN_LENGTHS, dtype=np.float32)[:, None]
_FEET_IN_A_ROUND = 4
"""The feet that a round brings for each unit of a hand's income."""
_COLOUR_SCALE = np.tile(np.where(np.arange(KINDS) == Die.LIGHT_GREY, 0.2, 0.6), 3).astype(np.float32)[:, None]


class PositionEncoder:
    """Encodes the positions of one set-up. Dice enter by their traits alone, so a new card can be judged."""

    def __init__(self, setup: Setup) -> None:
        self.traits = traits = traits_of(setup)
        self.by_trait = traits.table * _COUNT_SCALE
        self.market = traits.table[Die.WHITE :].sum(axis=0) * _MARKET_SCALE
        self._limit = setup.numbers.limit
        keys = [(setup.prices[die], die is not Die.LIGHT_GREY, die) for die in DICE]
        self._drawn_before = np.array([[one > other for one in keys] for other in keys], np.float32)
        self._pays = traits.table[:, :5].T.copy()
        self._synergy = traits.synergy.transpose(1, 0, 2).reshape(2 * KINDS, KINDS)
        self._hit_rate = traits["hits"][:, None] * 0.6

    def split(self, rows: Floats, *, sees_more: bool = True) -> tuple[Floats, Floats]:
        """The groups of dice and the other inputs, each with a column for every row."""
        columns = np.ascontiguousarray(rows.T)
        zones = columns[: at.CREDITS].reshape(3, KINDS, -1)
        draw, roll, discard = zones
        in_draw, in_roll, in_discard = zones.sum(axis=1)
        lagging = _within(columns[at.LEADER_LINES] - columns[at.PLACE + place_features.LINES_BEHIND], 0, 8)
        bonus = columns[at.HAND_TOKENS] + lagging
        limit = bonus + self._limit
        needed = limit + columns[at.EXTRA_DICE] + roll[Die.START] - in_roll
        drawn = self._dearest(draw, needed)
        owned = zones.sum(axis=0)
        share = limit / np.maximum(in_draw + in_roll + in_discard, limit)
        usual, hand = owned * share, roll + drawn + self._dearest(discard, needed - in_draw)
        # A larger table is shown as the box's, with its share of the supply: `hard` has learned no other.
        seats = np.minimum(columns[at.SEATS], BOX_SEATS)
        short = np.maximum(0, _AMPLE_SUPPLY - columns[at.SUPPLY : at.PLACE] * (seats / columns[at.SEATS])) / 2
        dice = np.concatenate((owned, usual, hand, draw - drawn, short))

        steps, credits = np.minimum(columns[at.STEPS], _HORIZON), np.minimum(columns[at.CREDITS], 60)
        fans, lines = columns[at.FANS], np.minimum(columns[at.PLACE + place_features.LINES_AHEAD], 9)
        feet, money = self._income(dice[KINDS : 3 * KINDS].reshape(2, KINDS, -1), fans, lines)
        own = (
            *(steps / 20, credits / 8, np.minimum(credits, 12) / 6, share * 2, lagging / 2),
            *(fans / 4, fans % 2, bonus / 3, seats - 3, lines / 4),
            *(_within(steps - credits / 4, -4, 12) / 6, feet[1], money[1], feet[0], money[0]),
        )
        nearness = 2 * np.exp(np.maximum(steps, 0) / -_LEVELS)
        ahead = columns[at.PLACE + place_features.STRANDED + 1 : at.PLACE + place_features.RUNS]
        more = _more(columns, dice, feet[1]) if sees_more else ()
        return dice, np.concatenate((own, nearness, ahead, *more), dtype=np.float32)

    def inputs(self, rows: Floats) -> Floats:
        """The inputs for each row, in the order of a first layer's rows."""
        dice, rest = self.split(rows)
        pooled = dice.T.reshape(-1, GROUPS, KINDS) @ self.by_trait
        return np.hstack((pooled.reshape(len(rows), -1), np.tile(self.market, (len(rows), 1)), rest.T))

    def fold(self, first_layer: Floats, bias: Floats) -> tuple[Floats, Floats, Floats]:
        """A first layer for what `split` gives: its matrices for the dice and for the rest, and its bias."""
        by_trait, by_market, by_rest = np.split(first_layer, np.array([GROUPS, GROUPS + 1]) * len(TRAITS))
        by_kind = self.by_trait @ by_trait.reshape(GROUPS, len(TRAITS), -1)
        return by_kind.reshape(GROUPS * KINDS, -1), by_rest, bias + self.market @ by_market

    def _dearest(self, zone: Floats, needed: Floats) -> Floats:
        return np.minimum(zone, np.maximum(0, needed - self._drawn_before @ zone))

    def _income(self, hands: Floats, fans: Floats, lines: Floats) -> tuple[Floats, Floats]:
        """The feet and the money in some hands, with the cards that pay for fans, red lines or other dice."""
        feet, money, feet_by_fans, money_by_fans, feet_by_lines = (self._pays @ hands).swapaxes(0, 1)
        synergy = (self._synergy @ np.tanh(hands * self._hit_rate)).reshape(len(hands), 2, KINDS, -1)
        more_feet, more_money = (synergy * hands[:, None]).sum(axis=2).swapaxes(0, 1)
        return (
            (feet + feet_by_fans * fans + feet_by_lines * lines + more_feet) / 10,
            (money + money_by_fans * fans + more_money) / 15,
        )


def _more(columns: Floats, dice: Floats, feet_in_hand: Floats) -> tuple[ArrayLike, ...]:
    """What `master` sees and `hard` does not: the rivals, the runs from its place, and its dice's colours."""
    most_reds, reds = columns[at.MOST_RIVAL_REDS], dice[[2 * KINDS + Die.RED, KINDS + Die.RED]]
    rivals = (
        *np.minimum(columns[at.MOST_RIVAL_REDS : at.RIVAL_WEALTH], 6) / 2,
        *np.tanh((reds - most_reds) / 2),
        np.tanh(reds[0] / 2) / (1 + most_reds),
        np.minimum(columns[at.RIVAL_WEALTH], 120) / 40,
        np.tanh((columns[at.STEPS] - columns[at.LEADER_STEPS]) / 10),
        np.minimum(1, columns[at.EXTRA_DICE]),
    )
    runs = columns[at.PLACE + place_features.RUNS : at.PLACE + place_features.JOURNEYS]
    likely = np.exp(-2 * (_LOG_RUN_LENGTHS - np.log1p(np.maximum(feet_in_hand, 0) * _FEET_IN_A_ROUND)) ** 2)
    next_run = (runs.reshape(2, len(likely), -1) * likely).sum(axis=1) / (likely.sum(axis=0) + 1e-6)
    colours = np.tanh(dice[: 3 * KINDS] * _COLOUR_SCALE)
    crowd = np.maximum(0, columns[at.SEATS, None] - BOX_SEATS) / 2
    return rivals, runs, next_run, colours, columns[at.PLACE + place_features.JOURNEYS :], crowd


def _within(values: Floats, least: float, most: float) -> Floats:
    """The values, clamped. `np.clip` takes several times as long on arrays this small."""
    return np.minimum(np.maximum(values, least), most)
