"""What a card is made of: a hook for each moment at which an ability can act."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from game.rules.actions import Effect
from game.rules.decisions import Cost
from game.rules.dice import Die
from game.rules.vocabulary import Clause, Fight

if TYPE_CHECKING:
    from game.rules.turn import Turn

Hook = Callable[["Turn"], object]
Condition = Callable[["Turn"], bool]
Contest = Callable[[Sequence[int]], list[int]]
"""Decides a sword fight: from the swords, clockwise from the start die, to the winners' indexes."""
OWN_PREFIX = "own-"
"""The id of a player's own card is this and its colour."""


@dataclass(frozen=True, slots=True)
class Ability:
    """Something that the player may choose to do with an unused symbol in Active."""

    effect: Effect
    do: Hook
    when: Condition | None = None


@dataclass(frozen=True)
class Card:
    """A card. Its hooks run once for each symbol in Active, and the red card's once for each winner.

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
    """Whether credits bring on its `cost` while this is active, so that they are offered and not paid."""
    cost: Cost | None = None
    """What comes with its benefit. A winner of the red card's contest always pays it."""
    must_double: bool = False
    """Whether its doubling of swords cannot be declined."""

    id: str = ""
    """What records, codes and commands call it. It never changes, even if the name does."""
    revision: int = 1
    """The revision of the rules that last corrected it."""

    clauses: tuple[Clause, ...] = field(default=(), compare=False)
    """What the hooks were made from. Empty for a card that the vocabulary cannot hold."""
    fight: Fight | None = field(default=None, compare=False)
    picture: str | None = None
    """The id of another card, whose picture this one shows."""

    @property
    def is_own(self) -> bool:
        return self.id.startswith(OWN_PREFIX)

    @property
    def picture_id(self) -> str:
        return self.picture or self.id

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle the card by its design or its id, since hooks cannot be pickled."""
        from game.rules.own_cards import Design
        from game.rules.revisions import find_card

        if self.is_own:
            return Design.card, (Design.of(self),)
        return find_card, (self.id, self.revision, self.price)
