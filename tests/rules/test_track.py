from itertools import pairwise

from game.rules import Place
from game.rules.track import Track
from tests.rules.sketch import sketch

FIRST, SECOND = sketch("S . | . F", "first"), sketch("F | . | S", "second")
TRACK = Track((FIRST, SECOND))
IN_ORDER = [Place(0, n) for n in range(4)] + [Place(lap, n) for lap in (1, 2) for n in (2, 1, 0)]


def test_a_finish_leads_on_to_the_next_course_and_then_to_a_run_out_of_the_last():
    assert TRACK.neighbours(Place(0, 3)) == (Place(0, 2), Place(1, SECOND.start))
    assert Place(2, SECOND.start) in TRACK.neighbours(TRACK.finish)


def test_there_is_no_way_back_from_a_start_area():
    assert TRACK.neighbours(Place(1, SECOND.start)) == (Place(1, 1),)


def test_further_is_a_later_lap_and_then_fewer_steps_left():
    assert all(TRACK.rank(behind) < TRACK.rank(ahead) for behind, ahead in pairwise(IN_ORDER))


def test_steps_to_go_counts_through_every_lap():
    assert [TRACK.steps_to_go(place) for place in IN_ORDER] == list(range(6, -4, -1))


def test_a_start_that_touches_the_finish_is_not_a_step_from_it():
    ring = Track((sketch("S F\n. ."),))
    assert ring.within(ring.start, 2) == [Place(0, 2), Place(0, 3)]
