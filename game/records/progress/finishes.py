"""What the progress file keeps of a finished race."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache

from game.names import clean_name, name_key
from game.records.format.files import CourseName, Summary
from game.records.record import Record, without_file
from game.records.tags import (
    DAILY_TAG,
    HINTED_TAG,
    LATER_TRY_TAG,
    SEASON_TAG,
    STAND_IN_TAG,
    TOUR_TAG,
    counted_seats,
    day_named,
    seats_in,
)
from game.rules.house_rules import is_as_boxed

ID = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
"""The form of a stop's or a feat's id."""

Feats = Mapping[int, Iterable[str]]
"""The ids of the feats that each seat earned."""


@dataclass(frozen=True, order=True)
class Person:
    """People are known by name, however it is spelt, and one with none by their seat, as Player 2 is."""

    _key: str = field(init=False, repr=False)
    name: str = field(compare=False)
    seat: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "_key", name_key(self.name))

    @staticmethod
    @lru_cache(maxsize=1024)
    def of(name: str, seat: int) -> "Person":
        name = clean_name(name)
        return Person(name, 0 if name else seat)


@dataclass(frozen=True)
class Placing:
    seat: int
    position: int
    name: str
    bot: str | None = None
    """The bot, such as `easy` or `pip@hard`, or None for a person."""
    elsewhere: bool = False
    head_start: bool = False
    feats: tuple[str, ...] = ()
    hinted: bool = False

    @property
    def person(self) -> Person | None:
        return Person.of(self.name, self.seat) if self.bot is None else None

    @property
    def is_own(self) -> bool:
        """A person of this PC."""
        return self.bot is None and not self.elsewhere


@dataclass(frozen=True)
class Finish:
    began: datetime
    """When the race began, which tells it from others. A record's id would not, as a copy gets a new one."""
    rounds: int
    courses: tuple[CourseName, ...]
    laps: int
    placings: tuple[Placing, ...]
    """Each runner's, but for a person who had a stand-in, or who has been deleted."""
    tour: str | None = None
    daily: str | None = None
    later_try: bool = False
    edits: int = 0
    """Where two copies of the game differ about a race, the one with more edits is right."""
    revision: int = 0
    """The revision of its rules. Versions that had only the first two did not keep it."""
    cup_winner: int | None = None
    """The seat that won the cup, if this race was a cup's last."""
    has_house_rules: bool = False
    """Its rules or cards were the table's own, so it sets no record. A twist of the Tour is no such rule."""

    def with_results_of(self, other: "Finish") -> "Finish":
        """This finish, with the people whom another copy of the game on this PC counts as its own.

        It has the cup's winner if either knows of one.
        """
        theirs = {(each.seat, each.position): each for each in other.placings if each.is_own}
        placings = tuple(
            replace(theirs[each.seat, each.position], name=each.name)
            if each.elsewhere and (each.seat, each.position) in theirs and self.rounds == other.rounds
            else each
            for each in self.placings
        )
        cup_winner = other.cup_winner if self.cup_winner is None else self.cup_winner
        return replace(self, placings=placings, cup_winner=cup_winner)

    def with_person(self, person: Person, name: str | None) -> "Finish":
        """The person under another name, which its owner then spells so too, or with None, left out."""
        meant = (person, Person(name)) if name else (person,)
        placings = tuple(
            replace(placing, name=name) if name and placing.person in meant else placing
            for placing in self.placings
            if name or placing.person != person
        )
        return self if placings == self.placings else replace(self, placings=placings, edits=self.edits + 1)


def finish_of(record: Record, feats: Feats | None = None) -> Finish | None:
    """What is kept of a finished race, if it earns anything on this PC. A Season keeps its own."""
    counted = counted_seats(record)
    if record.winner is None or not counted or SEASON_TAG in record.tags:
        return None
    void, earned = seats_in(record, STAND_IN_TAG), feats or {}
    placings = tuple(
        Placing(
            seat,
            record.snapshot.table.position(seat),
            runner.name,
            None if runner.is_human else without_file(runner.player),
            runner.is_human and seat not in counted,
            bool(runner.handicap.credits or runner.handicap.hand_tokens),
            tuple(sorted(earned.get(seat, ()))) if seat in counted else (),
            seat in seats_in(record, HINTED_TAG),
        )
        for seat, runner in enumerate(record.runners)
        if seat not in void
    )
    stop, day = record.tags.get(TOUR_TAG, ""), day_named(record.tags.get(DAILY_TAG))
    return Finish(
        record.began,
        record.rounds,
        Summary.of(record).courses,
        len(record.setup.legs),
        placings,
        stop if ID.fullmatch(stop) else None,
        day.isoformat() if day else None,
        bool(day) and LATER_TRY_TAG in record.tags,
        revision=record.setup.revision,
        has_house_rules=not (stop or is_as_boxed(record.setup)),
    )
