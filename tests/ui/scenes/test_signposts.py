"""What the podium points to, and taking a seat back there."""

from dataclasses import replace
from datetime import date
from unittest.mock import Mock

import pytest

from game.modes.daily import tries
from game.modes.tour.goals import next_goal
from game.modes.tour.standing import Standing
from game.modes.tour.stops import STOPS
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS
from game.ui.input.intents import Command
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.tour.daily import DailyScene
from game.ui.scenes.tour.stop import StopScene
from tests.play.stated import run, stated
from tools.driving.playing import seated
from tools.driving.screens import choose


@pytest.mark.parametrize(
    ("wins", "feats", "goal"),
    [
        (0, 0, ("race-1", "party", "Win for a hat")),
        (1, 1, ("race-2", "propeller", "1 feat to a hat")),
        (2, 2, ("race-3", None, "Your next stop")),
        (2, 3, ("race-3", "cowboy", "2 feats to a hat")),
        (6, 4, ("race-7", "top", "Win for a hat")),
        (14, 27, ("twist-7", "halo", "1 feat to a hat")),
        (14, 28, None),
    ],
)
def test_the_goal_is_a_hat_that_one_race_could_win_or_else_the_next_stop(wins, feats, goal):
    earned = [(stop.id, feat.id) for stop in STOPS.values() for feat in stop.feats][:feats]
    progress = Mock(
        has_won=list(STOPS)[:wins].__contains__,
        feats_at=lambda at: [feat for stop, feat in earned if stop == at],
    )
    found = next_goal(Standing(progress))
    assert (found and (found.stop.id, found.hat and found.hat.id, found.prize)) == goal


def podium(driver, entrants):
    driver.drawing = False
    record = stated([[run(2)], [run(1)], []], players=[each.player for each in entrants])
    driver.app.session.seats.begin_race(entrants)
    scene = driver.open(ResultsScene(driver.app, record, entrants))
    driver.wait(0.5)
    return scene


def test_the_podium_leads_to_the_tour_with_the_same_people_and_to_todays_race_until_it_is_tried(
    driver, monkeypatch
):
    monkeypatch.setattr(tries, "today", lambda: date(2027, 1, 1))
    scene = podium(driver, seated(LEFT_KEYS, RIGHT_KEYS, "easy"))
    driver.click("Today’s race")
    driver.showing(DailyScene)
    driver.press(LEFT_KEYS, Command.BACK)
    choose(driver, LEFT_KEYS, "Tour: Opening Day")
    driver.showing(StopScene)
    driver.click("Start")
    assert [each.device for each in driver.scene.entrants] == [LEFT_KEYS, RIGHT_KEYS, None, None]
    driver.app.progress.begin_daily(tries.today())
    podium(driver, scene.entrants)
    assert "Today’s race" not in driver.words()


def test_a_person_takes_their_seat_back_from_a_bot_on_the_podium(driver):
    first, *others = seated(LEFT_KEYS, RIGHT_KEYS, "easy")
    podium(driver, [replace(first, has_stand_in=True), *others])
    assert driver.words().count("Take it back from the bot") == 1
    driver.click("Take it back from the bot")
    driver.step()
    assert "Take it back from the bot" not in driver.words()
    driver.click("Rematch")
    assert not any(each.has_stand_in for each in driver.scene.entrants)
