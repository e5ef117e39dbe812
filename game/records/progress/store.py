"""Keeping progress on disk, whatever befalls the files and however many copies of the game run."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime
from pathlib import Path

from game import paths, storage
from game.i18n import _
from game.lock import Lock
from game.names import clean_name
from game.records.errors import DamagedRecord, RecordError
from game.records.format import limits
from game.records.progress.file import Kept, progress_text, read_progress
from game.records.progress.finishes import Feats, Person, finish_of
from game.records.progress.results import Progress
from game.records.record import Record, new_id


def progress_path() -> Path:
    return paths.data_folder() / "progress.json"


def last_good_path() -> Path:
    return paths.data_folder() / "progress.last-good.json"


def _bytes_in(path: Path) -> bytes | None:
    with suppress(OSError), storage.open_to_read(path) as file:
        return file.read(limits.BYTES + 1)
    return None


class ProgressStore:
    """No race is ever taken out, so copies of the game merge by keeping the latest edit of each.

    Nothing raises. `on_trouble` hears of a trouble as it begins, and what cannot be saved is kept for later.
    """

    def __init__(self, on_trouble: Callable[[str], object]) -> None:
        self._on_trouble = on_trouble
        self._kept = Kept()
        self._known: tuple[bytes, Kept] | None = None
        """The last file read or written, and what it holds. Decoding takes far longer than reading."""
        self._worked_out = Kept(), Progress()
        self._said: set[str] = set()

    def count(self, record: Record, feats: Feats | None = None, cup_winner: int | None = None) -> None:
        """Keep the results of a finished race, if it earns any and they are not kept already."""
        if finish := finish_of(record, feats):
            known = self._kept.finishes.get(finish.began, finish)
            self._kept.finishes[finish.began] = known.with_results_of(replace(finish, cup_winner=cup_winner))
            self.sync()

    def races_with_no_cup(self) -> set[datetime]:
        """When each kept race began that is not known to have ended a cup."""
        self.sync()
        return {began for began, finish in self._kept.finishes.items() if finish.cup_winner is None}

    def count_cups(self, winners: Mapping[datetime, int]) -> None:
        """Note the seats that won the cups which these kept races ended."""
        for began, seat in winners.items():
            self._kept.finishes[began] = replace(self._kept.finishes[began], cup_winner=seat)
        self.sync()

    def begin_daily(self, day: date) -> bool:
        """Whether this is the day's first try. One that is left unfinished has still shown its dice."""
        is_first = day not in self.sync().days_begun
        self._kept.days_begun.add(day)
        self.sync()
        return is_first

    def rename(self, person: Person, name: str) -> None:
        """To take the name of another is to be merged with them."""
        if name := clean_name(name):
            self._edit(person, name)

    def delete(self, person: Person) -> None:
        self._edit(person, None)

    def _edit(self, person: Person, name: str | None) -> None:
        self.sync()
        self._kept.take_in(Kept.of(each.with_person(person, name) for each in self._kept.in_order()))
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
        if self._worked_out[0] != self._kept:
            self._worked_out = self._kept.copy(), Progress.of(self._kept.in_order(), self._kept.days_begun)
        return self._worked_out[1]

    def _stale_files(self, *, keep_aside: bool) -> list[Path]:
        """Read both files, and give those that are damaged or behind."""
        held: dict[Path, Kept | None] = {}
        for path in (last_good_path(), progress_path()):
            try:
                held[path] = stored = self._read(path)
            except DamagedRecord:
                held[path] = None
            else:
                self._kept.take_in(stored)
        for path, kept in held.items():
            if kept is None and keep_aside:
                self._keep_aside(path)
        return [path for path, kept in reversed(held.items()) if kept != self._kept]

    def _read(self, path: Path) -> Kept:
        """Raises `RecordError`."""
        data = _bytes_in(path)
        if self._known and self._known[0] == data:
            return self._known[1]
        kept = read_progress(path)
        if data and data == _bytes_in(path):  # Another copy of the game may have just replaced it.
            self._known = data, kept
        return kept

    def _keep_aside(self, path: Path) -> None:
        kept = path.with_name(f"{path.stem}.damaged-{new_id()}.json")
        storage.move(path, kept)
        if self._kept.finishes:
            message = _("A progress file was damaged, so its last good copy is in use. It is kept as {path}")
        else:
            message = _("A progress file was damaged, and there is no good copy. It is kept as {path}")
        self._say(message.format(path=kept))

    def _save(self) -> None:
        with Lock.wait_for(paths.data_folder() / ".progress.lock"):
            # Read again: another copy of the game may have saved while this one waited.
            stale = self._stale_files(keep_aside=True)
            text = progress_text(self._kept)
            if len(text) > limits.BYTES:
                raise OSError(_("the file would be too large"))
            for path in stale:
                storage.clear_leftovers(path)
                storage.write_text(path, text)
            self._known = text.encode(), self._kept.copy()

    def _say(self, message: str) -> None:
        if message not in self._said:
            self._said.add(message)
            self._on_trouble(message)
