"""What a person plays with."""

from dataclasses import dataclass
from enum import IntEnum

from game.i18n import _


class Kind(IntEnum):
    MOUSE = 0
    KEYS = 1
    PAD = 2


@dataclass(frozen=True, order=True)
class Device:
    """A pad's `number` is SDL's instance id: a pad that is plugged in again is a new device."""

    kind: Kind
    number: int = 0

    @property
    def label(self) -> str:
        if self.kind is Kind.KEYS:
            return _("Left keys") if self == LEFT_KEYS else _("Right keys")
        return _("Mouse") if self.kind is Kind.MOUSE else _("Gamepad")


MOUSE = Device(Kind.MOUSE)
LEFT_KEYS = Device(Kind.KEYS, 0)
RIGHT_KEYS = Device(Kind.KEYS, 1)
