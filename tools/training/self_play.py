"""Races in which the bots try things out, recorded round by round."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from game.bots import Bot, make_bot
from game.bots.learned import position
from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.network import Encoder, Weights, known_rounds
from game.bots.learned.players import HastyBot
from game.courses.setups import RANDOM, build_setup
from game.rules import Action, Ask, Buy, Decision, Handicap, Race, Take, View
from game.rules.dice import DICE
from game.simulate.series import play_out

_MOST_ROUNDS = 30
_TWO_LAPS = 0.1
_HEAD_STARTS = 0.25


class Explorer(HastyBot):
    """Has a taste for some colours for a whole race, so that a plan which needs several dice gets tried."""

    def __init__(self, seed: int, weights: Weights, curiosity: float) -> None:
        super().__init__(seed, weights)
        self._curiosity = curiosity * self.random.expovariate(1)
        self._tastes = [self.random.gauss(0, self._curiosity) for _ in DICE]

    def scores(self, view: View, decision: Decision, actions: Sequence[Action]) -> list[float]:
        scores = super().scores(view, decision, actions)
        for n, action in enumerate(actions):
            if isinstance(action, Buy | Take):
                scores[n] += self._tastes[action.die]
            if decision.ask in (Ask.MOVE, Ask.SHOP, Ask.LOSE):
                scores[n] += self.random.gauss(0, self._curiosity / 3)
        return scores


@dataclass(frozen=True)
class Experience:
    """A row for each seat as each round begins, and as the race ends. A seat's rows follow each other."""

    inputs: Floats
    known: Floats
    running: Floats
    """1 short of the finish, where the network has a say, and 0 beyond it."""
    to_end: Ints
    """How many more rows this seat has in this race."""

    @classmethod
    def joined(cls, parts: Sequence["Experience"]) -> "Experience":
        return cls(
            *map(np.concatenate, zip(*((p.inputs, p.known, p.running, p.to_end) for p in parts), strict=True))
        )


def random_race(seed: int, seats: int, random: Random | None = None) -> Race:
    """With `random`, some races have two laps, and some seats a head start."""
    laps, handicaps = None, [Handicap()] * seats
    if random:
        laps = 2 if random.random() < _TWO_LAPS else None
        if random.random() < _HEAD_STARTS:
            handicaps = [Handicap(random.randrange(16), random.randrange(3)) for _ in range(seats)]
    return Race(build_setup(RANDOM, laps=laps, seed=seed), seats, seed, handicaps=handicaps, quiet=True)


def positions(race: Race, bots: Sequence[Bot]) -> Floats:
    """Play a race: `[seat, round, column]`, up to the first round in which anyone finishes."""
    table, seats = race.table, range(len(bots))
    rounds = [[position.before_round(table, seat) for seat in seats]]
    while not table.is_last_round and table.round <= _MOST_ROUNDS:
        play_out(race, bots, table.round)
        ended = table.copy()
        ended.tie_break = False
        describe = position.before_round if table.winner is None else position.after_round
        rounds.append([describe(ended, seat) for seat in seats])
    return np.array(rounds).transpose(1, 0, 2)


def play(seeds: range, weights: Weights | None, curiosity: float) -> Experience:
    """With no weights yet, `easy` shows the way."""
    parts = []
    for seed in seeds:
        random = Random(seed)
        seats = random.choice((2, 2, 3, 4))
        race = random_race(seed, seats, random)
        bots = [
            Explorer(random.getrandbits(32), weights, curiosity) if weights else make_bot("easy", seed, seat)
            for seat in range(seats)
        ]
        by_seat = positions(race, bots)
        rows = by_seat.reshape(-1, position.COLUMNS)
        inputs = Encoder(race.table.setup).inputs(rows).astype(np.float16)
        to_end = np.tile(np.arange(by_seat.shape[1])[::-1], seats)
        parts.append(
            Experience(inputs, known_rounds(rows), (rows[:, position.STEPS] > 0).astype(np.float32), to_end)
        )
    return Experience.joined(parts)
