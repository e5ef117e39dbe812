"""Races in which the bots try things out, recorded round by round."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from game.bots import Bot
from game.bots.learned import position
from game.bots.learned.arrays import Floats, Ints
from game.bots.learned.network import Weights, known_rounds, network_for
from game.bots.learned.players import QuickBot
from game.bots.learned.shortlist import shortlist
from game.courses.generator import LENGTHS, SEEDS, Recipe
from game.courses.library import SHIPPED
from game.courses.setups import RANDOM, SETUP_IDS, build_setup, course_ids
from game.rules import COLOURS, PASS, Action, Ask, Buy, Decision, Piece, Setup, Take, View, Zone
from game.rules.state import Stage, Table
from game.simulate.series import play_out
from tools.training.surprises import WatchedRace, surprises

MOST_ROUNDS = 30
_PUBLISHED, _TWO_LAPS, _GIFTS, _PLANS = 0.55, 0.05, 0.15, 0.3
"""The share of the races, or for plans of the seats, with each. Only shipped courses have published races."""
_SEATS = {2: 18, 3: 3, 4: 3, 5: 1, 6: 1, 7: 1, 8: 2}
"""How often a race has so many seats."""
_PLAN_BONUS, _NOISE = 0.35, 0.02
"""In rounds: what following a plan usually counts for, and the usual error that is put into a score."""


class Soloist(QuickBot):
    """Runs its own race, so a rival's finish is no reason to spend everything on one move."""

    def candidates(self, view: View, decision: Decision) -> Sequence[Action]:
        return shortlist(view, decision) if decision.ask is Ask.MOVE else super().candidates(view, decision)


class Explorer(Soloist):
    """Often has a plan: a few dice of one or two colours, bought whatever it thinks of them so far."""

    def __init__(self, seed: int, weights: Weights) -> None:
        super().__init__(seed, weights)
        random = self.random
        self._noise = _NOISE * random.expovariate(1)
        colours = random.sample(COLOURS, random.choice((1, 1, 2))) if random.random() < _PLANS else []
        self._plan = {colour: random.choice((1, 2, 2, 3, 4)) for colour in colours}
        self._bonus = _PLAN_BONUS * random.expovariate(1)
        self.regret = 0.0
        """The rounds that it believes it has given away by exploring."""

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


_Columns = TypeVar("_Columns", bound=NamedTuple)


def joined(parts: Sequence[_Columns]) -> _Columns:
    return parts[0]._make(map(np.concatenate, zip(*parts, strict=True)))


def course_for(batch: int) -> str:
    """The shipped courses in turn, and between them generated ones, from seeds that the game never draws."""
    if batch % 2:
        return Recipe.of(SEEDS + batch, list(LENGTHS)[batch // 2 % len(LENGTHS)]).id
    return SHIPPED[batch // 2 % len(SHIPPED)]


def _setup(seed: int, random: Random, course: str) -> Setup:
    """A published race that begins on the course, or else random cards."""
    if course in SHIPPED and random.random() < _PUBLISHED:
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
            if row[position.STEPS] <= 0 or table.round > MOST_ROUNDS:
                bots[seat] = _Parked()
        if not all(isinstance(bot, _Parked) for bot in bots):
            play_out(race, bots, table.round)
        for seat, row in rows.items():
            rounds[seat].append((row, race.take_counts(seat), explorers[seat].regret))
            explorers[seat].regret = 0
        race = carried_on(race)
    return rounds


def carried_on(race: WatchedRace) -> WatchedRace:
    """The race as its next round begins, even if it has been won."""
    table = race.table
    for player in table.players:
        player.finished = False
    table.tie_break = False
    if table.winner is None:
        return race
    table.winner, table.stage = None, Stage.RUN
    return WatchedRace.resume(table, race.streams)


def races(seeds: range, weights: Weights) -> Iterator[tuple[WatchedRace, list[Explorer]]]:
    """A race for each seed, with its bots. All are on one course, so they share the searches for stops."""
    course = course_for(seeds.start // len(seeds))
    for seed in seeds:
        random = Random(seed)
        setup, (seats,) = _setup(seed, random, course), random.choices(list(_SEATS), list(_SEATS.values()))
        race = WatchedRace(setup, seats, seed)
        if random.random() < _GIFTS:
            _give_gifts(race.table, random)
            race = WatchedRace.resume(race.table, race.streams)
        yield race, [Explorer(random.getrandbits(32), weights) for _ in range(seats)]


def play(seeds: range, weights: Weights) -> Experience:
    parts = []
    for race, explorers in races(seeds, weights):
        setup, by_seat = race.table.setup, _rounds(race, explorers)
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
    return joined(parts)
