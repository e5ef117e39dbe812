"""The player's results on disk. docs/tour.md describes the file."""

import json
from collections.abc import Callable, Iterable
from datetime import datetime
from pathlib import Path

from game import paths, storage
from game.errors import InputError
from game.i18n import _
from game.records import limits
from game.records.decoding import Reader
from game.records.encoding import encode
from game.records.errors import DamagedRecord, Flaw, NewerRecord, RecordError, Unknown, require
from game.records.lock import Lock
from game.records.progress import TOUR, Progress, Result, day_named, result_of
from game.records.record import Record, new_id
from game.rules.setup import MOST_SEATS

FORMAT = "cubitos-progress"
VERSION = 1


def progress_path() -> Path:
    return paths.data_folder() / "progress.json"


def last_good_path() -> Path:
    return paths.data_folder() / "progress.last-good.json"


def read_results(path: Path) -> list[Result]:
    """Empty if there is no such file. Raises `RecordError`, and never moves or changes the file."""
    damaged = DamagedRecord(path, _("The file is damaged, or does not hold your progress."))
    try:
        stored = storage.read_json(path, limits.BYTES, limits.DEPTH)
    except InputError as error:
        cause = error.__cause__
        if isinstance(cause, FileNotFoundError | NotADirectoryError):
            return []
        if isinstance(cause, OSError):
            reason = _("Your progress cannot be read: {reason}. New results last until you quit.")
            raise RecordError(path, reason.format(reason=cause.strerror)) from error
        raise damaged from error
    try:
        require(type(stored) is dict and stored.get("format") == FORMAT, "format")
        reader = Reader()
        version = reader.read(int, stored, "version")
        if version > VERSION:
            raise Unknown("version")
        require(version == VERSION, "version")
        results: list[Result] = reader.read(list[Result], stored, "results")
        require(all(map(_is_sound, results)), "results")
    except Unknown as flaw:
        reason = _("Your progress is from a newer version of Cubitos. New results last until you quit.")
        raise NewerRecord(path, reason) from flaw
    except Flaw as flaw:
        raise damaged from flaw
    return results


def _is_sound(result: Result) -> bool:
    is_a_race = result.courses and result.laps and result.rounds and 1 <= result.position <= MOST_SEATS
    return bool(
        is_a_race and result.tour in (None, *TOUR) and (result.daily is None or day_named(result.daily))
    )


def progress_text(results: Iterable[Result]) -> str:
    lines = ",\n".join(json.dumps(encode(result), separators=(",", ":")) for result in results)
    return f'{{"format":"{FORMAT}","version":{VERSION},"results":[\n{lines}\n]}}\n'


class ProgressStore:
    """Results are only ever added, so copies of the game merge theirs by keeping all of them.

    Nothing raises. `on_trouble` hears of a trouble as it begins, and what cannot be saved is kept for later.
    """

    def __init__(self, on_trouble: Callable[[str], object]) -> None:
        self._on_trouble = on_trouble
        self._results: dict[datetime, Result] = {}
        self._said: set[str] = set()

    def count(self, record: Record) -> None:
        """Keep the result of a finished race, if it earns one and is not kept already."""
        if result := result_of(record):
            self._results.setdefault(result.began, result)
            self.sync()

    def close(self) -> None:
        """A last try for what could not be saved."""
        if self._said:
            self.sync()

    def sync(self) -> Progress:
        """Take in what is on disk, and save what is not."""
        try:
            if self._stale_files(keep_aside=False):
                self._save()
        except RecordError as error:
            self._say(error.reason)
        except OSError as error:
            message = _("Your progress cannot be saved: {reason}. You can play on.")
            self._say(message.format(reason=error.strerror or error))
        else:
            self._said.clear()
        return self._progress()

    def _progress(self) -> Progress:
        return Progress(tuple(self._results[began] for began in sorted(self._results)))

    def _stale_files(self, *, keep_aside: bool) -> list[Path]:
        """Read both files, and give those that are damaged or lack a result."""
        held: dict[Path, int | None] = {}
        for path in (last_good_path(), progress_path()):
            try:
                stored = {result.began: result for result in read_results(path)}
            except DamagedRecord:
                held[path] = None
            else:
                self._results |= stored
                held[path] = len(stored)
        for path, count in held.items():
            if count is None and keep_aside:
                self._keep_aside(path)
        return [path for path, count in reversed(held.items()) if count != len(self._results)]

    def _keep_aside(self, path: Path) -> None:
        kept = path.with_name(f"{path.stem}.damaged-{new_id()}.json")
        storage.move(path, kept)
        if self._results:
            message = _("A progress file was damaged, so its last good copy is in use. It is kept as {path}")
        else:
            message = _("A progress file was damaged, and there is no good copy. It is kept as {path}")
        self._say(message.format(path=kept))

    def _save(self) -> None:
        with Lock.wait_for(paths.data_folder() / ".progress.lock"):
            # Read again: another copy of the game may have saved while this one waited.
            stale = self._stale_files(keep_aside=True)
            text = progress_text(self._progress().results)
            if len(text) > limits.BYTES:
                raise OSError(_("the file would be too large"))
            for path in stale:
                storage.clear_leftovers(path)
                storage.write_text(path, text)

    def _say(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._on_trouble(message)
