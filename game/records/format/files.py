"""A record as a JSON file. docs/dev/formats.md describes the format."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from game import storage
from game.errors import InputError
from game.i18n import _
from game.records.errors import DamagedRecord, Flaw, NewerRecord, RecordError, Unknown, require
from game.records.format import limits
from game.records.format.decoding import Reader, unknown
from game.records.format.encoding import encode
from game.records.format.soundness import check_events, check_snapshot
from game.records.format.stored_setup import StoredSetup, require_revision
from game.records.record import ID_PATTERN, Entry, FreshDice, Participant, Record, Snapshot
from game.rules import Setup
from game.rules.events import Event
from game.rules.numbers import BOX_SEATS
from game.rules.setup import FEWEST_SEATS, MOST_SEATS

FORMAT = "cubitos-race"
VERSION = 3
_BOX_VERSION = 2
"""The version of a race of up to `BOX_SEATS`. A game that knows no later one calls more seats damage."""

_T = TypeVar("_T")

_KEYS = {"format", "version", "summary", "setup", "beginning", "entries", "snapshot"}
_END = "}\n}\n"
_LONGEST_FIRST_LINE = 16 * 1024
_dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True)
class CourseName:
    id: str
    name: str
    local_names: tuple[tuple[str, str], ...] = ()

    def name_in(self, language: str) -> str:
        return dict(self.local_names).get(language, self.name)


@dataclass(frozen=True)
class Summary:
    """What a list of races shows. It stands on the file's first line, so a list reads no further."""

    id: str
    began: datetime
    saved: datetime
    runners: tuple[Participant, ...]
    tags: dict[str, str]
    setup_id: str
    courses: tuple[CourseName, ...]
    revision: int
    """The revision of the rules."""
    round: int
    winner: int | None = None
    setup_name: str | None = None

    @classmethod
    def of(cls, record: Record) -> "Summary":
        setup = record.setup
        courses = tuple(dict.fromkeys(CourseName(leg.id, leg.name, leg.local_names) for leg in setup.legs))
        about = record.id, record.began, record.saved, record.runners, dict(record.tags)
        return cls(*about, setup.id, courses, setup.revision, record.rounds, record.winner, setup.name)


@dataclass(frozen=True)
class Beginning:
    seed: int
    start_seat: int
    events: tuple[Event, ...]
    fresh_dice: tuple[FreshDice, ...] = ()


class Writer:
    """Turns a growing record into text, and encodes only what is new each time."""

    def __init__(self, record: Record) -> None:
        self._record, self._setup = record, record.setup
        self._entries: list[Entry] = []
        self._lines: list[str] = []

    @cached_property
    def opening(self) -> str:
        """The set-up, which never changes, so any thread may ask. A vast course takes half a second."""
        return f'"setup":{_dumps(encode(StoredSetup.of(self._setup)))},\n'

    def body(self) -> list[str]:
        """The text after the first line, in parts."""
        return [self.opening, *self.play()]

    def play(self) -> list[str]:
        """What follows the `opening`."""
        entries, known = self._record.entries, self._entries
        # An undo takes one entry out, which moves all that follow it.
        while known and (len(known) > len(entries) or known[-1] is not entries[len(known) - 1]):
            known.pop()
            self._lines.pop()
        for entry in entries[len(known) :]:
            self._lines.append((",\n" if known else "\n") + _dumps(encode(entry)))
            known.append(entry)
        record = self._record
        beginning = _dumps(
            encode(Beginning(record.seed, record.start_seat, record.opening, record.fresh_dice))
        )
        snapshot = _dumps(encode(record.snapshot))
        return [f'"beginning":{beginning},\n"entries":[', *self._lines, f'\n],\n"snapshot":{snapshot}\n}}\n']


def whole_text(summary: Summary, body: Iterable[str]) -> str:
    version = VERSION if len(summary.runners) > BOX_SEATS else _BOX_VERSION
    first_line = f'{{"format":"{FORMAT}","version":{version},"summary":{_dumps(encode(summary))},\n'
    text = "".join([first_line, *body])
    if len(text) > limits.BYTES:
        message = _("The record of this race is larger than the limit of {size} MB.")
        raise InputError(message.format(size=limits.BYTES // 2**20))
    return text


def write_record(record: Record, path: Path) -> None:
    """Save a record. Raises `OSError`, or `InputError` if it could not be opened again."""
    text = whole_text(Summary.of(record), Writer(record).body())
    try:
        # All that comes from outside the rules is in these two parts.
        _summary(stored := json.loads(text), path)
        _setup(stored)
    except Flaw as flaw:
        message = _("This race cannot be saved: a record cannot hold its “{part}”.")
        raise InputError(message.format(part=flaw.where)) from flaw
    storage.write_text(path, text)


def _unreadable(path: Path, cause: BaseException | None) -> RecordError:
    if isinstance(cause, OSError):
        return RecordError(path, _("The file cannot be read: {reason}.").format(reason=cause.strerror))
    if cause is None:
        reason = _("The file is past the limits for a record: {size} MB, nested {depth} levels deep.")
        return DamagedRecord(path, reason.format(size=limits.BYTES // 2**20, depth=limits.DEPTH))
    if isinstance(cause, json.JSONDecodeError):
        reason = _("The file is damaged or cut off at line {line}.")
        return DamagedRecord(path, reason.format(line=cause.lineno))
    return DamagedRecord(path, _("The file is damaged, or is not the record of a race."))


def _newer(path: Path) -> NewerRecord:
    return NewerRecord(path, _("This race is from a newer version of Cubitos. Update the game to open it."))


def _read(path: Path, decode: Callable[[dict[str, Any], Summary], _T]) -> _T:
    try:
        stored = storage.read_json(path, limits.BYTES, limits.DEPTH)
    except InputError as error:
        raise _unreadable(path, error.__cause__) from error
    try:
        return decode(stored, _summary(stored, path))
    except Unknown as flaw:
        raise _newer(path) from flaw
    except Flaw as flaw:
        reason = _("The file is damaged: “{part}” makes no sense.")
        raise DamagedRecord(path, reason.format(part=flaw.where)) from flaw


def read_record(path: Path) -> Record:
    """Open a record. Raises `RecordError`, and never moves or changes the file."""
    return _read(path, _record)


def looks_like_a_record(path: Path) -> bool:
    """Whether a file names our format, even cut off or in UTF-16, so `read_record` can say what is wrong."""
    try:
        if not path.is_file():
            return False
        with storage.open_to_read(path) as file:
            return f'"{FORMAT}"'.encode() in file.read(limits.BYTES).replace(b"\0", b"")
    except (OSError, ValueError):
        return False


def record_to_json(record: Record) -> Any:
    return json.loads(whole_text(Summary.of(record), Writer(record).body()))


def record_from_json(stored: Any) -> Record:
    """The record that a JSON value holds. Raises `Flaw` or `RecordError`."""
    return _record(stored, _summary(stored, Path()))


def read_setup(path: Path) -> Setup:
    """A record's set-up alone, several times quicker than `read_record`. Raises `RecordError`."""
    return _read(path, lambda stored, _summary: _setup(stored))


def read_summary(path: Path) -> Summary:
    """A record's summary, from its first line. A file that is not as the game wrote it is read in full."""
    try:
        with storage.open_to_read(path) as file:
            first_line = file.readline(_LONGEST_FIRST_LINE)
            file.seek(-len(_END), 2)
            if file.read() == _END.encode():
                return _summary(json.loads(first_line.removesuffix(b",\n") + b"}"), path)
    except Unknown as flaw:
        raise _newer(path) from flaw
    except (OSError, ValueError, RecursionError, Flaw):
        pass
    return Summary.of(read_record(path))


_SUMMARIES = Reader()


def _summary(stored: Any, path: Path) -> Summary:
    if type(stored) is not dict or stored.get("format") != FORMAT:
        raise DamagedRecord(path, _("The file is not the record of a race."))
    version = _SUMMARIES.read(int, stored, "version")
    if version > VERSION:
        raise Unknown("version")
    require(version >= 1, "version")
    if stored.keys() > _KEYS:
        raise unknown(min(stored.keys() - _KEYS), "format")
    if version == 1:
        _upgrade_version_1(stored)
    summary: Summary = _SUMMARIES.read(Summary, stored, "summary")
    require_revision(summary.revision, "summary.revision")
    require(ID_PATTERN.fullmatch(summary.id), "summary.id")
    require(FEWEST_SEATS <= len(summary.runners) <= MOST_SEATS, "summary.runners")
    require(summary.courses and (summary.winner or 0) < len(summary.runners), "summary")
    return summary


def _upgrade_version_1(stored: dict[str, Any]) -> None:
    """Add the revision, which version 1 does not name. Whatever is amiss is left for the reader to find."""
    with suppress(AttributeError, KeyError, TypeError):
        stored["summary"].setdefault("revision", 1)
        for part in (stored["setup"]["numbers"], *stored["setup"]["cards"]):
            part.setdefault("revision", 1)


def _setup(stored: dict[str, Any]) -> Setup:
    setup: StoredSetup = Reader().read(StoredSetup, stored, "setup")
    return setup.setup()


def _record(stored: dict[str, Any], summary: Summary) -> Record:
    setup = _setup(stored)
    require(len(setup.perks) in (0, len(summary.runners)), "setup.perks")
    reader = Reader(len(summary.runners), setup)
    beginning: Beginning = reader.read(Beginning, stored, "beginning")
    record = Record(
        summary.runners,
        beginning.seed,
        beginning.start_seat,
        beginning.events,
        reader.read(Snapshot, stored, "snapshot"),
        reader.read(list[Entry], stored, "entries"),
        beginning.fresh_dice,
        summary.tags,
        summary.id,
        summary.began,
        summary.saved,
    )
    require((summary.round, summary.winner) == (record.rounds, record.winner), "summary")
    check_events(record)
    check_snapshot(record)
    return record
