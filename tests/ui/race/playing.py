"""Opening a race in a driven window, and playing it as a person would."""

from concurrent.futures import Future
from functools import cache
from random import Random

from game.bots import make_bot
from game.bots.advice import advise
from game.courses.setups import build_setup
from game.errors import InputError
from game.records import Autosaver
from game.ui.art.runners import RUNNERS
from game.ui.input.intents import MOUSE, Command
from game.ui.lineup import Entrant, new_match
from game.ui.race.buttons import key_rects, tool_rects
from game.ui.race.desk import DOUBLE_PRESS_SECONDS
from game.ui.scenes.race import RaceScene
from tests.records.playing import play_bots


class InstantThinker:
    """The bots of `Thinker` without its process, so that a test's frames do not race against a clock."""

    def __init__(self, seed):
        self.seed, self.bots = seed, {}

    def choose(self, player, view):
        if (player, view.seat) not in self.bots:
            self.bots[player, view.seat] = make_bot(player, self.seed, view.seat)
        return self._answer(self.bots[player, view.seat].choose, view)

    def advise(self, view):
        return self._answer(advise, view)

    @staticmethod
    def _answer(question, view):
        answer = Future()
        try:
            answer.set_result(question(view, view.imagine(0).decision(view.seat)))
        except InputError as error:
            answer.set_exception(error)
        return answer

    def close(self):
        pass


def seated(*players):
    """A player is a bot's id, a device, or "human" for a person with no device yet."""
    return [
        Entrant(player, runner=runner)
        if isinstance(player, str)
        else Entrant("human", runner=runner, devices={player})
        for player, runner in zip(players, RUNNERS, strict=False)
    ]


def think_at_once(scene):
    scene.session.thinker.close()
    scene.session.thinker = InstantThinker(scene.session.match.record.seed)
    return scene


def make_repeatable(monkeypatch, seed=1):
    """Races that the menus start get seeded dice, and their bots wait for no process and no disk."""
    chance, save = Random(seed), Autosaver.save
    monkeypatch.setattr("secrets.randbits", chance.getrandbits)
    monkeypatch.setattr("game.ui.race.session.Thinker", lambda _setup, seed: InstantThinker(seed))
    monkeypatch.setattr(Autosaver, "save", lambda saver: (save(saver), saver.flush()))


def open_race(driver, *players, setup="race-1", seed=1, speed=50, saved=False, match=None):
    entrants = seated(*players)
    setup = build_setup(setup, seed=seed) if isinstance(setup, str) else setup
    match = match or new_match(setup, entrants, seed)
    scene = think_at_once(RaceScene(driver.app, match, entrants, speed=speed, saved=saved))
    driver.app.reset(scene)
    driver.step()
    return scene


@cache
def finished_record():
    """A whole race of four. Do not change it."""
    match = new_match(build_setup(), seated(*["baseline"] * 4), seed=1)
    return play_bots(match, [make_bot("baseline", 1, 0)] * 4)


def until(driver, condition, frames=3000, dt=0.1):
    for _ in range(frames):
        if condition():
            return
        driver.step(dt=dt)
    raise AssertionError("it never came to that")


def asked(scene, seat):
    """What the seat's panel is asking now, if anything."""
    prompt = scene.desks[seat].prompt
    return prompt.asked.decision.ask if prompt else None


def button_rect(scene, seat, command):
    at = scene.arena.panels[seat].at
    keys = key_rects(scene.metrics, at.footer, scene.arena.controls[seat])
    return keys[command][0] if command in keys else tool_rects(scene.metrics, at.tools)[command]


def pause_for_thought(driver):
    """Long enough that the next press is not the second of a double press."""
    driver.step(dt=DOUBLE_PRESS_SECONDS + 0.01)


def press(driver, scene, seat, device, command):
    """Give one of the panel's commands, by its button if the device is the mouse."""
    if device == MOUSE:
        driver.click(button_rect(scene, seat, command).center)
    else:
        driver.press(device, command)


def sensible_command(controls):
    """Take what is offered, but pass once a push is marked as a risk."""
    can_pass = controls.secondary and controls.secondary.enabled
    declines = can_pass and (controls.primary.danger or not controls.primary.enabled)
    return Command.PASS if declines and not controls.lights else Command.CONFIRM


def take_turn(driver, scene, seat, device):
    """One sensible press, if the seat has a prompt."""
    controls = scene.arena.controls[seat]
    if scene.desks[seat].prompt and controls.primary:
        command = sensible_command(controls)
        if command is Command.CONFIRM and controls.primary.danger:
            pause_for_thought(driver)
        press(driver, scene, seat, device, command)


def play_until(driver, scene, devices, condition, frames=6000):
    """`devices` gives each person's device, by seat."""
    for _ in range(frames):
        for seat, device in devices.items():
            if condition():
                return
            take_turn(driver, scene, seat, device)
        driver.step(dt=0.1)
    raise AssertionError("it never came to that")
