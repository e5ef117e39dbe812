"""A whole race in a real window, by the X server's own mouse and key events."""

import json
import os
import subprocess
import sys

import pytest

from game.play.seats.entrant import Entrant
from game.records.record import HUMAN
from game.rules import Handicap
from game.ui.settings import Settings
from tests.programs import require


@pytest.fixture
def display():
    """Xvfb picks a free number, and writes it once it is ready."""
    require("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@pytest.mark.parametrize(("hands", "device"), [("mouse", "Mouse"), ("keys", "Right keys")])
def test_a_race_from_the_title_screen_to_the_results(display, pytestconfig, hands, device):
    # A bot with a head start ends the race in fewer rounds.
    lineup = [Entrant(HUMAN), Entrant("easy", handicap=Handicap(10, 3))]
    Settings(language="en", tutorial_offered=True, lineup=lineup).save()
    result = subprocess.run(
        [sys.executable, "-m", "tests.ui.x_player", hands],
        env=os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"},
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert result.returncode == 0, result.stderr
    report = json.loads(result.stdout)
    assert report["scenes"] == ["TitleScene", "LobbyScene", "RaceScene", "ResultsScene"]
    assert report["devices"] == [device]
    assert report["winner"] in (0, 1)
    assert report["choices"] > 10


SAVER = """
import ctypes, time, pygame
from game.ui.desktop.window import Window

window, x11, saver = Window((200, 200)), ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXss.so.1")
x11.XOpenDisplay.restype, x11.XDefaultRootWindow.restype = ctypes.c_void_p, ctypes.c_ulong
display, info = ctypes.c_void_p(x11.XOpenDisplay(None)), (ctypes.c_int * 16)()

def comes_on_within(tenths):
    for _ in range(tenths):
        pygame.event.get()
        time.sleep(0.1)
        saver.XScreenSaverQueryInfo(display, ctypes.c_ulong(x11.XDefaultRootWindow(display)), info)
        if info[2] == 1:
            return True

window.keep_awake(True)
x11.XSetScreenSaver(display, 1, 1, True, True)
assert not comes_on_within(20)
window.keep_awake(False)
assert comes_on_within(200)
"""


def test_the_x_servers_screen_saver_is_held_off_and_then_let_go(display):
    no_desktop = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    subprocess.run([sys.executable, "-c", SAVER], env=os.environ | no_desktop, check=True, timeout=120)


@pytest.mark.parametrize(
    ("layout", "legends"),
    [
        ("us", "W A Q E SPACE"),
        ("fr", "Z Q A E SPACE"),
        ("us(dvorak)", ", A ' . SPACE"),
        ("ua", "W A Q E SPACE"),
        ("il", "W A Q E SPACE"),
    ],
)
def test_keys_have_their_layouts_names_and_a_paste_gains_no_letter(display, pytestconfig, layout, legends):
    require("setxkbmap")
    environment = os.environ | {"DISPLAY": display, "SDL_VIDEODRIVER": "x11"}
    subprocess.run(["setxkbmap", layout], env=environment, check=True)
    command = [sys.executable, "-m", "tests.ui.x_typist"]
    report = subprocess.check_output(command, env=environment, cwd=pytestconfig.rootpath, timeout=120)
    assert json.loads(report.splitlines()[-1]) == [legends, "pasted "]
