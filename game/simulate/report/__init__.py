"""The report after a race. docs/report.md says what its figures mean.

`analysis.analyse` makes one. It is not named here, since it loads the bots' network and the window must not.
"""

from game.simulate.report.background import Reporter
from game.simulate.report.figures import Account, Choice, GoodMove, Mistake, Report, Review, RoundStats

__all__ = ["Account", "Choice", "GoodMove", "Mistake", "Report", "Reporter", "Review", "RoundStats"]
