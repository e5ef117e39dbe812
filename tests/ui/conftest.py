import sys
from random import Random

import pytest

from tests.ui.listener import Listener
from tools.driving.driver import Driver


@pytest.fixture(autouse=True)
def no_iroh(monkeypatch):
    """A stray press must not start it: even with no relay, it may call the router."""
    monkeypatch.setitem(sys.modules, "iroh", None)


@pytest.fixture(autouse=True)
def seeded_races(monkeypatch):
    """Races that the menus start get the same dice, and the same surprise courses, in every run."""
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)
    monkeypatch.setattr("secrets.randbits", Random(1).getrandbits)


@pytest.fixture
def driver():
    """A real app at 1280 × 720, with no scene yet."""
    opened = Driver()
    yield opened
    opened.close()


@pytest.fixture
def heard(driver):
    driver.drawing = False
    return driver.open(Listener(driver.app))
