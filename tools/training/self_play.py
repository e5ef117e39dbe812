"""Races in which the bots try things out, recorded round by round."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np

from game.bots import Bot, make_bot
from game.bots.learned import position
from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.network import Encoder, Weights, known_rounds
from game.bots.learned.players import QuickBot
from game.courses.setups import RANDOM, build_setup
from game.rules import COLOURS, PASS, Action, Ask, Buy, Decision, Piece, Race, Take, View, Zone
from game.rules.dice import DICE
from game.rules.state import Stage
from game.simulate.series import play_out

_MOST_ROUNDS = 30
_TWO_LAPS = 0.2
_GIFTS = 0.3


class Explorer(QuickBot):
    """Has a taste for some colours for a whole race, so that a plan which needs several dice gets tried."""

    def __init__(self, seed: int, weights: Weights, exploration: float) -> None:
        super().__init__(seed, weights)
        self._exploration = exploration * self.random.expovariate(1)
        self._tastes = [self.random.gauss(0, self._exploration) for _ in DICE]

    def scores(self, view: View, decision: Decision, actions: Sequence[Action]) -> list[float]:
        scores = super().scores(view, decision, actions)
        for n, action in enumerate(actions):
            if isinstance(action, Buy | Take):
                scores[n] += self._tastes[action.die]
            if decision.ask in (Ask.MOVE, Ask.SHOP, Ask.LOSE):
                scores[n] += self.random.gauss(0, self._exploration / 3)
        return scores


@dataclass(frozen=True)
class Experience:
    """A row for each seat as each round begins, and past the finish. A seat's rows follow each other."""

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


def random_race(seed: int, seats: int, laps: int | None = None) -> Race:
    return Race(build_setup(RANDOM, laps=laps, seed=seed), seats, seed, quiet=True)


def _with_gifts(race: Race, random: Random) -> Race:
    """Credits, hand tokens and dice that the bots might never choose, so that their worth is learned too."""
    for player in race.table.players:
        player.credits, player.hand_tokens = random.randrange(8), random.choice((0, 0, 1))
        player.limit += player.hand_tokens
        for die in [random.choice(COLOURS)] * random.choice((1, 1, 2)):
            race.table.supply[die] -= 1
            player.draw.append(Piece(die, Zone.DRAW))
    return Race.resume(race.table, race.streams, quiet=True)


class _Parked(Bot):
    """Stands in for a runner that has finished, and does as little as it can."""

    def choose(self, view: View, decision: Decision) -> Action:
        return PASS if PASS in decision.options else decision.options[0]


def _positions(race: Race, bots: list[Bot]) -> list[list[Floats]]:
    """Each seat's position as each round begins, until it is past the finish.

    The race is made to go on after its winner, or nothing would ever correct the hopes of those who lag.
    """
    table = race.table
    rows: list[list[Floats]] = [[] for _ in bots]
    while True:
        for seat, bot in enumerate(bots):
            if not isinstance(bot, _Parked):
                rows[seat].append(position.before_round(table, seat))
                if rows[seat][-1][position.STEPS] <= 0:
                    bots[seat] = _Parked()
        if table.round > _MOST_ROUNDS or all(isinstance(bot, _Parked) for bot in bots):
            return rows
        play_out(race, bots, table.round)
        for player in table.players:
            player.finished = False
        table.tie_break = False
        if table.winner is not None:
            table.winner, table.stage = None, Stage.RUN
            race = Race.resume(table, race.streams, quiet=True)


def play(seeds: range, weights: Weights | None, exploration: float) -> Experience:
    """With no weights yet, `easy` shows the way."""
    parts = []
    for seed in seeds:
        random = Random(seed)
        seats = random.choice((2, 2, 3, 4))
        race = random_race(seed, seats, laps=2 if random.random() < _TWO_LAPS else None)
        if random.random() < _GIFTS:
            race = _with_gifts(race, random)
        bots = [
            Explorer(random.getrandbits(32), weights, exploration)
            if weights
            else make_bot("easy", seed, seat)
            for seat in range(seats)
        ]
        by_seat = _positions(race, bots)
        rows = np.vstack(by_seat)
        inputs = Encoder(race.table.setup).inputs(rows).astype(np.float16)
        running = (rows[:, position.STEPS] > 0).astype(np.float32)
        to_end = np.concatenate([np.arange(len(each))[::-1] for each in by_seat])
        parts.append(Experience(inputs, known_rounds(rows), running, to_end))
    return Experience.joined(parts)
