"""What a person plays with."""

from dataclasses import dataclass
from typing import assert_never

from game.i18n import _
from game.rules.dice import Named


class Kind(Named):
    MOUSE = 0
    KEYS = 1
    PAD = 2
    PHONE = 3
    OTHER_PC = 4


_REMOTE = Kind.PHONE, Kind.OTHER_PC


@dataclass(frozen=True, order=True)
class Device:
    """One of this PC's controllers, or a guest. A pad that is plugged in again is a new device."""

    kind: Kind
    number: int = 0

    @property
    def is_remote(self) -> bool:
        return self.kind in _REMOTE

    @property
    def label(self) -> str:
        match self.kind:
            case Kind.MOUSE:
                return _("Mouse")
            case Kind.KEYS:
                return _("Left keys") if self == LEFT_KEYS else _("Right keys")
            case Kind.PAD:
                return _("Gamepad")
            case Kind.PHONE:
                return _("Phone")
            case Kind.OTHER_PC:
                return _("Online")
            case _:
                assert_never(self.kind)


MOUSE = Device(Kind.MOUSE)
LEFT_KEYS = Device(Kind.KEYS, 0)
RIGHT_KEYS = Device(Kind.KEYS, 1)
NO_PHONE_YET = Device(Kind.PHONE, 0)
"""What holds the seat of a person who has no room at this PC's screen, until a guest claims it."""
