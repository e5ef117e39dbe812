"""What each decision cost, by `hard`'s estimate."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from game.bots.advice import advise
from game.bots.learned.chances import Standing
from game.bots.learned.players import network_for
from game.bots.learned.risk import RiskAttitude
from game.bots.learned.standing import standing
from game.records import Record, positions
from game.rules import PASS, PUSH, Action, Ask, Decision, View
from game.rules.state import Player, Stage, Table
from game.simulate.report.figures import Mistake, Moment

MOST_WEIGHED = 300
"""This bounds the work of a long race by a count and not by a clock, so its report is always the same."""
_LEAST_COST_SHOWN = 0.001
_MISTAKES_SHOWN = 3


@dataclass(frozen=True)
class Choice:
    entry: int
    view: View
    decision: Decision
    action: Action

    @property
    def is_obvious(self) -> bool:
        """There was nothing else to do, or it was a push that could not bust."""
        options, me = self.decision.options, self.view.me
        is_safe_push = self.action == PUSH and options == (PUSH, PASS) and (me.shielded or not me.at_risk)
        return len(options) == 1 or is_safe_push


class _Standings:
    """An action changes one seat as a rule, so only a seat that has changed is judged again."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[tuple[int, Stage, Player], Standing]] = {}

    def at(self, table: Table) -> list[Standing]:
        network = network_for(table.setup)
        for seat, player in enumerate(table.players):
            state = table.round, table.stage, player
            if seat not in self._known or self._known[seat][0] != state:
                self._known[seat] = state, standing(network, View(table, seat), RiskAttitude())
        return [known for _state, known in self._known.values()]


def choices_of(record: Record) -> list[Choice]:
    """The decisions that could have been made better."""
    choices = []
    for index, (entry, race) in enumerate(zip(record.entries, positions(record), strict=True)):
        decision = race.decision(entry.seat)
        assert decision
        choices.append(Choice(index, race.view(entry.seat), decision, entry.action))
    return [choice for choice in choices if not choice.is_obvious]


def weightiest(choices: Iterable[Choice], rounds: Sequence[Moment], people: Collection[int]) -> list[Choice]:
    """At most `MOST_WEIGHED`, in the race's order. People come first, then seats with most to play for."""

    def weight(choice: Choice) -> tuple[bool, float]:
        seat = choice.view.seat
        chance = rounds[choice.view.table.round - 1].win_chance[seat]
        return seat in people, chance * (1 - chance)

    return sorted(sorted(choices, key=weight, reverse=True)[:MOST_WEIGHED], key=lambda choice: choice.entry)


def mistakes_among(choices: Iterable[Choice]) -> list[Mistake]:
    standings, mistakes = _Standings(), []
    for choice in choices:
        view, decision, action = choice.view, choice.decision, choice.action
        advice = advise(view, decision, [action], standings.at(view.table))
        best, chance = advice.best, advice.chance_of(action)
        if chance < best.win_chance:
            mistakes.append(
                Mistake(choice.entry, view, decision, action, best.action, chance, best.win_chance)
            )
    return mistakes


def costliest(mistakes: Iterable[Mistake], seats: Collection[int]) -> tuple[Mistake, ...]:
    """Two rash pushes in one round are one lesson, so only the worse is kept."""
    lessons: dict[tuple[int, int, Ask], Mistake] = {}
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        if mistake.seat in seats and mistake.cost >= _LEAST_COST_SHOWN:
            lessons.setdefault((mistake.seat, mistake.round, mistake.ask), mistake)
    return tuple(lessons.values())[:_MISTAKES_SHOWN]
