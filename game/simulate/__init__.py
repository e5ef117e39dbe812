"""Many races between bots, without a window."""

from game.simulate.batches import simulate
from game.simulate.series import Series
from game.simulate.tally import Tally

__all__ = ["Series", "Tally", "simulate"]
