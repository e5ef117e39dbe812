"""Every seat's chance at a moment of a round, found by playing the round out many times."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.bots.bot import Bot
from game.bots.learned.arrays import Floats
from game.bots.learned.players import MasterBot, QuickBot
from game.bots.learned.win_estimator import WinEstimator
from game.rules import PASS, Action, Ask, Decision, Pick, Piece, Race, View
from game.rules.piece import Outcomes
from game.rules.state import Stage, Table
from game.rules.steps.moving import Move
from game.rules.stream import Stream

SIDES = 6
_TOSSES, _DICE = 8, 16
"""The tosses and dice that are spread evenly over the rollouts. Any more fall freely."""
HINT_WORK = 1100
"""The `Policy.work` that `played_out` keeps within. It is a count and not a time, so an answer repeats."""
_MOST_BATCHES = 40
_MOST_ACTIONS = 10_000
"""The bound on a round's actions. A bot with two dice can roll one of them again for ever."""
_WORK_OF_A_PUSH, _WORK_OF_AN_ACTION = 4, 0.1


@dataclass(frozen=True, eq=False)
class Origin:
    """Where rollouts begin: a table, and perhaps an action that is played first."""

    table: Table
    move: tuple[int, Action] | None = None


class Policy(Bot):
    """Plays every seat in one round's rollouts. They meet the same positions often, so it remembers them."""

    def __init__(self, estimator: WinEstimator, *, exact_pushes: bool, exact_rest: bool = False) -> None:
        super().__init__()
        quick, master = QuickBot(0, estimator.network.weights), MasterBot()
        self._pusher = master if exact_pushes else quick
        self._rest = master if exact_rest else quick
        self._chosen: dict[Hashable, Action] = {}
        self.work = 0.0
        """What its choices have cost so far, counting 1 for a usual one that it had to think about."""

    def choose(self, view: View, decision: Decision) -> Action:
        key = _position(view)
        self.work += _WORK_OF_AN_ACTION
        if (action := self._chosen.get(key)) is None or action not in decision.options:
            bot = self._pusher if decision.ask in (Ask.PUSH, Ask.RESCUE) else self._rest
            action = self._chosen[key] = bot.choose(view, decision)
            if decision.ask is not Ask.PUSH:
                self.work += 1
            elif view.me.at_risk or len(decision.options) > 2:
                self.work += _WORK_OF_A_PUSH
        return action

    def learn(self, view: View, action: Action) -> None:
        self._chosen[_position(view)] = action

    def agrees(self, view: View, decision: Decision, action: Action) -> bool:
        return is_same(self.choose(view, decision), action)


def is_same(one: Action, other: Action) -> bool:
    if isinstance(one, Pick) and isinstance(other, Pick):
        return sorted(one.pieces) == sorted(other.pieces)
    return one == other


def _position(view: View) -> Hashable:
    me = view.me
    means = me.place, me.credits, me.coins, me.feet, me.water_feet, me.fans, me.swords
    states = me.at_risk, me.shielded, me.must_push, me.won_swords
    return view.seat, *sorted(me.pool), means, states, *me.agenda


class _EvenStream(Stream):
    """Shows the sides that it is given, toss by toss."""

    def __init__(self, key: str, sides: list[list[int]]) -> None:
        super().__init__(key)
        self._sides = sides

    def toss(self, pieces: Sequence[Piece], outcomes: Outcomes) -> list[Piece]:
        if self.tosses >= _TOSSES or len(pieces) > _DICE:
            return super().toss(pieces, outcomes)
        sides = self._sides[self.tosses]
        self.tosses += 1
        # From the last die, so that the dearer ones keep their sides when a grey has left Roll.
        return [outcomes[piece][sides[n - len(pieces)]] for n, piece in enumerate(pieces)]


class Rollouts:
    """One round's rollouts. Every origin gets the same made-up dice, so what two share cancels out."""

    def __init__(self, estimator: WinEstimator, policy: Policy, began: Table, count: int, seed: int) -> None:
        """Make up the dice. If `count` is a multiple of `SIDES`, each shows each side equally often."""
        self._estimator, self._policy, self._seed = estimator, policy, seed
        self._round, self.seats = began.round, len(began.players)
        self._found: dict[Origin, Floats] = {}
        self.certain: set[Origin] = set()
        """The origins that have been played, and from which no die was rolled."""
        evenly = np.broadcast_to(
            np.arange(count)[:, None, None, None] % SIDES, (count, self.seats, _TOSSES, _DICE)
        )
        random = np.random.default_rng(seed)
        shifted = (random.permuted(evenly, axis=0) + random.integers(SIDES, size=evenly.shape[1:])) % SIDES
        self._sides: list[list[list[list[int]]]] = shifted.tolist()

    def chances(self, origin: Origin) -> Floats:
        if origin not in self._found:
            self._found[origin] = self._estimator.between_rounds(self._ends(origin)).mean(axis=0)
        return self._found[origin]

    def _ends(self, origin: Origin) -> list[Table]:
        ends = []
        for number, sides in enumerate(self._sides):
            streams: list[Stream] = [
                _EvenStream(f"{self._seed}:{number}:{seat}", each) for seat, each in enumerate(sides)
            ]
            race = Race.resume(origin.table.copy(), streams, quiet=True)
            if origin.move:
                race.apply(*origin.move)
            self._finish_round(race)
            ends.append(race.table)
            if not any(stream.tosses for stream in streams):
                self.certain.add(origin)
                break
        return ends

    def _finish_round(self, race: Race) -> None:
        """Shopping comes last, since it needs no thought once the race is decided."""
        for _ in range(_MOST_ACTIONS):
            if race.winner is not None or race.round != self._round:
                return
            asked = filter(None, map(race.decision, range(self.seats)))
            decision = min(asked, key=lambda each: each.ask is Ask.SHOP)
            if decision.ask is Ask.SHOP and is_decided(race.table):
                race.apply(decision.seat, PASS)
            else:
                race.apply(decision.seat, self._policy.choose(race.view(decision.seat), decision))


def is_decided(table: Table) -> bool:
    """Whether the last move has been made, so that the leader wins whatever else is chosen."""
    if table.stage is not Stage.RUN or not table.is_last_round:
        return False
    *_, second, first = sorted(table.setup.track.rank(player.place) for player in table.players)
    return first > second and not any(Move() in player.agenda for player in table.players)


class Sample(NamedTuple):
    chances: Floats
    rollouts: float
    """How many they come from. With no dice left to roll, one is as good as infinitely many."""


def played_out(estimator: WinEstimator, origins: Sequence[Origin], work: float = HINT_WORK) -> list[Sample]:
    """The chances from each of some origins in one round, by as many rollouts as the work allows.

    A sample proves nothing certain, so where dice are rolled, each seat gets its share of one rollout.
    """
    policy, table = Policy(estimator, exact_pushes=True, exact_rest=True), origins[0].table
    batches: list[list[Floats]] = [[] for _ in origins]
    certain: set[Origin] = set()
    for seed in range(_MOST_BATCHES):
        rollouts = Rollouts(estimator, policy, table, SIDES, seed)
        for origin, found in zip(origins, batches, strict=True):
            if origin not in certain:
                found.append(rollouts.chances(origin))
        certain |= rollouts.certain
        with_one_more = policy.work * (seed + 2) / (seed + 1)
        if with_one_more > work or certain.issuperset(origins):
            break
    samples = []
    for origin, found in zip(origins, batches, strict=True):
        count = math.inf if origin in certain else SIDES * len(found)
        shares = np.maximum(np.mean(found, axis=0), 1 / (len(table.players) * count))
        samples.append(Sample(shares / shares.sum(), count))
    return samples
