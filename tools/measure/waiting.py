"""One person's wait on animation, and their presses, in a round: `python -m tools.measure.waiting`.

The person takes the defaults at once, against bots. Time is simulated, so load changes nothing.
"""

import argparse
import os
import statistics
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice, product

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

from game.paths import scratch_home
from game.play.seats.devices import LEFT_KEYS
from game.rules import Ask
from game.rules.numbers import BOX_SEATS
from game.rules.setup import MOST_SEATS
from game.ui.bench import sensible_command
from game.ui.input.intents import Command, Intent
from game.ui.race.seats.desk import MASHING_SECONDS
from tools.driving import playing
from tools.driving.driver import FRAME, Driver
from tools.driving.situations import PUBLISHED

_FRAMES_BETWEEN_TAPS = 20
"""Whoever hurries presses three times a second."""


@dataclass
class Round:
    seconds: float = 0.0
    presses: int = 0
    """Those that answer a prompt."""


def rounds_of(driver: Driver, setup_id: str, seed: int, seats: int, *, hurries: bool) -> list[Round]:
    """From the start, with the countdown, up to the winner's ceremony."""
    bots = islice(cycle(("easy", "normal", "hard")), seats - 1)
    scene = playing.open_race(driver, LEFT_KEYS, *bots, setup=setup_id, seed=seed, speed=1)
    arena, race, since_press = scene.arena, playing.race_of(scene), 0
    rounds: defaultdict[int, Round] = defaultdict(Round)
    while race.winner is None or not all(lane.idle for lane in arena.timeline.lanes):
        this = rounds[max(1, arena.shown.round)]
        if scene.desks[0].prompt:
            controls = arena.controls[0]
            command = sensible_command(controls)
            if command is Command.CONFIRM and controls.primary and controls.primary.danger:
                playing.pause_for_thought(driver)
            elif hurries and command is Command.CONFIRM and controls.ask is Ask.SHOP:
                playing.pause_for_thought(driver)
                this.seconds += MASHING_SECONDS
            scene.handle(Intent(LEFT_KEYS, command))
            this.presses, since_press = this.presses + 1, 0
            continue
        this.seconds, since_press = this.seconds + FRAME, since_press + 1
        if hurries and since_press % _FRAMES_BETWEEN_TAPS == 0:
            scene.handle(Intent(LEFT_KEYS, Command.CONFIRM))
        driver.step()
    return list(rounds.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seats",
        type=int,
        nargs="+",
        choices=range(2, MOST_SEATS + 1),
        default=[BOX_SEATS],
        help="the sizes of table to compare (default: 4)",
    )
    sizes = parser.parse_args().seats
    with scratch_home(), closing(Driver()) as driver:
        driver.drawing = False
        for (player, hurries), seats in product((("Patient", False), ("Hurrying", True)), sizes):
            races = (
                rounds_of(driver, name, seed, seats, hurries=hurries) for seed, name in enumerate(PUBLISHED)
            )
            rounds = [each for race in races for each in race]
            seconds, presses = [each.seconds for each in rounds], [each.presses for each in rounds]
            print(
                f"{player}, {seats} seats: {len(rounds)} rounds, mean wait {statistics.mean(seconds):.1f} s,",
                f"longest {max(seconds):.1f} s, {statistics.mean(presses):.2f} presses to answer",
            )


if __name__ == "__main__":
    main()
