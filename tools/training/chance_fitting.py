"""Fits the four numbers that turn rounds left into chances of winning."""

from collections.abc import Sequence

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.chances import chances
from game.bots.learned.network import Network, Weights
from game.bots.learned.players import QuickBot
from game.bots.learned.position import before_round
from game.simulate.series import round_by_round
from tools.training.self_play import random_race

FIRST_GUESS = np.array([0.02, 0.04, 0.002, 1], np.float32)


def judged_races(seeds: range, weights: Weights) -> list[Floats]:
    """For each race, `[round, seat]`: the worth as the round began, with the winner as the first seat."""
    races = []
    for seed in seeds:
        seats = 2 + seed % 3
        race = random_race(seed, seats)
        tables = round_by_round(race, [QuickBot(seed, weights) for _ in range(seats)])
        rows = [before_round(table, seat) for table in tables for seat in range(seats)]
        if race.winner is not None:
            worths = Network(weights, race.table.setup).worth(np.array(rows)).reshape(-1, seats)
            races.append(np.roll(worths, -race.winner, axis=1))
    return races


def fit_spread(races: Sequence[Floats]) -> Floats:
    """The numbers under which the real winners were likeliest, found by ever smaller steps."""
    sizes = sorted({race.shape[1] for race in races})
    worths = [np.vstack([race for race in races if race.shape[1] == seats]) for seats in sizes]
    standings = [np.stack((worth, -worth), axis=-1) for worth in worths]

    def likelihood(spread: Floats) -> float:
        return sum(float(np.log(chances(spread, each)[:, 0]).sum()) for each in standings)

    spread: Floats = FIRST_GUESS
    for step in np.geomspace(1, 0.01, 30):
        for number in np.eye(len(spread), dtype=np.float32):
            spread = max((spread * np.exp(sign * step * number) for sign in (0, 1, -1)), key=likelihood)
    return spread.astype(np.float32)
