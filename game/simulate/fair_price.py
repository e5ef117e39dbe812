"""The price at which a bot that is made to buy a card does as well as one that may not.

docs/own-cards.md gives the method.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from game.rules.own_cards import PRICES
from game.simulate.duel import Duel

_FIRST_PRICES = (2, 4, 7, 11)
_BATCH, _FEWEST_DUELS = 16, 64
_MOST_WORK = 210_000
"""About 260 duels of `race-1`, or 110 of `race-7`. No batch begins that would pass it."""
_PRECISION = 0.3
_SURELY = 2
"""In standard errors."""
_SPREAD, _WINDOW = 0.12, 0.45
"""As shares of the price so far: how far from it the next duels are, and from how far one still counts."""
_SAVING = 0.5
"""Saving for a die that never comes has a cost too: about that of buying so many."""
_SLOPE, _SLOPE_DOUBT, _LEAST_SLOPE = 0.35, 0.12, 0.1
"""The steps that one coin more on the price usually costs for each die. The duels correct it."""
_LUCK_DOUBT = 0.5


@dataclass(frozen=True)
class FairPrice:
    exact: float
    """Where the fitted lead is zero, which may be outside the prices that a card can have."""
    error: float
    """Its standard error."""

    @property
    def price(self) -> int:
        """The nearest price that a card can have."""
        return min(max(round(self.exact), PRICES[0]), PRICES[-1])

    @property
    def is_below_lowest(self) -> bool:
        """Whether the card does not repay even the lowest price."""
        return round(self.exact) < PRICES[0]

    @property
    def is_above_highest(self) -> bool:
        return round(self.exact) > PRICES[-1]


def fit(duels: Sequence[Duel], near: float) -> FairPrice:
    """Fit lead = dice bought × slope × (fair price − price) + luck, heeding most the prices `near` one."""
    prices, leads, bought, luck, _work = (np.array(column) for column in zip(*duels, strict=True))
    # What one duel bought depends on its luck, so each takes the mean at its price.
    dice = _SAVING + np.array([bought[prices == price].mean() for price in prices])
    heed = np.exp(-((np.log((prices + 1) / (near + 1)) / _WINDOW) ** 2) / 2)
    rows = np.column_stack((dice, dice * (near - prices), luck))
    usual = np.array([0, _SLOPE, *[0] * luck.shape[1]])
    belief = np.diag(np.array([1e3, _SLOPE_DOUBT, *[_LUCK_DOUBT] * luck.shape[1]]) ** -2.0)
    noise = leads.var() + 1
    for _ in range(3):
        heeded = rows.T * heed / noise
        doubt = np.linalg.inv(heeded @ rows + belief)
        found = doubt @ (heeded @ leads + belief @ usual)
        noise = (heed @ (leads - rows @ found) ** 2 + 1) / max(1, heed.sum() - len(found) / 2)
    slope = max(found[1], _LEAST_SLOPE)
    gradient = np.array([1, -found[0] / slope]) / slope
    return FairPrice(float(near + found[0] / slope), float(gradient @ doubt[:2, :2] @ gradient) ** 0.5)


@dataclass
class PriceSearch:
    """Says at which prices to duel next, from the duels so far. It never looks at the card's own price."""

    duels: list[Duel] = field(default_factory=list)
    _fair: FairPrice = FairPrice(float(np.median(_FIRST_PRICES)), np.inf)

    @property
    def fair(self) -> FairPrice | None:
        """None if no bot could buy the die at any price."""
        return self._fair if any(each.bought for each in self.duels) else None

    @property
    def _near(self) -> float:
        return min(max(self._fair.exact, PRICES[0]), PRICES[-1])

    @property
    def done(self) -> float:
        """How much of the search is done, from 0 to 1."""
        fair = self._fair
        beyond = max(0, abs(fair.exact - self._near) - 0.5)
        precision = (max(_PRECISION, beyond / _SURELY) / fair.error) ** 2 if self.fair else 1
        work = sum(each.work for each in (*self.duels, *self.duels[-_BATCH:])) / _MOST_WORK
        return min(1, max(work, min(precision, len(self.duels) / _FEWEST_DUELS)))

    def next_prices(self) -> list[int]:
        """Each price comes four times running, so that each seat has the start die once."""
        around = (self._near + side * max(0.5, _SPREAD * self._near) for side in (-1, -0.5, 0.5, 1))
        prices = [FairPrice(each, 0).price for each in around] if self.duels else _FIRST_PRICES
        return [price for price in prices for _ in range(_BATCH // len(prices))]

    def add(self, duels: Sequence[Duel]) -> None:
        self.duels += duels
        for _ in range(2):
            self._fair = fit(self.duels, self._near)
