"""How a course is refused, and how a message quotes what its maker typed."""

from game.errors import InputError

_LONGEST_QUOTE = 60


class CourseError(InputError):
    """A file is not a course. The message names the cell or object, and what to change in Tiled."""


def one_line(text: object, longest: int = _LONGEST_QUOTE) -> str:
    """Text from a file, made safe to print: short, and with no control characters."""
    shown = "".join(c if c.isprintable() else " " for c in str(text).strip()[: longest + 1])
    return shown if len(shown) <= longest else shown[: longest - 1] + "…"
