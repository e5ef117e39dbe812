"""How a bot feels about risk."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.chances import Standing, chance_against

_OFFSETS = np.sinh(np.linspace(-7, 7, 401)) / 15
"""Worths around the leading rival's, closest together where a race is decided."""
_WORTH_OF_SPEED = 0.01
"""Even in a race that is as good as lost or won, sooner is better."""


class RiskAttitude:
    """Wants only to finish as soon as it can, on average."""

    luck_in_pushing = 0.4
    """The rounds' worth of luck that `as_worth` leaves out."""

    def utility(self, worth: Floats) -> Floats:
        return worth

    def as_worth(self, utility: float) -> float:
        """The sure worth that is as good as a gamble with this expected utility."""
        return utility


class ToWin(RiskAttitude):
    """Wants to finish first, and so takes more risks from behind and fewer from ahead."""

    luck_in_pushing = 0

    def __init__(self, spread: Floats, rivals: Callable[[], Sequence[Standing]]) -> None:
        self._spread, self._rivals = spread, rivals

    @cached_property
    def _curve(self) -> tuple[Floats, Floats]:
        rivals = np.array(self._rivals())
        worths = rivals[:, 0].max() + _OFFSETS
        chance = np.maximum.accumulate(chance_against(self._spread, worths, -worths, rivals))
        return worths, chance + _WORTH_OF_SPEED * worths

    def utility(self, worth: Floats) -> Floats:
        return np.interp(worth, *self._curve)

    def as_worth(self, utility: float) -> float:
        worths, utilities = self._curve
        return float(np.interp(utility, utilities, worths))
