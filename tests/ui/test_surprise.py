"""Surprise me, in the lobby."""

import pygame
import pytest

from game import paths
from game.courses.generator import LENGTHS, Recipe, generate
from game.courses.library import players_courses
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import choice_json
from game.play.seats.devices import RIGHT_KEYS
from game.ui.input.intents import Command
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.widgets.dialog import Dialog
from tools.driving.screens import choose

LAST = Recipe.of(1)


@pytest.fixture
def surprise(driver):
    """The screen, after a race on a surprise with the second race's cards."""
    driver.drawing, driver.app.settings.reduced_motion = False, True
    driver.app.settings.last_race = choice_json(RaceChoice("race-2").on_course(LAST.id))
    driver.app.flow.title()
    choose(driver, RIGHT_KEYS, "Race")
    driver.press(RIGHT_KEYS, Command.LEFT, Command.CONFIRM, Command.CONFIRM)
    assert driver.scene.recipe == LAST
    return driver.scene


def test_a_course_of_another_length_is_raced_with_the_same_cards_and_leaves_no_map(driver, surprise):
    driver.press(RIGHT_KEYS, Command.DOWN, Command.LEFT)
    shown = generate(surprise.recipe).course
    choose(driver, RIGHT_KEYS, "Race on it")
    setup = driver.showing(LobbyScene).choice.build()
    assert setup.legs == (shown,) and setup.cards == RaceChoice("race-2").build().cards
    assert shown.steps_left[shown.start] in LENGTHS["short"].steps
    assert not list(paths.data_folder().rglob("*.tmx"))


def test_a_course_is_kept_only_when_its_name_is_agreed(driver, surprise):
    choose(driver, RIGHT_KEYS, "Keep it")
    driver.key(pygame.KSCAN_ESCAPE, pygame.K_ESCAPE)
    assert driver.scene is surprise and players_courses() == []
    choose(driver, RIGHT_KEYS, "Keep it")
    driver.type(" II")
    driver.key(pygame.KSCAN_RETURN, pygame.K_RETURN)
    (kept,), made = players_courses(), generate(LAST).course
    assert (kept.course.name, kept.course.spaces, kept.warnings) == (f"{made.name} II", made.spaces, ())
    driver.press(RIGHT_KEYS, Command.CONFIRM)
    assert driver.showing(LobbyScene).choice.course == str(kept.path)


def test_a_course_that_cannot_be_kept_says_why(driver, surprise):
    paths.data_folder().mkdir(parents=True, exist_ok=True)
    paths.courses_folder().write_text("in the way")
    choose(driver, RIGHT_KEYS, "Keep it")
    driver.key(pygame.KSCAN_RETURN, pygame.K_RETURN)
    assert "cannot be saved" in driver.showing(Dialog).message
