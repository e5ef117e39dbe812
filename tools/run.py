"""Play or test from a fresh clone, with nothing installed but Python.

    python3 tools/run.py [COMMAND] [FLAGS]      the `cubitos` command
    python3 tools/run.py test [PYTEST FLAGS]    the tests

Both use a private environment, `.venv`, made on first use and refreshed when pyproject.toml changes.
This file keeps to syntax that Python 3.6 can read, so that an old Python gets a message and no traceback.
"""

import hashlib
import importlib.util
import os
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)


class SetupError(Exception):
    """Why an environment could not be made, in words for whoever typed the command."""


def check_python() -> None:
    if sys.version_info[:2] < OLDEST_PYTHON:
        needed, found = ("{}.{}".format(*version) for version in (OLDEST_PYTHON, sys.version_info))
        raise SetupError(
            f"Cubitos needs Python {needed} or later, and this is {found}.\n"
            "There is a newer one at https://www.python.org/downloads/"
        )
    if not all(importlib.util.find_spec(name) for name in ("venv", "ensurepip")):
        raise SetupError(
            "This Python lacks the venv module, or the pip that comes with it.\n"
            "On Debian or Ubuntu, install it with: sudo apt install python3-venv"
        )


def python_in(folder: Path) -> Path:
    return folder / "Scripts" / "python.exe" if os.name == "nt" else folder / "bin" / "python"


def _step(failure: str, *command: "str | Path") -> None:
    # To standard error, so that a first run with `--json` still prints only its object.
    if subprocess.call(command, cwd=ROOT, stdout=sys.stderr):
        raise SetupError(failure)


def environment(folder: Path, extra: str = "") -> Path:
    """The Python of an environment in `folder` that has this clone installed, with one optional extra."""
    check_python()
    python, stamp = python_in(folder), folder / "cubitos-installed.txt"
    # An environment holds absolute paths, so it is of no use once the clone or Python has moved.
    origin = ascii((str(ROOT), sys.base_prefix, sys.version))
    project = hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest()
    done = stamp.read_text(encoding="ascii").splitlines() if stamp.is_file() and python.exists() else []
    if done[:1] != [origin]:
        print(f"Making a private environment in {folder}", file=sys.stderr)
        clear = ["--clear"] if stamp.is_file() else []  # One that somebody made by hand keeps its packages.
        _step(f"No environment could be made in {folder}.", sys.executable, "-m", "venv", *clear, folder)
        done = [origin]
    wanted = f"{project} {extra}"
    if wanted not in done:
        print("Installing the libraries that Cubitos needs, which takes a minute...", file=sys.stderr)
        _step(
            "The libraries could not be installed; pip says why above. This step needs the internet.",
            *(python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"),
            f".[{extra}]" if extra else ".",
        )
        kept = {line for line in done if line.startswith(project)}
        lines = [origin, *sorted(kept | {wanted, f"{project} "})]
        stamp.write_text("\n".join(lines) + "\n", encoding="ascii")
    return python


def hand_over(command: "list[str | Path]", folder: "Path | None" = None) -> int:
    """Run `command` to its end. It alone decides what Ctrl+C, or a signal to stop, means."""
    with subprocess.Popen(command, cwd=folder) as process:
        # The terminal sends Ctrl+C to both.
        before = {signal.SIGINT: signal.signal(signal.SIGINT, signal.SIG_IGN)}
        for stop in (each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP")):
            before[stop] = signal.signal(stop, lambda number, _frame: process.send_signal(number))
        try:
            status = process.wait()
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)
    return status if status >= 0 else 128 - status  # As a shell reports death by a signal.


def main(arguments: "list[str]") -> int:
    try:
        if arguments[:1] == ["test"]:
            python = environment(ROOT / ".venv", "test")
            workers = "-n", "auto", "--dist", "worksteal"
            return hand_over([python, "-m", "pytest", *workers, *arguments[1:]], ROOT)
        # -P keeps a `game` folder in the working folder from being taken for this one.
        return hand_over([environment(ROOT / ".venv"), "-P", "-m", "game", *arguments])
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
