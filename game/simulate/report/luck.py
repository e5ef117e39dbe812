"""What the rolls gave every seat.

A roll's luck is the chances after it less the chances before it, both from rollouts with fair dice. So it
averages zero however wrong the judge is. While a seat plays as the rollouts do, one roll's after is the next
one's before, so only the two ends of such a stretch are worked out.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from game.bots.learned.appraiser import Appraiser
from game.bots.learned.arrays import Floats
from game.records import Record
from game.records.record import Entry
from game.rules import Ask, Race
from game.rules.events import Rolled
from game.rules.state import Stage
from game.rules.stream import seeded_number
from game.simulate.report.figures import Moment
from game.simulate.report.rollouts import SIDES, Origin, Policy, Rollouts

WORK = 5000
"""A race's rollouts, each counted by what it costs. It is a count and not a time, so a report repeats."""
_MOST_ROLLOUTS = 120
_COST_OF_EXACT_PUSHES = 3
_ENDING, _MOST_ENDING_ROUNDS = 3.5, 5
"""With fewer rounds left than this, a rule of thumb pushes too badly to stand for a good player."""

Played = tuple[Race, Entry]
"""An entry and the race before it."""


class _Stretch(NamedTuple):
    seat: int
    before: Origin
    after: Origin


def luck_of(record: Record, races: Sequence[Race], rounds: Sequence[Moment], appraiser: Appraiser) -> Floats:
    """`[who rolled, whose chance]`. `races` holds the race before each entry."""
    seats = len(record.runners)
    played = zip(races, record.entries, strict=False)
    by_round = {number: list(each) for number, each in groupby(played, lambda pair: pair[0].round)}
    left = {number: appraiser.rounds_left(each[0][0].table) for number, each in by_round.items()}
    ending = [number for number in by_round if left[number] < _ENDING][-_MOST_ENDING_ROUNDS:]
    policies = {number: Policy(appraiser, exact_pushes=number in ending) for number in by_round}
    stretches = {number: list(_stretches(by_round[number], policies[number])) for number in by_round}
    origins = {n: {id(o): o for each in stretches[n] for o in (each.before, each.after)} for n in by_round}
    stakes = {number: _stakes(rounds[number - 1], left[number]) for number in by_round}
    costs = {number: (seats + 1) * (_COST_OF_EXACT_PUSHES if number in ending else 1) for number in by_round}
    work = sum(stakes[number] * costs[number] * len(origins[number]) for number in by_round)
    luck = np.zeros((seats, seats))
    for number, policy in policies.items():
        count = round(min(_MOST_ROLLOUTS, max(2, WORK * stakes[number] / work)))
        seed = seeded_number(f"{record.seed}:luck:{number}", 2**63)
        rollouts = Rollouts(appraiser, policy, seats, count - count % SIDES or count, seed)
        chances = {key: rollouts.chances(origin, number) for key, origin in origins[number].items()}
        for seat, before, after in stretches[number]:
            luck[seat] += chances[id(after)] - chances[id(before)]
    return luck


def _stakes(moment: Moment, rounds_left: float) -> float:
    """Roughly how far a round can move the chances: most in an open race, and near its end."""
    openness = 0.01 + sum(chance * (1 - chance) for chance in moment.win_chance)
    return float(openness / max(1, rounds_left) ** 0.5)


def _seat_by_seat(played: Sequence[Played]) -> list[Played]:
    """Seats roll apart from each other, so the Roll phase is put in the order in which they finished it."""
    rolling = [(race, entry) for race, entry in played if race.table.stage is Stage.ROLL]
    finished = {entry.seat: n for n, (_, entry) in enumerate(rolling)}
    return [*sorted(rolling, key=lambda pair: finished[pair[1].seat]), *played[len(rolling) :]]


def _stretches(played: Sequence[Played], policy: Policy) -> Iterator[_Stretch]:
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
            yield _Stretch(roller, before, here := Origin(race.table.copy()))
            before = None
        if rolls and not before:
            roller = entry.seat
            before = here if here and agrees else Origin(race.table.copy(), (entry.seat, entry.action))
        stream, real_stream = race.streams[entry.seat], real.streams[entry.seat]
        stream.key, stream.tosses, stream.script = (
            real_stream.key,
            real_stream.tosses,
            real_stream.script.copy(),
        )
        race.apply(entry.seat, entry.action)
    if before:
        yield _Stretch(roller, before, Origin(race.table))
