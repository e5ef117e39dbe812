"""The most that a record may hold. No race comes near these; they keep a damaged file from costing time."""

from game.rules import Numbers
from game.rules.course import Reward, Shortcut
from game.rules.steps.step import Step

BYTES = 16 * 2**20
DEPTH = 16

NUMBER = 1_000_000
SMALL_NUMBER = 999
LAPS = 999
COORDINATE = 1e9
YEARS = range(1970, 9000)

_SMALL_CLASSES = (Numbers, Reward, Shortcut, Step)


def most(cls: type, field: str) -> int | None:
    """The largest whole number that a field may hold. It is small where the rules' work grows with it."""
    if field in ("seed", "decision", "answered", "by"):
        return None
    is_small = issubclass(cls, _SMALL_CLASSES) or field == "water_feet"
    return SMALL_NUMBER if is_small and field != "exit" else NUMBER
