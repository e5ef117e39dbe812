"""A Season and the saved record of its race, kept in step whenever the game is killed."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

from game.errors import InputError
from game.i18n import _
from game.lock import Lock
from game.modes.season.career import Career, change_career, read_career
from game.modes.season.planning import SeasonRace, is_its_race, race_number, with_record
from game.modes.season.run import Season, Stage
from game.records import Record, SavedRace
from game.records.saves.library import lock_path, race_path, saved_races
from game.records.tags import SEASON_TAG


def _season_in(tags: Mapping[str, str]) -> str:
    return tags.get(SEASON_TAG, "").rpartition(" ")[0]


def season_of(career: Career, tags: Mapping[str, str]) -> Season | None:
    """The Season that the race with these tags is part of."""
    named = _season_in(tags)
    return next((each for each in career.seasons if _season_in(SeasonRace(each).tags()) == named), None)


def season_lasts(tags: Mapping[str, str]) -> bool:
    """Whether the race is part of a Season that goes on. One that cannot be read just now may."""
    try:
        season = season_of(read_career(), tags) if SEASON_TAG in tags else None
    except InputError:
        return True
    return bool(season and not season.is_over)


def goes_on_from(season: Season, tags: Mapping[str, str]) -> bool:
    """Whether the Season goes on, and has saved no later race than this one of its own."""
    return not season.is_over and (race_number(tags) or 0) >= len(season.finishes) + bool(season.record)


def note_race(record: Record) -> Season | None:
    """Save the record's Season as its race now stands, and give it. Raises `InputError`."""

    def change(career: Career) -> Career:
        season = season_of(career, record.tags)
        is_due = season and is_its_race(season, record)
        return career.with_season(with_record(season, record)) if season and is_due else career

    return season_of(change_career(change), record.tags)


@dataclass(frozen=True)
class Reopened:
    career: Career
    season: Season
    record: Record | None = None
    """The saved race that it waited for, which may have ended."""
    was_restored: bool = False
    """That race was damaged, and this is its last good save."""

    @property
    def has_lost_its_race(self) -> bool:
        return self.season.record is not None and self.record is None


def reopen(season_id: str) -> Reopened | None:
    """A Season as the files now have it, caught up with its race. Raises `InputError`, and loses nothing."""
    career = read_career()
    if (season := career.with_id(season_id)) is None:
        return None
    if season.stage is not Stage.RACE:
        return Reopened(career, season)
    race = _saved_race(season)
    found, was_restored = race.opened() if race else None, False
    if isinstance(found, SavedRace):
        if not found.is_damaged:
            raise InputError(f"{found.path}: {found.problem}")
        found, was_restored = found.restore() if found.summary else None, True
    if not (found and is_its_race(season, found)):
        return Reopened(career, season)
    _refuse_if_open(found)
    return Reopened(career, note_race(found) or season, found, was_restored)


def _saved_race(season: Season) -> SavedRace | None:
    """Its id is not known after a kill just as it began, and changes when a damaged race is restored."""
    if season.record and os.path.isfile(race_path(season.record)):  # noqa: PTH113 (Path.is_file can raise.)
        return SavedRace(race_path(season.record), None)
    tag = SeasonRace(season).tags()[SEASON_TAG]
    ours = (
        race
        for race in saved_races()
        if race.is_folder or (race.summary and race.summary.tags.get(SEASON_TAG) == tag)
    )
    return min(ours, key=lambda race: (race.is_folder, race.is_damaged), default=None)


def _refuse_if_open(record: Record) -> None:
    """A second copy of the game would go on under another id, and show the first one's dice."""
    try:
        lock = Lock.take(lock_path(record.id))
    except OSError as error:
        raise InputError(_("The race cannot be saved: {reason}.").format(reason=error.strerror)) from error
    if lock is None:
        raise InputError(_("This race is open in another copy of the game."))
    lock.release()
