"""From a record to its report."""

from collections.abc import Iterable

import numpy as np

from game.bots.learned.appraiser import Appraiser
from game.bots.learned.arrays import Floats
from game.records import Record
from game.records.rerun import play_through
from game.rules import Die, Race
from game.rules.state import Player, Table
from game.simulate.report import choices
from game.simulate.report.figures import Account, Moment, Report
from game.simulate.report.luck import luck_of


def analyse(record: Record) -> Report:
    """The same record always gives the same report. Raises `Divergence`."""
    seats = range(len(record.runners))
    appraiser = Appraiser(record.setup, len(seats))
    races = [race.copy() for race in play_through(record)]
    rounds, end = rounds_of(races), _moment_of(races[-1].table)
    open_choices = {
        index: rounds[race.round - 1].win_chance[entry.seat]
        for index, (entry, race) in enumerate(zip(record.entries, races, strict=False))
        if (decision := race.decision(entry.seat))
        and not choices.is_obvious(race.view(entry.seat), decision, entry.action)
    }
    weighed = choices.to_weigh(open_choices)
    luck = luck_of(record, races, rounds, appraiser)
    costs, mistakes = np.zeros_like(luck), []
    for index, multiplier in weighed.items():
        if found := choices.weigh(appraiser, index, races[index], record.entries[index]):
            mistakes.append(found[0])
            costs[found[0].seat] += multiplier * found[1]
    accounts = [
        Account(
            rounds[0].win_chance[seat], *_by_cause(luck, seat), *_by_cause(costs, seat), end.win_chance[seat]
        )
        for seat in seats
    ]
    people = [seat for seat in seats if record.runners[seat].is_human]
    costliest = choices.costliest(mistakes, people or seats)
    return Report(rounds, end, record.winner, tuple(accounts), costliest, len(open_choices) - len(weighed))


def _by_cause(changes: Floats, seat: int) -> tuple[float, float]:
    """From `[who acted, whose chance]`: what the seat did to its own chance, and what its rivals did."""
    return float(changes[seat, seat]), float(np.delete(changes[:, seat], seat).sum())


def _dice_owned(player: Player) -> int:
    return sum(piece.die is not Die.START and not piece.borrowed for piece in player.pool)


def _moment_of(table: Table) -> Moment:
    return Moment(
        tuple(Appraiser(table.setup, len(table.players)).chances(table).tolist()),
        tuple(table.setup.track.steps_to_go(player.place) for player in table.players),
        tuple(map(_dice_owned, table.players)),
    )


def rounds_of(races: Iterable[Race]) -> tuple[Moment, ...]:
    """Each round as it began."""
    rounds: list[Moment] = []
    for race in races:
        while len(rounds) < race.round:
            rounds.append(_moment_of(race.table))
    return tuple(rounds)
