from dataclasses import replace

import pytest

from game.courses import load_course
from game.courses.setups import build_setup
from game.rules.track import Place
from game.simulate import Series
from game.simulate.trial import Boost, Outcome, Trial, boosts_of, run_trial
from tests.courses.maps import mark, sketch, write


def setup_on(root, folder):
    return replace(build_setup(), legs=(load_course(write(root, folder, "line.tmx")).course,))


def outcome(folder, *rounds, length=20):
    """A race along a straight line. Each round has every runner's steps from the start."""
    track = setup_on(sketch("s" + "t" * (length - 1) + "f"), folder).track
    rows = [[0] * len(rounds[0]), *rounds]
    return Outcome.of(track, [[Place(*divmod(steps, length + 1)) for steps in row] for row in rows], set())


def test_the_margin_and_the_last_round_count_the_run_out(tmp_path):
    race = outcome(tmp_path, [3, 1, 2], [5, 12, 6], [9, 15, 14], [13, 24, 19])
    assert (race.rounds, race.margin, race.last_round, race.best_round, race.length) == (4, 5, 9, 11, 20)


@pytest.mark.parametrize(("halfway", "lead"), [([9, 5], 1), ([5, 9], 0), ([7, 7], 0.5)])
def test_runners_who_are_level_at_halfway_share_the_lead(tmp_path, halfway, lead):
    assert outcome(tmp_path, [1, 2], halfway, [12, 13], [20, 15]).halfway_lead == lead


def test_a_stop_is_a_new_space_before_the_run_out(tmp_path):
    trial = Trial((outcome(tmp_path, [3, 3], [3, 8], [22, 8]), outcome(tmp_path, [3, 0], [20, 0])))
    assert trial.stops_on("line") == {3: 1.5, 8: 0.5, 20: 0.5}
    assert trial.stops_on("another") == {}


@pytest.mark.parametrize(
    ("length", "best", "is_decided"),
    [(30, 12, False), (30, 13, True), (60, 24, False), (60, 25, True), (9, 6, False), (9, 7, True)],
)
def test_one_move_decides_a_race_of_which_it_is_a_large_part(tmp_path, length, best, is_decided):
    rounds = [[steps, 0] for steps in range(best, length + 1)]  # The leap comes first, not last.
    assert Trial((outcome(tmp_path, *rounds, length=length),)).is_decided_by_one_move == is_decided


def test_each_jetpack_and_shortcut_has_its_own_share_of_races(tmp_path):
    root = sketch("stttttttttttttf")
    mark(root, "jetpack", 1, 0)
    mark(root, "shortcut", 2, 0, to=mark(root, "", 11, 0).get("id"), money=0)
    mark(root, "shortcut", 12, 0, to=mark(root, "", 3, 0).get("id"), money=99)
    setup = setup_on(root, tmp_path)
    trial = run_trial(Series(lambda _seed: setup, ("baseline",) * 2, 1, 3))
    shares = {boost: trial.use_of(boost) for boost in boosts_of(setup)}
    assert shares == {Boost("line", 1): 1, Boost("line", 2, 11): 1, Boost("line", 12, 3): 0}
    assert trial.unfinished == 0


def test_a_race_that_is_stopped_counts_as_unfinished(tmp_path):
    setup = setup_on(sketch("s" + "t" * 40 + "f"), tmp_path)
    trial = run_trial(Series(lambda _seed: setup, ("baseline",) * 2, 1, 2, max_rounds=2))
    assert (trial.unfinished, trial.rounds) == (2, 2)
