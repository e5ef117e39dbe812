"""Going through the tutorial by doing what the screen points at. The gallery draws it too."""

from collections.abc import Iterator
from copy import copy

from game.play.prompts import PlacePrompt, Prompt, ShopPrompt
from game.rules import Action, Buy, MoveTo
from game.ui.input.intents import DIRECTIONS, MOUSE, Command, Device
from game.ui.tutorial.lessons import Lesson
from game.ui.tutorial.scene import TutorialScene
from game.ui.tutorial.tasks import Choice, Tool
from tools.driving.driver import Driver
from tools.driving.playing import host_of, think_at_once, until

READING_SECONDS = 0.5


def open_tutorial(driver: Driver, speed: float = 50) -> TutorialScene:
    scene = TutorialScene(driver.app, speed=speed)
    think_at_once(host_of(scene))
    driver.app.reset(scene)
    driver.step()
    return scene


def way_to(prompt: Prompt, action: Action) -> list[Command]:
    """The fewest directions that bring the prompt's cursor to the action."""
    ways: list[tuple[Prompt, list[Command]]] = [(prompt, [])]
    seen = set()
    for at, way in ways:
        assert isinstance(at, PlacePrompt | ShopPrompt)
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


def follow_cue(driver: Driver, scene: TutorialScene, device: Device) -> None:
    cue, lesson, prompt = scene.cue, scene.lesson, scene.desk.prompt
    assert cue and lesson
    if device == MOUSE:
        driver.click(cue.rect.center)
        if cue.steer:
            follow_cue(driver, scene, device)
        return
    if cue.steer:
        assert prompt and isinstance(lesson.task, Choice)
        driver.press(device, *way_to(prompt, lesson.task.action(prompt.asked.view, prompt.asked.decision)))
    driver.press(device, cue.command)


def walk(driver: Driver, scene: TutorialScene, device: Device) -> Iterator[Lesson]:
    """Yield each lesson as it waits for the learner, then do it. The last one is left on the screen."""
    while True:
        until(driver, lambda: scene.cue)
        driver.step(dt=READING_SECONDS)
        lesson = scene.lesson
        assert lesson
        yield lesson
        if lesson.task is Tool.LEAVE:
            return
        follow_cue(driver, scene, device)


def walk_to(driver: Driver, scene: TutorialScene, device: Device, name: str) -> None:
    next(lesson for lesson in walk(driver, scene, device) if lesson.name == name)
