"""Resident memory over ten races, through the real scenes: python -m tools.measure.memory

One person, who takes what each prompt offers, races three bots. It needs Linux's /proc.
"""

import argparse
from pathlib import Path

from game.commands.bench import add_size_flag
from game.courses.setups import SETUP_IDS
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import choice_json
from game.paths import scratch_home
from game.play.seats.devices import LEFT_KEYS
from game.play.seats.entrant import Entrant
from game.records.record import HUMAN
from game.ui.app import App
from game.ui.bench import sensible_command
from game.ui.flow import Flow
from game.ui.input.intents import Command, Intent
from game.ui.scenes.race import RaceScene
from game.ui.scenes.title import TitleScene

_HASTE = 30
_SECONDS_IN_A_MENU = 3.0


def megabytes(process: str, measure: str = "VmRSS") -> float:
    status = dict(line.split(":", 1) for line in Path("/proc", process, "status").read_text().splitlines())
    return int(status.get(measure, "0").split()[0]) / 1024


def helper_processes() -> list[str]:
    """The bots' worker, and the small process with which Python tracks its resources."""
    return [
        child for task in Path("/proc/self/task").glob("*/children") for child in task.read_text().split()
    ]


class SelfPlaying(App):
    """The game's own loop, with the presses made for it and the races hurried."""

    def __init__(self, setup: str, races: int, size: tuple[int, int]) -> None:
        super().__init__(Flow, size)
        self.readings: list[tuple[float, float]] = []
        """The window's process and the others, as each race is won."""
        self.devices.last = LEFT_KEYS
        self.settings.lineup = [Entrant(player) for player in (HUMAN, "normal", "normal", "normal")]
        self.settings.last_race = choice_json(RaceChoice(setup))
        self._races = races
        self._is_measured = False
        self._in_menu = 0.0

    @property
    def idle(self) -> bool:
        """No event will come to wake it."""
        return False

    def step(self, dt: float) -> None:
        scene = self.scene
        if isinstance(scene, RaceScene):
            self._in_menu = 0.0
            self._play(scene)
            while scene.work_ahead():  # A race at its own pace has the time for all of it.
                pass
            super().step(dt * _HASTE)
            return
        self._in_menu += dt
        self._is_measured = False
        if self._in_menu > _SECONDS_IN_A_MENU:
            self._leave_menu()
        super().step(dt)

    def _leave_menu(self) -> None:
        if len(self.readings) == self._races:
            self.quit()
        elif isinstance(self.scene, TitleScene):
            self._in_menu = 0.0
            self.flow.lobby()
        else:  # Start, or Rematch
            self.scene.handle(Intent(LEFT_KEYS, Command.CONFIRM))

    def _play(self, scene: RaceScene) -> None:
        controls = scene.arena.controls[0]
        if scene.desks[0].prompt and controls.primary:
            scene.handle(Intent(LEFT_KEYS, sensible_command(controls)))
        if scene.feed.client.record is not None and not self._is_measured:
            self._is_measured = True
            window, others = megabytes("self"), sum(map(megabytes, helper_processes()))
            self.readings.append((window, others))
            print(f"{len(self.readings):4} {window:8.1f} {others:8.1f} {window + others:8.1f}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--setup", choices=SETUP_IDS, default="race-1")
    parser.add_argument("--races", type=int, choices=range(2, 101), metavar="2..100", default=10)
    add_size_flag(parser)
    args = parser.parse_args()
    with scratch_home():
        app = SelfPlaying(args.setup, args.races, args.size)
        app.push(TitleScene(app))
        print("race   window     bots     both   (MB)")
        status = app.run()
    if len(app.readings) < args.races:
        return status or 1
    growth = sum(app.readings[-1]) / sum(app.readings[1]) - 1
    print(f"From the second race to the last: {growth:+.1%}")
    print(f"The window's process at its largest: {megabytes('self', 'VmHWM'):.1f} MB")
    return status


if __name__ == "__main__":
    raise SystemExit(main())
