"""Copies of the game in processes of their own, which host and join on loopback."""

import json
import os
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.records import Record, check, read_record
from tools.driving.rough_network import LOOPBACK

LONGEST_RACE = 1200
"""In seconds."""


class GameCopy:
    """One copy of the game, with a home of its own."""

    def __init__(self, home: Path, *arguments: str) -> None:
        self.home, self.arguments = home, [*arguments, "--exit-after-race"]
        home.mkdir()
        self.start()

    def start(self) -> None:
        settings = {"CUBITOS_HOME": str(self.home), "CUBITOS_BIND": LOOPBACK, "CUBITOS_RELAYS": "off"}
        with (self.home / "output").open("a") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "game", *self.arguments],
                env=os.environ | settings,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )

    def kill(self) -> None:
        with suppress(ProcessLookupError, PermissionError):  # macOS refuses a group that has just died.
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    @property
    def output(self) -> str:
        return (self.home / "output").read_text()

    def link(self) -> str:
        """Of a host, once it listens."""
        while "\n" not in self.output:
            assert self.process.poll() is None, self.output
            time.sleep(0.05)
        link: str = json.loads(self.output.splitlines()[0])["link"]
        return link

    @property
    def races(self) -> list[Path]:
        return list(self.home.glob("races/*.json"))

    @property
    def has_left(self) -> bool:
        """Of a guest. One that is killed after it has saved the finished race has no host to go back to."""
        status = self.process.poll()
        return status == 0 or (status == -signal.SIGKILL and bool(self.races))


def check_records(records: Sequence[Record], guests: Sequence[GameCopy]) -> None:
    """Each race is finished and agrees with the rules, and each guest has kept the same."""
    assert all(record.winner is not None and check(record).divergence is None for record in records)
    for guest in guests:
        assert "Traceback" not in guest.output, guest.output
        kept = {each.id: (each.seed, each.entries) for each in map(read_record, guest.races)}
        assert kept == {each.id: (each.seed, each.entries) for each in records}
