"""Going through the tutorial by doing what the screen points at. The gallery draws it too."""

from copy import copy

from game.rules import Buy, MoveTo
from game.ui.input.intents import DIRECTIONS, MOUSE
from game.ui.race.prompts import PlacePrompt
from game.ui.tutorial.scene import TutorialScene
from game.ui.tutorial.tasks import Tool
from tests.ui.race.playing import think_at_once, until

READING_SECONDS = 0.5


def open_tutorial(driver, speed=50):
    scene = think_at_once(TutorialScene(driver.app, speed=speed))
    driver.app.reset(scene)
    driver.step()
    return scene


def way_to(prompt, action):
    """The fewest directions that bring the prompt's cursor to the action."""
    ways, seen = [(prompt, [])], set()
    for at, way in ways:
        chosen = MoveTo(at.cursor) if isinstance(at, PlacePrompt) else Buy(at.card)
        if chosen == action:
            return way
        if chosen not in seen:
            seen.add(chosen)
            for command, direction in DIRECTIONS.items():
                steered = copy(at)
                steered.steer(*direction, 1)
                ways.append((steered, [*way, command]))
    raise AssertionError(f"no directions lead to {action}")


def follow_cue(driver, scene, device):
    cue = scene.cue
    if device == MOUSE:
        driver.click(cue.rect.center)
        return
    if cue.steer:
        driver.press(device, *way_to(scene.desk.prompt, scene.lesson.task.action(scene.session.race)))
    driver.press(device, cue.command)


def walk(driver, scene, device):
    """Yield each lesson as it waits for the learner, then do it. The last one is left on the screen."""
    while True:
        until(driver, lambda: scene.cue)
        driver.step(dt=READING_SECONDS)
        lesson = scene.lesson
        yield lesson
        if lesson.task is Tool.LEAVE:
            return
        follow_cue(driver, scene, device)


def walk_to(driver, scene, device, name):
    next(lesson for lesson in walk(driver, scene, device) if lesson.name == name)
