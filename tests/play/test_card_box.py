"""The player's box of own cards."""

import json
from dataclasses import replace

import pytest

from game import storage
from game.errors import InputError
from game.modes.custom.card_box import Box, box_path, delete_card, keep_card, read_box
from game.rules import CARDS
from game.rules.own_cards import Design

CAT, DOG = Design.of(CARDS["smelly-cat"]), Design.of(CARDS["muggles"])


def test_cards_are_kept_once_replaced_and_deleted():
    assert read_box() == Box(())
    for design in (CAT, DOG, CAT):
        keep_card(design)
    assert read_box() == Box((CAT, DOG))
    keep_card(dearer := replace(DOG, price=9), replacing=DOG)
    assert read_box() == Box((dearer, CAT))
    delete_card(CAT)
    assert read_box() == Box((dearer,))


def test_a_damaged_card_stays_in_the_file_while_the_others_work():
    damaged = {"name": "Odd", "colour": "white", "price": 3, "run": {"feet": 1, "if": "hits"}}
    storage.write_text(box_path(), json.dumps({"format": "cubitos-cards", "version": 1, "cards": [damaged]}))
    keep_card(CAT)
    assert read_box().cards == (CAT,)
    assert "cards[2].run.if: This die is one itself, so add at_least" in read_box().trouble
    assert damaged in json.loads(box_path().read_text())["cards"]


@pytest.mark.parametrize(
    ("stored", "why"),
    [
        ('{"format": "cubitos-cards", "version": 1, "cards": [{"na', "cut off at line 1"),
        ('{"format": "cubitos-cards", "version": 2, "cards": []}', "version"),
        ("[]", "is not an object"),
    ],
)
def test_a_damaged_file_is_never_written_over(stored, why):
    storage.write_text(box_path(), stored)
    assert why in read_box().trouble and str(box_path()) in read_box().trouble
    for change in (keep_card, delete_card):
        with pytest.raises(InputError, match=why):
            change(CAT)
    assert box_path().read_text() == stored
