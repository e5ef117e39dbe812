"""The most that a record may hold. No race comes near these; they keep a damaged file from costing time."""

from game.rules import Gain, Handicap, Numbers
from game.rules.course import Reward, Shortcut, Space
from game.rules.events import Limit
from game.rules.state import Player
from game.rules.steps.step import Step

BYTES = 16 * 2**20
DEPTH = 16

NUMBER = 1_000_000
SMALL_NUMBER = 999
LAPS = 999
COORDINATE = 1e9
YEARS = range(1970, 9000)

_SMALL_CLASSES = (Gain, Handicap, Limit, Numbers, Reward, Step)
_SMALL_FIELDS = {
    Player: ("feet", "water_feet", "limit", "hand_tokens", "swords", "fans"),
    Shortcut: ("money", "feet"),
    Space: ("lines_behind",),
}


def most(cls: type, field: str) -> int | None:
    """The largest whole number that a field may hold. A seed may be any."""
    if field == "seed":
        return None
    return SMALL_NUMBER if issubclass(cls, _SMALL_CLASSES) or field in _SMALL_FIELDS.get(cls, ()) else NUMBER
