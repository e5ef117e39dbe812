"""What the dice gave each seat, against what they owed."""

from game.bots.advice import luck
from game.bots.learned.players import network_for
from game.bots.learned.standing import standings
from game.records import Record, positions
from game.rules.events import Rolled


def luck_of(record: Record) -> tuple[float, ...]:
    """Rolls are priced by the standings as their round began, so it does not matter who rolled first."""
    network, totals = network_for(record.setup), [0.0] * len(record.runners)
    priced_round, known = 0, None
    for entry, race in zip(record.entries, positions(record), strict=True):
        if race.round != priced_round:
            priced_round, known = race.round, standings(network, race.table)
        rolls = [event for event in entry.events if isinstance(event, Rolled)]
        # The last seat to pass sets off every seat's rolls of the Run phase.
        for seat in {roll.seat for roll in rolls}:
            totals[seat] += luck(race.view(seat), [roll for roll in rolls if roll.seat == seat], known)
    return tuple(totals)
