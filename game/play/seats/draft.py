"""A draft: the lobby's seats take turns to pick a race's eight cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from game.rules import CARDS, COLOURS, Card, Die
from game.rules.own_cards import Design


@dataclass(frozen=True)
class Pick:
    card_id: str
    seat: int | None = None
    """Whose turn it was. With none, the card was drawn at random."""


@dataclass(frozen=True)
class Draft:
    published: tuple[str, ...]
    """The ids of the published cards on offer, of which each colour has at least one."""
    order: tuple[int, ...]
    """Every seat of the lobby, taken or not, as they pick in the first round."""
    designs: tuple[Design, ...] = ()
    """The own cards on offer, at most one of a colour."""
    picks: tuple[Pick, ...] = ()

    @cached_property
    def cards(self) -> dict[str, Card]:
        """All that were on offer at the start, by id, with the own ones first."""
        cards = [*(design.card() for design in self.designs), *(CARDS[card] for card in self.published)]
        return {card.id: card for card in cards}

    @cached_property
    def picked(self) -> dict[Die, Pick]:
        return {self.cards[pick.card_id].die: pick for pick in self.picks}

    @property
    def is_over(self) -> bool:
        return len(self.picks) == len(COLOURS)

    def of_colour(self, colour: Die) -> list[Card]:
        return [card for card in self.cards.values() if card.die is colour]

    def is_open(self, card_id: str) -> bool:
        return card_id in self.cards and self.cards[card_id].die not in self.picked

    def picker(self, taken: Sequence[int]) -> int | None:
        """Whose turn it is among the `taken` seats, or None once each has had its share.

        The shares are equal, and every second round runs backwards. A newcomer catches up first.
        """
        made = Counter(pick.seat for pick in self.picks)
        due = [seat for seat in self.order if seat in taken and made[seat] < len(COLOURS) // len(taken)]
        if self.is_over or not due:
            return None
        fewest = min(made[seat] for seat in due)
        return [seat for seat in due if made[seat] == fewest][-(fewest % 2)]

    def with_pick(self, card_id: str, seat: int | None) -> "Draft":
        return replace(self, picks=(*self.picks, Pick(card_id, seat)))
