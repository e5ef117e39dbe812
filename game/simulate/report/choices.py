"""What each decision cost: `master` names a better action, and the rollouts that price luck price both.

A good move is found the other way round: it is what `master` names, where the obvious action is a mistake.
"""

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

import numpy as np

from game.bots.baseline import BaselineBot
from game.bots.learned.arrays import Floats
from game.bots.learned.players import MasterBot
from game.bots.learned.rollouts import Origin, Rollouts, is_same
from game.estimates import LEAST_CHANCE
from game.records.record import Entry
from game.rules import PASS, PUSH, Action, Ask, Decision, Race, View
from game.simulate.report.figures import GoodMove, Mistake

MOST_WEIGHED = 900
"""The most decisions that are weighed. It is a count and not a time, so a report is always the same."""
_DECIDED_RACE = 0.01
_LEAST_COST_SHOWN = 0.001
_MISTAKES_SHOWN = 3
_LEAST_GAIN = 0.02
"""What a good move must gain once its gap has been doubted. That is more than the usual error."""
_TEMPTING_RISKS = 0.25, 0.5
"""Between these chances of a bust, a push and a pass both come naturally."""
_USUAL_ERROR = 0.15
"""The usual error of an estimate, in the logarithm of the odds."""


class Doubt(NamedTuple):
    """A choice that `master` would not have made."""

    entry: int
    view: View
    decision: Decision
    chosen: Action
    better: Action


def is_obvious(view: View, decision: Decision, action: Action) -> bool:
    """Whether there was nothing else to do, or the action was a push that could not bust."""
    options, me = decision.options, view.me
    is_safe_push = action == PUSH and options == (PUSH, PASS) and (me.shielded or not me.at_risk)
    return is_safe_push or len(options) == 1


def to_weigh(win_chances: dict[int, float]) -> dict[int, float]:
    """The entries to weigh and how many each stands for, given each one's chance for its seat.

    The more open the seat's race, the likelier an entry is to be among them.
    """
    entries, chances = list(win_chances), np.array(list(win_chances.values()))
    taken = sample(chances * (1 - chances) + _DECIDED_RACE, MOST_WEIGHED, 0.5)
    return {entries[place]: multiplier for place, multiplier in taken.items()}


def doubt_about(index: int, race: Race, entry: Entry) -> Doubt | None:
    """The doubt, if `master` would choose otherwise. It ignores rivals' rolls, which may not have shown."""
    view, decision = race.view(entry.seat), race.decision(entry.seat)
    assert decision
    better = MasterBot().choose(view, decision)
    return None if is_same(better, entry.action) else Doubt(index, view, decision, entry.action, better)


def trap_avoided(index: int, race: Race, entry: Entry) -> Doubt | None:
    """The doubt that there would have been, had the seat done the obvious thing. None if it did."""
    view, decision = race.view(entry.seat), race.decision(entry.seat)
    assert decision
    obvious, (least, most) = BaselineBot().choose(view, decision), _TEMPTING_RISKS
    if is_same(obvious, entry.action):
        is_gamble = decision.ask is Ask.PUSH and entry.action in (PUSH, PASS)
        obvious = PASS if entry.action == PUSH else PUSH
        if not (is_gamble and obvious in decision.options and least <= view.bust_chance() <= most):
            return None
    return Doubt(index, view, decision, obvious, entry.action)


def good_move(trap: Doubt, rollouts: Rollouts) -> GoodMove | None:
    """The move that avoided a trap, if the rollouts find it clearly better."""
    found = weigh(trap, rollouts)
    if not found or (avoided := found[0]).cost < _LEAST_GAIN:
        return None
    entry, view, decision, obvious, chosen = trap
    return GoodMove(entry, view, decision, chosen, obvious, avoided.better_chance, avoided.chance)


def weigh(doubt: Doubt, rollouts: Rollouts) -> tuple[Mistake, Floats] | None:
    """The mistake and what it did to every seat's chance, or None if the rollouts find no mistake."""
    table, seat = doubt.view.table, doubt.view.seat
    chosen, best = (
        rollouts.chances(Origin(table, (seat, action))) for action in (doubt.chosen, doubt.better)
    )
    if chosen[seat] >= best[seat]:
        return None
    changes = (chosen - best) * _believed(chosen[seat], best[seat])
    return Mistake(*doubt, float(best[seat] + changes[seat]), float(best[seat])), changes


def _believed(chance: float, better_chance: float) -> float:
    """The share of a gap that is real. A small one is mostly the network's error, or the sample's."""
    if chance <= 0 or better_chance >= 1:
        return 1
    gap = math.log(better_chance * (1 - chance) / (chance * (1 - better_chance)))
    return gap / (gap + _USUAL_ERROR)


def costliest(mistakes: Iterable[Mistake], seats: Collection[int]) -> tuple[Mistake, ...]:
    """The costliest mistakes of some seats. Of two of a kind in one round, only the worse is kept."""
    lessons: dict[tuple[int, int, Ask], Mistake] = {}
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        was_open = mistake.better_chance >= LEAST_CHANCE and mistake.chance <= 1 - LEAST_CHANCE
        if mistake.seat in seats and was_open and mistake.cost >= _LEAST_COST_SHOWN:
            lessons.setdefault((mistake.seat, mistake.round, mistake.ask), mistake)
    return tuple(lessons.values())[:_MISTAKES_SHOWN]


def sample(sizes: Floats, count: int, offset: float) -> dict[int, float]:
    """The indexes of at most `count` things, each with the factor that keeps a sum right on average.

    The largest are all taken, and the rest at even strides from `offset`, which lies evenly between 0 and 1.
    """
    if len(sizes) <= count:
        return dict.fromkeys(range(len(sizes)), 1.0)
    sure = np.zeros(len(sizes), bool)
    while True:
        odds = np.where(sure, 1, sizes * (count - sure.sum()) / sizes[~sure].sum())
        if odds.max() <= 1:
            break
        sure = odds >= 1
    taken = np.diff(np.floor(np.cumsum(odds) + offset), prepend=0) > 0
    return {int(place): float(1 / odds[place]) for place in np.flatnonzero(taken)}
