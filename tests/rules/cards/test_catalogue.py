"""What holds for all the cards."""

import re
import textwrap

import pytest

from game.paths import ASSETS
from game.rules import CARDS, Face, Gain, revisions
from game.rules.cards import FAMILIES
from game.rules.dice import FACES
from tests.rules.position import position

# Names and prices, in the order of the seven races.
PUBLISHED = {
    "white": {
        "Smelly Cat": 5,
        "Cat Tastrophy": 4,
        "Fat Cat": 5,
        "Dope Cat": 5,
        "Broken Cow": 3,
        "Fast Cat": 5,
        "Schmutz": 5,
    },
    "brown": {
        "Rich Dog": 2,
        "Captain Bark": 2,
        "Wizard": 3,
        "Dapper Doggie": 3,
        "Dr. Livingstone": 3,
        "Mr. Dog": 2,
        "Muggles": 3,
    },
    "red": {
        "Mr. Soldier": 3,
        "Punch Guy": 2,
        "Supah General!": 8,
        "Jacques Couteau": 3,
        "Champion": 8,
        "Crabby": 2,
        "El Bandito": 6,
    },
    "green": {
        "Rock On": 4,
        "Piña Cubelada": 2,
        "Keep On Rollin'": 2,
        "Pineapple Rocks": 3,
        "Up to 11": 5,
        "Rolling Stoned": 4,
        "Punk Fruit": 4,
    },
    "orange": {
        "Dugout": 7,
        "Reliever Beaver": 5,
        "Benchwarmer": 2,
        "Batter Beaver": 5,
        "Mr. Bats": 5,
        "The Babe": 8,
        "Pinch Eater": 2,
    },
    "purple": {
        "Rollosaurus": 12,
        "Dancing Dino": 12,
        "Cubasaurus": 9,
        "Wikiwiki Dinosaur": 14,
        "You Bet Jurassican": 12,
        "Shimmy Shimmy Dino": 13,
        "Pronto Bronto": 11,
    },
    "yellow": {
        "Reckless Cheese": 10,
        "The Big Cheese": 9,
        "Ledercheesen": 7,
        "Stinky Cheese": 9,
        "Bad Cheese": 6,
        "The Cheese Stands Alone": 9,
        "Cheese Boy": 7,
    },
    "blue": {
        "Bob": 5,
        "Undercover Fish": 9,
        "Llama-Rama": 8,
        "Bahama Llama": 7,
        "Llama Shaman": 8,
        "Stogie": 6,
        "Chilly McChillster": 8,
    },
}
ICON = re.compile(r"\[([a-z-]+)\]")
BRIEF_WIDTH = 19

every_card = pytest.mark.parametrize("card", CARDS.values(), ids=CARDS)
every_version = pytest.mark.parametrize("card", revisions.every_card(), ids=lambda c: f"{c.id}@{c.revision}")


def test_the_cards_are_the_published_ones_in_race_order():
    cards = [(card.die.id, card.name, card.price) for family in FAMILIES for card in family[:7]]
    assert cards == [(colour, *card) for colour, family in PUBLISHED.items() for card in family.items()]


def test_every_card_has_an_id_of_its_own_that_a_command_and_a_file_name_can_hold():
    assert len(CARDS) == sum(map(len, FAMILIES))
    assert all(re.fullmatch(r"[a-z][a-z0-9-]*", card_id) for card_id in CARDS)


@every_version
def test_a_brief_fits_two_short_lines(card):
    lines = [
        line for part in ICON.sub("##", card.brief).split("\n") for line in textwrap.wrap(part, BRIEF_WIDTH)
    ]
    assert 1 <= len(lines) <= 2


@every_version
def test_every_icon_in_the_wording_exists(card):
    icons = {path.stem for path in (ASSETS / "icons").iterdir()}
    assert set(ICON.findall(card.brief + card.text)) <= icons


@every_card
def test_a_bust_forfeits_the_ability_and_its_musts(card):
    face = "power" if Face.POWER in FACES[card.die] else "symbol"
    me = position([card.id], active=f"{card.die.id}:{face}*3", roll="light").push("miss").finish_round()
    assert (me.gained, me.pool) == (Gain(credits=2, fans=1), f"{card.die.id}*3 light")


@pytest.mark.parametrize(
    "card",
    [card.id for card in CARDS.values() if Face.POWER in FACES[card.die] and "[power]" not in card.text],
)
def test_with_no_power_part_a_power_symbol_is_a_plain_one(card):
    def play(face):
        colour = CARDS[card].die.id
        stated = {
            "active": "brown orange light",
            "draw": "light*5 dark*2",
            "fans": 6,
            "course": "S c2 . . . F",
        }
        me = position([card], roll=f"{colour} light*3", **stated).push(f"{colour}:{face}")
        while me.race.round == 1 and me.asked is not None:
            me.play(me.options[0])
        return me.gained, me.pool.held, me.table.triggered

    assert play("power") == play("symbol")
