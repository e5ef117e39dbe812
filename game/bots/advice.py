"""`hard`'s judgement put as chances of winning: for the hint, and for the report after a race.

Unlike `hard` in a race, these look at how the rivals' present round has gone so far.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from game.bots.learned.chances import Standing, chances
from game.bots.learned.luck import worth_of_luck
from game.bots.learned.per_stop_judge import PerStopJudge
from game.bots.learned.players import network_for
from game.bots.learned.risk import ToWin
from game.bots.learned.shortlist import shortlist
from game.bots.learned.standing import standing, standings
from game.rules import Action, Decision, View
from game.rules.events import Rolled
from game.rules.state import Table

_SMALL_CHANGE = 0.25


@dataclass(frozen=True, slots=True)
class Option:
    action: Action
    win_chance: float


@dataclass(frozen=True, slots=True)
class Advice:
    options: tuple[Option, ...]
    """Best first."""

    @property
    def best(self) -> Option:
        return self.options[0]

    def chance_of(self, action: Action) -> float:
        """The chance with one of the actions that were weighed."""
        return {option.action: option.win_chance for option in self.options}[action]


def win_chances(table: Table) -> list[float]:
    """Each seat's chance of winning, at any moment of a race."""
    if table.winner is not None:
        return [float(seat == table.winner) for seat in range(len(table.players))]
    network = network_for(table.setup)
    shares: list[float] = chances(network.spread, standings(network, table)).tolist()
    return shares


def advise(
    view: View, decision: Decision, also: Sequence[Action] = (), known: list[Standing] | None = None
) -> Advice:
    """Weigh the sensible options of a decision, and `also` any other legal ones.

    The seats' standings are most of the work, so pass them if they are `known`.
    """
    network, seat = network_for(view.setup), view.seat
    now = known or standings(network, view.table)
    attitude = ToWin(network.spread, lambda: now[:seat] + now[seat + 1 :])
    actions = list(dict.fromkeys([*shortlist(view, decision), *also]))
    scores = PerStopJudge(network, view, decision, attitude).scores(actions)
    best, mine = max(scores), standing(network, view, attitude)
    ranked = sorted(zip(actions, scores, strict=True), key=lambda pair: -pair[1])
    ceiling, options = 1.0, []
    for action, score in ranked:
        ceiling = min(ceiling, _chance(view, now, mine.changed_by(score - best)))
        options.append(Option(action, ceiling))
    return Advice(tuple(options))


def luck(view: View, rolls: Sequence[Rolled], known: list[Standing] | None = None) -> float:
    """How much chance of winning some rolls gave above what they owed. On average it is exactly zero.

    `view` shows the table before the action that led to the rolls.
    """
    network = network_for(view.setup)
    now = known or standings(network, view.table)
    mine = now[view.seat]
    better, worse = (_chance(view, now, mine.changed_by(sign * _SMALL_CHANGE)) for sign in (1, -1))
    return worth_of_luck(network, view, rolls) * (better - worse) / (2 * _SMALL_CHANGE)


def _chance(view: View, now: list[Standing], mine: Standing) -> float:
    table = [mine if seat == view.seat else theirs for seat, theirs in enumerate(now)]
    return float(chances(network_for(view.setup).spread, table)[view.seat])
