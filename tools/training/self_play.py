"""Races in which the bots try things out, recorded round by round."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from game.bots import Bot
from game.bots.learned import position
from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.network import Weights, known_rounds, network_for
from game.bots.learned.players import QuickBot
from game.bots.learned.shortlist import shortlist
from game.courses.library import SHIPPED
from game.courses.setups import RANDOM, SETUP_IDS, build_setup, course_ids
from game.rules import COLOURS, PASS, Action, Ask, Buy, Decision, Piece, Setup, Take, View, Zone
from game.rules.state import Stage, Table
from game.simulate.series import play_out
from tools.training.surprises import WatchedRace, surprises

_MOST_ROUNDS = 30
_PUBLISHED, _TWO_LAPS, _GIFTS, _PLANS = 0.35, 0.08, 0.25, 0.4
"""The share of the races, or for plans of the seats, with each."""
_PLAN_BONUS = 0.35


class Explorer(QuickBot):
    """Often has a plan: a few dice of one or two colours, bought whatever it thinks of them so far."""

    def __init__(self, seed: int, weights: Weights, exploration: float) -> None:
        super().__init__(seed, weights)
        random = self.random
        self._noise = exploration * random.expovariate(1)
        colours = random.sample(COLOURS, random.choice((1, 1, 2))) if random.random() < _PLANS else []
        self._plan = {colour: random.choice((1, 2, 2, 3, 4)) for colour in colours}
        self._bonus = _PLAN_BONUS * random.expovariate(1)
        self.regret = 0.0
        """The rounds that it believes it has given away by exploring."""

    def candidates(self, view: View, decision: Decision) -> Sequence[Action]:
        """It runs its own race, so a rival's finish is no reason to spend everything on one move."""
        return shortlist(view, decision) if decision.ask is Ask.MOVE else super().candidates(view, decision)

    def scores(self, view: View, decision: Decision, actions: Sequence[Action]) -> list[float]:
        scores = super().scores(view, decision, actions)
        if decision.ask not in (Ask.MOVE, Ask.SHOP, Ask.GAIN, Ask.LOSE, Ask.DISCARD):
            return scores
        tried = [score + self.random.gauss(0, self._noise) for score in scores]
        for n, action in enumerate(actions):
            if isinstance(action, Buy | Take) and action.die in self._plan:
                owned = sum(piece.die is action.die for piece in view.me.pool)
                tried[n] += self._bonus * (owned < self._plan[action.die])
        self.regret += max(scores) - scores[tried.index(max(tried))]
        return tried


class Experience(NamedTuple):
    """A row for each seat as each round begins, and past the finish. A seat's rows follow each other."""

    inputs: Floats
    known: Floats
    running: Floats
    """1 short of the finish, where the network has a say, and 0 beyond it."""
    to_end: Ints
    """How many more rows this seat has in this race."""
    surprises: Floats
    """Of the round that followed."""
    regret: Floats

    @classmethod
    def joined(cls, parts: Sequence["Experience"]) -> "Experience":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


def _setup(seed: int, random: Random, course: str) -> Setup:
    """A published race that begins on the course, or else random cards."""
    if random.random() < _PUBLISHED:
        return build_setup(random.choice([each for each in SETUP_IDS if course_ids(each)[:1] == (course,)]))
    return build_setup(RANDOM, course=course, laps=2 if random.random() < _TWO_LAPS else 1, seed=seed)


def _give_gifts(table: Table, random: Random) -> None:
    """Credits, fans and dice that the bots might never come by, so that their worth is learned too."""
    for player in table.players:
        player.credits, player.fans = random.randrange(8), random.choice((0, 0, 1, 2, 4))
        player.hand_tokens = sum(gain.hand_tokens for gain in table.setup.numbers.fan_track[: player.fans])
        player.limit += player.hand_tokens
        for die in [random.choice(COLOURS)] * random.choice((1, 1, 2)):
            table.supply[die] -= 1
            player.draw.append(Piece(die, Zone.DRAW))


class _Parked(Bot):
    """Stands in for a runner that has finished, and does as little as it can."""

    def choose(self, view: View, decision: Decision) -> Action:
        return PASS if PASS in decision.options else decision.options[0]


def _rounds(race: WatchedRace, explorers: Sequence[Explorer]) -> list[list[tuple[Floats, Floats, float]]]:
    """For each seat and round, until it is past the finish: its position, then its rolls and its regret.

    The race is made to go on after its winner, or nothing would ever correct the hopes of those who lag.
    """
    table, bots = race.table, list[Bot](explorers)
    rounds: list[list[tuple[Floats, Floats, float]]] = [[] for _ in bots]
    while running := [seat for seat, bot in enumerate(bots) if not isinstance(bot, _Parked)]:
        rows = {seat: position.before_round(table, seat) for seat in running}
        for seat, row in rows.items():
            if row[position.STEPS] <= 0 or table.round > _MOST_ROUNDS:
                bots[seat] = _Parked()
        if not all(isinstance(bot, _Parked) for bot in bots):
            play_out(race, bots, table.round)
        for seat, row in rows.items():
            rounds[seat].append((row, race.take_counts(seat), explorers[seat].regret))
            explorers[seat].regret = 0
        for player in table.players:
            player.finished = False
        table.tie_break = False
        if table.winner is not None:
            table.winner, table.stage = None, Stage.RUN
            race = WatchedRace.resume(table, race.streams)
    return rounds


def play(seeds: range, weights: Weights, exploration: float) -> Experience:
    """One batch keeps to one course, so that the searches for stops are shared."""
    parts, course = [], SHIPPED[seeds.start // len(seeds) % len(SHIPPED)]
    for seed in seeds:
        random = Random(seed)
        setup, seats = _setup(seed, random, course), random.choice((2, 2, 2, 3, 4))
        race = WatchedRace(setup, seats, seed)
        if random.random() < _GIFTS:
            _give_gifts(race.table, random)
            race = WatchedRace.resume(race.table, race.streams)
        by_seat = _rounds(
            race, [Explorer(random.getrandbits(32), weights, exploration) for _ in range(seats)]
        )
        rows, counts, regret = map(
            np.array, zip(*(each for rounds in by_seat for each in rounds), strict=True)
        )
        encoder = network_for(weights, setup).encoder
        part = Experience(
            encoder.inputs(rows).astype(np.float16),
            known_rounds(rows),
            (rows[:, position.STEPS] > 0).astype(np.float32),
            np.concatenate([np.arange(len(rounds))[::-1] for rounds in by_seat]),
            surprises(counts, setup.numbers.faces, encoder.traits).astype(np.float16),
            regret.astype(np.float32),
        )
        parts.append(part)
    return Experience.joined(parts)
