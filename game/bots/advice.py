"""What `master` would do, with the chance of winning for each option: the hint."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.bots.learned.playouts import HINT_WORK, Playouts, Sample
from game.bots.learned.rollouts import Origin
from game.bots.learned.win_estimator import WinEstimator
from game.rules import PASS, PUSH, Action, Ask, Decision, View
from game.rules.state import Stage

_PLAYED_OUT, _PLAYED_OUT_FOR_A_PUSH = 2, 3
_SHARE_FOR_CHOOSING, _ERROR_FOR_CHOOSING = 0.35, 0.06
_WORTH_OF_SEARCH = 20
"""The playouts that the search's chance counts as, where they bear it out."""
_CLEAR_GAP = 0.08
"""How much better an option must do in the playouts to overrule the search. Less may be their dice."""
_SLIM = 0.02
"""The nearest to certain that a sample is believed, or the search or the playouts without the other."""


@dataclass(frozen=True, slots=True)
class Option:
    action: Action
    win_chance: float


@dataclass(frozen=True, slots=True)
class Advice:
    options: tuple[Option, ...]
    """The options that were weighed, best first."""


def advise(view: View, decision: Decision, also: Sequence[Action] = (), work: float = HINT_WORK) -> Advice:
    """Weigh the sensible options of a decision, and `also` any other legal ones.

    Where the race may end in this round, the best few are played out, with about this much `work`.
    """
    estimator, seat = WinEstimator(view.setup, len(view.table.players)), view.seat
    best_first, chances_with = estimator.ranked(view, decision, also)
    chances = {action: float(chances_with(action)[seat]) for action in best_first}
    if work and estimator.may_end(view.table):
        most = _PLAYED_OUT_FOR_A_PUSH if decision.ask is Ask.PUSH else _PLAYED_OUT
        tried = list(dict.fromkeys([*best_first[:most], *also]))
        played = _played_out(estimator, view, {action: chances[action] for action in tried}, work)
        best_first = [*played, *best_first]
        chances = {action: _short_of_certain(chance) for action, chance in chances.items()} | played
    ceiling, options = 1.0, []
    for action in dict.fromkeys(best_first):
        ceiling = min(ceiling, chances[action])
        options.append(Option(action, ceiling))
    return Advice(tuple(options))


def _played_out(
    estimator: WinEstimator, view: View, searched: dict[Action, float], work: float
) -> dict[Action, float]:
    """Each action's chance, best first. Once the best is known, the rest of the work goes to its chance."""
    playouts = Playouts(estimator, view.table)
    origins = {action: Origin(view.table, (view.seat, action)) for action in searched}

    def chance(action: Action, sample: Sample) -> float:
        found = float(sample.chances[view.seat])
        if math.isinf(sample.size) and view.table.stage is Stage.RUN:
            return found
        combined = _combined(searched[action], found, sample.size)
        # Sixty playouts miss a chance of one in twenty once in twenty times.
        return combined if math.isinf(sample.size) else _short_of_certain(combined)

    samples = playouts.samples(list(origins.values()), work * _SHARE_FOR_CHOOSING, _ERROR_FOR_CHOOSING)
    played = dict(zip(origins, map(chance, origins, samples), strict=True))
    best = _best(searched, played)
    others = sorted((action for action in played if action != best), key=lambda action: -played[action])
    (sample,) = playouts.samples([origins[best]], work)
    return {best: chance(best, sample)} | {action: played[action] for action in others}


def _short_of_certain(chance: float) -> float:
    return min(max(chance, _SLIM), 1 - _SLIM)


def _combined(searched: float, played: float, playouts: float) -> float:
    """The playouts' chance, steadied by the search's unless the two are more than two errors apart."""
    # A person who watches the rivals' dice may push on where `master` stops, so certainty needs both.
    played = min(max(played, min(searched, _SLIM)), max(searched, 1 - _SLIM))
    searched = min(max(searched, min(played, _SLIM)), max(played, 1 - _SLIM))
    spread = max(chance * (1 - chance) for chance in (searched, played))
    if abs(searched - played) > 2 * math.sqrt(spread / playouts):
        return played
    return played + (searched - played) * _WORTH_OF_SEARCH / (_WORTH_OF_SEARCH + playouts)


def _best(searched: dict[Action, float], played: dict[Action, float]) -> Action:
    """The first action in the search's order that the playouts do not speak against."""
    most = max(played.values())
    best = next(action for action, chance in played.items() if chance > most - _CLEAR_GAP)
    # The playouts stop pushing where the search does, so they miss the hope of pushing on.
    is_false_hope = best == PASS and played[PASS] < _CLEAR_GAP and searched[PASS] > played[PASS] + _CLEAR_GAP
    return PUSH if is_false_hope and PUSH in played else best
