"""Who runs at a stop, and what they earn there."""

from collections.abc import Sequence

from game.cast import RIVALS
from game.play.deeds import deeds_of
from game.play.lineup import Entrant, with_runners
from game.play.tour.stops import STOPS, Stop, stop_of
from game.records import Record
from game.rules.setup import MOST_SEATS

MOST_RIDERS = MOST_SEATS - 1
"""The host always runs."""


def lineup_at(stop: Stop, riders: Sequence[Entrant]) -> list[Entrant]:
    """Friends take the seats of the weakest rivals. Only the host takes a runner from a person."""
    taken = {stop.host.runner, *(rider.runner for rider in riders)}
    cast, turn = list(RIVALS.values()), 3 * list(STOPS).index(stop.id)
    guests = [cast[(turn + n) % len(cast)] for n in range(1, len(cast) + 1)]
    free = [rival for rival in guests if rival.runner not in taken]
    rivals = [*free[: MOST_RIDERS - len(riders)], stop.host]
    levels = stop.levels[-len(rivals) :]
    bots = [Entrant(rival.at(level)) for rival, level in zip(rivals, levels, strict=True)]
    return with_runners([*riders, *bots])


def feats_earned(record: Record) -> dict[int, list[str]]:
    """The ids, by seat, whether or not that seat's result counts."""
    stop = stop_of(record.tags)
    if stop is None or record.winner is None:
        return {}
    return {
        deeds.seat: [feat.id for feat in stop.feats if feat.is_earned(deeds)] for deeds in deeds_of(record)
    }
