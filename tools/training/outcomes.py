"""Positions whose round is played out several times, to show how far a network's judgement drifts in one."""

from typing import NamedTuple

import numpy as np

from game.bots.learned import position
from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.network import Weights, known_rounds, network_for
from game.rules.state import Table
from game.rules.stream import Stream
from game.simulate.series import play_out, round_by_round
from tools.training.self_play import MOST_ROUNDS, Soloist, carried_on, joined, races
from tools.training.surprises import WatchedRace, surprises

_ROUNDS_APART = 3
"""One race's positions are much alike, so only some are taken."""


class Outcomes(NamedTuple):
    """`[row, moment]`: a seat as a round begins, then after each playout. A table's rows are together."""

    inputs: Floats
    known: Floats
    running: Floats
    surprises: Floats
    """`[row, playout]`."""
    seats: Ints
    """For each row, how many sit at its table."""


def _outcomes_of(table: Table, weights: Weights, playouts: int, key: str) -> Outcomes:
    seats, setup = range(len(table.players)), table.setup
    moments, counts, bots = [table], [], [Soloist(0, weights)] * len(seats)
    for number in range(playouts):
        race = WatchedRace.resume(table.copy(), [Stream(f"{key}:{number}:{seat}") for seat in seats])
        play_out(race, bots, table.round)
        counts.append([race.take_counts(seat) for seat in seats])
        moments.append(carried_on(race).table)
    rows = np.array([position.before_round(moment, seat) for seat in seats for moment in moments])
    encoder, by_seat = network_for(weights, setup).encoder, np.concatenate(np.swapaxes(counts, 0, 1))
    columns = (
        encoder.inputs(rows).astype(np.float16),
        known_rounds(rows),
        (rows[:, position.STEPS] > 0).astype(np.float32),
        surprises(by_seat, setup.numbers.faces, encoder.traits).astype(np.float16),
    )
    inputs, known, running, surprised = (np.array(np.split(each, len(seats))) for each in columns)
    return Outcomes(inputs, known, running, surprised, np.full(len(seats), len(seats)))


def play_rounds_out(seeds: range, weights: Weights, playouts: int) -> Outcomes:
    return joined(
        [
            _outcomes_of(table, weights, playouts, f"{seed}:{table.round}")
            for seed, (race, explorers) in zip(seeds, races(seeds, weights), strict=True)
            for table in round_by_round(race, explorers, MOST_ROUNDS)
            if (seed + table.round) % _ROUNDS_APART == 0 and not table.tie_break
        ]
    )
