"""A player's Linux machine, as near as this one can pretend. Making it takes root."""

import os
import pwd
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from tools.packaging import BuildError
from tools.packaging.smoke import PATIENCE, Program
from tools.run import ROOT

_T = TypeVar("_T")
PROGRAMS = ("Xvfb", "xdotool", "unshare", "setpriv", "mount", "tar")
_PLAYER = "nobody"
# Mounts an empty folder over each argument up to `--`, for this process alone, then runs the rest.
_HIDE = (
    'while [ "$1" != -- ]; do mount -t tmpfs -o ro,mode=0 none "$1" || exit; shift; done; shift; exec "$@"'
)


def wait_for(look: Callable[[], _T | None], what: str, process: subprocess.Popen[str]) -> _T:
    deadline = time.monotonic() + PATIENCE / 2
    while not (found := look()):
        if process.poll() is not None or time.monotonic() > deadline:
            process.kill()
            raise BuildError(f"gave up waiting for {what}.\n{process.communicate()[1]}")
        time.sleep(0.01)
    return found


@dataclass(frozen=True)
class Screen:
    display: str
    pixels: Path

    def shows_a_picture(self) -> bool:
        """Whether a band across the middle has many shades, as an empty window has not."""
        with self.pixels.open("rb") as file:
            file.seek(self.pixels.stat().st_size // 2)
            return len(set(file.read(2**16))) > 32

    def press(self, key: str) -> None:
        """A real key press. With no window manager, nothing else would give the window the focus."""
        focus = ["search", "--sync", "--onlyvisible", "--name", "^Cubitos$", "windowfocus", "--sync"]
        for action in (focus, ["key", key]):
            subprocess.run(
                ["xdotool", *action],
                env={**os.environ, "DISPLAY": self.display},
                check=True,
                timeout=PATIENCE,
            )


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen([*command, "-fbdir", folder], stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            if not (number := server.stdout.readline().strip()):
                raise BuildError("Xvfb did not start.")
            yield Screen(f":{number}", folder / "Xvfb_screen0")
        finally:
            server.terminate()


def unpack(archive: Path, scratch: Path) -> Path:
    """Into a read-only folder with an awkward name. Returns the program."""
    folder = scratch / "Мої ігри" / "кубики та перегони"
    folder.mkdir(parents=True)
    subprocess.run(["tar", "-xf", archive, "-C", folder], check=True)
    subprocess.run(["chmod", "-R", "a-w,a+rX", folder.parent], check=True)
    return next(folder.glob("*/cubitos"))


def as_a_player(program: Path, home: Path, screen: Screen) -> Program:
    """With no rights, a new home, an empty PATH, and neither the clone nor this Python's library in sight."""
    player = pwd.getpwnam(_PLAYER)
    shutil.chown(home, player.pw_uid, player.pw_gid)
    hidden = [Path(os.__file__).parent, ROOT]
    if not Path(sys.prefix).is_relative_to(ROOT) and sys.prefix != sys.base_prefix:
        hidden.insert(0, Path(sys.prefix))
    variables = [f"HOME={home}", f"PATH={home}", f"DISPLAY={screen.display}", "SDL_AUDIODRIVER=dummy"]
    command = [
        *("unshare", "--mount", "sh", "-c", _HIDE, "sh", *map(str, hidden), "--"),
        *("setpriv", f"--reuid={player.pw_uid}", f"--regid={player.pw_gid}", "--clear-groups"),
        *("env", "-i", *variables, str(program)),
    ]
    return Program(command, Path("/"), home, os.environ)
