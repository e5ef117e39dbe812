"""Tries the Linux archive as a player would: `python -m tools.packaging.acceptance [ARCHIVE]`, as root.

It times things, so run it on a quiet machine, with the Python that made the build.
"""

import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from game import i18n
from tools.packaging import BuildError, archive, sandbox
from tools.packaging.sandbox import Screen, wait_for
from tools.packaging.smoke import Program, expect, race_in_a_window, simulate
from tools.run import ROOT

SLOWEST_TITLE = 2.0
SLOWEST_BENCH = 1.1
_RACES = Path(".local/share/cubitos/races")
_SETTINGS = Path(".config/cubitos/settings.json")


@dataclass(frozen=True)
class Trial:
    archive: Path
    program: Path
    scratch: Path
    screen: Screen

    def new_player(self) -> tuple[Program, Path]:
        home = Path(tempfile.mkdtemp(prefix="Гравець ", dir=self.scratch))
        return sandbox.as_a_player(self.program, home, self.screen), home

    def from_source(self) -> Program:
        home = self.scratch / "source"
        variables = {"DISPLAY": self.screen.display, "SDL_AUDIODRIVER": "dummy"}
        return Program([sys.executable, "-m", "game"], ROOT, home, {"CUBITOS_HOME": str(home), **variables})

    @contextmanager
    def showing(self, game: Program, *arguments: str) -> Iterator[subprocess.Popen[str]]:
        """From the game's first picture until it is killed, and its window has gone."""
        with game.start(*arguments) as process:
            try:
                wait_for(self.screen.shows_a_picture, "the window", process)
                yield process
            finally:
                process.kill()
        while self.screen.shows_a_picture():
            time.sleep(0.05)


def size(trial: Trial) -> str:
    length = trial.archive.stat().st_size
    expect(length < archive.LARGEST_LINUX_ARCHIVE, f"the archive is {length:,} bytes.")
    return f"{length / 1e6:.1f} MB; needs glibc {archive.oldest_glibc(trial.program.parent)}"


def races(trial: Trial) -> str:
    game, _home = trial.new_player()
    offered = re.search(r"--language \{([\w,]+)\}", game.output("play", "--help"))
    languages = offered[1].split(",") if offered else []
    expect(languages == i18n.languages(), f"the build offers {languages}, and the source {i18n.languages()}.")
    courses = game.answer("list", "--json")["courses"]
    expect(len(courses) == 4, f"the courses are {courses}.")
    for course in courses:
        for language in languages:
            flags = ("--course", course, "--language", language, "--players", "baseline,baseline")
            print(f"    {course}, {language}: {race_in_a_window(game, *flags, '--speed', '100')}", flush=True)
    return f"{len(courses)} courses in {', '.join(languages)}"


def _rounds(game: Program, home: Path) -> int:
    """How far the player's one race has come."""
    saves = list((home / _RACES).glob("*.json"))
    return int(game.answer("replay", saves[0], "--check", "--json")["rounds"]) if len(saves) == 1 else 0


def resume(trial: Trial) -> str:
    game, home = trial.new_player()
    with trial.showing(game) as process:  # The first launch, which offers the tutorial, is out of the way.
        wait_for((home / _SETTINGS).exists, "the settings to be saved", process)
    with trial.showing(
        game, "play", "--players", "normal,baseline", "--seed", "1", "--speed", "2"
    ) as process:
        wait_for(lambda: _rounds(game, home) >= 2, "a save of the second round", process)
    left = _rounds(game, home)
    with trial.showing(game) as process:
        trial.screen.press("Return")
        wait_for(lambda: _rounds(game, home) > left, "Continue to play on", process)
    return f"killed in round {left}; Continue took the same record to round {_rounds(game, home)}"


def workers(trial: Trial) -> str:
    built = simulate(trial.new_player()[0], "hard,hard", races=2, jobs=2)
    source = simulate(trial.from_source(), "hard,hard", races=2, jobs=2)
    expect(built | {"seconds": 0} == source | {"seconds": 0}, "the build and the source played differently.")
    return f"simulate --jobs 2 with hard bots: wins {built['wins']}, as from source"


def _seconds_to_take_input(trial: Trial) -> float:
    """Of a first launch. F11 is the key whose effect shows from outside: the settings are saved."""
    game, home = trial.new_player()
    settings = home / _SETTINGS
    began = time.monotonic()
    with trial.showing(game) as process:
        trial.screen.press("F11")
        wait_for(
            lambda: settings.exists() and b'"full_screen": true' in settings.read_bytes(), "F11", process
        )
        return time.monotonic() - began


def title(trial: Trial) -> str:
    times = sorted(_seconds_to_take_input(trial) for _ in range(5))
    report = f"took a key {times[2]:.2f} s after launch (median of 5, from {times[0]:.2f} to {times[-1]:.2f})"
    expect(times[2] <= SLOWEST_TITLE, report)
    return report


def bench(trial: Trial) -> str:
    games = {"build": trial.new_player()[0], "source": trial.from_source()}
    frames: dict[str, list[float]] = {name: [] for name in games}
    for name in ("build", "source", "source", "build", "build", "source"):
        frames[name].append(games[name].answer("bench", "--json")["frame_ms"]["p50"])
    built, source = (statistics.median(times) for times in frames.values())
    report = f"median frame {built:.2f} ms built and {source:.2f} ms from source: {built / source - 1:+.1%}"
    expect(built <= source * SLOWEST_BENCH, report)
    return report


CHECKS = {check.__name__: check for check in (size, title, races, resume, workers, bench)}


def main() -> int:
    parser = argparse.ArgumentParser(description="Try the Linux archive as a player would.")
    parser.add_argument("archive", nargs="?", type=Path, default=ROOT / "dist" / archive.file_name())
    parser.add_argument("--only", nargs="+", choices=CHECKS, default=list(CHECKS), help="just these checks")
    args = parser.parse_args()
    if not args.archive.is_file():
        parser.error(f"there is no {args.archive}; `python tools/build.py` makes it")
    if missing := [name for name in sandbox.PROGRAMS if not shutil.which(name)]:
        parser.error(f"this needs {', '.join(missing)}")
    if os.geteuid() != 0:
        parser.error("this needs root, to hide the clone and to become another user")
    failures = 0
    with tempfile.TemporaryDirectory() as name, sandbox.virtual_screen(scratch := Path(name)) as screen:
        scratch.chmod(0o755)
        trial = Trial(args.archive, sandbox.unpack(args.archive, scratch), scratch, screen)
        for check in args.only:
            try:
                print(f"ok      {check}: {CHECKS[check](trial)}", flush=True)
            except BuildError as error:
                failures += 1
                print(f"FAILED  {check}: {error}", flush=True)
    print(f"{len(args.only) - failures} passed, {failures} failed")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
