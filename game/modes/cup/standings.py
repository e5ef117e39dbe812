"""A cup: several races for one table, with points by place.

Each race's record carries the cup as it stood at that race's start.
It holds no seed and no path, and may be shown to anybody. Only the set-ups of a list are kept apart.
"""

import json
import re
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from game.courses.library import SHIPPED
from game.courses.setups import SETUP_IDS, course_ids
from game.modes.custom.choice import unbanned
from game.names import clean_name
from game.play.seats.seating import RaceName
from game.records.errors import Flaw, require
from game.records.format.decoding import Reader
from game.records.format.encoding import encode
from game.records.format.stored_setup import require_revision
from game.records.record import Record
from game.records.tags import CUP_TAG
from game.rules import COLOURS, Handicap, Numbers
from game.rules.house_rules import are_allowed
from game.rules.numbers import BOX_SEATS
from game.rules.own_cards import LONGEST_NAME
from game.rules.revisions import changed_numbers
from game.rules.setup import FEWEST_SEATS, MOST_SEATS

CUP_LENGTHS = range(2, 8)
MOST_CREDITS = 4
LONGEST_TAG = 8192

_POINTS = {
    4: (5, 3, 2, 1),
    5: (7, 5, 3, 2, 1),
    6: (7, 5, 4, 3, 2, 1),
    7: (9, 7, 5, 4, 3, 2, 1),
    8: (9, 7, 6, 5, 4, 3, 2, 1),
}
"""By the number of seats. First and last are an even number apart, which `points_to_a_credit` halves."""
_NAME = re.compile(r"[a-z0-9-]{1,40}")
_COPY = re.compile(r"[0-9a-f]{16}")
_LARGEST_HANDICAP = 99
_READER = Reader()


def points_by_place(seats: int) -> tuple[int, ...]:
    """The points for each place at a table. Runners who are level share the better one."""
    return _POINTS[max(seats, BOX_SEATS)][:seats]


def points_to_a_credit(seats: int) -> int:
    """The gap that earns a credit of head start. At any table of four or more, one last place earns two."""
    scale = points_by_place(max(seats, BOX_SEATS))
    return (scale[0] - scale[-1]) // 2


@dataclass(frozen=True)
class Heat:
    """A finished race of a cup."""

    setup_id: str
    rounds: int
    positions: tuple[int, ...]
    """Each seat's place, from 1."""
    courses: tuple[str, ...] = ()
    """The shipped courses that a random or custom race was run on. Any other's id tells them."""
    name: str | None = None
    """What a table has called its set-up."""

    def points(self, seat: int) -> int:
        return points_by_place(len(self.positions))[self.positions[seat] - 1]


@dataclass(frozen=True)
class ListedSetup(RaceName):
    """A race of a cup from a list."""

    copy: str | None = None
    """The digest that names the host's copy of its file. A published race needs none."""


@dataclass(frozen=True)
class Cup:
    id: str
    length: int
    handicaps: tuple[Handicap, ...]
    """What each seat is given in every race, whatever its points."""
    head_starts: bool = False
    """Whether those behind are given credits too."""
    heats: tuple[Heat, ...] = ()
    numbers: Numbers | None = None
    """The first race's house rules, which the offers have too."""
    bans: tuple[str, ...] = ()
    """The cards that no offer has."""
    listed: tuple[ListedSetup, ...] = ()
    """Every race of a cup from a list, in which nobody picks."""

    @classmethod
    def begin(cls, length: int, handicaps: Sequence[Handicap], *, head_starts: bool = False) -> "Cup":
        return cls(secrets.token_hex(8), length, tuple(handicaps), head_starts)

    def afresh(self) -> "Cup":
        """Another cup of this kind, for the same table."""
        return replace(self, id=secrets.token_hex(8), heats=(), numbers=None)

    @property
    def seats(self) -> range:
        return range(len(self.handicaps))

    @property
    def is_over(self) -> bool:
        return len(self.heats) == self.length

    @property
    def next_number(self) -> int:
        """The number of the race that is to come, or under way, from 1."""
        return len(self.heats) + 1

    @cached_property
    def points(self) -> list[int]:
        return [sum(heat.points(seat) for heat in self.heats) for seat in self.seats]

    def wins(self, seat: int) -> int:
        return sum(heat.positions[seat] == 1 for heat in self.heats)

    def _merit(self, seat: int) -> tuple[int, ...]:
        """The tie rule: points, then wins, then the better place in the latest race that parts two seats."""
        return self.points[seat], self.wins(seat), *(-heat.positions[seat] for heat in reversed(self.heats))

    @cached_property
    def standings(self) -> list[int]:
        """The seats, best first."""
        return sorted(self.seats, key=self._merit, reverse=True)

    def position(self, seat: int) -> int:
        """The place, from 1. Only seats that were level in every race share one, and never the first."""
        return 1 + sum(self._merit(other) > self._merit(seat) for other in self.seats)

    @property
    def winner(self) -> int | None:
        return self.standings[0] if self.is_over else None

    @property
    def picker(self) -> int:
        """The last-placed, who picks the next race."""
        return self.standings[-1]

    def head_start(self, seat: int) -> int:
        """The credits that the seat's points earn it in the next race."""
        behind = max(self.points) - self.points[seat]
        return min(MOST_CREDITS, behind // points_to_a_credit(len(self.seats))) if self.head_starts else 0

    def handicap(self, seat: int) -> Handicap:
        """All that the seat is given in the next race."""
        own = self.handicaps[seat]
        return replace(own, credits=own.credits + self.head_start(seat))

    def before_last_heat(self) -> "Cup":
        return replace(self, heats=self.heats[:-1])

    def to_json(self) -> dict[str, Any]:
        stored: dict[str, Any] = encode(self)
        return stored

    @classmethod
    def from_json(cls, stored: object) -> "Cup":
        """Raises `Flaw`."""
        cup: Cup = _READER.read(cls, {CUP_TAG: stored}, CUP_TAG)
        require(_NAME.fullmatch(cup.id), "cup.id")
        require(cup.length in CUP_LENGTHS and len(cup.heats) <= cup.length, "cup.length")
        gifts = [amount for each in cup.handicaps for amount in (each.credits, each.hand_tokens)]
        is_a_table = FEWEST_SEATS <= len(cup.seats) <= MOST_SEATS
        require(is_a_table and max(gifts) <= _LARGEST_HANDICAP, "cup.handicaps")
        require(all(_is_sound(heat, len(cup.seats)) for heat in cup.heats), "cup.heats")
        if cup.numbers:
            require_revision(cup.numbers.revision, "cup.numbers")
            require(are_allowed(cup.numbers), "cup.numbers")
        require(all(unbanned(colour, frozenset(cup.bans)) for colour in COLOURS), "cup.bans")
        require(len(cup.listed) in (0, cup.length) and all(map(_can_be_found, cup.listed)), "cup.listed")
        return cup

    def tags(self) -> dict[str, str]:
        """The tags of the next race's record."""
        return {CUP_TAG: json.dumps(self.to_json(), separators=(",", ":"), ensure_ascii=False)}


def _is_a_name(setup_id: str, name: str | None) -> bool:
    return bool(_NAME.fullmatch(setup_id)) and (name is None or name == clean_name(name, LONGEST_NAME))


def _can_be_found(listed: ListedSetup) -> bool:
    is_there = _COPY.fullmatch(listed.copy) if listed.copy else listed.setup_id in SETUP_IDS
    return bool(is_there) and _is_a_name(listed.setup_id, listed.name)


def _is_sound(heat: Heat, seats: int) -> bool:
    places = heat.positions
    is_a_finish = all(place == 1 + sum(other < place for other in places) for place in places)
    has_a_name = _is_a_name(heat.setup_id, heat.name)
    return has_a_name and len(places) == seats and is_a_finish and places.count(1) == 1


def cup_before(tags: Mapping[str, str]) -> Cup | None:
    """The cup as it stood when a race began. A tag that makes no sense leaves a single race."""
    if CUP_TAG not in tags or len(tags[CUP_TAG]) > LONGEST_TAG:
        return None
    try:
        cup = Cup.from_json(json.loads(tags[CUP_TAG]))
    except (ValueError, RecursionError, Flaw):
        return None
    return None if cup.is_over else cup


def cup_of(record: Record) -> Cup | None:
    """The cup as it stands now: with this race's points, once it is finished."""
    cup, table = cup_before(record.tags), record.snapshot.table
    if cup is None or len(cup.seats) != len(record.runners):
        return None
    if record.winner is None:
        return cup
    setup = record.setup
    run = {leg.id for leg in setup.legs} - set(course_ids(setup.id))
    courses = tuple(course for course in SHIPPED if course in run)
    heat = Heat(setup.id, record.rounds, tuple(map(table.position, cup.seats)), courses, setup.name)
    if not (cup.heats or cup.listed) and changed_numbers(setup.numbers) and are_allowed(setup.numbers):
        cup = replace(cup, numbers=setup.numbers)
    return replace(cup, heats=(*cup.heats, heat)) if _is_sound(heat, len(cup.seats)) else None


def has_a_race_to_follow(record: Record) -> bool:
    return bool((cup := cup_of(record)) and not cup.is_over)
