"""All that a seat's panel offers in the window: its prompt, and what goes round it."""

from dataclasses import dataclass, field

from pygame import Rect

from game.play.controls import Controls
from game.play.devices import Device
from game.rules import Ask, Die


@dataclass(frozen=True)
class PanelControls(Controls):
    status: str = ""
    """Shown where there are no buttons."""
    device: Device | None = None
    """Whose button hints to show."""
    can_undo: bool = False
    tools: bool = False
    ask: Ask | None = None
    """What the seat is deciding."""
    on_offer: frozenset[Die] | None = None
    """The dice that the seat may buy or take, while that is its decision."""
    is_hinting: bool = False
    ring: Rect | None = field(default=None, compare=False)
    """What the seat is having explained."""
