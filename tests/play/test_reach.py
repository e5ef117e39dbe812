"""Which stops of a move are lit and priced."""

import pytest

from game.courses import load_course
from game.play.prompts.reach import way_forward, worth_a_tag
from game.rules import Place
from game.rules.movement import find_stops
from game.rules.track import track_of
from tests.courses.maps import mark, sketch, write

HERE = Place(0, 4)


@pytest.fixture
def track(tmp_path):
    root = sketch("sttttttttf")
    mark(root, "fan", 1, 0)
    return track_of((load_course(write(root, tmp_path)).course,))


def lights_for(track, cursor):
    return way_forward(track, HERE, find_stops(track, HERE, 1, 0, 8, 4).prices, cursor)


def test_stops_behind_are_neither_lit_nor_priced_but_are_still_offered(track):
    lights = lights_for(track, Place(0, 5))
    assert {place.space: price for place, price in lights.prices.items()} == {4: 0, 5: 0, 6: 4, 7: 8}
    assert {place.space for place in lights.behind} == {1, 2, 3}
    assert [place.space for place in worth_a_tag(track, lights)] == [6, 7]


def test_a_reward_just_behind_is_lit_if_it_costs_nothing(track):
    here, fan = Place(0, 2), Place(0, 1)
    assert fan in way_forward(track, here, find_stops(track, here, 1, 0, 0, 4).prices, here).prices
    assert fan in way_forward(track, here, find_stops(track, here, 0, 0, 4, 4).prices, here).behind


def test_a_stop_behind_is_lit_and_priced_while_it_is_in_focus(track):
    lights = lights_for(track, Place(0, 1))
    assert lights.prices[Place(0, 1)] == 8 and worth_a_tag(track, lights)[0] == Place(0, 1)
