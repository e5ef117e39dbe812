"""What people have achieved. Only finishes are kept, and medals and records are worked out from them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import NamedTuple, TypeVar

from game.records.format.files import CourseName
from game.records.progress.finishes import Finish, Person, Placing, finish_of
from game.records.record import Record
from game.records.tags import day_named
from game.rules.revisions import old_layout

MEDALS = ("gold", "silver", "bronze")

_Key = TypeVar("_Key")


class Route(NamedTuple):
    """What races must share for their rounds to be compared."""

    courses: tuple[str, ...]
    laps: int
    old_layout: int = 0
    """If a course has been redrawn since, the last revision that had it as it was raced."""


@dataclass(frozen=True)
class Result:
    """How one person did in one race."""

    began: datetime
    name: str
    position: int
    rounds: int
    courses: tuple[CourseName, ...]
    laps: int
    head_start: bool = False
    tour: str | None = None
    daily: str | None = None
    seat: int = 0
    feats: tuple[str, ...] = ()
    opponents: tuple[Placing, ...] = ()
    revision: int = 0
    won_cup: bool = False
    """The race was the last of a cup that this person won."""
    has_house_rules: bool = False
    hinted: bool = False

    @property
    def person(self) -> Person:
        return Person.of(self.name, self.seat)

    @property
    def won(self) -> bool:
        return self.position == 1

    @property
    def medal(self) -> str | None:
        return MEDALS[self.position - 1] if self.position <= len(MEDALS) else None

    @property
    def route(self) -> Route:
        ids = tuple(course.id for course in self.courses)
        layouts = filter(None, (old_layout(course_id, self.revision) for course_id in ids))
        return Route(ids, self.laps, min(layouts, default=0))


def results_in(finish: Finish) -> list[Result]:
    """One for each person of this PC, the best placed first."""
    return [
        Result(
            finish.began,
            placing.name,
            placing.position,
            finish.rounds,
            finish.courses,
            finish.laps,
            placing.head_start,
            finish.tour,
            finish.daily,
            placing.seat,
            placing.feats,
            tuple(other for other in finish.placings if other is not placing),
            finish.revision,
            placing.seat == finish.cup_winner,
            finish.has_house_rules,
            placing.hinted,
        )
        for placing in sorted(finish.placings, key=lambda placing: placing.position)
        if placing.is_own
    ]


def result_of(record: Record) -> Result | None:
    """That of the best-placed person. None for a race that earns nothing."""
    finish = finish_of(record)
    return results_in(finish)[0] if finish else None


def _as_last_typed(finishes: list[Finish]) -> list[Finish]:
    """The finishes, with each person's name spelt as in their latest."""
    typed = [each.name for finish in finishes for each in finish.placings if each.bot is None]
    people = {name: Person.of(name, 0) for name in dict.fromkeys(reversed(typed))}
    latest = {person: name for name, person in reversed(people.items())}
    respelt = {name: latest[person] for name, person in people.items() if latest[person] != name}

    def spelt(placing: Placing) -> Placing:
        return replace(placing, name=respelt[placing.name]) if placing.name in respelt else placing

    return [
        replace(finish, placings=tuple(map(spelt, finish.placings)))
        if any(each.name in respelt for each in finish.placings)
        else finish
        for finish in finishes
    ]


def _best(results: Iterable[Result]) -> Result | None:
    """The best position, then the fewest rounds, then one without hints, then the first to do it."""
    return min(results, key=lambda result: (result.position, result.rounds, result.hinted), default=None)


def _best_medal(results: list[Result]) -> Result | None:
    """The rounds add nothing to a medal's worth, so a slower one without hints is the better."""
    worth = min((result.position, result.hinted) for result in results)
    return _best(result for result in results if (result.position, result.hinted) == worth)


def _grouped(results: Iterable[Result], key: Callable[[Result], _Key]) -> dict[_Key, list[Result]]:
    groups: dict[_Key, list[Result]] = {}
    for result in results:
        groups.setdefault(key(result), []).append(result)
    return groups


@dataclass(frozen=True)
class Progress:
    """Everybody's results, or some of them. What a screen asks in each frame is worked out once."""

    results: tuple[Result, ...] = ()
    """The race that was stored first comes first, and in each the best placed first."""
    later_tries: tuple[Result, ...] = ()
    """Daily races on dice that were known. They count for nothing else."""
    days_begun: frozenset[date] = frozenset()

    @classmethod
    def of(cls, finishes: list[Finish], days_begun: Iterable[date] = ()) -> "Progress":
        """`finishes` has the oldest first."""
        finishes = _as_last_typed(finishes)
        return cls(
            tuple(result for each in finishes if not each.later_try for result in results_in(each)),
            tuple(result for each in finishes if each.later_try for result in results_in(each)),
            frozenset(days_begun).union(filter(None, (day_named(each.daily) for each in finishes))),
        )

    @cached_property
    def races(self) -> int:
        return len({result.began for result in self.results})

    @cached_property
    def wins(self) -> int:
        return len({result.began for result in self.results if result.won})

    @cached_property
    def hinted_wins(self) -> int:
        return self.wins - len({result.began for result in self.results if result.won and not result.hinted})

    @cached_property
    def cups(self) -> int:
        return sum(result.won_cup for result in self.results)

    def in_race(self, began: datetime) -> Result | None:
        """The best-placed person's result."""
        return next((each for each in self.results + self.later_tries if each.began == began), None)

    @cached_property
    def _by_stop(self) -> dict[str | None, tuple[Result | None, frozenset[str]]]:
        """The best result at each stop, and the feats done there."""
        return {
            stop: (_best_medal(results), frozenset(feat for result in results for feat in result.feats))
            for stop, results in _grouped(self.results, lambda result: result.tour).items()
        }

    def feats_at(self, stop: str) -> set[str]:
        return set(self._by_stop[stop][1] if stop in self._by_stop else ())

    def best(self) -> Result | None:
        """The fastest win, or else the best place under the box's rules."""
        return self.fastest_win() or _best(result for result in self.results if not result.has_house_rules)

    def best_at(self, stop: str) -> Result | None:
        return self._by_stop[stop][0] if stop in self._by_stop else None

    def has_won(self, stop: str) -> bool:
        return bool((best := self.best_at(stop)) and best.won)

    @cached_property
    def _by_day(self) -> dict[date | None, list[Result]]:
        return _grouped(self.results, lambda result: day_named(result.daily))

    def first_try(self, day: date) -> Result | None:
        return next(iter(self._by_day.get(day, [])), None)

    def best_later_try(self, day: date) -> Result | None:
        """Format 1 did not mark later tries, so they are among the results."""
        marked = [result for result in self.later_tries if day_named(result.daily) == day]
        return _best(self._by_day.get(day, [])[1:] + marked)

    def best_on(self, day: date) -> Result | None:
        return _best(filter(None, (self.first_try(day), self.best_later_try(day))))

    def fastest_win(self) -> Result | None:
        """A win with a head start or house rules sets no record."""
        wins = (result for result in self.results if result.won)
        return _best(win for win in wins if not (win.head_start or win.has_house_rules))

    def by_route(self) -> dict[Route, "Progress"]:
        """The results apart for each layout of a course, or run of courses, and number of laps."""
        routes = _grouped(self.results, lambda result: result.route)
        return {route: Progress(tuple(results)) for route, results in routes.items()}
