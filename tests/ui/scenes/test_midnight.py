"""The daily race's screens when the date changes, and among friends whose date is another."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.courses.codes import daily_race
from game.modes.daily import tries
from game.ui.input.intents import Command
from game.ui.scenes.tour.daily import DailyScene
from tests.records.results import finished_race
from tests.ui.scenes.launching import podium, racing
from tools.driving.playing import record_of
from tools.driving.screens import choose

DAY, NEXT_DAY = date(2027, 1, 1), date(2027, 1, 2)


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(tries, "today", lambda: day)

    set_to(DAY)
    return set_to


@pytest.fixture(scope="module")
def first_try():
    return finished_race(tags={"daily": str(DAY)})


def past_midnight(driver, set_date):
    """A sleeping window must wake by itself, for one frame."""
    driver.wait(1)
    assert driver.app.idle
    set_date(NEXT_DAY)
    assert not driver.app.idle
    driver.step()
    assert driver.app.idle


def warns(driver):
    return any("you will have no first try" in words for words in driver.words())


def test_the_daily_screen_turns_to_the_new_day(game, set_date, first_try):
    driver, pad = game
    driver.app.progress.count(first_try)
    driver.app.flow.daily()
    driver.press(pad, Command.RIGHT)
    past_midnight(driver, set_date)
    assert {f"[calendar] {NEXT_DAY}", "No result yet today"} <= set(driver.words())
    driver.press(pad, Command.CONFIRM)
    record = record_of(racing(driver))
    assert (record.tags, record.seed) == ({"daily": str(NEXT_DAY)}, daily_race(NEXT_DAY).seed)


def test_sharing_keeps_its_day_and_leads_back_to_the_new_one(game, set_date, first_try):
    driver, pad = game
    driver.app.progress.count(first_try)
    driver.app.flow.daily()
    choose(driver, pad, "Share")
    set_date(NEXT_DAY)
    driver.step()
    assert any(f"Daily race · {DAY}" in words for words in driver.words())
    driver.press(pad, Command.BACK)
    assert f"[calendar] {NEXT_DAY}" in driver.words()


def test_the_tour_leads_to_the_new_day(game, set_date):
    driver, pad = game
    driver.app.flow.tour()
    set_date(NEXT_DAY)
    choose(driver, pad, "Daily race")
    assert f"[calendar] {NEXT_DAY}" in driver.words()


def test_yesterdays_podium_names_its_day_and_leads_to_todays_race(game, set_date, first_try):
    driver, pad = game
    podium(driver, first_try)
    assert {"Try again", "This is the one that counts today."} <= set(driver.words())
    past_midnight(driver, set_date)
    assert f"This is the one that counts for {DAY}." in driver.words()
    driver.press(pad, Command.CONFIRM)
    assert driver.showing(DailyScene).day == NEXT_DAY
    assert driver.app.progress.sync().days_begun == {DAY}


def test_the_podium_of_a_friends_race_tried_again_does_not_spend_a_first_try(game, first_try):
    driver, pad = game
    podium(driver, replace(first_try, tags={"daily": str(NEXT_DAY), "retry": "a friend’s"}))
    driver.press(pad, Command.CONFIRM)
    assert driver.showing(DailyScene).day == DAY
    assert not driver.app.progress.sync().days_begun


@pytest.mark.parametrize("is_begun", [False, True])
@pytest.mark.parametrize("days_ahead", [-1, 0, 1, 2])
def test_a_ghost_warns_of_any_first_try_that_can_still_be_had(game, first_try, days_ahead, is_begun):
    driver, pad = game
    day = DAY + timedelta(days=days_ahead)
    if is_begun:
        driver.app.progress.begin_daily(day)
    driver.app.flow.ghost(replace(first_try, tags={"daily": str(day)}))
    assert warns(driver) == ("First try" in driver.words()) == (days_ahead >= 0 and not is_begun)
    if warns(driver):
        assert any("today" in words for words in driver.words()) == (day == DAY)
        choose(driver, pad, "First try")
        assert record_of(racing(driver)).tags == {"daily": str(day)}


def test_a_ghosts_warning_ends_with_its_day(game, set_date, first_try):
    driver, _pad = game
    driver.app.flow.ghost(first_try)
    assert warns(driver)
    past_midnight(driver, set_date)
    assert not warns(driver)
    assert "First try" not in driver.words()


def test_a_hinted_day_is_marked_on_the_podium_in_the_shared_words_and_in_the_streak(game, first_try):
    driver, pad = game
    eve = {"daily": str(DAY - timedelta(1))}
    driver.app.progress.count(replace(first_try, began=first_try.began - timedelta(1), tags=eve))
    podium(driver, replace(first_try, tags={**first_try.tags, "hinted": "0"}))
    assert {"With hints", "[hint] This result is marked: it had hints."} <= set(driver.words())
    choose(driver, pad, "Share")
    streak = "2 days in a row (1 with hints)"
    assert any(words.endswith(f"rounds, with hints\n{streak}") for words in driver.words())
    driver.app.flow.daily()
    choose(driver, pad, "Calendar")
    assert {"January 2027", streak} <= set(driver.words())
    driver.press(pad, Command.LEFT)
    assert "December 2026" in driver.words()
