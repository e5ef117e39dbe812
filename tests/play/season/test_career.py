"""The file of Seasons. If the sample does not open, mend the reader, and never the sample."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from game import storage
from game.errors import InputError
from game.modes.season.career import Career, advance, begin, career_file, change_career, read_career
from game.modes.season.choices import PickRoute, after, options
from game.modes.season.run import Season, Stage
from game.modes.season.twists import TIERS

SAMPLE = Path(__file__).with_name("format-1.json").read_text(encoding="utf-8")
FOX = Season.begin("first", 1, "fox", 1)


def test_the_sample_opens_whole_and_goes_on():
    storage.write_text(career_file(), SAMPLE)
    career = read_career()
    assert [each.stage for each in career.seasons] == [Stage.WON, Stage.LOST, Stage.RACE, Stage.SHOP]
    assert list(career.open_tiers(career.seasons[0].runner)) == [1, 2]
    assert options(career.under_way)
    career_file().unlink()
    change_career(lambda _: career)
    assert json.loads(career_file().read_bytes()) == json.loads(SAMPLE)


@pytest.mark.parametrize(
    ("changes", "tiers"),
    [
        ({}, 4),
        ({"is_hinted": True}, 1),
        ({"week": "2027-W01"}, 1),
        ({"stage": Stage.LOST}, 1),
        ({"tier": 10}, 10),
    ],
)
def test_only_ones_own_win_with_no_hints_opens_that_runners_next_tier(changes, tiers):
    career = Career((replace(FOX, **{"stage": Stage.WON, "tier": 3} | changes),))
    assert (career.open_tiers("fox"), career.open_tiers("bull")) == (TIERS[:tiers], TIERS[:1])


def test_a_second_season_does_not_replace_the_one_under_way():
    assert begin(FOX) == begin(Season.begin("second", 2, "bull", 1)) == FOX
    assert read_career().seasons == (FOX,)


def test_a_choice_from_an_older_state_is_not_made():
    picked = advance(begin(FOX), lambda season: after(season, PickRoute(0)))
    assert advance(FOX, lambda season: after(season, PickRoute(2))) == picked == read_career().under_way


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"tier": 11}, "damaged"),
        ({"lives": 0}, "damaged"),
        ({"purse": -1}, "seasons.3.purse"),
        ({"purse": "3"}, "seasons.3.purse"),
        ({"stage": "race", "offer": 3}, "seasons.3.offer"),
        ({"stage": "keep", "offer": None, "keepable": []}, "seasons.3.keepable"),
        ({"perks": ["jetpack"]}, "newer"),
        ({"kept": ["new-cat"]}, "newer"),
    ],
)
def test_a_file_that_makes_no_sense_is_named_and_never_written_over(changes, said):
    stored = json.loads(SAMPLE)
    stored["seasons"][-1] |= changes
    storage.write_text(career_file(), text := json.dumps(stored))
    with pytest.raises(InputError, match=said):
        begin(FOX)
    assert career_file().read_text() == text
