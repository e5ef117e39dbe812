"""A room with no window to give it frames."""

import time
from collections.abc import Callable
from functools import partial

from game.modes.cup.planning import bots_pick, open_pick, plan_next, standing_offer
from game.modes.cup.standings import Cup, cup_of
from game.net.protocol import Program
from game.net.room.room import Room
from game.play.seats.seating import RacePick
from game.records import Record

_BUSY_SECONDS, _QUIET_SECONDS = 0.005, 0.5
_STRAGGLER_SECONDS = 10.0
PICK_SECONDS, CARDS_SECONDS = 90.0, 30.0
"""Between a cup's races: the longest wait for a pick, and the time to read the picked race's cards."""


def serve(room: Room, until: Callable[[], bool]) -> None:
    """Run the room. It sleeps while nothing is due, so a race can stay open for days."""
    while True:
        was_busy = _is_busy(room)
        has_changed = room.advance()
        if until():
            return
        room.entrances.server.wait(
            _BUSY_SECONDS if was_busy or has_changed or _is_busy(room) else _QUIET_SECONDS
        )


def serve_to_the_end(room: Room) -> Record:
    """Run the race and the rest of its cup, and give the last record. Nobody can hold up a next race."""
    while True:
        host = room.session.host
        assert host
        serve(room, until=partial(getattr, host, "is_over"))
        cup = cup_of(host.match.record)
        if cup is None or cup.is_over:
            return host.match.record
        offer = _wait_for_pick(room, cup)
        room.session.start(plan_next(cup, room.seats.state.entrants, offer, room.session))


def _wait_for_pick(room: Room, cup: Cup) -> int:
    """The picked offer, once its cards have been up for a while. The host picks for one who is too slow."""
    seats, speed = room.seats, room.speed or 1.0

    def standing() -> int | None:
        return standing_offer(cup, seats.state.entrants, seats.state.pick)

    open_pick(cup, seats)
    serve(room, until=lambda: not room.is_showing)
    pick_by = time.monotonic() + PICK_SECONDS / speed
    serve(room, until=lambda: standing() is not None or time.monotonic() > pick_by)
    picked = standing()
    offer = bots_pick(cup) if picked is None else picked
    seats.update(pick=RacePick(cup.picker, offer, is_overruled=picked is None, is_shown=True))
    start_at = time.monotonic() + CARDS_SECONDS / speed
    serve(room, until=lambda: time.monotonic() > start_at)
    return offer


def see_guests_off(room: Room) -> None:
    """Before closing on a finished race, give a guest who has dropped a moment to fetch the record.

    The phones get as long to see the finish.
    """
    deadline = time.monotonic() + _STRAGGLER_SECONDS

    def all_have_it() -> bool:
        seated = (each for each in room.members if room.seat_of(each) is not None)
        return all(each in room.has_the_record for each in seated if each.client is Program.GAME)

    serve(room, until=lambda: (all_have_it() and not _is_busy(room)) or time.monotonic() > deadline)


def _is_busy(room: Room) -> bool:
    return room.is_showing or (room.session.host is not None and room.session.host.is_busy)
