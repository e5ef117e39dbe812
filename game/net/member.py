"""Someone whom a room has let in."""

import json
import math
from dataclasses import dataclass, field
from typing import Protocol

from game.i18n import SOURCE_LANGUAGE
from game.net.protocol import Json, Program
from game.net.server import Connection
from game.play.devices import Device, Kind


class Attendant(Protocol):
    """What looks after one connection of a member: a `Relay` for a game, a `Phone` for a page."""

    def handle(self, message: Json) -> None:
        """Raises `Flaw` or `ValueError` for nonsense."""

    def advance(self) -> None:
        """Called as the member connects, and then in every frame."""

    def close(self) -> None: ...


@dataclass(eq=False)
class Member:
    """The token decides everything. A member outlives its connections, and holds at most one seat."""

    token: str
    number: int
    client: Program
    party: str | None = None
    name: str = ""
    language: str = SOURCE_LANGUAGE
    connection: Connection | None = None
    cheered_at: float = -math.inf
    device: Device = field(init=False)

    def __post_init__(self) -> None:
        self.device = Device(Kind.PHONE if self.client is Program.PAGE else Kind.AFAR, self.number)

    def send(self, message: Json | str) -> None:
        """Nothing is kept for a member who is away: they are greeted afresh."""
        if self.connection:
            self.connection.send(message if isinstance(message, str) else json.dumps(message))
