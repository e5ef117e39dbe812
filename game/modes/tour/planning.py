"""Who runs at a stop, and what they earn there."""

from collections.abc import Sequence
from dataclasses import replace

from game.cast import RIVALS, RUNNERS
from game.modes.tour.stops import STOPS, TourStop
from game.names import same_name
from game.play.plan import RacePlan
from game.play.seats.entrant import Entrant, with_runners
from game.play.shown.deeds import Deeds, deeds_of
from game.records import Record
from game.records.record import HUMAN
from game.records.tags import counted_seats
from game.rules import Handicap
from game.rules.numbers import BOX_SEATS

MOST_RIDERS = BOX_SEATS - 1
"""The headliner always runs."""


def lineup_at(stop: TourStop, riders: Sequence[Entrant]) -> list[Entrant]:
    """A stop's entrants. Friends take the seats of the weakest rivals, and nobody has a head start.

    Only the headliner takes a runner from a person.
    """
    riders = [replace(rider, handicap=Handicap()) for rider in riders]
    taken = {stop.headliner.runner, *(rider.runner for rider in riders)}
    cast, turn = list(RIVALS.values()), 3 * list(STOPS).index(stop.id)
    guests = [cast[(turn + n) % len(cast)] for n in range(1, len(cast) + 1)]
    free = [rival for rival in guests if rival.runner not in taken]
    rivals = [*free[: MOST_RIDERS - len(riders)], stop.headliner]
    levels = stop.levels[-len(rivals) :]
    bots = [Entrant(rival.at(level)) for rival, level in zip(rivals, levels, strict=True)]
    return with_runners([*riders, *bots])


def remembered_riders(lineup: Sequence[Entrant]) -> list[Entrant]:
    """The people of the lobby's last line-up."""
    return [each for each in lineup if each.is_human][:MOST_RIDERS] or [Entrant(HUMAN, runner=RUNNERS[0])]


def riders_leaving(stop: TourStop, entrants: Sequence[Entrant], lineup: Sequence[Entrant]) -> list[Entrant]:
    """The people of a race there. Whoever came from `lineup` with the headliner's runner has it back."""
    people = [each for each in entrants if each.is_human]
    for number, (now, before) in enumerate(zip(people, remembered_riders(lineup), strict=False)):
        if same_name(before.name, now.name) and before.runner == stop.headliner.runner:
            people[number] = replace(now, runner=before.runner)
    return people


def riders_deeds(record: Record) -> list[Deeds]:
    """The deeds of the people whose results count here."""
    counted = counted_seats(record)
    return [deeds for deeds in deeds_of(record) if deeds.seat in counted]


def feats_earned(stop: TourStop, record: Record) -> dict[int, list[str]]:
    return {
        each.seat: [feat.id for feat in stop.feats if feat.is_earned(each)] for each in riders_deeds(record)
    }


def plan_stop(stop: TourStop, entrants: Sequence[Entrant], seed: int) -> RacePlan:
    return RacePlan(stop.setup(), entrants, seed, stop)
