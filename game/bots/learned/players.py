"""`normal`, `hard` and `master`."""

from collections.abc import Sequence

from game.bots.baseline import BaselineBot
from game.bots.bot import Bot
from game.bots.common_sense import banks_the_finish, nearest_sensible, sensible
from game.bots.learned.judge import Judge
from game.bots.learned.level_judges import MasterJudge, PerStopJudge
from game.bots.learned.network import HARD_FILE, MASTER_FILE, Network, Weights, network_for, shipped_weights
from game.bots.learned.push_heuristic import PushHeuristic
from game.bots.learned.risk import RiskAttitude, ToWin
from game.bots.learned.shortlist import shortlist
from game.rules import PASS, Action, Ask, Buy, Decision, MoveTo, Setup, View
from game.rules.dice import DICE

_BASELINE = BaselineBot()
_TASTE, _LOVE_OF_DEAR_DICE = 0.25, 0.015
_HASTE, _LOVE_OF_REWARDS = 0.1, 0.2
"""The usual sizes, in rounds, of `normal`'s leanings: for a colour, a coin of a price, a step, a reward."""
_CAUTION = (0.6, 2.0)


class LearnedBot(Bot):
    """Takes the action with the best score."""

    weights_file = HARD_FILE

    def __init__(self, seed: int = 0, weights: Weights | None = None) -> None:
        super().__init__(seed)
        self._weights = weights or shipped_weights(self.weights_file)
        self._known: tuple[Setup, Network] | None = None
        self.weighed = 0
        """The decisions for which it has asked its network."""

    def network(self, setup: Setup) -> Network:
        if self._known is None or self._known[0] is not setup:
            self._known = setup, network_for(self._weights, setup)
        return self._known[1]

    def choose(self, view: View, decision: Decision) -> Action:
        actions = self.candidates(view, decision)
        if len(actions) == 1:
            return actions[0]
        self.weighed += 1
        scores = self.scores(view, decision, actions)
        return actions[scores.index(max(scores))]

    def candidates(self, view: View, decision: Decision) -> Sequence[Action]:
        return sensible(view, decision, shortlist(view, decision))

    def scores(self, view: View, decision: Decision, actions: Sequence[Action]) -> list[float]:
        return self.judge(view, decision).scores(actions)

    def judge(self, view: View, decision: Decision) -> Judge:
        return Judge(self.network(view.setup), view, decision, RiskAttitude())


class QuickBot(LearnedBot):
    """Rolls its dearest dice, and pushes by a rule of thumb."""

    caution = 1.0

    def choose(self, view: View, decision: Decision) -> Action:
        if decision.ask in (Ask.PUSH, Ask.RESCUE):
            heuristic = PushHeuristic(view, self.network(view.setup).encoder.traits, self.caution)
            liked = heuristic.push(decision) if decision.ask is Ask.PUSH else heuristic.rescue(decision)
            return nearest_sensible(view, decision, liked)
        if decision.ask in (Ask.DRAW, Ask.ROLL, Ask.STEP, Ask.UNSETTLE):
            return _BASELINE.choose(view, decision)
        return super().choose(view, decision)


class NormalBot(QuickBot):
    """Runs its own race whatever the rivals do, with leanings that it keeps from start to finish.

    It has favourite colours and likes dear dice; it is a sprinter or a treasure hunter, rash or timid.
    """

    def __init__(self, seed: int = 0) -> None:
        super().__init__(seed)
        random = self.random
        self._tastes = [random.gauss(0, _TASTE) for _ in DICE]
        self._haste = random.random()
        self.caution = random.uniform(*_CAUTION)

    def choose(self, view: View, decision: Decision) -> Action:
        return PASS if banks_the_finish(view, decision) else super().choose(view, decision)

    def scores(self, view: View, decision: Decision, actions: Sequence[Action]) -> list[float]:
        scores = super().scores(view, decision, actions)
        if decision.ask not in (Ask.MOVE, Ask.SHOP) or max(scores) > -1:
            return scores
        return [score + self._leaning(view, action) for score, action in zip(scores, actions, strict=True)]

    def _leaning(self, view: View, action: Action) -> float:
        track = view.setup.track
        if isinstance(action, Buy):
            return self._tastes[action.die] + _LOVE_OF_DEAR_DICE * view.setup.prices[action.die]
        if isinstance(action, MoveTo):
            has_reward = action.place != view.me.began_at and bool(track.space(action.place).rewards)
            steps = track.steps_to_go(view.me.place) - track.steps_to_go(action.place)
            return 2 * (self._haste * _HASTE * steps + (1 - self._haste) * _LOVE_OF_REWARDS * has_reward)
        return 0


class HardBot(LearnedBot):
    """Weighs every decision, and pushes for the best chance of winning against its rivals."""

    judge_class = PerStopJudge

    def judge(self, view: View, decision: Decision) -> Judge:
        network = self.network(view.setup)
        return self.judge_class(network, view, decision, ToWin.as_round_began(network, view))


class MasterBot(HardBot):
    """Thinks as `hard` does, with a larger network that also sees the rivals, their swords and the supply."""

    weights_file = MASTER_FILE
    judge_class = MasterJudge
