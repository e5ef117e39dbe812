"""Opening a race in a driven window, and playing it as a person would."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from functools import cache, partial
from typing import TypeVar

from pygame import Rect

from game.bots import Bot, make_bot
from game.bots.advice import Advice, advise
from game.cast import RUNNERS
from game.courses.setups import build_setup
from game.errors import InputError
from game.play.link.host import Host
from game.play.seats.devices import MOUSE, Device
from game.play.seats.entrant import Entrant
from game.records import Match, Record
from game.rules import Action, Ask, Decision, Race, Setup, View
from game.ui.bench import sensible_command
from game.ui.input.intents import Command
from game.ui.race.parts.buttons import button_rects, tool_rects
from game.ui.race.seats.desk import MASHING_SECONDS
from game.ui.scenes.race import RaceScene
from tools.driving.driver import Driver
from tools.driving.recorded_races import decision_of, new_match, play_bots

T = TypeVar("T")


class InstantThinker:
    """The bots of `Thinker` without its process, so that a test's frames do not race against a clock."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.bots: dict[tuple[str, int], Bot] = {}

    def choose(self, player: str, view: View) -> Future[Action]:
        if (player, view.seat) not in self.bots:
            self.bots[player, view.seat] = make_bot(player, self.seed, view.seat)
        return self._answer(self.bots[player, view.seat].choose, view)

    def advise(self, view: View) -> Future[Advice]:
        """The search's advice alone, since playing the finish out takes a second each time."""
        return self._answer(partial(advise, work=0), view)

    @staticmethod
    def _answer(question: Callable[[View, Decision], T], view: View) -> Future[T]:
        answer: Future[T] = Future()
        try:
            answer.set_result(question(view, decision_of(view.imagine(0), view.seat)))
        except InputError as error:
            answer.set_exception(error)
        return answer

    def close(self) -> None:
        pass


def seated(*players: str | Device, name: str = "") -> list[Entrant]:
    """A player is a bot's id, a device, or "human" for a person with no device yet."""
    return [
        Entrant(player, name, runner) if isinstance(player, str) else Entrant("human", name, runner, player)
        for player, runner in zip(players, RUNNERS, strict=False)
    ]


def host_of(scene: RaceScene) -> Host:
    assert isinstance(scene.source, Host)
    return scene.source


def race_of(scene: RaceScene) -> Race:
    return host_of(scene).match.race


def record_of(scene: RaceScene) -> Record:
    return host_of(scene).match.record


def think_at_once(host: Host) -> Host:
    host.bots.thinker.close()
    host.bots.thinker = InstantThinker(host.match.record.seed)  # type: ignore[assignment]
    return host


def act(scene: RaceScene, seat: int, action: Action) -> None:
    """Play for a person, whatever their panel shows."""
    scene.desks[seat].answer(action)
    scene.update_desks(0)


def open_race(
    driver: Driver,
    *players: str | Device,
    setup: str | Setup = "race-1",
    seed: int = 1,
    speed: float = 50,
    saved: bool = False,
    match: Match | None = None,
    name: str = "",
) -> RaceScene:
    entrants = seated(*players, name=name)
    setup = build_setup(setup, seed=seed) if isinstance(setup, str) else setup
    match = match or new_match(setup, entrants, seed)
    runners = zip(match.record.runners, entrants, strict=True)
    entrants = [replace(entrant, name=name or runner.name) for runner, entrant in runners]
    driver.app.speed_override = speed
    scene = driver.app.flow.race(think_at_once(driver.app.session.hold(match, entrants, is_saved=saved)))
    driver.step()
    return scene


@cache
def finished_record() -> Record:
    """A whole race of four. Do not change it."""
    match = new_match(build_setup(), seated(*["baseline"] * 4), seed=1)
    return play_bots(match, [make_bot("baseline", 1, 0)] * 4)


def until(driver: Driver, condition: Callable[[], object], frames: int = 3000, dt: float = 0.1) -> None:
    for _ in range(frames):
        if condition():
            return
        driver.step(dt=dt)
    raise AssertionError("it never came to that")


def asked(scene: RaceScene, seat: int) -> Ask | None:
    """What the seat's panel is asking now, if anything."""
    prompt = scene.desks[seat].prompt
    return prompt.asked.decision.ask if prompt else None


def button_rect(scene: RaceScene, seat: int, command: Command) -> Rect:
    at = scene.arena.panels[seat].at
    keys = button_rects(scene.metrics, at.footer, scene.arena.controls[seat])
    return (
        keys[command][0]
        if command in keys
        else tool_rects(at.tools, may_cheer=scene.arena.controls[seat].may_cheer)[command]
    )


def pause_for_thought(driver: Driver) -> None:
    """Long enough that the next press stands alone."""
    driver.step(dt=MASHING_SECONDS + 0.01)


def press(driver: Driver, scene: RaceScene, seat: int, device: Device, command: Command) -> None:
    """Give one of the panel's commands, by its button if the device is the mouse."""
    if device == MOUSE:
        driver.click(button_rect(scene, seat, command).center)
    else:
        driver.press(device, command)


def take_turn(driver: Driver, scene: RaceScene, seat: int, device: Device) -> None:
    """One sensible press, if the seat has a prompt."""
    controls = scene.arena.controls[seat]
    if scene.desks[seat].prompt and controls.primary:
        command = sensible_command(controls)
        if command is Command.CONFIRM and controls.primary.danger:
            pause_for_thought(driver)
        press(driver, scene, seat, device, command)


def play_until(
    driver: Driver,
    scene: RaceScene,
    devices: Mapping[int, Device],
    condition: Callable[[], object],
    frames: int = 6000,
) -> None:
    """`devices` gives each person's device, by seat."""
    for _ in range(frames):
        for seat, device in devices.items():
            if condition():
                return
            take_turn(driver, scene, seat, device)
        driver.step(dt=0.1)
    raise AssertionError("it never came to that")
