"""Plays a cup until it is killed, and prints where it is: `python -m tests.ui.cup_player STOP COURSE`.

It begins a cup of three in the lobby, or else chooses Continue. Every race is on the one short course.
"""

import secrets
import sys
from dataclasses import replace
from random import Random

from game.courses.setups import build_setup
from game.modes.cup import planning as cups
from game.modes.cup.standings import cup_before
from game.play.link import host
from game.play.seats.devices import LEFT_KEYS
from game.ui.input.intents import Command
from game.ui.scenes.cup.ceremony import CeremonyScene
from game.ui.scenes.cup.scoreboard import ScoreboardScene
from game.ui.scenes.race import RaceScene
from tools.driving.driver import Driver
from tools.driving.playing import InstantThinker, host_of, record_of, take_turn


def whereabouts(scene):
    if isinstance(scene, RaceScene):
        return f"race {cup_before(record_of(scene).tags).next_number} round {record_of(scene).rounds}"
    if isinstance(scene, ScoreboardScene):
        return f"scoreboard {len(scene.cup.heats)}"
    return f"ceremony {scene.cup.points}" if isinstance(scene, CeremonyScene) else ""


def play(driver, stop):
    """Confirm takes the first choice of every screen, which is always the way on."""
    first = ""
    for _ in range(20_000):
        scene, here = driver.scene, whereabouts(driver.scene)
        first = first or here
        if here.startswith(stop):
            if isinstance(scene, RaceScene):
                host_of(scene).why_unsaved()  # It waits for the disk.
            return f"{first} > {here}"
        if isinstance(scene, RaceScene):
            take_turn(driver, scene, 0, LEFT_KEYS)
        else:
            driver.press(LEFT_KEYS, Command.CONFIRM)
        driver.step(dt=0.1)
    raise AssertionError(f"it never came to {stop}")


if __name__ == "__main__":
    secrets.randbits = Random(sys.argv[1]).getrandbits
    short = build_setup(course=sys.argv[2])
    cups.build_setup = lambda race, **_changes: replace(short, id=race)
    host.Thinker = lambda _setup, seed: InstantThinker(seed)
    driver = Driver()
    driver.drawing, driver.app.settings.animation_speed = False, 50
    driver.app.flow.title()
    print(play(driver, sys.argv[1]), flush=True)
    sys.stdin.read()
