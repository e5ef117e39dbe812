"""The chances near the finish, found by playing the race on to its end many times."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from game.bots.baseline import BaselineBot
from game.bots.common_sense import banks_the_finish
from game.bots.learned.arrays import Floats
from game.bots.learned.players import MasterBot
from game.bots.learned.push_heuristic import PushHeuristic
from game.bots.learned.rollouts import SIDES, Origin, Policy, Rollouts
from game.bots.learned.win_estimator import WinEstimator
from game.rules import PASS, PUSH, Action, Ask, Decision, Race, View
from game.rules.numbers import BOX_SEATS
from game.rules.state import Table

HINT_WORK = 4000
"""The work that a hint keeps within, each about a millisecond. It is a count, so that an answer repeats."""
USUAL_ERROR = 0.03
"""The standard error at which a chance is known well enough."""
_FEWEST = 60
"""The playouts that it takes to trust a chance near none or all."""
_MORE_ROUNDS, _NEAR = 2, 2.5
"""A playout goes on for so many more rounds at most, while the favourite needs fewer than `_NEAR`."""
_CAUTION = 2
"""A push is taken unweighed if it would be worth so many times its risk."""
_PLAIN_ASKS = (Ask.DRAW, Ask.STEP, Ask.REWARD)
"""The questions that `baseline` answers about as well as `master`."""
_NO_HOPE = 0.01
_WORK_OF_AN_ACTION, _WORK_OF_A_THOUGHT = 0.15, 1.5
_WORK_OF_LONG_THOUGHTS = {Ask.PUSH: 4, Ask.RESCUE: 4, Ask.SHOW: 3, Ask.BORROW: 3, Ask.ROLL: 2.5}


class HastyMaster(MasterBot):
    """Plays nearly as `master` does, but thinks only where a rule of thumb leaves a doubt."""

    work = 0.0
    also_rans: Collection[int] = ()
    """The seats that have no hope, or the least of many, and so get no thought at all."""

    def choose(self, view: View, decision: Decision) -> Action:
        if decision.ask in _PLAIN_ASKS or (view.seat in self.also_rans and decision.ask is not Ask.PUSH):
            return BaselineBot().choose(view, decision)
        traits = self.network(view.setup).encoder.traits
        if view.seat in self.also_rans:
            return PushHeuristic(view, traits).push(decision)
        if (
            decision.options == (PUSH, PASS)
            and PushHeuristic(view, traits, _CAUTION).push(decision) == PUSH
            and not banks_the_finish(view, decision)
        ):
            return PUSH
        return super().choose(view, decision)

    def scores(self, view: View, decision: Decision, actions: Sequence[Action]) -> list[float]:
        self.work += _WORK_OF_LONG_THOUGHTS.get(decision.ask, _WORK_OF_A_THOUGHT)
        return super().scores(view, decision, actions)


class _ToTheEnd(Rollouts):
    """Rollouts that go on past their round, since the network misjudges a race's last ones."""

    def _play(self, race: Race) -> None:
        for number in range(self._round, self._round + _MORE_ROUNDS + 1):
            self._finish_round(race, number)
            if race.winner is not None or self._estimator.rounds_left(race.table) >= _NEAR:
                return


class Sample(NamedTuple):
    chances: Floats
    size: float
    """How many playouts they come from. With no dice left to roll, one is as good as infinitely many."""


class Playouts:
    """The playouts from one table. Every origin gets the same made-up dice, and keeps what it has found."""

    def __init__(self, estimator: WinEstimator, table: Table) -> None:
        self._estimator, self._table, self._master = estimator, table, HastyMaster()
        self._policy = Policy(self._master, self._master)
        self._batches: list[Rollouts] = []
        self._found: dict[Origin, list[Floats]] = {}
        self._searched = estimator.chances(table)

    @property
    def work(self) -> float:
        return self._master.work + _WORK_OF_AN_ACTION * self._policy.actions

    def samples(
        self, origins: Sequence[Origin], work: float = HINT_WORK, error: float = USUAL_ERROR
    ) -> list[Sample]:
        """Play on from each origin until its chances are within `error`, or this much work is done in all."""
        wanting = [origin for origin in origins if origin not in self._found]
        while True:
            self._master.also_rans = self._also_rans(origins)
            for origin in wanting:
                self._play_batch(origin)
            wanting = [origin for origin in origins if not self._is_known(origin, error)]
            if not wanting or self.work >= work:
                return list(map(self._sample, origins))

    def _is_known(self, origin: Origin, error: float) -> bool:
        """Whether the chance of the seat that moves is within the error, or with no move, every seat's."""
        chances, count = self._sample(origin)
        spreads = chances * (1 - chances)
        spread = float(spreads[origin.move[0]] if origin.move else spreads.max())
        return count >= max(spread / error**2, _FEWEST * USUAL_ERROR / error)

    def _also_rans(self, origins: Sequence[Origin]) -> set[int]:
        """The rivals to whom neither the search nor any playouts give a hope, and those past a box's seats.

        The search alone is not believed that a rival has none.
        """
        hopes = np.max([self._searched, *(np.mean(found, axis=0) for found in self._found.values())], axis=0)
        movers = {origin.move[0] for origin in origins if origin.move}
        rivals = sorted(set(range(len(hopes))) - movers, key=lambda seat: -hopes[seat])
        hopeless = [seat for seat in rivals if self._found and hopes[seat] < _NO_HOPE]
        return {*hopeless, *rivals[BOX_SEATS - len(movers) :]}

    def _play_batch(self, origin: Origin) -> None:
        found = self._found.setdefault(origin, [])
        if len(found) == len(self._batches):
            self._batches.append(_ToTheEnd(self._estimator, self._policy, self._table, SIDES, len(found)))
        found.append(self._batches[len(found)].chances(origin))

    def _sample(self, origin: Origin) -> Sample:
        """A sample proves nothing certain, so where dice are rolled, each seat gets its share of one."""
        found = self._found[origin]
        count = math.inf if origin in self._batches[0].certain else SIDES * len(found)
        shares = np.maximum(np.mean(found, axis=0), 1 / (len(self._table.players) * count))
        return Sample(shares / shares.sum(), count)
