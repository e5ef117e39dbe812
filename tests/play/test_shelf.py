"""Named set-ups in their folder, those that are not saved, and a player's bans."""

import json
from dataclasses import replace

import pytest

from game import paths
from game.courses.codes import SharedRace, read_code, write_code
from game.courses.setups import PUBLISHED_CARDS
from game.errors import InputError
from game.modes.custom import shelf, unsaved
from game.modes.custom.choice import RaceChoice
from game.modes.custom.preview import is_worth_keeping
from game.rules import Die, Numbers
from tools.driving.own_setups import FRIDAY, FULL_FRIDAY, every_rule_changed

NO_BANS = frozenset()


def names():
    return [each.name for each in shelf.good_setups()]


def test_any_name_gets_a_safe_file_of_its_own():
    given = ["П’ятниця", "金曜日", "../../up", "CON", "🎲", "?!", "a/b", "a:b", ".hidden", "𠜎" * 24]
    saved = [shelf.keep_setup(replace(FRIDAY, name=name)) for name in given]
    assert sorted(names()) == sorted(given)
    assert {each.path.parent for each in saved} == {paths.setups_folder()}
    stems = ["п-ятниця", "金曜日", "up", "con-set-up", "set-up", "set-up-2", "a-b", "a-b-2", "hidden"]
    assert [each.path.stem for each in saved[:-1]] == stems


@pytest.mark.parametrize(("name", "second"), [("Friday", "FRIDAY 2"), ("x" * 24, "X" * 22 + " 2")])
def test_a_different_namesake_gets_a_number_and_the_same_one_is_kept_once(name, second):
    first, other = replace(FRIDAY, name=name), replace(FRIDAY, name=name.upper(), laps=2)
    for choice in (first, other, first, other):
        shelf.keep_setup(choice)
    assert {each.name: each.choice.laps for each in shelf.good_setups()} == {name: None, second: 2}


def test_renaming_moves_the_file_and_replaces_no_other():
    friday, sunday = shelf.keep_setup(FRIDAY), shelf.keep_setup(RaceChoice(name="Sunday"))
    shelf.keep_setup(replace(FRIDAY, name="Sunday"), instead_of=friday)
    assert names() == ["Sunday", "Sunday 2"] and shelf.find_saved("sunday") == sunday
    assert not friday.path.exists()


def test_a_broken_file_is_listed_with_its_reason_and_never_written_over():
    paths.setups_folder().mkdir(parents=True)
    typed = {"format": "cubitos-setup", "version": 1, "rules": {"foot_prize": 3}}
    (paths.setups_folder() / "Friday.json").write_text(json.dumps(typed))
    assert shelf.keep_setup(FRIDAY).path.name == "friday-2.json"
    assert "Did you mean foot_price?" in shelf.saved_setups()[1].reason


def test_a_folder_that_cannot_be_made_gives_the_cause(home):
    home.mkdir()
    paths.setups_folder().write_text("a file where the folder should be")
    with pytest.raises(InputError, match="cannot be saved in"):
        shelf.keep_setup(FRIDAY)


def test_only_a_race_that_would_be_lost_is_set_aside():
    shelf.keep_setup(FRIDAY)
    sprint = RaceChoice(numbers=Numbers(sprint=20))
    for left, chosen in [(FRIDAY, sprint), (sprint, sprint.with_rules_on("race-2")), (RaceChoice(), FRIDAY)]:
        unsaved.set_aside(left, chosen, NO_BANS)
    assert unsaved.unsaved_races() == []
    for laps in range(2, 7):
        unsaved.set_aside(RaceChoice(laps=laps), FRIDAY, NO_BANS)
    assert [each.laps for each in unsaved.unsaved_races()] == [6, 5, 4]


def test_a_whole_course_is_remembered_outside_the_settings():
    kept = unsaved.for_the_settings(every_rule_changed())
    assert len(json.dumps(kept)) < 100 and unsaved.from_the_settings(kept) == every_rule_changed()


def test_the_same_card_stands_in_for_a_ban_on_any_course():
    bans, race = frozenset({"stogie"}), RaceChoice("grand-finale")
    cards = race.with_bans(bans).build().cards
    assert (
        cards[-1].id != "stogie"
        and race.on_course("testing-the-waters").with_bans(bans).build().cards == cards
    )


def test_two_sets_of_bans_never_empty_a_colour():
    *most, last = PUBLISHED_CARDS[-1]
    setup = RaceChoice(bans=frozenset(most)).with_bans(frozenset({last, "rich-dog"})).build()
    assert setup.card(Die.BLUE).id == last and setup.card(Die.BROWN).id != "rich-dog"


@pytest.mark.parametrize(
    ("choice", "setup_id"),
    [
        (RaceChoice("race-2", numbers=Numbers(sprint=30)), "race-2"),
        (RaceChoice("race-1", bans=frozenset({"smelly-cat"})), "race-1"),
        (RaceChoice("race-2", laps=2), "custom"),
        (RaceChoice("race-2", cards=tuple(FULL_FRIDAY.designs)), "custom"),
    ],
)
def test_a_race_runs_under_the_name_that_the_lobby_gave_it(choice, setup_id):
    assert choice.known_as == choice.build().id == setup_id
    assert is_worth_keeping(choice.build())


def test_the_code_of_a_published_race_holds_the_card_that_stands_in_for_a_ban():
    setup = RaceChoice(bans=frozenset({"smelly-cat"})).build()
    assert read_code(write_code(SharedRace(setup, ("human", "easy"), 1))).setup.cards == setup.cards
