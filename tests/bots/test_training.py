import numpy as np
import pytest

from game.bots.learned.chances import chances
from game.bots.learned.network import Network, Weights, known_rounds, shipped_weights
from game.bots.learned.position import STEPS, before_round
from game.bots.learned.traits import traits_of
from game.rules import COLOURS, Race
from tests.bots.racing import published
from tools import train_bots
from tools.training.chance_fitting import fit_spread
from tools.training.fitting import Learner, returns
from tools.training.self_play import Experience, play


def test_the_same_seed_trains_the_same_weights_with_any_number_of_jobs(tmp_path):
    for jobs in "12":
        train_bots.main(["--generations=1", "--races=1", f"--jobs={jobs}", f"--out={tmp_path / jobs}.npz"])
    one, two = (Weights.load(tmp_path / f"{jobs}.npz") for jobs in "12")
    assert all(map(np.array_equal, (*one.layers, one.spread), (*two.layers, two.spread)))
    assert [layer.shape for layer in one.layers] == [layer.shape for layer in shipped_weights().layers]


def test_the_network_in_play_is_the_one_that_is_trained():
    setup = published(3)
    network, rows = Network(shipped_weights(), setup), before_round(Race(setup, 3, seed=0).table, 0)[None]
    inputs = network.encoder.inputs(rows)
    learner = Learner(inputs.shape[1], seed=0)
    learner.layers = list(shipped_weights().layers)
    trained = learner.estimates(Experience(inputs, known_rounds(rows), np.ones(1), np.zeros(1, int)))
    assert -network.worth(rows) == pytest.approx(trained, abs=1e-3)


def test_the_learner_finds_how_long_races_take():
    to_end = np.tile(np.arange(4)[::-1], 10)
    experience = Experience(np.eye(4)[to_end], np.zeros(40), (to_end > 0) * 1.0, to_end)
    learner = Learner(4, seed=0)
    assert returns(experience, learner.estimates(experience), td_lambda=1) == pytest.approx(to_end)
    for _ in range(6):
        learner.study(experience, td_lambda=0.7, rate=0.003, steps=200)
    assert learner.estimates(experience) == pytest.approx(to_end, abs=0.15)


def test_calibration_recovers_the_chances_that_decided_some_races():
    random, truth = np.random.default_rng(0), np.array([0.1, 0.1, 0.0, 1])
    worths = -random.uniform(3, 5, (1500, 2))
    standings = np.stack((worths, -worths), axis=-1)
    true_chances = chances(truth, standings)
    winners = (random.random(1500) > true_chances[:, 0]).astype(int)
    spread = fit_spread([np.roll(worth, winner)[None] for worth, winner in zip(worths, winners, strict=True)])
    assert chances(spread, standings) == pytest.approx(true_chances, abs=0.04)


def test_self_play_goes_on_after_the_winner():
    experience = play(range(3), None, 0)
    finishers = experience.to_end[experience.running == 0]
    assert len(finishers) > 3
    assert not finishers.any()


def test_a_step_is_worth_taking_however_hopeful_the_network_is():
    weights, setup = shipped_weights(), published(0)
    deluded = Weights((*weights.layers[:-1], weights.layers[-1] - 50), weights.spread)
    rows = np.repeat(before_round(Race(setup, 2, seed=0).table, 0)[None], 60, axis=0)
    rows[:, STEPS] = np.arange(60)
    assert (np.diff(Network(deluded, setup).worth(rows)) < -0.03).all()


def test_probing_tells_what_a_card_does():
    first, fourth = traits_of(published(0)), traits_of(published(3))
    white, brown, _, green, orange, purple, yellow, _ = COLOURS
    assert (first["feet"][purple], first["rolls"][orange], first["push feet"][yellow]) == (4, 3, 2)
    assert first["loses itself"][brown] == 1
    assert fourth.company[white, 1, [brown, green, purple]].tolist() == [2, 3, 0]
