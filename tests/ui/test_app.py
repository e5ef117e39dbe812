import os
import subprocess
import sys

import pygame
import pytest

from game import paths
from game.errors import InputError
from game.play.seats.devices import LEFT_KEYS
from game.play.seats.entrant import Entrant, with_runners
from game.play.seats.lobby import fixed_lobby
from game.ui.app import App
from game.ui.desktop.window import opening_size
from game.ui.flow import Flow
from game.ui.input.intents import Command
from game.ui.scene import Scene


class Diarist(Scene):
    def __init__(self, app, name, diary):
        super().__init__(app)
        self.note = lambda what: diary.append(f"{name} {what}")

    def layout(self):
        self.note(f"laid out {self.metrics.size[0]}")

    def resume(self):
        self.note("resumed")

    def handle(self, intent):
        self.note(intent.command.name)

    def draw(self, pen):
        pen.fill("white")

    def close(self):
        self.note("closed")


class Overlay(Scene):
    overlay = True
    still = True


def test_scenes_are_laid_out_when_seen_and_closed_from_the_top(driver):
    app, diary = driver.app, []
    app.push(Diarist(app, "a", diary))
    app.push(Diarist(app, "b", diary))
    driver.resize((1600, 900))
    app.pop()
    app.push(Diarist(app, "c", diary))
    app.replace(Diarist(app, "d", diary))
    app.reset(Scene(app))
    assert diary == [
        *(
            "a laid out 1280",
            "b laid out 1280",
            "b laid out 1600",
            "b closed",
            "a laid out 1600",
            "a resumed",
        ),
        *("c laid out 1600", "c closed", "d laid out 1600", "d closed", "a closed"),
    ]


def test_a_transition_does_not_lock_input(driver):
    diary = []
    driver.open(Scene(driver.app))
    driver.open(Diarist(driver.app, "a", diary))
    driver.press(LEFT_KEYS, Command.CONFIRM)
    assert driver.app.stack.fading
    assert diary[-1] == "a CONFIRM"


def test_an_overlay_dims_the_scene_beneath_even_after_a_resize(driver):
    driver.open(Diarist(driver.app, "a", []))
    driver.open(Overlay(driver.app))
    driver.resize((1600, 900))
    assert 60 < driver.app.window.surface.get_at((1500, 800)).r < 120


def test_the_game_sleeps_only_when_nothing_would_change(driver):
    app = driver.app
    driver.open(Scene(app))
    states = [app.idle]
    for change in (
        lambda: driver.post(pygame.WINDOWMINIMIZED),
        lambda: driver.post(pygame.WINDOWRESTORED),
        lambda: (driver.open(Overlay(app)), driver.wait(0.5)),
        lambda: app.toast("Hello"),
        lambda: driver.wait(5, dt=1),
        lambda: driver.hold(LEFT_KEYS, Command.DOWN),
    ):
        change()
        states.append(app.idle)
    assert states == [False, True, False, True, False, True, False]


def test_alt_enter_and_f11_switch_full_screen_and_confirm_nothing(driver):
    diary = []
    driver.open(Diarist(driver.app, "a", diary))
    driver.key(pygame.KSCAN_RETURN, mod=pygame.KMOD_LALT)
    assert driver.app.window.surface.size == pygame.display.get_desktop_sizes()[0]
    driver.key(pygame.KSCAN_F11)
    assert driver.app.window.surface.size == (1280, 720)
    assert "a CONFIRM" not in diary


def test_closing_the_window_closes_the_scenes():
    app, diary = App(Flow, (1280, 720)), []
    app.push(Diarist(app, "race", diary))
    pygame.event.post(pygame.Event(pygame.QUIT))
    assert (app.run(), diary[-1]) == (0, "race closed")


def test_an_error_closes_every_scene_and_says_where_the_log_and_saves_are(capsys):
    class Broken(Scene):
        def update(self, dt):
            raise ZeroDivisionError("first")

        def close(self):
            raise KeyError("second")

    app, diary = App(Flow, (1280, 720)), []
    app.push(Diarist(app, "race", diary))
    app.push(Broken(app))
    assert (app.run(), diary[-1]) == (1, "race closed")
    (log,) = paths.logs_folder().iterdir()
    assert "ZeroDivisionError: first" in log.read_text()
    assert "KeyError: 'second'" in log.read_text()
    told = capsys.readouterr().err
    assert str(log) in told
    assert str(paths.races_folder()) in told


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux runs with no display")
def test_with_no_display_it_points_to_simulate(tmp_path):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    environment = {key: value for key, value in os.environ.items() if key not in unset}
    environment["XDG_RUNTIME_DIR"] = str(tmp_path)
    command = [sys.executable, "-c", "from game.ui.desktop.window import Window; Window()"]
    result = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert "InputError: There is no display" in result.stderr
    assert "cubitos simulate" in result.stderr


@pytest.mark.parametrize(
    ("desktop", "size"),
    [
        ((1920, 1080), (1600, 900)),
        ((1280, 800), (1280, 720)),
        ((3440, 1440), (2133, 1200)),
        ((1024, 768), (1024, 576)),
    ],
)
def test_the_window_opens_inside_the_desktop(desktop, size):
    assert opening_size(desktop) == size


@pytest.mark.parametrize(("bot", "is_replaced"), [("hard", False), ("mine.py:Mine", True)])
def test_only_a_bot_of_ones_own_is_said_to_be_replaced(driver, bot, is_replaced):
    driver.app.flow.title()
    driver.app.session.open_lobby(*fixed_lobby(with_runners([Entrant("easy"), Entrant(bot)])))
    driver.app.session.on_bot_failure(InputError("It stopped."))
    driver.step()
    (told,) = (words for words in driver.words() if "It stopped." in words)
    assert ("plays in its place" in told) == is_replaced
