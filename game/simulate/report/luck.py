"""What the rolls gave every seat.

A roll's luck is the chances after it less the chances before it, both from rollouts with fair dice. So it
averages zero however wrong the judge is. While a seat plays as the rollouts do, one roll's after is the next
one's before, so only the two ends of such a stretch are worked out.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.bots.learned.rollouts import Origin, Policy
from game.records.record import Entry
from game.rules import Ask, Race
from game.rules.events import Rolled
from game.rules.state import Stage

PlayedEntry = tuple[Race, Entry]
"""An entry and the race before it."""


class Stretch(NamedTuple):
    seat: int
    before: Origin
    after: Origin


def origins_of(stretches: Sequence[Stretch]) -> set[Origin]:
    return {origin for each in stretches for origin in (each.before, each.after)}


def _seat_by_seat(played: Sequence[PlayedEntry]) -> list[PlayedEntry]:
    """A round's entries, with the Roll phase regrouped by seat in the order in which they finished it."""
    rolling = [(race, entry) for race, entry in played if race.table.stage is Stage.ROLL]
    finished = {entry.seat: n for n, (_, entry) in enumerate(rolling)}
    return [*sorted(rolling, key=lambda pair: finished[pair[1].seat]), *played[len(rolling) :]]


def stretches_of(played: Sequence[PlayedEntry], policy: Policy) -> Iterator[Stretch]:
    """One round's runs of rolls by one seat, between which nobody departs from the policy."""
    for real, entry in played:
        # A draw comes before the seat's dice fall, so the rollouts may follow it.
        if (decision := real.decision(entry.seat)) and decision.ask is Ask.DRAW:
            policy.learn(real.view(entry.seat), entry.action)
    race = played[0][0].copy(quiet=True)
    roller, before = 0, None
    for real, entry in _seat_by_seat(played):
        decision, rolls = race.decision(entry.seat), any(type(event) is Rolled for event in entry.events)
        assert decision
        agrees, here = policy.agrees(race.view(entry.seat), decision, entry.action), None
        if before and (not agrees or (rolls and entry.seat != roller)):
            yield Stretch(roller, before, here := Origin(race.table.copy()))
            before = None
        if rolls and not before:
            roller = entry.seat
            before = here if here and agrees else Origin(race.table.copy(), (entry.seat, entry.action))
        stream, real_stream = race.streams[entry.seat], real.streams[entry.seat]
        stream.key, stream.tosses = real_stream.key, real_stream.tosses
        stream.script = real_stream.script.copy()
        race.apply(entry.seat, entry.action)
    if before:
        yield Stretch(roller, before, Origin(race.table))
