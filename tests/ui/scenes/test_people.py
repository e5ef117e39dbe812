"""The People screen."""

import shutil
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

import pygame
import pytest

from game import storage
from game.modes.cup.standings import Cup, Heat
from game.modes.results import keep_results
from game.play.seats.entrant import Entrant
from game.records import write_record
from game.records.format.files import CourseName
from game.records.progress.file import Kept, progress_text
from game.records.progress.finishes import Finish, Person, Placing
from game.records.progress.people import by_person
from game.records.progress.store import ProgressStore, progress_path
from game.records.saves.library import race_path
from game.rules import Handicap
from game.ui.input.intents import Command
from game.ui.settings import Settings
from tests.records.results import FORMAT_2, finished_race, install_progress
from tools.driving.screens import choose

RELEASED = Path(__file__).parents[2] / "released" / "1.0.0" / "progress.json"


@pytest.fixture
def people(game):
    driver, pad = game
    install_progress(FORMAT_2)
    driver.app.settings.lineup = [Entrant("human", "Sam"), Entrant("human"), Entrant("easy")]
    choose(driver, pad, "People")
    return driver, pad


def races_on_disk():
    return {person.name: own.races for person, own in by_person(ProgressStore(pytest.fail).sync()).items()}


def lobby_on_disk():
    return [each.name for each in Settings.load().lineup]


def score_of(driver, name):
    written = driver.written()
    label = max((item.box for item in written if item.text == name), key=lambda box: box.left)
    return next(item.text for item in written if item.box.left == label.left and item.box.top > label.top)


def test_progress_from_the_first_release_shows_under_its_name(game):
    driver, pad = game
    progress_path().parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(RELEASED, progress_path())
    choose(driver, pad, "People")
    assert {"Оля", "2 races · 1 win"} <= set(driver.words())
    assert progress_path().read_bytes() == RELEASED.read_bytes()


@pytest.mark.parametrize("is_old", [False, True])
def test_a_cup_counts_for_its_winner_and_an_old_one_is_found_among_the_saved_races(game, is_old):
    driver, pad = game
    cup = Cup("one", 3, (Handicap(),) * 2, heats=(Heat("race-1", 10, (2, 1)),) * 2)
    race = finished_race(("human", "human"), cup.tags(), "Оля")
    last = replace(race, runners=(race.runners[0], replace(race.runners[1], name="Sam")))
    middle = replace(
        last, id="middle", began=datetime(2026, 1, 1, tzinfo=UTC), tags=cup.before_last_heat().tags()
    )
    for record in (middle, last):
        if is_old:
            write_record(record, race_path(record.id))
            driver.app.progress.count(record)
        else:
            keep_results(driver.app.progress, record)
    choose(driver, pad, "People")
    assert {"2 races · 2 wins", "2 races · 0 wins · 1 cup"} <= set(driver.words())
    cups = {person.name: own.cups for person, own in by_person(ProgressStore(pytest.fail).sync()).items()}
    assert cups == {"Оля": 0, "Sam": 1}


def test_a_lobby_offers_those_with_results_and_nobody_who_has_been_deleted(people):
    driver, pad = people
    driver.app.settings.regulars = [Entrant("human", "Sam", "bull"), Entrant("human", "Zed")]
    for label in ("Sam", "Delete", "Delete"):
        choose(driver, pad, label)
    driver.app.flow.lobby()
    assert [each.name for each in driver.app.session.seats.state.regulars] == ["Zed", "Оля"]


def test_each_person_has_a_score_against_each_other_and_each_rival(people):
    driver, pad = people
    scores = [score_of(driver, name) for name in ("Pip", "Easy bot", "Bruno")]
    assert scores == ["1 : 1", "1 : 0", "Not met yet"]
    driver.press(pad, Command.DOWN, Command.RIGHT, Command.LEFT)
    assert (driver.scene.person, score_of(driver, "Pip")) == (Person("Sam"), "0 : 1")
    driver.point(driver.find("Player 2").center)
    assert driver.scene.person == Person("Sam")


def test_a_new_name_is_asked_about_and_then_holds_in_the_lobby_too(people):
    driver, pad = people
    for label in ("Sam", "Rename"):
        choose(driver, pad, label)
    driver.type("uel")
    driver.key(pygame.KSCAN_RETURN)
    assert "Rename Sam to Samuel?" in driver.words()
    choose(driver, pad, "Rename")
    assert (driver.scene.person, lobby_on_disk()) == (Person("Samuel"), ["Samuel", "", ""])
    assert races_on_disk() == {"Оля": 3, "Samuel": 2, "": 1, "Kim": 0}


def test_a_name_that_is_taken_asks_about_a_merge(people):
    driver, pad = people
    for label in ("Player 2", "Rename"):
        choose(driver, pad, label)
    driver.type("Kim")
    choose(driver, pad, "Done")
    assert "Merge Player 2 into Kim?" in driver.words()
    choose(driver, pad, "Merge")
    assert (races_on_disk(), lobby_on_disk()) == ({"Оля": 3, "Sam": 2, "Kim": 1}, ["Sam", "Kim", ""])


@pytest.mark.parametrize(
    ("labels", "left"),
    [
        (("Delete",), {"Оля": 3, "": 1, "Kim": 0}),
        (("Merge", "Kim"), {"Оля": 3, "Kim": 2, "": 1}),
    ],
)
def test_a_second_press_cancels_and_only_a_yes_merges_or_deletes(people, labels, left):
    driver, pad = people
    before = races_on_disk()
    for label in ("Sam", *labels):
        choose(driver, pad, label)
    driver.press(pad, Command.CONFIRM)
    assert races_on_disk() == before
    for label in (*labels, labels[0]):
        choose(driver, pad, label)
    assert races_on_disk() == left
    assert "Sam" not in driver.words() + lobby_on_disk()


def test_a_crowd_of_people_and_of_opponents_comes_in_pages(game):
    driver, pad = game
    course, names = (CourseName("mine", "Mine"),), [f"Guest {letter}" for letter in "ABCDEFGHIJKLMN"]
    finishes = [
        Finish(datetime(2027, 1, day, tzinfo=UTC), 9, course, 1, (Placing(0, 1, "Sam"), Placing(1, 2, name)))
        for day, name in enumerate(names, 1)
    ]
    storage.write_text(progress_path(), progress_text(Kept.of(finishes)))
    choose(driver, pad, "People")
    assert "Bruno" not in driver.words()
    driver.click("Page 1 of 2")
    assert "Bruno" in driver.words()
    driver.press(pad, Command.SWITCH)
    assert (driver.scene.person, score_of(driver, "Sam")) == (Person("Guest F"), "0 : 1")
    choose(driver, pad, "Merge")
    driver.press(pad, Command.SWITCH)
    for label in ("Guest N", "Merge"):
        choose(driver, pad, label)
    assert (driver.scene.person, score_of(driver, "Sam")) == (Person("Guest N"), "0 : 2")
