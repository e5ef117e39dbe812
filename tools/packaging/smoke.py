"""Proves that a built program plays: `python -m tools.packaging.smoke PROGRAM`. Every build runs it."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game import __version__
from tools.packaging import BuildError, contents
from tools.packaging.page_check import check_page

PATIENCE = 300
"""Seconds that one command may take."""


@dataclass(frozen=True)
class Program:
    """A way to start the game, and the surroundings that it gets."""

    command: Sequence[str | Path]
    folder: Path
    home: Path
    """Its logs are somewhere in here."""
    environment: Mapping[str, str]

    def start(self, *arguments: str | Path) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            env=self.environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )

    def output(self, *arguments: str | Path) -> str:
        typed = " ".join(["cubitos", *map(str, arguments)])
        with self.start(*arguments) as process:
            try:
                printed, complaints = self._wait(process, typed)
            finally:
                process.kill()
        expect(process.returncode == 0, f"`{typed}` ended with status {process.returncode}.\n{complaints}")
        return printed

    def _wait(self, process: subprocess.Popen[str], typed: str) -> tuple[str, str]:
        """After an error the game waits in a message box that nobody will close, so watch for its log."""
        for _second in range(PATIENCE):
            streams = None
            with suppress(subprocess.TimeoutExpired):
                streams = process.communicate(timeout=1)
            if log := next(self.home.rglob("error-*.log"), None):
                raise BuildError(f"`{typed}` met an error.\n{log.read_text(encoding='utf-8')}")
            if streams:
                return streams
        raise BuildError(f"`{typed}` had not ended after {PATIENCE} seconds.")

    def answer(self, *arguments: str | Path) -> Any:
        printed = self.output(*arguments)
        try:
            return json.loads(printed)
        except ValueError as error:
            raise BuildError(f"`cubitos {arguments[0]}` printed {printed!r}, not JSON.") from error


def expect(condition: object, failure: str) -> None:
    if not condition:
        raise BuildError(failure)


def race_in_a_window(program: Program, *flags: str) -> Any:
    result = program.answer("play", *flags, "--seed", "1", "--exit-after-race")
    expect(result["winner"] is not None, f"the race named no winner: {result}")
    return result


def simulate(program: Program, players: str, races: int, jobs: int) -> Any:
    flags = ["--players", players, "--races", str(races), "--jobs", str(jobs), "--seed", "1", "--json"]
    result = program.answer("simulate", *flags)
    expect(sum(result["wins"]) == races, f"{players} did not finish {races} races: {result['wins']}")
    return result


def host_and_join(program: Program) -> None:
    """A race between two copies of the program, on loopback."""
    race = "--players", "remote,baseline", "--seed", "1", "--exit-after-race"
    with program.start("host", "--no-window", "--bind", "127.0.0.1", "--port", "0", *race) as host:
        try:
            assert host.stdout and host.stderr
            if not (ways := host.stdout.readline()):
                raise BuildError(f"`cubitos host` gave no link.\n{host.stderr.read()}")
            result = program.answer(
                "join", json.loads(ways)["link"], "--bot", "baseline", "--exit-after-race"
            )
            expect(json.loads(host.stdout.readline() or "0") == result, "host and guest disagree.")
        finally:
            host.kill()


def _surroundings(home: Path) -> dict[str, str]:
    inspect = {"modules": contents.game_modules(), "replaceable": contents.REPLACEABLE}
    has_screen = sys.platform != "linux" or "DISPLAY" in os.environ or "WAYLAND_DISPLAY" in os.environ
    return {
        **({} if has_screen else {"SDL_VIDEODRIVER": "dummy"}),
        **os.environ,
        "SDL_AUDIODRIVER": "dummy",
        "CUBITOS_HOME": str(home),
        "CUBITOS_INSPECT": json.dumps(inspect),
    }


def test(*command: str | Path) -> None:
    """Raises `BuildError` at the first thing that the program cannot do."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        home = Path(scratch, "home")
        program = Program(command, Path(scratch), home, _surroundings(home))
        version = program.output("--version").strip()
        expect(version == f"cubitos {__version__}", f"the program calls itself {version!r}.")
        print("Smoke test: modules, sounds, translations, licences and courses", flush=True)
        simulate(program, f"{Path(__file__).with_name('inspector.py')}:Inspector,baseline", races=1, jobs=1)
        for course in program.answer("list", "--json")["courses"]:
            program.output("check-course", course)
        made = program.answer("new-course", "made.tmx", "--seed", "1", "--json")
        expect(made["warnings"] == [], f"a generated course has warnings: {made['warnings']}")
        print("Smoke test: learned bots in worker processes", flush=True)
        simulate(program, "normal,baseline", races=4, jobs=2)
        print("Smoke test: a race in the window", flush=True)
        race_in_a_window(program, "--players", "normal,baseline", "--speed", "100")
        print("Smoke test: hosting and joining", flush=True)
        host_and_join(program)
        check_page(*command)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m tools.packaging.smoke PROGRAM")
    try:
        test(Path(sys.argv[1]).resolve())
    except (BuildError, OSError) as failure:
        sys.exit(f"The smoke test failed: {failure}")
