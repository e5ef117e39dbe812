import pytest

from game.ui.scene import Scene
from tests.ui.race.repeatable import make_repeatable


@pytest.fixture
def blind(driver, monkeypatch):
    """A driver that draws only when it is asked for words, and whose races are the same every time."""
    make_repeatable(monkeypatch)
    driver.drawing = False
    driver.app.settings.tutorial_offered = True
    driver.open(Scene(driver.app))
    return driver
