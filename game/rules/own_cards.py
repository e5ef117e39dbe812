"""A card that a player has made. It is data in the vocabulary, and never code."""

from dataclasses import dataclass
from itertools import combinations

from game.rules.card import OWN_PREFIX, Card
from game.rules.cards import CARDS
from game.rules.dice import COLOURS, Die
from game.rules.interpreter import written
from game.rules.vocabulary import MOST_CLAUSES, Clause, Fight, clash, wrong_field

PRICES = range(1, 21)
LONGEST_NAME = 24
"""In characters as a reader counts them."""


@dataclass(frozen=True)
class Design:
    """All that makes an own card."""

    name: str
    die: Die
    price: int
    clauses: tuple[Clause, ...]
    fight: Fight | None = None
    """A red card has one, and no other does."""
    picture: str | None = None
    """The id of the published card whose picture it shows. With none, it shows its family's."""

    @classmethod
    def of(cls, card: Card) -> "Design":
        """The design of an own card, or of a published one that has `clauses`."""
        picture = card.picture if card.is_own else card.id
        return cls(card.name, card.die, card.price, card.clauses, card.fight, picture)

    @property
    def is_allowed(self) -> bool:
        return (
            self.die in COLOURS
            and self.price in PRICES
            and 1 <= len(self.clauses) <= MOST_CLAUSES
            and not any(wrong_field(self.die, clause) for clause in self.clauses)
            and not any(clash(*pair) for pair in combinations(self.clauses, 2))
            and (self.fight is not None) == (self.die is Die.RED)
            and (self.picture is None or self.picture in CARDS)
        )

    def card(self) -> Card:
        """The card. It has no words of its own: `game.play.words.cards` makes them from its clauses."""
        about = {"id": OWN_PREFIX + self.die.id, "name": self.name, "price": self.price}
        return written(
            self.die, *self.clauses, fight=self.fight, brief="", text="", picture=self.picture, **about
        )
