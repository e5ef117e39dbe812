"""Who is let in, and who they are when they come back."""

import json
import secrets
from dataclasses import dataclass
from itertools import count

from game import __version__, i18n
from game.net import protocol
from game.net.protocol import PROTOCOL, Hello, Json, Program, Reason
from game.net.transport.server import Connection
from game.play.seats.devices import Device, Kind
from game.records.errors import Flaw

_LONGEST_PARTY = 64


@dataclass(eq=False)
class Member:
    """Somebody who has been let in. A member is known by their token, and outlives their connections."""

    token: str
    device: Device
    party: str | None = None
    name: str = ""
    """What they call themselves, or were last called in a seat."""
    is_bot: bool = False
    is_removed: bool = False
    language: str = i18n.SOURCE_LANGUAGE
    auto_push: bool = True
    """Whether a phone's pushes that risk nothing follow by themselves."""
    connection: Connection | None = None

    @property
    def client(self) -> Program:
        return Program.PAGE if self.device.kind is Kind.PHONE else Program.GAME

    def send(self, message: Json | str) -> None:
        """Send a message, if they are connected. One who is away is greeted afresh on their return."""
        if self.connection:
            self.connection.send(message if isinstance(message, str) else json.dumps(message))


class TurnedAway(Exception):
    def __init__(self, reason: Reason) -> None:
        self.reason = reason


class Door:
    def __init__(self, key: str) -> None:
        self.key = key
        self.members: dict[str, Member] = {}
        """Everyone who has been let in, by token."""
        self._numbers = count(1)

    def enrol(self, token: str, client: Program, party: str | None = None) -> Member:
        device = Device(Kind.PHONE if client is Program.PAGE else Kind.OTHER_PC, next(self._numbers))
        own_party = party[:_LONGEST_PARTY] if party and client is Program.GAME else None
        member = self.members[token] = Member(token, device, own_party)
        return member

    def greet(self, message: Json) -> tuple[Hello, Member | None]:
        """A sound hello, and the member who says it, unless it is a newcomer's. Raises `TurnedAway`."""
        hello = _read_hello(message)
        if not secrets.compare_digest(hello.key.encode(errors="replace"), self.key.encode()):
            raise TurnedAway(Reason.WRONG_KEY if hello.key else Reason.NO_KEY)
        # A game works out its own options, so it must have the very same rules.
        if hello.client is Program.GAME and hello.version != __version__:
            is_newer = _numbers_of(hello.version or "") > _numbers_of(__version__)
            raise TurnedAway(Reason.OLDER_HOST if is_newer else Reason.OLDER_GUEST)
        known = self.members.get(hello.token or "")
        if known and known.is_removed:
            raise TurnedAway(Reason.REMOVED)
        return hello, known if known and known.client is hello.client else None


def language_of(hello: Json) -> str:
    """The first of the caller's languages that the game has."""
    asked, known = hello.get("languages"), i18n.languages()
    codes = (str(each).partition("-")[0].lower() for each in (asked if type(asked) is list else ()))
    return next((code for code in codes if code in known), i18n.SOURCE_LANGUAGE)


def _read_hello(message: Json) -> Hello:
    # The number is read first, since another protocol's hello may hold anything else.
    number = message.get("protocol")
    if type(number) is int and number != PROTOCOL:
        raise TurnedAway(Reason.OLDER_HOST if number > PROTOCOL else Reason.OLDER_GUEST)
    try:
        return protocol.read(Hello, {**message, "key": message.get("key") or ""})
    except Flaw:
        raise TurnedAway(Reason.NONSENSE) from None


def _numbers_of(version: str) -> list[int]:
    return [int(part) if part.isdecimal() else 0 for part in version[:40].split(".")]
