"""The rules as they stood before each correction, so that an old race keeps its own.

docs/dev/design.md says how to make a correction.
"""

from dataclasses import fields, replace
from typing import Any

from game.rules.card import Card
from game.rules.cards import CARDS
from game.rules.cards.superseded import SUPERSEDED
from game.rules.dice import FACES, Die, Face
from game.rules.numbers import Numbers
from game.rules.setup import Setup

_START_DIE_WITH_A_COIN = (Face.FOOT, Face.TWO_COINS, Face.COIN, *[Face.BLANK] * 3)
_FIRST_FACES = tuple(_START_DIE_WITH_A_COIN if die is Die.START else FACES[die] for die in Die)

EVERY_NUMBERS = (Numbers(), Numbers(faces=_FIRST_FACES, revision=1))
"""The present `Numbers`, and those that a correction replaced."""

REVISION = max(*(card.revision for card in CARDS.values()), Numbers().revision)
"""The present revision of the rules."""

_REDRAWN_AFTER = {
    2: ("nothing-goes-right", "ahead-of-the-curve", "testing-the-waters", "still-waters-run-deep"),
}
"""The courses whose layouts were replaced after each revision. `maps/revision-N` keeps them."""


def old_layout(course_id: str, revision: int) -> int | None:
    """The last revision in which a course lay as it did in this one, or None if it still does."""
    later = (last for last, ids in _REDRAWN_AFTER.items() if revision <= last and course_id in ids)
    return min(later, default=None)


def every_face(die: Die) -> set[Face]:
    """What a kind of die can show, today or in an old race."""
    return {face for numbers in EVERY_NUMBERS for face in numbers.faces[die]}


def every_card() -> list[Card]:
    """Today's cards, and each as it was before a correction."""
    return [*CARDS.values(), *SUPERSEDED]


def find_card(card_id: str, revision: int, price: int | None = None) -> Card:
    """The card as that revision had it, at its own price or another. Raises `LookupError`."""
    versions = [card for card in every_card() if card.id == card_id and card.revision <= revision]
    if not versions or revision > REVISION:
        raise LookupError(f"revision {revision} of the rules has no card {card_id!r}")
    card = max(versions, key=lambda version: version.revision)
    return card if price in (None, card.price) else replace(card, price=price)


def find_numbers(revision: int) -> Numbers:
    versions = [numbers for numbers in EVERY_NUMBERS if numbers.revision <= revision]
    return max(versions, key=lambda version: version.revision)


def changed_numbers(numbers: Numbers) -> dict[str, Any]:
    """The fields that differ from the box's in the same revision, with their values."""
    boxed = find_numbers(numbers.revision)
    held = ((each.name, getattr(numbers, each.name)) for each in fields(Numbers))
    return {name: value for name, value in held if value != getattr(boxed, name)}


def under_revision(setup: Setup, revision: int) -> Setup:
    """The same laps, house rules and own cards, with the rest as that revision has it.

    Raises `LookupError`.
    """
    cards = tuple(card if card.is_own else find_card(card.id, revision) for card in setup.cards)
    numbers = replace(find_numbers(revision), **changed_numbers(setup.numbers))
    return replace(setup, cards=cards, numbers=numbers)
