"""The messages of a room. Each is a JSON object with a `kind`; its values are spelled as in a record."""

import json
from dataclasses import dataclass, field, fields
from typing import Any, TypeVar

from game.i18n import N_, _
from game.play.seats import requests
from game.play.seats.devices import Device
from game.play.seats.seating import Seating
from game.records.errors import Flaw, require
from game.records.format.decoding import Reader
from game.records.format.encoding import encode
from game.rules.dice import Named

PROTOCOL = 2
SOCKET_PATH = "/socket"

Json = dict[str, Any]


class Program(Named):
    """What is at the other end."""

    PAGE = 0
    GAME = 1


@dataclass(frozen=True)
class Hello:
    protocol: int
    key: str
    client: Program
    token: str | None = None
    version: str | None = None
    party: str | None = None
    """A word that all the connections of one PC share."""
    languages: tuple[str, ...] = ()
    name: str | None = None
    is_bot: bool = False
    auto_push: bool | None = None
    """A page's Push while safe, if its person has ever switched that."""


@dataclass(frozen=True)
class Ping:
    pass


@dataclass(frozen=True)
class Pong:
    pass


@dataclass(frozen=True)
class Admitted:
    token: str


class Reason(Named):
    """Why the host ends a connection."""

    WRONG_KEY = 0
    OLDER_GUEST = 1
    OLDER_HOST = 2
    DOOR_CLOSED = 3
    REMOVED = 4
    REPLACED = 5
    CROWDED = 6
    TOO_LARGE = 7
    TOO_FAST = 8
    TOO_SLOW = 9
    NO_HELLO = 10
    NONSENSE = 11
    CLOSED = 12
    NO_KEY = 13

    @property
    def words(self) -> str:
        return _(_REASON_WORDS[self])


_REASON_WORDS = {
    Reason.WRONG_KEY: N_("This link or invitation is wrong, or from an earlier game. Ask for a new one."),
    Reason.OLDER_GUEST: N_("The host has a newer version of Cubitos. Update yours to join."),
    Reason.OLDER_HOST: N_("The host has an older version of Cubitos, and should update it."),
    Reason.DOOR_CLOSED: N_("The host has closed the door to newcomers."),
    Reason.REMOVED: N_("The host has removed you from this game."),
    Reason.REPLACED: N_("Your seat is now open somewhere else."),
    Reason.CROWDED: N_("Too many people are connected to this game."),
    Reason.TOO_LARGE: N_("A message to the host was too large."),
    Reason.TOO_FAST: N_("Too many messages were sent to the host at once."),
    Reason.TOO_SLOW: N_("The connection is too slow to keep up with the race."),
    Reason.NO_HELLO: N_("The key did not reach the host in time."),
    Reason.NONSENSE: N_("The host could not understand a message."),
    Reason.CLOSED: N_("The host has closed the game."),
    Reason.NO_KEY: N_("This link lacks its key, which follows the #. Copy the whole of it again."),
}


@dataclass(frozen=True)
class Goodbye:
    reason: Reason
    text: str


@dataclass(frozen=True)
class RoomState:
    """The room as one game is told of it: at each change, and before the notices of its race."""

    seating: Seating
    device: Device
    """What the seats call the receiver."""
    seat: int | None = None
    race: str | None = None
    """The id of the race's record."""
    tags: dict[str, str] = field(default_factory=dict)
    answered: int = 0
    """How many of this connection's requests to the seats have been dealt with."""


_Message = TypeVar("_Message")
_CLASSES: dict[str, type] = {
    "hello": Hello,
    "sit": requests.Sit,
    "stand": requests.Stand,
    "rename": requests.Rename,
    "choose-runner": requests.ChooseRunner,
    "choose-regular": requests.ChooseRegular,
    "ready": requests.Ready,
    "lend": requests.Lend,
    "judge": requests.Judge,
    "pick-race": requests.PickRace,
    "pick-card": requests.PickCard,
    "cheer": requests.Cheering,
    "nudge": requests.Nudge,
    "reseated": requests.Reseated,
    "ping": Ping,
    "pong": Pong,
    "admitted": Admitted,
    "goodbye": Goodbye,
    "room": RoomState,
}
_KINDS = {cls: kind for kind, cls in _CLASSES.items()}
_READER = Reader()

REQUEST, NOTICE = "request", "notice"
"""The kinds that carry a link's message, under a key of the same name."""


def write(message: object) -> str:
    return json.dumps({"kind": _KINDS[type(message)], **encode(message)})


def wrap_notice(notice: str) -> str:
    """A message that carries a notice of `game.play.link.wire`."""
    return f'{{"kind": "{NOTICE}", "{NOTICE}": {notice}}}'


def wrap_request(race: str | None, request: str) -> str:
    """A request that names its race, so that the host can pass over one that comes too late."""
    return json.dumps({"kind": REQUEST, "race": race, REQUEST: json.loads(request)})


def unwrap(message: Json) -> str:
    return json.dumps(message.get(message["kind"]))


def parse(text: str) -> Json:
    """The JSON object of a message. Raises `Flaw` unless it has a `kind`."""
    try:
        message: Json = json.loads(text)
    except (ValueError, RecursionError):
        raise Flaw from None
    require(type(message) is dict and type(message.get("kind")) is str, "kind")
    return message


def class_of(message: Json) -> type | None:
    return _CLASSES.get(message["kind"])


def read(cls: type[_Message], message: Json) -> _Message:
    """A message as its class, without any keys that the class lacks. Raises `Flaw`."""
    require(class_of(message) is cls, "kind")
    known = {each.name for each in fields(cls)}  # type: ignore[arg-type]
    value: _Message = _READER.decoder(cls)({key: message[key] for key in known & message.keys()})
    return value


def goodbye(reason: Reason) -> str:
    return write(Goodbye(reason, reason.words))
