import numpy as np
import pytest

from game.bots.learned import position
from game.bots.learned.chances import arrival, chances
from game.bots.learned.network import HARD_FILE, MASTER_FILE, Network, Weights, known_rounds, shipped_weights
from game.bots.learned.place_features import JOURNEYS, RUN_LENGTHS, RUNS, describe
from game.bots.learned.position import STEPS, before_round
from game.bots.learned.traits import traits_of
from game.courses.generator import LENGTHS, SEEDS, Recipe
from game.courses.library import SHIPPED
from game.rules import COLOURS, Die, Race
from tests.bots.racing import published
from tests.rules.position import position as position_in
from tools.training import train
from tools.training.chance_fitting import by_table, chances_at, fit_spread, usual_drift
from tools.training.fitting import Learner, returns, rounds_left, widened
from tools.training.outcomes import Outcomes, play_rounds_out
from tools.training.self_play import Experience, course_for, play


def test_the_same_seed_trains_the_same_weights_with_any_number_of_jobs_or_from_what_was_kept(
    tmp_path, monkeypatch
):
    def trained(*flags):
        train.main(["--generations=1", "--races=1", f"--out={tmp_path / 'out.npz'}", *flags])
        weights = Weights.load(tmp_path / "out.npz")
        return *weights.layers, weights.spread

    keep = f"--keep={tmp_path / 'kept'}"
    one, two = trained("--jobs=1", keep), trained("--jobs=2")
    monkeypatch.setattr(train.Workers, "submit", None)
    assert all(map(np.array_equal, one, two))
    assert all(map(np.array_equal, one, trained(keep)))
    assert not np.array_equal(one[0], shipped_weights(MASTER_FILE).layers[0])


def test_the_network_in_play_is_the_one_that_is_trained():
    setup, weights = published(3), shipped_weights(MASTER_FILE)
    rows = before_round(Race(setup, 7, seed=0).table, 0)[None]
    rows[:, [position.MOST_RIVAL_REDS, position.SUPPLY + Die.WHITE, STEPS]] = 2, 1, 15
    network, one = Network(weights, setup), np.ones(1)
    experience = Experience(network.encoder.inputs(rows), known_rounds(rows), one, one, np.zeros((1, 1)), one)
    learner = Learner(weights.layers, experience, seed=0)
    assert -network.worth(rows) == pytest.approx(learner.estimates(experience)[0], abs=1e-3)
    assert -network.worth(rows) == pytest.approx(rounds_left(learner.layers, experience), abs=1e-3)


def test_a_network_that_lacks_new_inputs_can_be_trained_on():
    setup, hard = published(0), shipped_weights(HARD_FILE)
    rows = before_round(Race(setup, 8, seed=0).table, 0)[None]
    assert len(widened(hard).layers[0]) == len(shipped_weights(MASTER_FILE).layers[0])
    assert Network(widened(hard), setup).worth(rows) == pytest.approx(Network(hard, setup).worth(rows))


def untaught(experience):
    random, inputs = np.random.default_rng(0), experience.inputs.shape[1]
    layers = random.normal(0, 0.3, (inputs, 32)), np.zeros(32), random.normal(0, 0.1, (32, 1)), np.zeros(1)
    return Learner(layers, experience, seed=0)


def three_round_races():
    """Each race would take three rounds, but its one surprise is worth half a round at the end."""
    to_end, surprise = np.tile(np.arange(4)[::-1], 20), np.repeat(np.resize([1.0, -1.0], 20), 4)
    known, surprises = (to_end == 0) * surprise / 2, ((to_end == 1) * surprise * 5)[:, None]
    return Experience(np.eye(5)[to_end], known, (to_end > 0) * 1.0, to_end, surprises, np.zeros(80)), surprise


def test_the_learner_finds_how_long_races_take_and_what_luck_did():
    experience, surprise = three_round_races()
    learner, to_end, known = untaught(experience), experience.to_end, experience.known
    assert returns(experience, known, np.zeros(80), 1) == pytest.approx(to_end + surprise / 2)
    for _ in range(10):
        learner.study(experience, None, rate=0.005, steps=200)
    rounds, luck = learner.estimates(experience)
    assert rounds == pytest.approx(to_end + known, abs=0.2)
    assert luck == pytest.approx(experience.surprises[:, 0] / 10, abs=0.1)


def test_playouts_teach_a_position_that_no_race_met_and_leave_its_ends_apart():
    """From it, a round leaves one more or three more, equally often."""
    experience, _surprise = three_round_races()
    moments = np.array([[4, first, second] for first in (1, 3) for second in (1, 3)])
    outcomes = Outcomes(
        np.eye(5)[moments], 0.0 * moments, np.ones((4, 3)), np.zeros((4, 2, 1)), np.full(4, 2)
    )
    learner = untaught(experience)
    for _ in range(10):
        learner.study(experience, outcomes, rate=0.005, steps=200)
    assert rounds_left(learner.layers, outcomes)[1] == pytest.approx([3, 1, 3], abs=0.2)


def test_drift_leaves_out_the_playouts_dice():
    dice = np.random.default_rng(0).normal(0, 0.3, (20_000, 6))
    assert usual_drift(dice) < 0.03
    assert usual_drift(dice + np.resize([0.1, -0.1], (20_000, 1))) == pytest.approx(0.1, abs=0.01)


def test_fitting_recovers_the_chances_that_decided_some_races():
    rounds, truth = np.random.default_rng(0).uniform(3, 6, (20, 1, 2)), np.array([0.1, 0.1, 0.0, 1])
    true_chances = chances(arrival(truth, 2, rounds, before_round=True))
    winners = (np.linspace(0.01, 0.99, 50) > true_chances[..., 0]).astype(int)
    spread = fit_spread([np.concatenate((rounds, 1 - np.eye(2)[winners]), axis=1)])
    assert chances_at(rounds, spread) == pytest.approx(true_chances, abs=0.02)


def test_self_play_goes_on_after_the_winner_and_its_surprises_average_zero():
    experience = play(range(8), shipped_weights(HARD_FILE))
    finishers = experience.to_end[experience.running == 0]
    assert len(finishers) >= 16
    assert not finishers.any()
    surprises = experience.surprises[:, :12].astype(float)
    assert (abs(surprises.sum(axis=0)) < 4 * (surprises**2).sum(axis=0) ** 0.5).all()


def test_a_rounds_playouts_differ_and_leave_about_a_round_less():
    weights = shipped_weights(MASTER_FILE)
    outcomes = play_rounds_out(range(1), weights, playouts=4)
    (rounds,) = by_table(rounds_left(weights.layers, outcomes), outcomes.seats)
    assert rounds[:, 1:].std(axis=1).all()
    assert (rounds[:, :1] - rounds[:, 1:]).mean() == pytest.approx(1, abs=0.4)


def test_training_meets_no_generated_course_that_the_game_draws():
    recipes = list(filter(None, (Recipe.from_id(course_for(batch)) for batch in range(24))))
    assert {recipe.length for recipe in recipes} == set(LENGTHS)
    assert all(recipe.seed >= SEEDS for recipe in recipes)
    assert set(map(course_for, range(24))) > set(SHIPPED)


@pytest.mark.parametrize("seats", [5, 6, 7, 8])
def test_hard_sees_a_large_table_as_one_of_four(seats):
    network = Network(shipped_weights(HARD_FILE), published(0))
    rows = np.array([before_round(Race(published(0), n, 0, start_seat=0).table, 0) for n in (4, seats)])
    four, more = network.worth(rows)
    assert more == pytest.approx(four)


def test_only_master_sees_the_rivals_swords_and_the_supply():
    setup = published(0)
    rows = np.repeat(before_round(Race(setup, 2, seed=0).table, 0)[None], 3, axis=0)
    rows[:, position.DRAW + Die.RED] = 2
    rows[1, position.MOST_RIVAL_REDS : position.RIVAL_WEALTH] = 4
    rows[2, position.SUPPLY + Die.WHITE] = 0
    hard, master = (Network(shipped_weights(file), setup).worth(rows) for file in (HARD_FILE, MASTER_FILE))
    assert hard == pytest.approx([hard[0]] * 3)
    assert master[0] > master[1] + 0.1
    assert master[0] != master[2]


def test_a_step_is_worth_taking_however_hopeful_the_network_is():
    weights, setup = shipped_weights(MASTER_FILE), published(0)
    deluded = Weights((*weights.layers[:-1], weights.layers[-1] - 50), weights.spread)
    rows = np.repeat(before_round(Race(setup, 2, seed=0).table, 0)[None], 60, axis=0)
    rows[:, STEPS] = np.arange(60)
    assert (np.diff(Network(deluded, setup).worth(rows)) < -0.03).all()


def test_probing_tells_what_a_card_does():
    first, fourth = traits_of(published(0)), traits_of(published(3))
    white, brown, _, green, orange, purple, yellow, _ = COLOURS
    assert (first["feet"][purple], first["rolls"][orange], first["push feet"][yellow]) == (4, 3, 2)
    assert first["loses itself"][brown] == 1
    assert fourth.synergy[white, 1, [brown, green, purple]].tolist() == [2, 3, 0]


def test_a_place_says_what_a_run_from_it_would_gain_and_pay():
    def runs(course):
        setup = position_in(course=course).table.setup
        return np.reshape(describe(setup.track, setup.track.start)[RUNS:JOURNEYS], (2, -1))

    assert not runs("S" + " ." * 30 + " F").any()
    gained, paid = runs("S . J" + " ." * 30 + " F")
    assert (4 * gained).tolist() == [max(0, feet - 2) for feet in RUN_LENGTHS]
    assert not paid.any()


def test_a_place_says_what_a_jetpack_beyond_one_run_would_gain():
    def journeys(course):
        track = position_in(course=course).table.setup.track
        return describe(track, track.start)[JOURNEYS:]

    assert not any(journeys("S" + " ." * 40 + " F"))
    slow, fast, *paid = journeys("S" + " ." * 14 + " J" + " ." * 25 + " F")
    assert 0 < slow < fast
    assert not any(paid)
