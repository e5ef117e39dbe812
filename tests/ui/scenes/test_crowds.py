"""The screens after a race of five to eight."""

from itertools import combinations

import pytest

from game.play.seats.devices import LEFT_KEYS
from game.play.shown.awards import awards_of
from game.ui.drawing import draw
from game.ui.scenes.race_code import code_scene
from game.ui.widgets.podium import Podium
from tests.ui.test_screens import neighbours, reachable, views
from tools.driving.crowds import CROWDED_SCREENS, NAMES, crowded_record


def show(driver, name, seats=8):
    driver.drawing, driver.app.settings.reduced_motion = False, True
    driver.app.flow.title()
    CROWDED_SCREENS[name](driver, seats)


@pytest.mark.parametrize("name", CROWDED_SCREENS)
def test_eight_seats_fit_and_read_in_the_smallest_window(driver, name):
    driver.app.settings.text_size, driver.app.settings.language = 125, "uk"
    driver.app.apply_settings()
    show(driver, name)
    widgets = driver.scene.focus.widgets
    assert not any(one.rect.colliderect(other.rect) for one, other in combinations(widgets, 2))
    # The report's pages for eight people are alike.
    written = (
        driver.written() if name == "report" else [item for view in views(driver, name) for item in view]
    )
    assert {item.text for item in written if not item.fits} == set()
    assert {item.text for item in written if draw.contrast(item.colour, item.behind) < 4.5} == set()
    if name != "ghost":
        assert all(any(person[:2] in item.text for item in written) for person in NAMES)


def test_the_podium_of_eight_has_every_place_an_award_for_each_person_and_no_race_code(driver):
    show(driver, "podium")
    record, focus = crowded_record(8), driver.scene.focus
    assert {award.seat for award in awards_of(record)} == set(range(8))
    words = driver.words()
    assert {"4th", "5th", "6th", "7th", "8th"} <= set(words) and "Race code" not in words
    assert code_scene(driver.app, record).message == "A code cannot hold a race of more than four."
    leads_to = reachable(0, lambda index: set(neighbours(driver, LEFT_KEYS, index)))
    assert len(leads_to) == len(focus.widgets) > len(awards_of(record))


@pytest.mark.parametrize(
    "order", [[1, 0], [1, 0, 2, 3], [3, 1, 0, 2, 4], [5, 3, 1, 0, 2, 4], [7, 5, 3, 1, 0, 2, 4, 6]], ids=len
)
def test_the_steps_fall_away_from_the_winner_and_stay_on_the_stage(order):
    podium = Podium(sorted(order))
    assert sorted(podium.lefts, key=podium.lefts.get) == order
    assert podium.lefts[order[0]] >= 60 and podium.lefts[order[-1]] + podium.width <= 1860
