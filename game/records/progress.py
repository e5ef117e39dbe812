"""What the player has achieved. Only results are kept, and medals and records are worked out from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime

from game.records.files import CourseName, Summary
from game.records.record import Record

TOUR_TAG = "tour"
"""Its value is the stop's set-up."""
DAILY_TAG = "daily"
"""Its value is the date."""
RETRY_TAG = "retry"
STAND_IN_TAG = "stand-in"

TOUR = {
    "race-1": ("easy", "easy", "easy"),
    "race-2": ("easy", "easy", "normal"),
    "race-3": ("easy", "normal", "normal"),
    "race-4": ("normal", "normal", "normal"),
    "race-5": ("normal", "normal", "hard"),
    "race-6": ("normal", "hard", "hard"),
    "race-7": ("hard", "hard", "hard"),
}
"""The stops in order, with their rivals."""
MEDALS = ("gold", "silver", "bronze")


@dataclass(frozen=True)
class Result:
    """How the best-placed person did in one race."""

    began: datetime
    """It tells one race from another. A record's id would not: a second copy of the game gives a new one."""
    name: str
    position: int
    rounds: int
    courses: tuple[CourseName, ...]
    laps: int
    head_start: bool = False
    tour: str | None = None
    daily: str | None = None

    @property
    def won(self) -> bool:
        return self.position == 1

    @property
    def medal(self) -> str | None:
        return MEDALS[self.position - 1] if self.position <= len(MEDALS) else None

    @property
    def route(self) -> tuple[tuple[str, ...], int]:
        return tuple(course.id for course in self.courses), self.laps


def is_retry(record: Record) -> bool:
    return RETRY_TAG in record.tags or bool(record.fresh_dice)


def may_count(record: Record) -> bool:
    """Whether the race, as it stands, earns a result at its finish."""
    has_people = any(runner.is_human for runner in record.runners)
    return has_people and not is_retry(record) and STAND_IN_TAG not in record.tags


def result_of(record: Record) -> Result | None:
    """None for a race that earns nothing."""
    people = [seat for seat, runner in enumerate(record.runners) if runner.is_human]
    if record.winner is None or not may_count(record):
        return None
    table = record.snapshot.table
    seat = min(people, key=table.position)
    runner, day = record.runners[seat], day_named(record.tags.get(DAILY_TAG))
    return Result(
        record.began,
        runner.name,
        table.position(seat),
        record.rounds,
        Summary.of(record).courses,
        len(record.setup.legs),
        bool(runner.handicap.credits or runner.handicap.hand_tokens),
        tour_stop(record),
        day.isoformat() if day else None,
    )


def tour_stop(record: Record) -> str | None:
    stop = record.tags.get(TOUR_TAG)
    return stop if stop in TOUR else None


def day_named(words: str | None) -> date | None:
    try:
        return date.fromisoformat(words or "")
    except ValueError:
        return None


def stop_after(stop: str) -> str | None:
    return dict(zip(TOUR, list(TOUR)[1:], strict=False)).get(stop)


def _best(results: Iterable[Result]) -> Result | None:
    """The best position, then the fewest rounds, then the first to do it."""
    return min(results, key=lambda result: (result.position, result.rounds, result.began), default=None)


@dataclass(frozen=True)
class Progress:
    results: tuple[Result, ...] = ()

    @property
    def wins(self) -> int:
        return sum(result.won for result in self.results)

    def best_at(self, stop: str) -> Result | None:
        return _best(result for result in self.results if result.tour == stop)

    def has_won(self, stop: str) -> bool:
        return any(result.won and result.tour == stop for result in self.results)

    def open_stops(self) -> list[str]:
        """The first, and all as far as the one after the furthest win."""
        furthest = max((number for number, stop in enumerate(TOUR, 1) if self.has_won(stop)), default=0)
        return list(TOUR)[: furthest + 1]

    def best_on(self, day: date) -> Result | None:
        return _best(result for result in self.results if day_named(result.daily) == day)

    def fastest_win(self) -> Result | None:
        """A win with a head start sets no record."""
        return _best(result for result in self.results if result.won and not result.head_start)

    def by_route(self) -> dict[tuple[tuple[str, ...], int], "Progress"]:
        """The results apart for each course, or run of courses, and number of laps."""
        routes: dict[tuple[tuple[str, ...], int], list[Result]] = {}
        for result in self.results:
            routes.setdefault(result.route, []).append(result)
        return {route: Progress(tuple(results)) for route, results in routes.items()}
