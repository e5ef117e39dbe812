"""Days in a row on which the daily race's first try was finished, in whatever place."""

from datetime import date, timedelta
from itertools import takewhile

from game.i18n import ngettext
from game.modes.words import hinted_count
from game.records.progress.results import Progress, Result

Streak = list[Result]


def streak_to(progress: Progress, day: date) -> Streak:
    """The streak that ends on this day. It is empty if the day has no result."""
    days = (day - timedelta(back) for back in range(day.toordinal()))
    return list(filter(None, takewhile(bool, map(progress.first_try, days))))


def present_streak(progress: Progress, today: date) -> Streak:
    """A streak stands until a whole day has gone by with no result."""
    return streak_to(progress, today) or streak_to(progress, today - timedelta(1))


def longest_streak(progress: Progress) -> Streak:
    """Of equal ones, that with the fewest hints."""
    raced = {day.toordinal() for day in progress.days_begun if progress.first_try(day)}
    streaks = (streak_to(progress, date.fromordinal(day)) for day in raced if day + 1 not in raced)
    return max(streaks, key=lambda streak: (len(streak), -_hinted(streak)), default=[])


def _hinted(streak: Streak) -> int:
    return sum(result.hinted for result in streak)


def streak_words(streak: Streak) -> str:
    words = ngettext("{count} day in a row", "{count} days in a row", len(streak)).format(count=len(streak))
    return words + f" ({hinted_count(_hinted(streak))})" * bool(_hinted(streak))
