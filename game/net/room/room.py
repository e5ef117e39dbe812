"""A session that guests can come to. It connects them to its seats and its race, on the thread that plays."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from game import storage
from game.i18n import _
from game.modes.cup.standings import cup_before, cup_of, has_a_race_to_follow
from game.names import clean_name
from game.net import limits, protocol
from game.net.kept_file import Keeper
from game.net.phone.handler import PageHandler
from game.net.phone.spectator import PacedSpectator, Spectator
from game.net.protocol import Json, Program, Reason
from game.net.room.door import Door, Member, TurnedAway, language_of
from game.net.room.file import KeptRoom, describe_room, keep_room, restore_room
from game.net.room.game_handler import GameHandler
from game.net.transport.entrances import Entrances
from game.net.transport.relays import Reach, no_relay
from game.net.transport.server import Connection
from game.play.link.wire import NoticeWriter
from game.play.seats.entrant import Entrant
from game.play.seats.requests import Signal
from game.play.session import Session
from game.records import Record
from game.records.errors import Flaw
from game.records.saves.library import room_path


class Handler(Protocol):
    """What serves one member for as long as the room knows them: a `GameHandler` or a `PageHandler`."""

    def open(self) -> None:
        """Begin afresh, on a new connection."""

    def handle(self, message: Json) -> None:
        """Act on a message. Raises `Flaw` or `ValueError` for nonsense."""

    def announce(self, signal: Signal) -> None: ...

    def advance(self) -> None:
        """Send what is new."""

    def close(self) -> None:
        """Let go of the race, since the connection has ended."""


class Room:
    def __init__(self, entrances: Entrances, session: Session, on_trouble: Callable[[str], object]) -> None:
        """The room closes its `entrances`."""
        self.entrances, self.session, self.seats = entrances, session, session.seats
        self.door = Door(entrances.address.key)
        self.changes = 0
        """Rises whenever the seats change, somebody comes or goes, or the invitation's reach changes."""
        self.is_kept = True
        """Whether each race gets a room's file, which brings it back under the same link."""
        self.language: str | None = None
        """What guests are spoken to in, if not each in their own language."""
        self.race_again: Callable[[], object] | None = None
        """Starts a rematch. It is set while a seated guest may ask for one, having no window to do it in."""
        self.on_no_relay = on_trouble
        self._reach: Reach | None = None
        self.speed: float | None = None
        """How fast the phones are shown a race, if the host has no window to set their pace."""
        self.has_the_record: set[Member] = set()
        self.notices = NoticeWriter()
        self._seating = self.seats.state
        self._counted: object = None
        """Who was there, and in which seats, when the watchers were last counted."""
        self.handlers: dict[Member, Handler] = {}
        self._callers: dict[Connection, Member | None] = {}
        """The member on each connection, in the order that they came, or None once told to go."""
        self._spectator: Spectator | None = None
        self._record: Record | None = None
        """The record of the last race that the room's file was written for."""
        trouble = _("The link cannot be saved: {reason}. After a restart, guests will need a new one.")
        self._keeper = Keeper[tuple[str, KeptRoom]](
            lambda kept: keep_room(*kept), lambda reason: on_trouble(trouble.format(reason=reason))
        )
        session.on_leaving, self.seats.on_signal = self._tell_everyone, self._announce

    @property
    def members(self) -> list[Member]:
        """Everyone who has been let in, in that order, and those who were removed too."""
        return list(self.door.members.values())

    def seat_of(self, member: Member) -> int | None:
        return self.seats.state.seat_of(member.device)

    def party_of(self, member: Member) -> list[Member]:
        """All who came from the member's PC."""
        return [
            each for each in self.members if each is member or (each.party and each.party == member.party)
        ]

    def has_a_stake(self, member: Member) -> bool:
        """Whether anyone at the member's PC has a seat."""
        return any(self.seat_of(each) is not None for each in self.party_of(member))

    def spectator(self) -> Spectator | None:
        """The race as far as it has been shown, which all the phones share."""
        host = self.session.host
        if host and not (self._spectator and self._spectator.host is host):
            self._spectator = (
                PacedSpectator(self.session, host, self.speed)
                if self.speed
                else Spectator(self.session, host)
            )
            self._spectator.catch_up()
        return self._spectator if host else None

    @property
    def _paced(self) -> PacedSpectator | None:
        race = self._spectator
        return race if isinstance(race, PacedSpectator) and race.host is self.session.host else None

    @property
    def is_showing(self) -> bool:
        """Whether the phones are in the middle of being shown something."""
        return bool(self._paced and self._paced.is_busy)

    # What the host does

    def restore(self, kept: KeptRoom, record: Record) -> list[Entrant]:
        """Know a saved race's guests again, and give its entrants with each seat kept for whoever had it."""
        return restore_room(kept, record, self.door, self.seats)

    def remove(self, member: Member) -> None:
        """Send away and keep out a member, with all who came from the same PC."""
        for each in self.party_of(member):
            self._dismiss(each, Reason.REMOVED)
            each.is_removed = True
            self.seats.remove(each.device)
        self.changes += 1

    def readmit(self, member: Member) -> None:
        """Undo `remove`. A seat that is still free is theirs again."""
        for each in self.party_of(member):
            each.is_removed = False
            self.seats.enrol(each.device, is_bot=each.is_bot)
        self.changes += 1

    def disband(self) -> None:
        """Close the room for good: its seats come back to this PC, and Continue will not open it again."""
        self.close()
        self.seats.stop_hosting()
        if self.session.host:
            _delete_file(self.session.host.match.record)

    def close(self) -> None:
        self.session.on_leaving = self.seats.on_signal = None
        if self._paced:
            self._paced.is_watched = False
        try:
            self._tell_everyone()
            for handler in self.handlers.values():
                handler.close()
        finally:
            self.entrances.close()

    # Each frame

    def advance(self) -> bool:
        """Take in the mail, play on and answer, without blocking. True if there is something new to show."""
        before, mail = self.changes, self.entrances.server.take()
        for connection, message in mail:
            self._receive(connection, message)
        if self._reach is not (reach := self.entrances.reach):
            self._reach, self.changes = reach, self.changes + 1
            if reach is Reach.NO_RELAY:
                self.on_no_relay(no_relay())
        if self.session.host and self._connected:
            self.session.host.hide_dice()
        if paced := self._paced:
            paced.is_watched = any(each.client is Program.PAGE for each in self._connected)
            paced.catch_up()
        self.session.advance()
        self._tell_everyone()
        return bool(mail) or self.changes != before

    @property
    def is_in_use(self) -> bool:
        """Whether a guest is connected to a lobby or a race."""
        return bool(self.seats.state.seats and self._connected)

    @property
    def _connected(self) -> list[Member]:
        return [member for member in self._callers.values() if member]

    def _tell_everyone(self) -> None:
        connected = self._connected
        if self._counted != (basis := (self.changes, self.seats.state)):
            watchers = {each.party or each.token for each in connected if not self.has_a_stake(each)}
            self.seats.update(watchers=len(watchers))
            self._counted = basis
        if self._seating is not self.seats.state:
            self._seating, self.changes = self.seats.state, self.changes + 1
            for member in self.members:
                if (seat := self.seat_of(member)) is not None and (entrant := self._seating.seats[seat]):
                    member.name = entrant.name
        # Before anybody is told of a seat, so that a kill cannot take it from them.
        self._keep()
        if self._spectator and self._spectator.host is self.session.host:
            self._spectator.catch_up()
        for member in connected:
            self.handlers[member].advance()

    def _announce(self, signal: Signal) -> None:
        self._tell_everyone()
        for member in self._connected:
            self.handlers[member].announce(signal)

    def _keep(self) -> None:
        """Write the race's room file, and delete that of a finished race which the table has left."""
        earlier, record = self._record, self.session.host.match.record if self.session.host else None
        self._record = record
        if record and self.is_kept:
            self._keeper.keep((record.id, describe_room(self.entrances.address, self.door, self._seating)))
        if earlier and earlier is not record:
            self.has_the_record.clear()
            is_next = record is not None and cup_before(record.tags) == cup_of(earlier)
            is_needed = (record and record.id == earlier.id) or (
                has_a_race_to_follow(earlier) and not is_next
            )
            if earlier.winner is not None and not is_needed:
                _delete_file(earlier)

    # Connections

    def _receive(self, connection: Connection, message: Json | None) -> None:
        if message is None:
            if member := self._callers.pop(connection, None):
                self._lose(member)
        elif connection not in self._callers:
            try:
                self._admit(connection, message)
            except TurnedAway as refusal:
                self._callers[connection] = None
                connection.dismiss(refusal.reason)
        elif member := self._callers[connection]:
            try:
                self.handlers[member].handle(message)
            except (Flaw, ValueError, RecursionError):
                self._dismiss(member, Reason.NONSENSE)

    def _admit(self, connection: Connection, message: Json) -> None:
        connection.language = self.language or language_of(message)
        hello, member = self.door.greet(message)
        if member is None and self.seats.state.is_door_closed:
            raise TurnedAway(Reason.DOOR_CLOSED)
        if member:
            self._dismiss(member, Reason.REPLACED)
        self._make_room_for(member)
        member = member or self.door.enrol(secrets.token_urlsafe(16), hello.client, hello.party)
        member.name, member.is_bot = member.name or clean_name(hello.name or ""), hello.is_bot
        member.auto_push = member.auto_push if hello.auto_push is None else hello.auto_push
        member.connection, member.language, self._callers[connection] = (
            connection,
            connection.language,
            member,
        )
        if member not in self.handlers:
            self.handlers[member] = (PageHandler if member.client is Program.PAGE else GameHandler)(
                self, member
            )
        self.handlers[member].open()
        member.send(protocol.write(protocol.Admitted(member.token)))
        self.seats.enrol(member.device, is_bot=member.is_bot)
        self.seats.connect(member.device)
        self.changes += 1
        self._forget_a_watcher()
        self._tell_everyone()

    def _make_room_for(self, member: Member | None) -> None:
        """With every connection in use, a watcher gives way to one who has a seat, or could claim one."""
        if len(self._connected) < limits.CONNECTIONS:
            return
        is_wanted = (
            self._is_wanted(member) if member else self.seats.state.is_race and not self.seats.state.is_ready
        )
        watcher = next((each for each in self._connected if not self._is_wanted(each)), None)
        if not (is_wanted and watcher):
            raise TurnedAway(Reason.CROWDED)
        self._dismiss(watcher, Reason.CROWDED)

    def _is_wanted(self, member: Member) -> bool:
        return any(self.seats.has_a_right(each.device) for each in self.party_of(member))

    def _forget_a_watcher(self) -> None:
        gone = (
            each for each in self.members if not (each.connection or each.is_removed or self._is_wanted(each))
        )
        if len(self.members) > limits.MEMBERS and (member := next(gone, None)):
            del self.door.members[member.token]
            self.handlers.pop(member, None)
            self.seats.remove(member.device)

    def _dismiss(self, member: Member, reason: Reason) -> None:
        if member.connection:
            self._callers[member.connection] = None
            member.connection.dismiss(reason)
            self._lose(member)

    def _lose(self, member: Member) -> None:
        """Close a member's links, so that nothing piles up for them and no bot waits for their screen."""
        member.connection = None
        self.handlers[member].close()
        self.seats.disconnect(member.device)
        self.changes += 1


def _delete_file(record: Record) -> None:
    with suppress(OSError):
        storage.delete(room_path(record.id))
