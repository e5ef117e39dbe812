"""The cards, one module for each colour. Each module lists its seven in the order of the published races."""

from game.rules.card import Card
from game.rules.cards import blue, brown, green, orange, purple, red, white, yellow

FAMILIES: tuple[tuple[Card, ...], ...] = tuple(
    module.CARDS for module in (white, brown, red, green, orange, purple, yellow, blue)
)
CARDS: dict[str, Card] = {card.id: card for family in FAMILIES for card in family}
