"""`normal` and `hard`."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.bots.baseline import BaselineBot
from game.bots.bot import Bot
from game.bots.learned import position
from game.bots.learned.chances import Standing
from game.bots.learned.judge import Judge
from game.bots.learned.network import Network, Weights, shipped_weights
from game.bots.learned.per_stop_judge import PerStopJudge
from game.bots.learned.push_heuristic import is_worth_pushing
from game.bots.learned.risk import RiskAttitude, ToWin
from game.bots.learned.shortlist import shortlist
from game.rules import PASS, PUSH, Action, Ask, Decision, Setup, View

_BASELINE = BaselineBot()
_NORMAL_ERROR = 0.3
"""How far, in rounds, `normal` typically misjudges a purchase or a stop."""


@lru_cache(maxsize=8)
def network_for(setup: Setup, weights: Weights | None = None) -> Network:
    return Network(weights or shipped_weights(), setup)


class LearnedBot(Bot):
    """Takes the action with the best score."""

    def __init__(self, seed: int = 0, weights: Weights | None = None) -> None:
        super().__init__(seed)
        self._weights = weights
        self._known: tuple[Setup, Network] | None = None

    def network(self, setup: Setup) -> Network:
        if self._known is None or self._known[0] is not setup:
            self._known = setup, network_for(setup, self._weights)
        return self._known[1]

    def choose(self, view: View, decision: Decision) -> Action:
        actions = shortlist(view, decision)
        is_free_push = decision.options == (PUSH, PASS) and (view.me.shielded or not view.me.at_risk)
        if len(actions) == 1 or is_free_push:
            return actions[0]
        scores = self.scores(view, decision, actions)
        return actions[scores.index(max(scores))]

    def scores(self, view: View, decision: Decision, actions: Sequence[Action]) -> list[float]:
        return self.judge(view, decision).scores(actions)

    def judge(self, view: View, decision: Decision) -> Judge:
        return Judge(self.network(view.setup), view, decision, RiskAttitude())


class QuickBot(LearnedBot):
    """Rolls its dearest dice, and pushes by a rule of thumb unless an ability is on offer."""

    def choose(self, view: View, decision: Decision) -> Action:
        if decision.options == (PUSH, PASS):
            return PUSH if is_worth_pushing(view, self.network(view.setup).encoder.traits) else PASS
        if decision.ask in (Ask.DRAW, Ask.ROLL, Ask.STEP):
            return _BASELINE.choose(view, decision)
        return super().choose(view, decision)


class NormalBot(QuickBot):
    """Runs its own race whatever the rivals do, and misjudges close choices."""

    def scores(self, view: View, decision: Decision, actions: Sequence[Action]) -> list[float]:
        scores = super().scores(view, decision, actions)
        rounds_left = -max(scores)
        if decision.ask not in (Ask.MOVE, Ask.SHOP) or rounds_left < 1:
            return scores
        random = self.random_for(view, decision)
        return [score + random.gauss(0, _NORMAL_ERROR) for score in scores]


class HardBot(LearnedBot):
    """Weighs every decision, and pushes for the best chance of winning against its rivals."""

    def judge(self, view: View, decision: Decision) -> Judge:
        network, table = self.network(view.setup), view.table

        def rivals() -> list[Standing]:
            seats = [seat for seat in range(len(table.players)) if seat != view.seat]
            worths = network.worth(np.array([position.as_round_began(table, seat) for seat in seats]))
            return [Standing(worth + 1, -worth) for worth in worths.tolist()]

        return PerStopJudge(network, view, decision, ToWin(network.spread, rivals))
