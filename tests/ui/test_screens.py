"""What must hold on every screen in `SCREENS`."""

from functools import cache

import pytest

from game import i18n
from game.play.seats.devices import LEFT_KEYS
from game.ui.drawing import draw
from game.ui.input.intents import DIRECTIONS, Command
from game.ui.scenes.title import TitleScene
from tools.driving.screens import FOLLOW_FOCUS, SCREENS, naming, naming_among_eight, not_ready

ONLY_READ = {"naming": naming, "naming-among-eight": naming_among_eight, "not-ready": not_ready}

every_screen = pytest.mark.parametrize("name", SCREENS)


def show(driver, name):
    driver.drawing = False
    driver.app.settings.reduced_motion = True
    driver.open(TitleScene(driver.app))
    pad = driver.plug()
    {**SCREENS, **ONLY_READ}[name](driver, pad)
    return pad


def neighbours(driver, pad, index):
    """The controls that one press leads to. Left and right are left alone on a chooser."""
    focus = driver.scene.focus
    for command in (Command.UP, Command.DOWN) if focus.widgets[index].takes_sideways else DIRECTIONS:
        focus.index = index
        driver.press(pad, command)
        yield focus.index


def reachable(start, leads_to):
    found = [start]
    for index in found:
        found += leads_to(index).difference(found)
    return set(found)


@every_screen
def test_a_pad_reaches_every_control_and_leaves_the_screen(driver, name):
    pad = show(driver, name)
    scene, focus = driver.scene, driver.scene.focus
    everything = set(range(len(focus.widgets)))
    leads_to = cache(lambda index: set(neighbours(driver, pad, index)))
    for start in {focus.index, len(focus.widgets) - 1}:
        assert reachable(start, leads_to) == everything
    driver.press(pad, Command.BACK)
    assert (driver.scene is scene) == (name == "title")


@every_screen
def test_escape_leaves_the_screen(driver, name):
    show(driver, name)
    scene = driver.scene
    driver.press(LEFT_KEYS, Command.MENU)
    assert (driver.scene is scene) == (name == "title")


@every_screen
def test_the_mouse_reaches_every_control_and_leaves_the_screen(driver, name):
    show(driver, name)
    scene, widgets = driver.scene, driver.scene.focus.widgets
    for widget in widgets:
        assert driver.app.metrics.screen.contains(widget.rect)
        assert widget.rect.collideobjectsall(widgets, key=lambda other: other.rect) == [widget]
    way_out = next(
        widget
        for widget in widgets
        if widget.label in ("Back", "Cancel", "Stay", "Resume", "Done", "Quit", "Title screen", "The Tour")
    )
    driver.click(way_out.rect.center)
    assert driver.scene is not scene or not driver.app.running


def views(driver, name):
    """Each page of the screen, and each focus that shows words of its own."""
    scene = driver.scene
    pages = scene.pager.pages if hasattr(scene, "pager") else 1
    for page in range(pages):
        if page:
            scene.pager.turn_to(page)
        for index in range(len(scene.focus.widgets) if name in FOLLOW_FOCUS else 1):
            scene.focus.index = index
            yield driver.written()


@pytest.mark.parametrize("name", [*SCREENS, *ONLY_READ])
@pytest.mark.parametrize("language", i18n.languages())
def test_the_largest_text_fits_and_reads_in_the_smallest_window(driver, name, language):
    driver.app.settings.text_size, driver.app.settings.language = 125, language
    driver.app.apply_settings()
    show(driver, name)
    written = [item for view in views(driver, name) for item in view]
    assert written
    assert {item.text for item in written if not item.fits} == set()
    assert {item.text for item in written if draw.contrast(item.colour, item.behind) < 4.5} == set()
