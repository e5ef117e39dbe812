"""From the text of one connection to messages that are safe to act on."""

from typing import Any

from game.net import protocol
from game.net.guest.bounds import check_welcome, checked_room
from game.net.guest.referee import Referee
from game.net.protocol import NOTICE, Admitted, Goodbye, Json, Pong, RoomState
from game.play.link.messages import Ended, Hinted, Notice, Update, Welcome
from game.play.link.wire import MessageReader
from game.play.seats.requests import Signal
from game.records.errors import require
from game.records.format.shapes import KIND

HostMessage = Admitted | Goodbye | Pong | RoomState | Signal | Notice

_LONGEST_TOKEN = 200


class Validator:
    def __init__(self) -> None:
        self._is_admitted = False
        self._room: RoomState | None = None
        self._reader = MessageReader()
        self._welcome: Welcome | None = None
        self._stored_setup: Any = None
        self._referee: Referee | None = None

    def read(self, text: str) -> HostMessage | None:
        """A message, or None to pass it over. For a bad one it raises, most often `Flaw` or `ValueError`."""
        message = protocol.parse(text)
        if message["kind"] == NOTICE:
            return self._notice(message)
        match protocol.class_of(message):
            case protocol.Goodbye:
                return protocol.read(Goodbye, message)
            case protocol.Pong:
                return Pong()
            case protocol.Admitted:
                admitted = protocol.read(Admitted, message)
                require(not self._is_admitted and 0 < len(admitted.token) <= _LONGEST_TOKEN, "token")
                self._is_admitted = True
                return admitted
            case protocol.RoomState:
                require(self._is_admitted, "admitted")
                self._room = checked_room(protocol.read(RoomState, message))
                return self._room
            case cls if cls and issubclass(cls, Signal):
                signal: Signal = protocol.read(cls, message)
                return signal
        return None

    def _notice(self, message: Json) -> Notice | None:
        stored, room = message.get(NOTICE), self._room
        require(type(stored) is dict and room and room.race is not None, NOTICE)
        assert room and stored is not None
        if stored.get(KIND) == "ended":
            # Reading a record runs the rules, so it must not bring a set-up of its own.
            record = stored.get("record")
            require(type(record) is dict and record.get("setup") == self._stored_setup, "record")
        notice = self._reader.notice(protocol.unwrap(message))
        if isinstance(notice, Welcome):
            require((notice.seat, len(notice.handicaps)) == (room.seat, len(room.seating.seats)), "seat")
            check_welcome(notice)
            self._welcome, self._stored_setup, self._referee = notice, stored["setup"], None
        elif self._referee is None:
            require(self._welcome and isinstance(notice, Update), "welcome")
            assert self._welcome and isinstance(notice, Update)
            self._referee = Referee(self._welcome, notice)
        elif isinstance(notice, Update):
            self._referee.follow(notice)
        elif isinstance(notice, Ended):
            self._referee.check_record(notice.record)
        elif isinstance(notice, Hinted) and not self._referee.is_current(notice):
            return None
        return notice
