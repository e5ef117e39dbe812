"""Fits the four numbers that turn rounds left into chances of winning."""

from collections.abc import Sequence

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.chances import arrival, chances
from game.bots.learned.network import Weights, network_for
from game.bots.learned.players import QuickBot
from game.bots.learned.position import before_round
from game.courses.setups import RANDOM, build_setup
from game.rules import Race
from game.simulate.series import round_by_round

_FIRST_GUESS = np.array([0.02, 0.04, 0.004, 1])


def judged_races(seeds: range, weights: Weights) -> list[Floats]:
    """For each race, `[round, seat]`: the worth as the round began, with the winner as the first seat."""
    races = []
    for seed in seeds:
        seats, setup = 2 + seed % 3, build_setup(RANDOM, seed=seed)
        race = Race(setup, seats, seed, quiet=True)
        tables = round_by_round(race, [QuickBot(seed, weights) for _ in range(seats)])
        rows = [before_round(table, seat) for table in tables for seat in range(seats)]
        if race.winner is not None:
            worths = network_for(weights, setup).worth(np.array(rows)).reshape(-1, seats)
            races.append(np.roll(worths, -race.winner, axis=1))
    return races


def fit_spread(races: Sequence[Floats]) -> Floats:
    """The numbers under which the real winners were likeliest, found by ever smaller steps."""
    sizes = sorted({race.shape[1] for race in races})
    rounds = {seats: -np.vstack([race for race in races if race.shape[1] == seats]) for seats in sizes}
    levels = np.geomspace(0.1, 100, 600)
    nearest = {seats: np.searchsorted(levels[:-1], each) for seats, each in rounds.items()}

    def likelihood(spread: Floats) -> float:
        arrivals = {n: arrival(spread, n, levels, before_round=True).astype(np.float32) for n in sizes}
        return sum(float(np.log(chances(arrivals[n][nearest[n]])[:, 0] + 1e-4).sum()) for n in sizes)

    spread, best = _FIRST_GUESS, likelihood(_FIRST_GUESS)
    for step in np.geomspace(1, 0.05, 12):
        for change in np.vstack((np.eye(len(spread)), -np.eye(len(spread)))):
            if (found := likelihood(tried := spread * np.exp(step * change))) > best:
                spread, best = tried, found
    return spread.astype(np.float32)
