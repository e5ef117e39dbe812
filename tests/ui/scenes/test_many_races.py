"""The title among very many saved races. Work is counted in files, and never timed."""

import os
from pathlib import Path

import pytest

from game import paths, storage
from game.modes.continuing import RACES_IN_A_STEP, latest_unfinished
from game.play.seats.devices import LEFT_KEYS
from game.records import Autosaver, write_record
from game.records.record import new_id
from game.records.saves.index import MOST_RACES
from game.records.saves.library import race_path
from game.ui.input.intents import Command
from tests.records.playing import as_new
from tools.driving.recorded_races import recorded
from tools.measure.library_size import fill_home

RACES = 5 * RACES_IN_A_STEP


@pytest.fixture(scope="module")
def finished():
    return recorded("human", "random", "random", "random")


@pytest.fixture
def work(monkeypatch):
    """The races that are opened, and the folder of races each time that it is listed."""
    done = []

    def count(module, name):
        real = getattr(module, name)

        def counted(path):
            if isinstance(path, Path) and paths.races_folder() in (path, path.parent):
                done.append(path)
            return real(path)

        monkeypatch.setattr(module, name, counted)

    for module, name in ((storage, "open_to_read"), (os, "scandir"), (os, "listdir")):
        count(module, name)
    return done


def title(driver):
    """Open it, and give its labels once it has come to rest."""
    driver.drawing, driver.app.settings.reduced_motion = False, True
    driver.app.flow.title()
    while not driver.app.idle:
        driver.step()
    return [widget.label for widget in driver.scene.focus.widgets]


def test_with_every_race_finished_the_title_scans_once_and_never_again(driver, finished, work):
    fill_home(finished, RACES)
    assert "Continue" not in title(driver)
    assert len(work) > RACES
    work.clear()
    assert "Continue" not in title(driver)
    assert work == []


def test_after_each_race_the_title_opens_that_race_alone(driver, finished, work):
    fill_home(finished, RACES)
    title(driver)
    work.clear()
    for _ in range(MOST_RACES + 2):
        saver = Autosaver(as_new(finished), pytest.fail)
        saver.flush()
        assert {path for path in work if path.suffix} <= {saver.path}
        work.clear()
        assert "Continue" not in title(driver)
        saver.close()
        assert work == [saver.path]
        work.clear()


def test_among_many_unfinished_races_only_the_latest_are_opened(driver, work):
    record = recorded("human", "random", actions=1)
    for _ in range(3 * MOST_RACES):
        write_record(record, race_path(new_id()))
    title(driver)
    work.clear()
    assert "Continue" in title(driver)
    assert latest_unfinished()
    assert len(work) == 2 * MOST_RACES


def test_the_first_scan_is_spread_over_frames_and_leaves_the_focus_where_it_was(driver, finished, work):
    fill_home(finished, RACES)
    write_record(recorded("human", "random", actions=1), race_path("left"))
    driver.app.flow.title()
    assert len([path for path in work if path.suffix]) == RACES_IN_A_STEP
    driver.press(LEFT_KEYS, Command.RIGHT)
    assert "Continue" not in driver.words()
    driver.step(RACES // RACES_IN_A_STEP)
    assert "Continue" in driver.words()
    assert driver.scene.focus.current.label == "Online"
