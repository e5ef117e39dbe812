"""New, Edit in Tiled and Show the folder, and maps that are loaded again as they are saved."""

import subprocess
import sys
import time

import pygame
import pytest

from game import paths
from game.courses.library import find_course
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import choice_json
from game.modes.tour.stops import FIRST_TOUR
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS
from game.ui.desktop import programs
from game.ui.input.intents import Command
from game.ui.scenes.lobby.riders import RidersScene
from game.ui.widgets.dialog import Dialog
from tests.courses.maps import mark, sketch, write

posix = pytest.mark.skipif(sys.platform == "win32", reason="The stand-in is a shell script")


@pytest.fixture
def chosen(driver):
    driver.drawing, driver.app.settings.reduced_motion = False, True
    return []


def save(root, name="mine.tmx"):
    return write(root, paths.courses_folder(), name)


def open_list(driver, chosen):
    driver.app.flow.own_courses(RaceChoice(), chosen.append)


def shown(driver):
    return " ".join(driver.words())


@pytest.fixture
def install(driver, tmp_path, monkeypatch):
    """Makes a shell script the only program that there is."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(programs, "install_folders", list)
    monkeypatch.setattr(programs, "Popen", subprocess.Popen)

    def install(name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    return install


def press_and_await(driver, label):
    tasks = len(driver.app.background_tasks)
    driver.click(label)
    deadline = time.monotonic() + 30
    while len(driver.app.background_tasks) > tasks and time.monotonic() < deadline:
        time.sleep(0.005)
        driver.step(dt=0)


def test_new_makes_a_named_course_that_is_ready_to_edit_and_to_race(driver, chosen):
    for number in range(8):
        save(sketch("stf"), f"{number}.tmx")
    open_list(driver, chosen)
    driver.click("New")
    driver.type("The long way round")
    driver.key(pygame.KSCAN_RETURN, pygame.K_RETURN)
    assert driver.scene.focus.current.label == "Edit in Tiled" and "Ready to race" in shown(driver)
    driver.press(RIGHT_KEYS, Command.LEFT, Command.CONFIRM)
    assert chosen[0].build().legs[0].name == "The long way round"


def test_new_can_be_cancelled(driver, chosen):
    open_list(driver, chosen)
    driver.click("New")
    driver.type("Loop")
    driver.click("Cancel")
    assert not list(paths.courses_folder().iterdir())


def test_a_save_shows_its_course_with_its_warning_or_its_refusal(driver, chosen):
    save(sketch("stf"), "first.tmx")
    save(sketch("stf"))
    open_list(driver, chosen)
    root = sketch("stttf")
    mark(root, "fann", 2, 0)
    save(root)
    driver.wait(1.5)
    assert "4 steps" in shown(driver) and "Did you mean “fan”?" in shown(driver)
    save(sketch("st.f"))
    driver.wait(1.5)
    assert "No dry route" in shown(driver)
    (paths.courses_folder() / "mine.tmx").unlink()
    driver.wait(1.5)
    assert "Ready to race" in shown(driver) and "mine" not in shown(driver)


def test_a_map_is_left_alone_while_it_is_being_written(driver, chosen):
    whole = save(sketch("stttf")).read_bytes()
    path = save(sketch("stf"))
    open_list(driver, chosen)
    for length in range(0, 400, 50):
        path.write_bytes(whole[:length])
        driver.wait(0.3)
        assert driver.scene.focus.current.label == "mine"
    driver.wait(1.5)
    assert "is damaged" in shown(driver)
    path.write_bytes(whole)
    driver.wait(1.5)
    assert "4 steps" in shown(driver)


def test_new_scenery_shows_though_the_course_is_the_same(driver, chosen):
    save(sketch("stf", backgroundcolor="#ff0000"))
    open_list(driver, chosen)
    spot = driver.app.metrics.rect(830, 460, 1, 1).topleft
    for colour in ("#ff0000", "#0000ff"):
        save(sketch("stf", backgroundcolor=colour))
        driver.wait(1.5)
        driver.app.render()
        assert driver.app.window.surface.get_at(spot) == pygame.Color(colour)


def test_the_lobby_follows_its_map_and_stops_watching_when_it_closes(driver, chosen):
    path = save(sketch("stf"))
    driver.app.flow.lobby()
    driver.post(pygame.DROPFILE, file=str(path))
    save(sketch("st.f"))
    driver.wait(1.5)
    assert "No dry route" in driver.app.toasts.messages[-1]
    root = sketch("stttf")
    mark(root, "fann", 2, 0)
    save(root)
    driver.wait(1.5)
    assert "Did you mean “fan”?" in driver.app.toasts.messages[-1]
    assert driver.scene._setup.legs == (find_course("mine").course,)
    driver.app.pop()
    assert not driver.app.background_tasks


def test_a_stop_of_the_tour_ignores_the_last_map_that_was_raced(driver, chosen):
    driver.app.settings.last_race = choice_json(RaceChoice(course=str(save(sketch("stf")))))
    riders = driver.open(RidersScene(driver.app, LEFT_KEYS, FIRST_TOUR[0]))
    save(sketch("sttf"))
    driver.wait(1.5)
    assert riders._setup == FIRST_TOUR[0].setup() and not driver.app.toasts.messages


@posix
@pytest.mark.parametrize(
    ("platform", "label", "program", "arguments"),
    [
        ("linux", "Edit in Tiled", "tiled", ["моя траса.tmx"]),
        ("linux", "Edit in Tiled", "org.mapeditor.Tiled", ["моя траса.tmx"]),
        ("linux", "Show the folder", "xdg-open", [""]),
        ("darwin", "Edit in Tiled", "open", ["-a", "Tiled", "моя траса.tmx"]),
        ("darwin", "Show the folder", "open", [""]),
    ],
)
def test_a_program_gets_the_file_even_of_a_broken_course(
    driver, chosen, install, tmp_path, monkeypatch, platform, label, program, arguments
):
    install(program, f'printf "%s\\n" "$@" > "{tmp_path}/told"')
    save(sketch("s.f"), "моя траса.tmx")
    open_list(driver, chosen)
    monkeypatch.setattr(sys, "platform", platform)
    press_and_await(driver, label)
    told = (tmp_path / "told").read_text(encoding="utf-8").splitlines()
    assert told == [*arguments[:-1], str(paths.courses_folder() / arguments[-1])]
    assert not isinstance(driver.scene, Dialog) and not driver.app.toasts.messages


@posix
@pytest.mark.parametrize(
    ("platform", "failing", "title"),
    [
        ("linux", "other", "was not found"),
        ("linux", "tiled", "did not start"),
        ("darwin", "open", "was not found"),
    ],
)
def test_without_tiled_the_player_is_told_where_to_get_it(
    driver, chosen, install, monkeypatch, platform, failing, title
):
    install(failing, "exit 1")
    save(sketch("stf"))
    open_list(driver, chosen)
    monkeypatch.setattr(sys, "platform", platform)
    press_and_await(driver, "Show the folder")
    assert driver.app.toasts.messages == ["The folder cannot be opened from here."]
    press_and_await(driver, "Edit in Tiled")
    assert driver.scene.title == f"Tiled {title}" and "mapeditor.org" in driver.scene.message


@pytest.mark.skipif(sys.platform != "linux", reason="Only a Linux build sets this path")
def test_a_builds_libraries_are_kept_from_tiled(driver, chosen, install, tmp_path, monkeypatch):
    install("tiled", f'echo "$LD_LIBRARY_PATH" > "{tmp_path}/told"')
    save(sketch("stf"))
    open_list(driver, chosen)
    monkeypatch.setattr(sys, "_MEIPASS", "/build", raising=False)
    monkeypatch.setenv("LD_LIBRARY_PATH", "/build:/own")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/own")
    press_and_await(driver, "Edit in Tiled")
    assert (tmp_path / "told").read_text() == "/own\n"
