"""Where a desktop build begins."""

import os
import sys
from pathlib import Path

from game.cli import main


def _find_somewhere_to_print() -> None:
    """A windowed program has no streams on Windows: borrow the console that started it, if one did."""
    if sys.platform == "win32" and None in (sys.stdout, sys.stderr):
        import ctypes

        parent_process = -1
        device = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(parent_process) else os.devnull
        stream = Path(device).open("w", buffering=1, encoding="utf-8")  # noqa: SIM115 (open until exit)
        sys.stdout, sys.stderr = sys.stdout or stream, sys.stderr or stream


if __name__ == "__main__":
    _find_somewhere_to_print()
    sys.exit(main())
