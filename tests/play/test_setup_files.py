"""A set-up file, as the game writes it and as a person types it."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game import paths
from game.courses.generator import Recipe, keep
from game.courses.setups import PUBLISHED_CARDS, build_setup
from game.errors import InputError
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import (
    MOST_BYTES,
    choice_from_json,
    choice_json,
    read_setup_file,
    remembered_choice,
    write_setup_file,
)
from game.play.seats.seating import HouseRules
from game.play.words.cards import card_name
from game.play.words.literal import as_written
from game.rules import Die, Gain, Numbers
from game.rules.interpreter import on_run
from game.rules.vocabulary import Deed
from tools.driving.random_setups import random_choice

SAMPLE = Path(__file__).with_name("set-ups") / "format-1.json"
HEAD = {"format": "cubitos-setup", "version": 1}
DOG = {"name": "Turbo Dog", "colour": "brown", "price": 4, "run": {"feet": 2, "coins": 1}}
FRIDAY = HEAD | {
    "name": "Friday",
    "base": "race-1",
    "course": "testing-the-waters",
    "laps": 1,
    "rules": {"limit": 10, "at_risk_from": 3, "foot_price": 3, "purchases": 2},
    "cards": ["fast-cat", DOG],
}


def test_a_typed_file_changes_just_what_it_names():
    setup = choice_from_json(FRIDAY).build()
    assert (setup.id, setup.name, setup.numbers) == ("custom", "Friday", Numbers(limit=10, foot_price=3))
    assert [leg.id for leg in setup.legs] == ["testing-the-waters"]
    cat, dog, *rest = setup.cards
    assert (cat.id, dog.name, dog.price, tuple(rest)) == ("fast-cat", "Turbo Dog", 4, build_setup().cards[2:])
    assert dog.clauses == (on_run(Deed.FEET, 2), on_run(Deed.COINS, 1))


def test_a_file_with_nothing_but_its_format_is_the_first_race():
    assert choice_from_json(HEAD).build() == build_setup()


def test_the_sample_of_format_1_opens_whole():
    choice = read_setup_file(SAMPLE)
    assert choice_json(choice) == json.loads(SAMPLE.read_bytes())
    setup = choice.build()
    assert (setup.name, setup.legs[0].name, len(setup.legs)) == ("П’ятниця", "Garden", 2)
    assert setup.numbers.fan_track == (Gain(credits=2), Gain(), Gain(credits=1, hand_tokens=1))
    assert choice.house_rules == HouseRules(hints=False, idle_seconds=60)
    assert [card.die for card in setup.cards if card.is_own] == [Die.BROWN, Die.RED, Die.YELLOW]


def test_what_is_written_reads_back_the_same():
    for seed in range(40):
        choice = random_choice(seed)
        assert choice_from_json(json.loads(json.dumps(choice_json(choice)))) == choice


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_people_type_and_save_it_is_the_same_file(tmp_path, encoding):
    dog = {"Name": " Turbo  Dog ", "colour": "Brown", "price": "4", "run": [{"feet": 2.0}, {"coins": 1}]}
    typed = FRIDAY | {"rules": {"limit": "10", "Foot price": 3.0}, "cards": ["Fast Cat", dog], "bans": None}
    (tmp_path / "f.json").write_text(json.dumps(typed, indent=1), encoding=encoding, newline="\r\n")
    assert read_setup_file(tmp_path / "f.json") == choice_from_json(FRIDAY)


def test_a_name_stays_text():
    card = choice_from_json(HEAD | {"cards": [DOG | {"name": "[foot] {x}"}]}).build().card(Die.BROWN)
    assert "[" not in card_name(card) and as_written(card_name(card)) == "[foot] {x}"


def test_a_file_holds_a_course_of_ones_own_whose_map_then_goes(tmp_path):
    keep(Recipe.of(3, "short"), tmp_path / "mine.tmx")
    typed = tmp_path / "typed.json"
    typed.write_text(json.dumps(HEAD | {"course": "mine.tmx"}))
    choice = read_setup_file(typed)
    legs = choice.build().legs
    write_setup_file(choice, tmp_path / "whole.json")
    (tmp_path / "mine.tmx").unlink()
    assert read_setup_file(tmp_path / "whole.json").build().legs == legs


def test_a_banned_card_gives_way_unless_it_is_chosen():
    bans = frozenset(PUBLISHED_CARDS[0][:-1])
    assert RaceChoice(bans=bans).build().cards[0].id == "schmutz"
    assert {RaceChoice("random", bans=bans).build(seed).cards[0].id for seed in range(9)} == {"schmutz"}
    assert RaceChoice(cards=("fat-cat",), bans=bans).build().cards[0].id == "fat-cat"


@pytest.mark.parametrize("base", ["race-7", "grand-finale"])
def test_the_choice_of_a_race_builds_it_again(base):
    setup = replace(choice_from_json(FRIDAY), setup_id=base, course=None, laps=None).build()
    assert RaceChoice.of(setup).build() == setup


def test_the_settings_keep_rules_and_cards_when_a_map_has_gone():
    gone = choice_json(replace(choice_from_json(FRIDAY), course=str(paths.courses_folder() / "gone.tmx")))
    assert remembered_choice(gone) == replace(choice_from_json(FRIDAY), course=None)


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"format": "cubitos-race"}, "cubitos-setup"),
        ({"version": 2}, "newer version"),
        ({"version": None}, "version: null is not a whole number"),
        ({"rule": {}}, 'The key "rule" is not allowed here. Did you mean rules?'),
        ({"name": "x" * 25}, "is not a name of 1 to 24 characters"),
        ({"base": "race-8"}, "base: .*Choose from: race-1"),
        ({"course": "nowhere"}, "course: There is no course"),
        ({"course": {"id": "x"}}, "course.geometry: This is not a course"),
        ({"laps": 10}, "laps: 10 is not a whole number from 1 to 9"),
        ({"rules": {"foot_prize": 3}}, "rules: .*Did you mean foot_price"),
        ({"rules": {"foot_price": 0}}, "rules.foot_price: 0 is not a whole number from 1 to 10"),
        ({"rules": {"limit": True}}, "rules.limit: true is not"),
        ({"rules": {"limit": 9.5}}, "rules.limit: 9.5 is not"),
        ({"rules": {"limit": 10**400}}, "rules.limit: 1000.*… is not"),
        ({"rules": {"limit": 9, "Limit": 8}}, "rules.limit: This key is given twice"),
        ({"rules": {"hints": "no"}}, "rules.hints: .*true or false"),
        ({"rules": {"starting_dice": {"light-grey": 0}}}, "rules.starting_dice: That makes 2 dice"),
        ({"rules": {"supply": {"start": 2}}}, "rules.supply: .*Choose from: light-grey"),
        ({"rules": {"fan_track": [{"fans": 1}]}}, r"rules.fan_track\[1\]: .*credits, hand_tokens"),
        ({"rules": {"fan_track": [{}] * 26}}, "rules.fan_track: The list has 26 items, and may have 1 to 25"),
        ({"cards": ["fast-cta"]}, r"cards\[1\]: .*Did you mean fast-cat"),
        ({"cards": ["rich-dog", DOG]}, r"cards\[2\]: There is already a brown card"),
        ({"cards": [DOG | {"price": None}]}, r"cards\[1\].price: This key is missing"),
        ({"cards": [DOG | {"run": None}]}, r"cards\[1\]: A card does 1 to 4 things, not 0"),
        ({"cards": [DOG | {"run": {"feet": 99}}]}, "run.feet: 99 is not a whole number from 1 to 9"),
        ({"cards": [DOG | {"run": {"roll": 2}}]}, 'run: The key "roll" .*Choose from: feet'),
        ({"cards": [DOG | {"run": {"per": "fans"}}]}, "run: This does nothing"),
        ({"cards": [DOG | {"run": {"feet": 1, "if": "power"}}]}, "run.if: .*Choose from: grey"),
        ({"cards": [DOG | {"run": {"fans": 1, "per": "hits"}}]}, "run.per: This cannot go with .*run.fans"),
        (
            {"cards": [DOG | {"run": [{"lose_this": True}] * 2}]},
            r"run\[2\].lose_this: A card cannot have both",
        ),
        ({"cards": [DOG | {"fight": "most"}]}, "fight: Only a red card"),
        ({"cards": [DOG | {"colour": "red", "now": {"roll": 1}}]}, "now: A red card acts only under run"),
        ({"bans": list(PUBLISHED_CARDS[1])}, "bans: Every brown card is banned"),
    ],
)
def test_a_wrong_file_gets_a_line_that_names_the_key_and_what_is_allowed(tmp_path, changes, said):
    (path := tmp_path / "wrong.json").write_text(json.dumps(HEAD | changes))
    with pytest.raises(InputError, match=said) as raised:
        read_setup_file(path)
    assert str(raised.value).startswith(f"{path}: ") and "\n" not in str(raised.value)


def test_a_key_that_is_typed_twice_loses_nothing_silently(tmp_path):
    (path := tmp_path / "twice.json").write_text(json.dumps(FRIDAY).replace('"coins"', '"feet"'))
    with pytest.raises(InputError, match=r"cards\[2\].run.feet: This key is given twice"):
        read_setup_file(path)


def test_an_oversized_file_is_refused_unread(tmp_path):
    (path := tmp_path / "vast.json").write_text(json.dumps(HEAD) + " " * MOST_BYTES)
    with pytest.raises(InputError, match="larger than the limit of 8 MB"):
        read_setup_file(path)
