"""What a card is made of: a hook for each moment at which an ability can act."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.rules.actions import Effect
from game.rules.dice import Die

if TYPE_CHECKING:
    from game.rules.turn import Turn

Hook = Callable[["Turn"], object]
Condition = Callable[["Turn"], bool]
Contest = Callable[[Sequence[int]], list[int]]
"""From the swords, listed clockwise from the start die, to the winners' positions in that list."""


@dataclass(frozen=True, slots=True)
class Ability:
    """Something that the player may choose to do with an unused symbol in Active."""

    effect: Effect
    do: Hook
    when: Condition | None = None


@dataclass(frozen=True)
class Card:
    """Hooks run once for each symbol in Active, and the red card's once for each winner of its contest.

    `brief` fits a card in the shop and `text` says it all; in both, `[foot]` stands for an icon.
    """

    die: Die
    name: str
    price: int
    brief: str
    text: str

    # The Roll phase.
    now: Hook | None = None
    before_push: Ability | None = None
    after_push: Hook | None = None
    rescue: Ability | None = None
    keeps_on_bust: tuple[Die, ...] = ()

    # The Run phase, in order.
    run_roll: Hook | None = None
    run_roll_when: Condition | None = None
    power_doubles_swords: bool = False
    power_sword: int = 1
    contest: Contest | None = None
    on_win: Hook | None = None
    fans: Hook | None = None
    run: Hook | None = None
    after_move: Hook | None = None
    after_move_when: Condition | None = None

    takes_dice: int = 0
    """The most dice, or rewards of spaces, that one such die can take from the supply in a round."""
    punishes_credits: bool = False
    """Credits can hurt while this is active, so they are offered and not just paid."""

    @cached_property
    def id(self) -> str:
        plain = unicodedata.normalize("NFKD", self.name.lower())
        return re.sub(r"[^a-z0-9 -]", "", plain).replace(" ", "-")

    def __reduce__(self) -> tuple[Any, ...]:
        return _shipped_card, (self.id, self.price)


def _shipped_card(card_id: str, price: int) -> Card:
    """Hooks cannot be pickled, so a worker process looks the card up."""
    from game.rules.cards import CARDS

    return CARDS[card_id] if CARDS[card_id].price == price else replace(CARDS[card_id], price=price)
