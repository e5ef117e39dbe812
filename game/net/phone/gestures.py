"""What a thumb can do on the page."""

from dataclasses import dataclass
from enum import Enum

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
    NEARER = "nearer"
    FURTHER = "further"
    SIT = "sit"
    STAND = "stand"
    TAKE_BACK = "take-back"
    CHEER = "cheer"


@dataclass(frozen=True)
class Gesture:
    number: int
    """It rises with each one, so that one sent again after a cut is known."""
    turn: int
    """That of the screen that it was made on, so that a double tap does not answer the next question."""
    touch: Touch
    index: int = 0
    """Which chip, card, space, runner or cheer."""
    name: str = ""


def read_gesture(message: dict[str, object]) -> Gesture:
    """Raises `ValueError` for anything that the page would not send."""
    if message.get("kind") != "gesture":
        raise ValueError("a page sends only gestures")

    def count(key: str, default: int | None = None) -> int:
        value = message.get(key, default)
        if type(value) is not int or not 0 <= value < _LARGEST:
            raise ValueError(f"a gesture's {key} is a whole number from 0")
        return value

    touch, name = next((each for each in Touch if each.value == message.get("touch")), None), message.get("name", "")
    if touch is None:
        raise ValueError("a gesture's touch is not one that the game knows")
    if not isinstance(name, str):
        raise ValueError("a name is text")
    return Gesture(count("number"), count("turn"), touch, count("index", 0), name)
