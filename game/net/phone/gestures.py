"""What a thumb can do on the page."""

from dataclasses import dataclass
from enum import Enum

from game.net.protocol import Json
from game.records.errors import require

_LARGEST = 2**53
"""JavaScript counts no further."""


class Touch(Enum):
    CONFIRM = "confirm"
    PASS = "pass"
    UNDO = "undo"
    HINT = "hint"
    CHIP = "chip"
    MORE = "more"
    FEWER = "fewer"
    CARD = "card"
    SPACE = "space"
    STOP = "stop"
    NEARER = "nearer"
    FURTHER = "further"
    STAND = "stand"
    NAME = "name"
    RUNNER = "runner"
    REGULAR = "regular"
    READY = "ready"
    CHEER = "cheer"
    NUDGE = "nudge"
    SEAT = "seat"
    AUTO_PUSH = "auto-push"
    AGAIN = "again"
    PICK_RACE = "pick-race"
    PICK_CARD = "pick-card"
    AGREE = "agree"
    REFUSE = "refuse"

    @property
    def is_timeless(self) -> bool:
        """Whether it means the same whatever the screen has gone on to ask."""
        return self in (
            Touch.NAME,
            Touch.RUNNER,
            Touch.CHEER,
            Touch.NUDGE,
            Touch.AGREE,
            Touch.REFUSE,
            Touch.AUTO_PUSH,
        )


@dataclass(frozen=True)
class Gesture:
    number: int
    """A count that rises with each gesture, so that one sent again after a cut is known."""
    turn: int
    """The turn of the screen that it was made on, so that a late tap does not answer the next question."""
    touch: Touch
    index: int = 0
    """Which chip, card, space, listed stop, runner, cheer, race, seat or claimant; for a switch, 1 is on."""
    name: str = ""


def read_gesture(message: Json) -> Gesture:
    """A page's message. Raises `Flaw` or `ValueError` for anything that the page would not send."""
    require(message["kind"] == "gesture", "kind")

    def count(key: str, default: int = -1) -> int:
        value: int = message.get(key, default)
        require(type(value) is int and 0 <= value < _LARGEST, key)
        return value

    name = message.get("name", "")
    require(type(name) is str, "name")
    return Gesture(count("number"), count("turn"), Touch(message.get("touch")), count("index", 0), name)
