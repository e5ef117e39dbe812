"""Starts Tiled and the file manager, and tells the player if that fails."""

import ctypes
import os
import shutil
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from subprocess import DEVNULL, Popen

from game.i18n import _
from game.ui.app import App
from game.ui.drawing import text
from game.ui.widgets.dialog import tell

_STARTING_SECONDS = 15
"""A program that fails later than this did start, and its trouble is its own."""


def show_folder(app: App, folder: Path) -> None:
    refuse = partial(app.refuse, _("The folder cannot be opened from here."))
    opener = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")
    # Explorer's status is 1 when all is well.
    _start(app, [opener, str(folder.absolute())], refuse, fine=(0, 1) if opener == "explorer" else (0,))


def edit_in_tiled(app: App, file: Path) -> None:
    file, asker = file.absolute(), app.scene

    def explain(title: str) -> None:
        advice = _(
            "Tiled is the free map editor from mapeditor.org. Install it and try again, "
            "or start it yourself and open this file:\n{file}"
        )
        if app.scene is asker:
            tell(app, title, advice.format(file=text.quote(str(file))))

    missing = partial(explain, _("Tiled was not found"))
    if sys.platform == "darwin":
        _start(app, ["open", "-a", "Tiled", str(file)], missing)
    elif program := _find_tiled():
        _start(app, [program, str(file)], partial(explain, _("Tiled did not start")))
    else:
        missing()


def _find_tiled() -> str | None:
    folders = os.pathsep.join([*os.get_exec_path(), *install_folders()])
    return shutil.which("tiled", path=folders) or shutil.which("org.mapeditor.Tiled", path=folders)


def install_folders() -> list[str]:
    """Where Tiled's installer or Flatpak puts it, which is not on the PATH."""
    if sys.platform == "win32":
        import winreg

        folders = [str(Path(os.environ.get("PROGRAMFILES", r"C:\Program Files"), "Tiled"))]
        for hive in (winreg.HKEY_LOCAL_MACHINE, winreg.HKEY_CURRENT_USER):
            with suppress(OSError), winreg.OpenKey(hive, r"Software\mapeditor.org\Tiled") as key:
                folders.append(str(winreg.QueryValueEx(key, "InstallDir")[0]))
        return folders
    own = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return [f"{root}/flatpak/exports/bin" for root in (own, "/var/lib")]


def _start(
    app: App, command: list[str], on_failure: Callable[[], None], fine: tuple[int, ...] = (0,)
) -> None:
    try:
        app.background_tasks.append(_Starting(app, _spawn(command), on_failure, fine))
    except OSError:
        on_failure()


def _spawn(command: list[str]) -> Popen[bytes]:
    """Start a program that may outlive the game. A build's own libraries must be kept from it."""
    environment, bundle = dict(os.environ), getattr(sys, "_MEIPASS", None)
    if bundle and sys.platform == "linux":
        environment["LD_LIBRARY_PATH"] = environment.get("LD_LIBRARY_PATH_ORIG", "")
    if bundle and sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)
    try:
        return Popen(
            command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, env=environment, start_new_session=True
        )
    finally:
        if bundle and sys.platform == "win32":
            ctypes.windll.kernel32.SetDllDirectoryW(bundle)


class _Starting:
    """A background task that watches a program's first seconds."""

    def __init__(
        self, app: App, process: Popen[bytes], on_failure: Callable[[], None], fine: tuple[int, ...]
    ) -> None:
        self._app, self._process, self._on_failure, self._fine = app, process, on_failure, fine
        self._until = app.devices.now + _STARTING_SECONDS
        threading.Thread(target=process.wait, daemon=True).start()

    def advance(self) -> bool:
        status = self._process.returncode
        if status is None and self._app.devices.now < self._until:
            return False
        self._app.background_tasks.remove(self)
        if status is not None and status not in self._fine:
            self._on_failure()
        return True

    def close(self) -> None:
        """The program stays open."""
