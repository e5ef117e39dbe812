"""Baking that the first race would otherwise begin with."""

from collections.abc import Iterator

from game.rules.dice import DICE
from game.ui.dice.tray import Tray
from game.ui.metrics import Metrics
from game.ui.race.layout import lay_out

_STEP_SECONDS = 0.002
_LIKELIEST_PEOPLE = (True, False, False)


def warm_dice(metrics: Metrics) -> Iterator[None]:
    """A chore that bakes the dice for one person's race against bots. Most other races use the same."""
    tray = Tray(0)
    for panel in lay_out(metrics, _LIKELIEST_PEOPLE, 0).panels:
        tray.resize(panel.tray)
        while not tray.warm(DICE, _STEP_SECONDS):
            yield
