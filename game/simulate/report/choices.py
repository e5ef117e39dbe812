"""What each decision cost, by `master`'s estimate."""

from collections.abc import Collection, Iterable

import numpy as np

from game.bots.learned.appraiser import Appraiser
from game.bots.learned.arrays import Floats
from game.bots.learned.players import MasterBot
from game.records.record import Entry
from game.rules import PASS, PUSH, Action, Ask, Decision, Race, View
from game.simulate.report.figures import Mistake
from game.simulate.report.sampling import sample

MOST_WEIGHED = 900
"""This bounds the work of a long race by a count and not by a clock, so its report is always the same."""
_DECIDED_RACE = 0.01
_LEAST_COST_SHOWN = 0.001
_MISTAKES_SHOWN = 3


def is_obvious(view: View, decision: Decision, action: Action) -> bool:
    """There was nothing else to do, or it was a push that could not bust."""
    options, me = decision.options, view.me
    is_safe_push = action == PUSH and options == (PUSH, PASS) and (me.shielded or not me.at_risk)
    return is_safe_push or len(options) == 1


def to_weigh(win_chances: dict[int, float]) -> dict[int, float]:
    """From each entry's chance for its seat, to the entries that are weighed and how many each stands for.

    The more open the seat's race, the likelier an entry is to be among them.
    """
    entries, chances = list(win_chances), np.array(list(win_chances.values()))
    taken = sample(chances * (1 - chances) + _DECIDED_RACE, MOST_WEIGHED, 0.5)
    return {entries[place]: multiplier for place, multiplier in taken.items()}


def weigh(appraiser: Appraiser, index: int, race: Race, entry: Entry) -> tuple[Mistake, Floats] | None:
    """A choice that was not the best, and what it did to every seat's chance."""
    view, decision, action = race.view(entry.seat), race.decision(entry.seat), entry.action
    assert decision
    (better, *_), chances_with = appraiser.ranked(view, decision, [action])
    # The rivals' rolls may not have been on the screen yet, so what is right without them is no mistake.
    if better == action or MasterBot().choose(view, decision) == action:
        return None
    chosen, best = chances_with(action), chances_with(better)
    chance, better_chance = float(chosen[view.seat]), float(best[view.seat])
    if chance >= better_chance:
        return None
    return Mistake(index, view, decision, action, better, chance, better_chance), chosen - best


def costliest(mistakes: Iterable[Mistake], seats: Collection[int]) -> tuple[Mistake, ...]:
    """Two rash pushes in one round are one lesson, so only the worse is kept."""
    lessons: dict[tuple[int, int, Ask], Mistake] = {}
    for mistake in sorted(mistakes, key=lambda mistake: -mistake.cost):
        if mistake.seat in seats and mistake.cost >= _LEAST_COST_SHOWN:
            lessons.setdefault((mistake.seat, mistake.round, mistake.ask), mistake)
    return tuple(lessons.values())[:_MISTAKES_SHOWN]
