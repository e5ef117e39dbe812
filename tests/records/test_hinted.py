"""Results that were got with hints, and the daily race's streaks."""

import json
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from itertools import count
from pathlib import Path

import pytest

from game.modes.daily.streaks import longest_streak, present_streak, streak_words
from game.modes.daily.tries import tries_words
from game.modes.words import result_words, tally_words
from game.records.format.files import CourseName
from game.records.progress.file import Kept, progress_text
from game.records.progress.finishes import Finish, Placing, finish_of
from game.records.progress.results import Progress
from tests.records.results import FORMAT_1, FORMAT_2, finished_race, progress_in

SAMPLE = Path(__file__).with_name("progress-3-hinted.json")
_BEGAN = (datetime(2027, 1, 1, tzinfo=UTC) + timedelta(hours=hour) for hour in count())


def finish(position=1, rounds=10, hinted=False, **mode):
    placing = Placing(0, position, "Ann", hinted=hinted)
    return Finish(next(_BEGAN), rounds, (CourseName("a", "A"),), 1, (placing,), **mode)


def test_only_the_seat_that_had_a_hint_is_marked_and_only_then_is_the_file_newer():
    record = finished_race(("human", "human"), {"hinted": "1"})
    assert [each.hinted for each in finish_of(record).placings] == [False, True]
    for tags, version in ((record.tags, 3), ({}, 2)):
        kept = Kept.of([finish_of(replace(record, tags=tags))])
        assert json.loads(progress_text(kept))["version"] == version


def test_the_sample_keeps_its_marks_and_older_results_have_none():
    progress = progress_in(SAMPLE)
    assert result_words(progress.best_at("race-1")) == "won in 10 rounds, with hints"
    assert tries_words(progress, date(2027, 1, 1)) == ["First try: 2nd place, with hints"]
    assert tally_words(progress) == "3 races · 2 wins (1[hint])"
    assert not any(each.hinted for old in (FORMAT_1, FORMAT_2) for each in progress_in(old).results)


@pytest.mark.parametrize(
    ("plain", "at_the_stop", "fastest"),
    [((1, 8), False, False), ((1, 12), False, True), ((2, 7), True, True)],
)
def test_a_result_without_hints_outranks_a_hinted_one_of_the_same_worth(plain, at_the_stop, fastest):
    both = [finish(1, 8, hinted=True, tour="race-1"), finish(*plain, tour="race-1")]
    for progress in (Progress.of(both), Progress.of(both[::-1])):
        assert progress.best_at("race-1").medal == "gold"
        assert (progress.best_at("race-1").hinted, progress.fastest_win().hinted) == (at_the_stop, fastest)


def test_a_streak_is_of_first_tries_and_stands_until_a_whole_day_is_missed():
    days = ("2026-12-27", "2026-12-28", "2026-12-29", "2026-12-31", "2027-01-01")
    finishes = [finish(4, hinted=day == days[-1], daily=day) for day in days]
    progress = Progress.of([*finishes, finish(daily="2026-12-30", later_try=True)])
    streaks = [present_streak(progress, date(2027, 1, day)) for day in (1, 2, 3)]
    assert list(map(streak_words, streaks)) == [*["2 days in a row (1 with hints)"] * 2, "0 days in a row"]
    assert streak_words(longest_streak(progress)) == "3 days in a row"
    assert longest_streak(Progress()) == []
