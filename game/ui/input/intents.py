"""What a player means by a press, whatever made it."""

from dataclasses import dataclass
from enum import Enum, IntEnum, auto

from game.i18n import _


class Command(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    PASS = auto()
    BACK = auto()
    EXPLAIN = auto()
    HINT = auto()
    SWITCH = auto()
    OVERVIEW = auto()
    MENU = auto()
    ERASE = auto()
    """Backspace, in a text field."""
    POINT = auto()
    CLICK = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()


DIRECTIONS = {Command.UP: (0, -1), Command.DOWN: (0, 1), Command.LEFT: (-1, 0), Command.RIGHT: (1, 0)}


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


@dataclass(frozen=True)
class Intent:
    """All that the mouse does has a `position`, in the pixels of the surface that scenes draw on.

    `repeat` marks a direction or an ERASE that is held down, and a POINT made with the button held (a drag).
    """

    device: Device
    command: Command
    position: tuple[int, int] | None = None
    repeat: bool = False

    @property
    def is_press(self) -> bool:
        """Whether a key or button went down, as against a movement or a repeat."""
        return not self.repeat and self.command not in (Command.POINT, Command.WHEEL_UP, Command.WHEEL_DOWN)
