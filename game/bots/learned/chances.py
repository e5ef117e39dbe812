"""From the rounds that each runner needs to the chance that each one wins."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.learned.arrays import Floats

_LEAST_VARIANCE = 1e-4


class Standing(NamedTuple):
    worth: float
    """As it is expected to be when this round ends."""
    rounds_of_luck: float
    """The rounds whose dice are still to fall. This one counts, for a runner that has not rolled."""

    def changed_by(self, worth: float) -> "Standing":
        return Standing(self.worth + worth, max(0.0, self.rounds_of_luck - worth) * (self.rounds_of_luck > 0))


def _variance(spread: Floats, rounds: Floats) -> Floats:
    """A runner past the finish has no luck left; before it, luck adds up by the round."""
    at_once, each_round, compounding, _ = spread
    rounds = np.maximum(rounds, 0)
    luck: Floats = at_once * np.minimum(1, 4 * rounds) + each_round * rounds + compounding * rounds**2
    return luck + _LEAST_VARIANCE


def chance_against(spread: Floats, worth: Floats, rounds_of_luck: Floats, rivals: Floats) -> Floats:
    """The chance of beating every rival. The last two axes of `rivals` hold their standings."""
    variance = _variance(spread, rounds_of_luck)[..., None] + _variance(spread, rivals[..., 1])
    crowding = spread[3] ** (rivals.shape[-2] - 1)
    behind = (rivals[..., 0] - worth[..., None]) / np.sqrt(variance * crowding)
    chance: Floats = 1 / (1 + np.exp(np.clip(behind, -30, 30)).sum(axis=-1))
    return chance


def chances(spread: Floats, standings: Floats | Sequence[Standing]) -> Floats:
    """Each runner's chance. The last two axes of `standings` are the seat and its standing."""
    table = np.asarray(standings, np.float64)
    seats = range(table.shape[-2])
    rivals = table[..., [[rival for rival in seats if rival != seat] for seat in seats], :]
    each = chance_against(spread, table[..., 0], table[..., 1], rivals)
    shares: Floats = each / each.sum(axis=-1, keepdims=True)
    return shares
