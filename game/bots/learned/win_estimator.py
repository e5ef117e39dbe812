"""`master`'s judgement as every seat's chance of winning, at any moment of a race.

Unlike `master` in a race, it looks at how the rivals' present round has gone so far.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from game.bots.common_sense import sensible
from game.bots.learned import position
from game.bots.learned.arrays import Floats
from game.bots.learned.chances import arrived_by, chances, sooner
from game.bots.learned.gamble import Gamble
from game.bots.learned.judge import Judge
from game.bots.learned.level_judges import MasterJudge
from game.bots.learned.network import MASTER_FILE, network_for, shipped_weights
from game.bots.learned.pricing import has_drawn, swords_so_far
from game.bots.learned.risk import OnlyToWin, ToWin, chance_model
from game.bots.learned.shortlist import shortlist
from game.rules import Action, Ask, Decision, Die, Setup, View
from game.rules.state import Player, Stage, Table
from game.rules.steps.run_phase import Count

_NETWORK_ERROR = 0.15
"""The usual error of the network, in rounds."""
_SOON, _SLIM_CHANCE = 0.5, 0.02
"""A race may end in this round if a runner has this chance to arrive within so many rounds after it."""


class WinEstimator:
    """Estimates the chances through one race. A seat that an action left as it was is not judged again."""

    def __init__(self, setup: Setup, seats: int) -> None:
        self.weights = weights = shipped_weights(MASTER_FILE)
        self._networks = [network_for(weights, setup.for_seat(seat)) for seat in range(seats)]
        self._model = chance_model(weights, seats)
        self._stage = 0, Stage.OVER
        self._known: list[list[tuple[object, Player, Floats]]] = []
        self._latest: list[Floats] = []
        """Each seat's arrival at the last real moment. The others decide how much to dare by it."""

    def chances(self, table: Table) -> Floats:
        if table.winner is not None:
            return np.array([float(seat == table.winner) for seat in range(len(table.players))])
        return chances(self._arrivals(table))

    def may_end(self, table: Table) -> bool:
        """Whether the race may end in this round. It errs towards yes, as some abilities are averaged."""
        return any(arrived_by(arrival, _SOON) > _SLIM_CHANCE for arrival in self._arrivals(table))

    def rounds_left(self, table: Table) -> float:
        """The rounds that the favourite still needs, as a round begins."""
        rows = [position.before_round(table, seat) for seat in range(len(table.players))]
        return -float(self._worths(rows).max())

    def between_rounds(self, tables: Sequence[Table]) -> Floats:
        """`[table, seat]`: the chances as a round begins, or once the race is won."""
        seats = range(len(tables[0].players))
        worths = self._worths([position.before_round(table, seat) for table in tables for seat in seats])
        found = chances(self._model.before_round(worths.reshape(len(tables), -1)))
        for shares, table in zip(found, tables, strict=True):
            if table.winner is not None:
                shares[:] = [seat == table.winner for seat in seats]
        return found

    def ranked(self, view: View, decision: Decision, also: Sequence[Action] = ()) -> "Ranking":
        """The sensible options of a decision, and `also` any other legal ones."""
        actions = list(dict.fromkeys([*sensible(view, decision, shortlist(view, decision)), *also]))
        arrivals = partial(self._arrivals, view.table)
        attitude = OnlyToWin(lambda: self._model.chance_by_worth(_without(arrivals(), view.seat)))
        judge = MasterJudge(self._networks[view.seat], view, decision, attitude, sees_rolls=True)
        scores = dict(zip(actions, judge.scores(actions), strict=True))
        best_first = sorted(actions, key=lambda action: -scores[action])

        def chances_with(action: Action) -> Floats:
            now = arrivals().copy()
            now[view.seat] = self._arrival_with(judge, action, best_first[0], scores)
            return chances(now)

        return Ranking(best_first, chances_with)

    def _worths(self, rows: list[Floats]) -> Floats:
        """The worth of a row for each seat in turn, round the table as often as there are rows."""
        networks, stacked = self._networks, np.array(rows)
        if len(set(networks)) == 1:
            return networks[0].worth(stacked)
        by_seat = [network.worth(stacked[seat :: len(networks)]) for seat, network in enumerate(networks)]
        return np.array(by_seat).T.ravel()

    def _arrival_with(
        self, judge: Judge, action: Action, first: Action, scores: dict[Action, float]
    ) -> Floats:
        ask, view, score, best = judge.decision.ask, judge.view, scores[action], scores[first]
        if ask in (Ask.PUSH, Ask.RESCUE):
            gamble, better = (judge.rolls.gamble(ask, each) for each in (action, first))
            if max(gamble.worths.max(), better.worths.max()) < 0 < (gap := better.mean - gamble.mean):
                gamble = gamble.plus(gap - _believed(gap))
            return self._model.after(gamble)
        if best < 0 or ask not in (Ask.MOVE, Ask.PAYMENT):  # How far past the finish is in no doubt.
            score = best - _believed(best - score)
        if ask is Ask.MOVE:
            return self._model.after(Gamble.sure(score))
        if not _is_counted(view):
            return sooner(self._latest[view.seat], score - best)
        if ask is Ask.PAYMENT:
            return self._model.after(Gamble.sure(score))
        return self._model.after(Gamble.sure(judge.running_on()).plus(score - best))

    def _arrivals(self, table: Table) -> list[Floats]:
        seats = range(len(table.players))
        if (table.round, table.stage) != self._stage:
            self._stage, self._known = (table.round, table.stage), [[] for _ in seats]
            worths = self._worths([position.as_round_began(table, seat) for seat in seats])
            self._latest = list(self._model.before_round(worths))
        for seat in seats:
            self._latest[seat] = self._arrival(View(table, seat))
        return self._latest

    def _arrival(self, view: View) -> Floats:
        table, me = view.table, view.me
        circumstances: tuple[object, ...] = table.round, table.stage
        if table.stage is not Stage.RUN and any(piece.die is Die.RED for piece in me.active + me.roll):
            circumstances += tuple(swords_so_far(table, player) for player in table.players)
        for then, player, arrival in reversed(self._known[view.seat]):
            if then == circumstances and player == me:
                return arrival
        arrival = self._judged(view)
        self._known[view.seat].append((circumstances, me.copy(), arrival))
        return arrival

    def _judged(self, view: View) -> Floats:
        if not has_drawn(view.me):
            row = position.before_round(view.table, view.seat)
            return self._model.before_round(self._networks[view.seat].worth(row[None]).reshape(()))
        attitude = ToWin(lambda: self._model.chance_by_worth(_without(self._latest, view.seat)))
        judge = Judge(
            self._networks[view.seat], view, Decision(view.seat, Ask.PUSH, ()), attitude, sees_rolls=True
        )
        return self._model.after(Gamble.sure(judge.running_on()) if _is_counted(view) else judge.rolls.best())


class Ranking(NamedTuple):
    best_first: list[Action]
    chances_with: Callable[[Action], Floats]
    """Every seat's chance, with one of those actions."""


def _believed(gap: float) -> float:
    """The part of a gap between two options that is real. A small gap is mostly the network's error."""
    return gap * gap / (gap + _NETWORK_ERROR)


def _is_counted(view: View) -> bool:
    return view.table.stage is Stage.RUN and Count() not in view.me.agenda


def _without(arrivals: list[Floats], seat: int) -> list[Floats]:
    return arrivals[:seat] + arrivals[seat + 1 :]
