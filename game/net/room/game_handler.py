"""Serves another copy of the game: its requests go to the seats and the host, and their news comes back."""

from collections import deque
from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from game.modes.results import open_tags
from game.net import protocol
from game.net.protocol import REQUEST, Json, RoomState
from game.net.room.door import Member
from game.play.link.host import Host, LocalLink
from game.play.link.messages import Ended, Notice, Seen, Update, Welcome
from game.play.link.wire import MessageReader
from game.play.seats.requests import SeatRequest, Signal
from game.play.seats.seating import Seating
from game.records.errors import Flaw
from game.records.record import without_file

if TYPE_CHECKING:
    from game.net.room.room import Room


class GameHandler:
    def __init__(self, room: "Room", member: Member) -> None:
        self._room, self._member = room, member
        self._state: RoomState | None = None
        self._basis: object = None
        """What that state was made from."""
        self._answered = 0
        self._host: Host | None = None
        self._link: LocalLink | None = None
        self._reader = MessageReader()
        self._has_sent_record = False
        self._unsaved: deque[Notice] = deque()
        """Notices held back, since a guest must see no roll that a killed host would roll again."""

    def open(self) -> None:
        self._state, self._basis, self._answered = None, None, 0

    def close(self) -> None:
        self._relink(None, None)

    def announce(self, signal: Signal) -> None:
        self._member.send(protocol.write(signal))

    def handle(self, message: Json) -> None:
        if message["kind"] == REQUEST:
            self._pass_on(message)
        elif (cls := protocol.class_of(message)) and issubclass(cls, SeatRequest):
            request: SeatRequest = protocol.read(cls, message)
            self._answered += 1
            self._room.seats.request(self._member.device, request)
        else:
            raise Flaw("kind")

    def _pass_on(self, message: Json) -> None:
        self.advance()  # The seat may have just changed hands.
        # One that was meant for the race before this may name places that this one lacks.
        if self._host and self._link and message.get("race") == self._host.match.record.id:
            request = self._reader.request(protocol.unwrap(message))
            # Sent is not received: the line may be cut while the record is on its way.
            if self._has_sent_record and request == Seen(self._host.number):
                self._room.has_the_record.add(self._member)
            # Bots wait for no mere watcher.
            if not isinstance(request, Seen) or self._room.has_a_stake(self._member):
                self._link.send(request)

    def advance(self) -> None:
        host = self._room.session.host
        if self._basis != (basis := (self._room.seats.state, host, self._answered)):
            self._basis = basis
            self._tell_the_room()
        assert self._state
        seat = self._state.seat
        if host is not self._host or (self._link and self._link.seat != seat):
            self._relink(host, seat)
        if host and self._link:
            self._unsaved += self._link.poll()
            self._send_what_is_saved(host.saved_number)

    def _tell_the_room(self) -> None:
        member, host = self._member, self._room.session.host
        seat, record = self._room.seat_of(member), host.match.record if host else None
        race, tags = (record.id, open_tags(record.tags)) if record else (None, {})
        state = RoomState(
            _without_files(self._room.seats.state), member.device, seat, race, tags, self._answered
        )
        if state != self._state:
            self._state = state
            member.send(protocol.write(state))

    def _send_what_is_saved(self, saved: int) -> None:
        while self._unsaved and not (
            isinstance(update := self._unsaved[0], Update) and update.number > saved
        ):
            notice = self._unsaved.popleft()
            self._member.send(protocol.wrap_notice(self._room.notices.write(notice)))
            self._has_sent_record |= isinstance(notice, Ended)

    def _relink(self, host: Host | None, seat: int | None) -> None:
        if self._link:
            self._link.close()
        self._unsaved.clear()
        self._has_sent_record = False
        self._host, self._link = host, host.link(seat, drives=False) if host else None
        if self._link:
            welcome = self._link.inbox[0]
            assert isinstance(welcome, Welcome)
            self._reader.follow(welcome)


@lru_cache(maxsize=1)
def _without_files(seating: Seating) -> Seating:
    """The seats with each bot of one's own known by its class alone, since its file is nobody's business."""
    seats = (each and replace(each, player=without_file(each.player)) for each in seating.seats)
    return replace(seating, seats=tuple(seats))
