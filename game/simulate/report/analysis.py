"""Makes the report on a record."""

from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple, TypeVar

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.playouts import Playouts
from game.bots.learned.rollouts import Origin, Policy, Rollouts
from game.bots.learned.win_estimator import WinEstimator
from game.records import Record
from game.records.rerun import play_through
from game.rules import Die, Race
from game.rules.state import Player, Stage, Table
from game.rules.stream import seeded_number
from game.simulate.report import choices, effort
from game.simulate.report.choices import Doubt
from game.simulate.report.figures import Account, GoodMove, Report, Review, RoundStats
from game.simulate.report.luck import Stretch, origins_of, stretches_of

_DOUBTING, _PLANNING, _PRICING, _PRAISING = (0, 0.1), (0.1, 0.15), (0.15, 0.85), (0.85, 1)
"""The usual share of the work that is done as each stage begins and ends."""
_SECOND_LOOKS, _FRESH_ROLLOUTS = 2, 24

_T = TypeVar("_T")
Steps = Generator[float, None, _T]
"""Work that yields the share of the report that is done, and returns its result."""


class _Round(NamedTuple):
    """A round's rollouts, and the rolls and choices to price with them."""

    rollouts: Callable[[int, str], Rollouts]
    """Makes so many rollouts, with the dice of a name."""
    stretches: list[Stretch]
    doubts: list[Doubt]
    need: effort.Need


def analyse(record: Record, on_progress: Callable[[float], object] = lambda _share: None) -> Report:
    """The report on a record, which is always the same. Raises `Divergence`."""
    for step in analysing(record):
        if isinstance(step, Report):
            return step
        on_progress(step)
    raise AssertionError("the last step is the report")


def analysing(record: Record) -> Iterator[float | Report]:
    """`analyse` in short steps. Each gives the share of the work that is done, and the last the report."""
    seats = range(len(record.runners))
    people = [seat for seat in seats if record.runners[seat].is_human]
    reviewed = people or [seat for seat in seats if seat == record.winner]
    races = [race.copy() for race in play_through(record)]
    rounds, end = rounds_of(races), _end_of(races[-1].table)
    open_choices = {
        index: rounds[_priced_in(race.table) - 1].win_chance[entry.seat]
        for index, (entry, race) in enumerate(zip(record.entries, races, strict=False))
        if races[-2].round  # A sprint's shopping cannot be priced until round 1 has an entry.
        and (decision := race.decision(entry.seat))
        and not choices.is_obvious(race.view(entry.seat), decision, entry.action)
    }
    weighed = choices.to_weigh(open_choices)
    doubts, traps = [], []
    for done, n in enumerate(weighed):
        yield _along(_DOUBTING, done / len(weighed))
        made = n, races[n], record.entries[n]
        if doubt := choices.doubt_about(*made):
            doubts.append(doubt)
        elif record.entries[n].seat in reviewed and (trap := choices.trap_avoided(*made)):
            traps.append(trap)
    plans = yield from _plan(record, races, rounds, doubts)
    counts = effort.shared_out([plan.need for plan in plans])
    rollouts = [plan.rollouts(count, "luck") for plan, count in zip(plans, counts, strict=True)]
    work = list(accumulate((plan.need.cost * n for plan, n in zip(plans, counts, strict=True)), initial=0))
    luck, costs = np.zeros((2, len(seats), len(seats)))
    mistakes = []
    for plan, its_rollouts, its_work in zip(plans, rollouts, pairwise(work), strict=True):
        things: list[Stretch | Doubt] = [*plan.stretches, *plan.doubts]
        for done, thing in enumerate(things):
            yield _along(_PRICING, _along(its_work, done / len(things)) / (work[-1] or 1))
            if isinstance(thing, Stretch):
                luck[thing.seat] += its_rollouts.chances(thing.after) - its_rollouts.chances(thing.before)
            elif found := choices.weigh(thing, its_rollouts):
                mistake, changes = found
                mistakes.append(mistake)
                costs[mistake.seat] += weighed[mistake.entry] * changes
    accounts = tuple(
        Account(
            rounds[0].win_chance[seat], *_by_cause(luck, seat), *_by_cause(costs, seat), end.win_chance[seat]
        )
        for seat in seats
    )
    best = yield from _best_moves(traps, plans, rollouts)
    reviews = tuple(
        Review(seat, best.get(seat), next(iter(choices.costliest(mistakes, [seat])), None))
        for seat in reviewed
    )
    costliest, unweighed = choices.costliest(mistakes, people or seats), len(open_choices) - len(weighed)
    yield Report(rounds, end, record.winner, accounts, costliest, unweighed, reviews)


def _priced_in(table: Table) -> int:
    """The round whose rollouts price a choice. Those of the first price a sprint's shopping too."""
    return max(1, table.round)


def _along(span: tuple[float, float], share: float) -> float:
    return span[0] + (span[1] - span[0]) * share


def _plan(
    record: Record, races: Sequence[Race], rounds: Sequence[RoundStats], doubts: Sequence[Doubt]
) -> Steps[list[_Round]]:
    estimator = WinEstimator(record.setup, len(record.runners))
    pairs = zip(races, record.entries, strict=False)
    played = [list(each) for number, each in groupby(pairs, lambda pair: pair[0].round) if number]
    tables = [each[0][0].table for each in played]
    left = list(map(estimator.rounds_left, tables))

    def rollouts(policy: Policy, table: Table, count: int, dice: str) -> Rollouts:
        seed = seeded_number(f"{record.seed}:{dice}:{table.round}", 2**63)
        return Rollouts(estimator, policy, table, count, seed)

    plans = []
    for n, exact_pushes in enumerate(effort.with_exact_pushes(left)):
        yield _along(_PLANNING, n / len(tables))
        policy, number = Policy.quick(estimator, exact_pushes=exact_pushes), tables[n].round
        stretches = list(stretches_of(played[n], policy))
        its_doubts = [doubt for doubt in doubts if _priced_in(doubt.view.table) == number]
        before_dice = sum(doubt.view.table.stage is not Stage.RUN for doubt in its_doubts)
        origins = len(origins_of(stretches)) + before_dice  # One of a doubt's two is much like a stretch's.
        need = effort.Need(rounds[number - 1], left[n], exact_pushes, origins)
        plans.append(_Round(partial(rollouts, policy, tables[n]), stretches, its_doubts, need))
    return plans


def _best_moves(
    traps: Sequence[Doubt], plans: Sequence[_Round], rollouts: Sequence[Rollouts]
) -> Steps[dict[int, GoodMove]]:
    """Each seat's best move. The best of many samples is flattered, so fresh dice must bear it out."""
    hopes = []
    for done, trap in enumerate(traps):
        yield _along(_PRAISING, done / len(traps) / 2)
        if move := choices.good_move(trap, rollouts[_priced_in(trap.view.table) - 1]):
            hopes.append((move, trap))
    best: dict[int, GoodMove] = {}
    looks: Counter[int] = Counter()
    for done, (hope, trap) in enumerate(sorted(hopes, key=lambda pair: -pair[0].gain)):
        if hope.seat not in best and looks[hope.seat] < _SECOND_LOOKS:
            yield _along(_PRAISING, (1 + done / len(hopes)) / 2)
            looks[hope.seat] += 1
            fresh = plans[_priced_in(trap.view.table) - 1].rollouts(_FRESH_ROLLOUTS, "fresh")
            if move := choices.good_move(trap, fresh):
                best[move.seat] = move
    return best


def _by_cause(changes: Floats, seat: int) -> tuple[float, float]:
    """What a seat did to its own chance and what its rivals did, from `[who acted, whose chance]`."""
    return float(changes[seat, seat]), float(np.delete(changes[:, seat], seat).sum())


def _dice_owned(player: Player) -> int:
    return sum(piece.die is not Die.START and not piece.borrowed for piece in player.pool)


def _stats_of(table: Table) -> RoundStats:
    return RoundStats(
        tuple(WinEstimator(table.setup, len(table.players)).chances(table).tolist()),
        tuple(table.setup.track.steps_to_go(player.place) for player in table.players),
        tuple(map(_dice_owned, table.players)),
    )


def _end_of(table: Table) -> RoundStats:
    """Where the record stops. If that is in a round that may be the last, the round is played out."""
    stats, estimator = _stats_of(table), WinEstimator(table.setup, len(table.players))
    if table.winner is not None or not estimator.may_end(table):
        return stats
    (sample,) = Playouts(estimator, table).samples([Origin(table)])
    return replace(stats, win_chance=tuple(sample.chances.tolist()))


def rounds_of(races: Iterable[Race]) -> tuple[RoundStats, ...]:
    """Each round as it began. The first of a sprint begins with the shopping."""
    rounds: list[RoundStats] = []
    for race in races:
        while len(rounds) < _priced_in(race.table):
            rounds.append(_stats_of(race.table))
    return tuple(rounds)
