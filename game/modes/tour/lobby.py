"""The lobby of a stop, where only the people can be chosen."""

from collections.abc import Sequence
from dataclasses import replace

from game.modes.tour.planning import MOST_RIDERS, lineup_at, remembered_riders
from game.modes.tour.stops import TourStop
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant, Presence
from game.play.seats.lobby import Arranger, usual_lobby
from game.play.seats.seating import Seating

HEADLINERS_SEAT = MOST_RIDERS


def stop_lobby(stop: TourStop, lineup: Sequence[Entrant], opener: Device) -> tuple[Seating, Arranger]:
    """The seats for the people of a line-up, with the stop's rivals in the rest."""

    def arrange(before: Seating, after: Seating) -> Seating:
        seats = after.entrants
        if not any(each.is_human for each in seats):
            # The last rider's seat waits for somebody else.
            seats = [
                replace(each, name=each.name * each.is_local, device=None, presence=Presence.VACANT)
                if each.is_human
                else each
                for each in before.entrants
            ]
        riders = [each for each in seats if each.is_human]
        rivals = iter(lineup_at(stop, riders)[len(riders) :])
        return replace(after, seats=tuple(each if each.is_human else next(rivals) for each in seats))

    lobby = usual_lobby(lineup_at(stop, remembered_riders(lineup)), opener)
    return replace(lobby, seats=tuple(lobby.entrants), is_fixed=True, reserved=(HEADLINERS_SEAT,)), arrange
