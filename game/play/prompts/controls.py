"""A prompt as data: what a seat is offered at this moment, for any screen to draw."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.rules import Die, Face, Place


@dataclass(frozen=True)
class BigButton:
    """One of the panel's two big buttons."""

    label: str
    detail: str = ""
    brief: str = ""
    """A shorter text, for when the `detail` does not fit."""
    enabled: bool = True
    danger: bool = False
    is_a_list: bool = False
    """Whether the `brief` may lose its end, on a button too narrow for it even in the smallest type."""


@dataclass(frozen=True)
class Chip:
    """One thing to choose: a die face or a runner's, some words, or both."""

    face: tuple[Die, Face] | None = None
    label: str = ""
    badge: str = ""
    """The name of a small icon in its corner."""
    count: str = ""
    dim: bool = False
    caption: str = ""
    """The badge in a word, for a screen that has the room."""
    seat: int | None = None
    """The seat whose runner's face it shows. The `label` is then the runner's name."""
    name: str = ""
    """What a screen reader calls it, but for its count. Empty where the `label` says it all."""


@dataclass(frozen=True)
class Sheet:
    """The question, and what there is to choose from."""

    title: str = ""
    chips: tuple[Chip, ...] = ()
    focus: int | None = None
    counting: bool = False
    """Whether each chip holds a number that up and down change."""
    text: str = ""
    other_texts: tuple[str, ...] = ()
    """The other chips' texts. Room is kept for the longest, so no chip moves from under the mouse."""
    faces: Die | None = None
    """A die whose six faces are shown."""
    whose: int | None = None
    """The seat whose die that is, if it may not be the reader's."""
    tip: str = ""
    inset: bool = False
    """Whether it holds a piece of the course."""
    is_aside: bool = False
    """Whether its chips are an extra, and not what the seat is asked."""


@dataclass(frozen=True)
class Lights:
    """The places that are lit for a seat to choose, each with its price."""

    prices: Mapping[Place, int]
    cursor: Place | None
    """The place in focus. None where the places only show how far the hits so far would reach."""
    route: tuple[Place, ...] = ()
    behind: Mapping[Place, int] = field(default_factory=dict)
    """The stops that lose ground. They can be chosen too, but do not ask for the eye."""


@dataclass(frozen=True)
class Controls:
    primary: BigButton | None = None
    secondary: BigButton | None = None
    sheet: Sheet | None = None
    card: Die | None = None
    """The card that the seat has in focus, to buy or to take."""
    lights: Lights | None = field(default=None, compare=False)
