import sys

import pytest

from tests.ui.listener import Listener
from tools.driving.driver import Driver


@pytest.fixture(autouse=True)
def no_iroh(monkeypatch):
    """A stray press must not start it: even with no relay, it may call the router."""
    monkeypatch.setitem(sys.modules, "iroh", None)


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
