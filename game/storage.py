"""Files that survive a crash: whole-file writes that never leave half a file, and bounded JSON reads."""

import json
import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from game.errors import InputError

MAX_BYTES = 16 * 2**20
MAX_DEPTH = 32
COARSEST_TICK_NS = 2 * 10**9
"""FAT keeps a file's time in steps of two seconds."""

_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
# Windows refuses a file while a virus scanner, a sync client or another copy of the game has it open.
_PAUSES_FOR_A_HELD_FILE = (0.01, 0.03, 0.06, 0.1, 0.2) if sys.platform == "win32" else ()

T = TypeVar("T")


def _retrying(action: Callable[[], T]) -> T:
    for seconds in _PAUSES_FOR_A_HELD_FILE:
        try:
            return action()
        except PermissionError:
            time.sleep(seconds)
    return action()


def open_to_read(path: Path) -> BinaryIO:
    return _retrying(lambda: path.open("rb"))


def move(path: Path, target: Path) -> None:
    """Move a file, over any that is there. Raises `OSError`."""
    target.parent.mkdir(exist_ok=True)
    _retrying(lambda: path.replace(target))


def delete(path: Path) -> None:
    """Delete a file, if it is still there. Raises `OSError`."""
    _retrying(lambda: path.unlink(missing_ok=True))


def write_text(path: Path, text: str) -> None:
    """Replace `path` with `text`. After a crash it holds the old text or the new. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # The name is unique, so that two copies of the game never write to one temporary file.
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.", suffix=".tmp")
    temporary = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            # In JSON, the escape that stands in for a lone surrogate reads back as the same character.
            file.write(text.encode("utf-8", "backslashreplace"))
            file.flush()
            os.fsync(file.fileno())
        move(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def clear_leftovers(path: Path) -> None:
    """Delete the temporary files of writes that were killed. Call it only under a lock."""
    for leftover in path.parent.glob(f".{path.name}.*.tmp"):
        with suppress(OSError):
            leftover.unlink()


def _sync_folder(folder: Path) -> None:
    """Make a rename last through a power cut. Windows cannot open a folder this way."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def read_json(
    path: Path,
    max_bytes: int = MAX_BYTES,
    max_depth: int = MAX_DEPTH,
    make_object: Callable[[list[tuple[str, Any]]], Any] | None = None,
) -> Any:
    """The value in a JSON file in UTF-8, -16 or -32, with or without a byte-order mark.

    Raises `InputError` for a file that is missing, damaged, too large or too deeply nested.
    """
    try:
        with open_to_read(path) as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > max_bytes:
        raise InputError(f"{path} is larger than the limit of {max_bytes / 2**20:g} MB.")
    try:
        text = data.decode(json.detect_encoding(data))
        if _nests_deeper(text, max_depth):
            raise InputError(f"{path} is nested deeper than the limit of {max_depth} levels.")
        return json.loads(text, object_pairs_hook=make_object)
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not Unicode text (at byte {error.start}).") from error
    except json.JSONDecodeError as error:
        raise InputError(f"{path} is damaged or cut off at line {error.lineno}: {error.msg}.") from error
    except ValueError as error:
        raise InputError(f"{path} holds a number that is too long to read.") from error


def _nests_deeper(text: str, limit: int) -> bool:
    outside_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = outside_strings.encode("ascii", "ignore").translate(_SQUARE, _NOT_BRACKETS)
    # Each pass joins neighbouring siblings, which keeps the depth; at the end it stands at the front.
    for _ in range(limit):
        brackets = brackets.replace(b"][", b"")
    return brackets.startswith(b"[" * (limit + 1))
