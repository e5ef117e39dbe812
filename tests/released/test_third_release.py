"""What version 3.0.0 wrote in a Season and a listed cup. If a test fails, mend the game, and never a file."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest

from game.modes.cup.planning import setup_ahead
from game.modes.cup.standings import cup_of
from game.modes.custom.card_box import read_box
from game.modes.custom.shelf import good_setups
from game.modes.season.career import read_career
from game.modes.season.saving import note_race, reopen
from game.records import Match, check, saved_races
from game.ui.settings import Settings
from tests.records.playing import play

FOLDER = Path(__file__).with_name("3.0.0")


@pytest.fixture(autouse=True)
def players_files(home):
    shutil.copytree(FOLDER, home)


def test_the_season_goes_on_with_its_race_beside_the_one_that_was_won():
    career = read_career()
    assert (career.best_tier("fox"), len(career.perks_won_with), career.under_way.tier) == (1, 5, 2)
    record = reopen(career.under_way.id).record
    assert (len(record.entries), check(record).divergence) == (30, None)
    assert note_race(play(Match.resume(record)).record).number == 2


def test_the_weekly_season_waits_with_its_date():
    weekly = read_career().weekly(date(2027, 2, 1))
    assert (weekly.week, weekly.began.date()) == ("2026-W53", date(2027, 1, 1))


def test_the_cup_goes_on_through_its_list():
    record = saved_races()[1].opened()
    assert (record.setup.name, record.setup.numbers.foot_price, check(record).divergence) == (
        "Friday",
        3,
        None,
    )
    cup = cup_of(play(Match.resume(record)).record)
    assert [(each.setup_id, each.name) for each in cup.listed][1:] == [("race-2", None), ("custom", "Friday")]
    assert setup_ahead(cup, 0).id == "race-2"


def test_the_set_up_and_its_card_open():
    ((card,), (saved,)) = read_box().cards, good_setups()
    assert (saved.name, saved.choice.cards, saved.choice.bans) == ("Friday", (card,), {"rich-dog"})
    assert (card.name, card.price, len(card.clauses)) == ("Turbo Dog", 7, 2)


def test_settings_open_whole():
    stored, opened = json.loads((FOLDER / "settings.json").read_bytes()), Settings.load().to_json()
    assert {key: opened[key] for key in stored} == stored
