"""All that a seat's panel offers in the window: its prompt, and what goes round it."""

from dataclasses import dataclass, field, replace

from pygame import Rect

from game.play.prompts.controls import Controls
from game.play.seats.devices import Device
from game.rules import Ask, Buy, Decision, Die, Take


@dataclass(frozen=True)
class PanelControls(Controls):
    status: str = ""
    """The words that are shown where there are no buttons."""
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
    may_hint: bool = True
    may_cheer: bool = False
    mark: str = ""
    """The name of an icon on the portrait of someone who plays from elsewhere."""
    is_away: bool = False
    """Whether the person is away. A panel with no room for a `status` then shows it for its round."""

    @property
    def can_hint(self) -> bool:
        return self.may_hint and self.ask is not None

    def deciding(self, decision: Decision) -> "PanelControls":
        dice = None
        if decision.ask in (Ask.SHOP, Ask.GAIN):
            dice = frozenset(option.die for option in decision.options if isinstance(option, Buy | Take))
        return replace(self, ask=decision.ask, on_offer=dice)
