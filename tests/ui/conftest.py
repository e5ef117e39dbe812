import pytest

from tests.ui.listener import Listener
from tools.driving.driver import Driver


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
