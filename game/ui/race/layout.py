"""Where everything is in a shot. `laying_out` works that out.

The race strip, the side on which each seat sits, and its two big buttons are the same in every shot.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from pygame import Rect

from game.rules import Zone

LARGE_TILE = 400
"""The height from which a broadcast's tile has room for a haul, and keeps its tray in every shot."""

Columns = tuple[Sequence[int], Sequence[int]]
"""The people with a panel, on the left and on the right, from the top down. A broadcast has none."""


class Shot(Enum):
    ROLL = auto()
    RUN = auto()
    SHOP = auto()


def nowhere() -> Rect:
    return Rect(0, 0, 0, 0)


@dataclass(frozen=True)
class PanelLayout:
    """Where a panel's parts go. One that it lacks in this shot has an empty rect."""

    whole: Rect
    name: Rect
    counters: Rect
    hits: Rect
    totals: Rect
    line: Rect = field(default_factory=nowhere)
    """The seat's round in words."""
    tray: Rect = field(default_factory=nowhere)
    rows: Mapping[Zone | None, Rect] = field(default_factory=dict)
    """The dice of each zone, and under None all of them."""
    note: Rect = field(default_factory=nowhere)
    """Where a prompt's words go."""
    sheet: Rect = field(default_factory=nowhere)
    """The most that they may grow to."""
    choices: Rect = field(default_factory=nowhere)
    """A larger place for dice to choose from."""
    footer: Rect = field(default_factory=nowhere)
    tools: tuple[Rect, ...] = ()
    perks: Rect = field(default_factory=nowhere)


@dataclass(frozen=True)
class RaceLayout:
    top: Rect
    stage: Rect
    """What changes most from shot to shot."""
    course: Rect
    news: Rect
    """Where a banner hangs so as to hide nobody's dice."""
    cards: tuple[Rect, ...]
    panels: tuple[PanelLayout, ...]
    bar: Rect
    """A strip along the bottom that the scene asked to have for itself."""
    minimap: Rect | None = None
    gift: Rect | None = None
    """Where someone alone reads what their next fan brings."""
    story: Rect | None = None
    """Where a table that is too large to follow reads what mattered in the round."""
    middle: PanelLayout | None = None
    """Where a broadcast shows the roller who is most worth watching."""
