"""A whole race in a real window, by the X server's own mouse and key events."""

import json
import os
import subprocess
import sys

import pytest

from game.records.record import HUMAN
from game.ui.lineup import Entrant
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
    lineup = [Entrant(HUMAN), Entrant("easy", handicap_credits=10, handicap_hands=3)]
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
