"""Writes assets/cards: a picture for each card, and one for each colour that stands in for a new card."""

from pathlib import Path

from game.ui.art.cards import CARD_FOLDER, FAMILY_FOLDER
from tools.art.deck.pictures import FAMILY_PICTURES, PICTURES
from tools.art.deck.staging import compose
from tools.art.files import write_drawings


def drawings() -> dict[Path, str]:
    cards = {
        CARD_FOLDER / f"{card_id}.svg": compose(die, picture)
        for die, family in PICTURES.items()
        for card_id, picture in family.items()
    }
    return cards | {FAMILY_FOLDER / f"{die.id}.svg": compose(die, it) for die, it in FAMILY_PICTURES.items()}


def build() -> None:
    write_drawings(drawings())
