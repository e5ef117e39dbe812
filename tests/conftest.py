import os
from types import SimpleNamespace

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["CUBITOS_BIND"] = "127.0.0.1"
os.environ["CUBITOS_RELAYS"] = "off"
os.environ["BROWSER"] = "true"  # A command that opens nothing.
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Its threads spin while another worker has their core.


def pytest_configure():
    """Give each worker a usual port of its own, or one could take it while another's room is closed."""
    from game.net.transport import addresses

    addresses.USUAL_PORT += 1 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test gets its own user folder, and starts in English."""
    from game import i18n

    folder = tmp_path / "home"
    monkeypatch.setenv("CUBITOS_HOME", str(folder))
    i18n.set_language("en")
    return folder


@pytest.fixture
def clock(monkeypatch):
    """The session's time, which passes only as `clock.now` is raised."""
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("game.play.session.time", clock)
    return clock
