import pytest

from game.rules import Ask, events
from tests.rules.position import position

LINED = "S . | . | . | . F"
SHORT = "S . . . F"


@pytest.mark.parametrize(
    ("mine", "leaders", "limit"), [(0, 1, 9), (0, 2, 10), (2, 4, 11), (0, 5, 12), (4, 0, 9)]
)
def test_each_red_line_behind_the_leader_raises_the_limit(mine, leaders, limit):
    assert position(course=LINED, laps=2, new_round=True, at=mine, rivals=[{"at": leaders}]).limit == limit


def test_red_lines_count_across_laps_and_the_finish_line_is_not_one():
    me = position(course=LINED, laps=3, new_round=True, at=3, rivals=[{"at": (2, 2)}, {"at": (2, 0)}])
    assert [me.rival(seat).limit for seat in range(3)] == [9 + 1 + 3 + 1, 9, 9 + 1]


def test_red_lines_count_across_courses():
    courses = [LINED, "S | . F", LINED]
    assert position(course=courses, new_round=True, rivals=[{"at": (2, 0)}]).limit == 9 + 3 + 1


def test_the_leader_is_the_furthest_runner_not_the_one_past_most_lines():
    course = "S . F | . | . | ."
    me = position(course=course, new_round=True, rivals=[{"at": 1}, {"at": 5}])
    assert [me.rival(seat).limit for seat in range(3)] == [9, 9, 9]


def test_the_limit_is_fixed_as_the_round_begins():
    me = position(course=LINED, active="purple", hand_tokens=1).run().move(4).finish_round()
    assert me.seen(events.RoundBegan)[0].limits == (events.Limit(9, 1, 0), events.Limit(9, 0, 3))


def test_the_race_ends_with_the_round_in_which_a_runner_finishes():
    me = position(course=SHORT, active="purple", rivals=[{"active": "white"}]).run().move(4)
    assert me.finished and me.race.winner is None
    me.rival().move(2)
    assert me.seen(events.RaceWon) == [events.RaceWon(0, (0, 1))]
    assert (me.race.winner, me.race.waiting_seats()) == (0, [])


def test_the_furthest_runner_wins_not_the_first_to_finish():
    me = position(course=SHORT, active="purple", rivals=[{"active": "purple dark:foot"}]).run().move(4)
    assert me.rival().move((1, 0)).race.winner == 1


def test_a_move_through_the_finish_into_the_run_out_finishes():
    assert position(course=SHORT, active="purple", at=3).run().move((1, 2)).race.winner == 0


def test_only_the_last_laps_finish_ends_the_race():
    me = position(course=SHORT, laps=2, active="purple", at=2).run().move((1, 1))
    assert (me.finished, me.race.winner, me.asked) == (False, None, Ask.DRAW)


def test_level_leaders_make_everyone_play_on_until_one_is_ahead():
    level = {"active": "dark:foot", "at": 3}
    me = position(course=SHORT, **level, rivals=[level, {"draw": "purple", "at": 3}]).run()
    me.move(4).rival().move(4)
    assert me.table.tie_break and me.race.waiting_seats() == [0, 1, 2]
    for seat in range(3):
        me.rival(seat).script("miss | purple")
    me.finish_round()
    assert (me.race.round, me.race.winner) == (3, None)
    third = me.rival(2).pick().decline()
    me.pick().rival().pick().run()
    assert third.move((1, 0)).race.winner == 2


def test_a_tie_behind_the_leader_needs_no_tie_break():
    assert position(course=SHORT, active="purple", rivals=[{}, {}]).run().move(4).race.winner == 0


def test_of_level_leaders_the_one_past_most_lines_sets_the_limits():
    me = position(course="S . . F | .", new_round=True, rivals=[{"at": 2}, {"at": 4}])
    assert [me.rival(seat).limit for seat in range(3)] == [10, 10, 9]
