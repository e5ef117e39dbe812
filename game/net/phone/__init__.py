"""A page's seat, on the host's side: it describes the screen, and applies the gestures."""

from typing import TYPE_CHECKING

from game.net.member import Member
from game.net.protocol import Json
from game.records.errors import Flaw

if TYPE_CHECKING:
    from game.net.room import Room


class Phone:
    def __init__(self, room: "Room", member: Member) -> None:
        self._room, self._member = room, member

    def greet(self) -> None:
        pass

    def handle(self, message: Json) -> None:
        raise Flaw("kind")

    def advance(self) -> None:
        pass

    def close(self) -> None:
        pass
