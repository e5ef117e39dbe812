"""The progress file, in each of its formats. docs/dev/formats.md describes it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from typing import Any

from game import storage
from game.errors import InputError
from game.i18n import _
from game.records.errors import DamagedRecord, Flaw, NewerRecord, RecordError, Unknown, require
from game.records.format import limits
from game.records.format.decoding import Reader, unknown
from game.records.format.encoding import encode
from game.records.format.files import CourseName
from game.records.progress.finishes import ID, Finish, Placing
from game.records.tags import day_named
from game.rules.numbers import BOX_SEATS
from game.rules.setup import MOST_SEATS

FORMAT = "cubitos-progress"
VERSION = 3
_BOX_VERSION = 2
"""The version until a result is hinted, or a race has more than `BOX_SEATS`, which version 2 calls damage."""


@dataclass
class Kept:
    """All that the file holds."""

    finishes: dict[datetime, Finish] = field(default_factory=dict)
    """By when they began, and in the order that they were stored, which no clock can upset."""
    days_begun: set[date] = field(default_factory=set)
    """The daily races whose first try has been started, finished or not."""

    @classmethod
    def of(cls, finishes: Iterable[Finish], days_begun: Iterable[date] = ()) -> "Kept":
        return cls({finish.began: finish for finish in finishes}, set(days_begun))

    def in_order(self) -> list[Finish]:
        return list(self.finishes.values())

    def take_in(self, other: "Kept") -> None:
        """Of one race, the other's account stands unless this one has more edits. Its races come first."""
        self.days_begun |= other.days_begun
        self.finishes = other.finishes | self.finishes
        for began, finish in other.finishes.items():
            own = self.finishes[began]
            if own is not finish:
                stands, yields = (finish, own) if finish.edits >= own.edits else (own, finish)
                self.finishes[began] = stands if own == finish else stands.with_results_of(yields)

    def copy(self) -> "Kept":
        return Kept(self.finishes.copy(), self.days_begun.copy())


@dataclass(frozen=True)
class _FirstFormatResult:
    """Format 1 knew only the best-placed person of a race."""

    began: datetime
    name: str
    position: int
    rounds: int
    courses: tuple[CourseName, ...]
    laps: int
    head_start: bool = False
    tour: str | None = None
    daily: str | None = None

    def finish(self) -> Finish:
        placing = Placing(0, self.position, self.name, head_start=self.head_start)
        return Finish(self.began, self.rounds, self.courses, self.laps, (placing,), self.tour, self.daily)


def read_progress(path: Path) -> Kept:
    """Empty if there is no such file. Raises `RecordError`, and never moves or changes the file."""
    damaged = DamagedRecord(path, _("The file is damaged, or does not hold your progress."))
    try:
        stored = storage.read_json(path, limits.BYTES, limits.DEPTH)
    except InputError as error:
        cause = error.__cause__
        if isinstance(cause, FileNotFoundError | NotADirectoryError):
            return Kept()
        if isinstance(cause, OSError):
            reason = _("Your progress cannot be read: {reason}. New results last until you quit.")
            raise RecordError(path, reason.format(reason=cause.strerror)) from error
        raise damaged from error
    try:
        return _decode(stored)
    except Unknown as flaw:
        reason = _("Your progress is from a newer version of Cubitos. New results last until you quit.")
        raise NewerRecord(path, reason) from flaw
    except Flaw as flaw:
        raise damaged from flaw


def _decode(stored: Any) -> Kept:
    require(type(stored) is dict and stored.get("format") == FORMAT, "format")
    reader, days = Reader(), []
    version = reader.read(int, stored, "version")
    if version > VERSION:
        raise Unknown("version")
    if version == 1:
        finishes = [result.finish() for result in reader.read(list[_FirstFormatResult], stored, "results")]
    else:
        require(version >= _BOX_VERSION, "version")
        finishes = reader.read(list[Finish], stored, "races")
        days = [day_named(words) for words in reader.read(list[str], stored, "days_begun")]
        if strange := stored.keys() - {"format", "version", "races", "days_begun"}:
            raise unknown(min(strange))
    require(all(map(_is_sound, finishes)) and all(days), "races")
    return Kept.of(finishes, filter(None, days))


def _is_sound(finish: Finish) -> bool:
    ids = [feat for placing in finish.placings for feat in placing.feats]
    return (
        bool(finish.courses and finish.laps and finish.rounds)
        and len({placing.seat for placing in finish.placings}) == len(finish.placings)
        and all(1 <= placing.position <= MOST_SEATS for placing in finish.placings)
        and all(map(ID.fullmatch, ids if finish.tour is None else [finish.tour, *ids]))
        and (finish.daily is None or day_named(finish.daily) is not None)
    )


def progress_text(kept: Kept) -> str:
    dumps = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
    days = dumps(sorted(map(date.isoformat, kept.days_begun)))
    races = ",\n".join(dumps(encode(finish)) for finish in kept.in_order())
    placings = (placing for finish in kept.in_order() for placing in finish.placings)
    is_new = any(each.seat >= BOX_SEATS or each.position > BOX_SEATS or each.hinted for each in placings)
    version = VERSION if is_new else _BOX_VERSION
    return f'{{"format":"{FORMAT}","version":{version},"days_begun":{days},"races":[\n{races}\n]}}\n'
