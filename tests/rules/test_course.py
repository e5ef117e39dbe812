from tests.rules.sketch import sketch


def test_steps_left_is_the_shortest_dry_route_with_no_shortcut_or_jetpack():
    course = sketch("""S+to2m1 ~ F
                       .       J .""")
    assert course.steps_left == (4, 1, 0, 3, 2, 1)


def test_steps_left_from_water_or_an_island_goes_by_the_best_shore():
    course = sketch("""S ~ . ~ ~ F
                       . # # # # .
                       . . . . . .""")
    # The near shore is 9 steps from home, so even the first water space is better off swimming on.
    assert course.steps_left[:6] == (9, 4, 3, 2, 1, 0)


def test_a_runner_is_stranded_where_only_a_water_foot_leads_home():
    assert sketch("S . F ~ ~ . .").stranded == {4, 5, 6}


def test_a_shortcut_rescues_an_island():
    assert sketch("S . F ~ ~ . to0m4").stranded == set()


def test_a_swim_to_the_best_shore_does_not_cross_the_mainland():
    course = sketch("""~ S ~ F
                       # . # .
                       # . . .""")
    assert course.steps_left[:4] == (7, 6, 1, 0)
