"""Every seat's chance at a moment of a round, found by playing the round out many times."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from game.bots.bot import Bot
from game.bots.common_sense import is_last_move
from game.bots.learned.arrays import Floats
from game.bots.learned.players import MasterBot, QuickBot
from game.bots.learned.win_estimator import WinEstimator
from game.rules import Action, Ask, Decision, Pick, Piece, Race, View
from game.rules.movement import find_stops
from game.rules.piece import Outcomes
from game.rules.state import Stage, Table
from game.rules.steps.moving import Move
from game.rules.steps.paying import Offer
from game.rules.steps.run_phase import Count
from game.rules.stream import Stream

SIDES = 6
_TOSSES, _DICE = 8, 16
"""The tosses and dice that are spread evenly over the rollouts. Any more fall freely."""
_MOST_ACTIONS = 10_000
"""The bound on a round's actions. A bot with two dice can roll one of them again for ever."""


@dataclass(frozen=True, eq=False)
class Origin:
    """Where rollouts begin: a table, and perhaps an action that is played first."""

    table: Table
    move: tuple[int, Action] | None = None


class Policy(Bot):
    """Plays every seat in rollouts. They meet the same positions often, so it remembers them."""

    def __init__(self, pusher: Bot, rest: Bot) -> None:
        super().__init__()
        self._pusher, self._rest = pusher, rest
        self._chosen: dict[Hashable, Action] = {}
        self.actions = 0

    @classmethod
    def quick(cls, estimator: WinEstimator, *, exact_pushes: bool) -> Self:
        quick = QuickBot(0, estimator.weights)
        return cls(MasterBot() if exact_pushes else quick, quick)

    def choose(self, view: View, decision: Decision) -> Action:
        key = _position(view)
        self.actions += 1
        if (action := self._chosen.get(key)) is None or action not in decision.options:
            bot = self._pusher if decision.ask in (Ask.PUSH, Ask.RESCUE) else self._rest
            action = self._chosen[key] = bot.choose(view, decision)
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
    me, table = view.me, view.table
    race = table.round, *[each.began_at for each in table.players], is_last_move(table)
    means = me.place, me.credits, me.coins, me.feet, me.water_feet, me.fans, me.swords
    states = me.at_risk, me.shielded, me.must_push, me.won_swords
    return view.seat, *sorted(me.pool), means, states, race, *me.agenda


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
            self._play(race)
            ends.append(race.table)
            if not any(stream.tosses for stream in streams):
                self.certain.add(origin)
                break
        return ends

    def _play(self, race: Race) -> None:
        self._finish_round(race, self._round)

    def _finish_round(self, race: Race, number: int) -> None:
        for _ in range(_MOST_ACTIONS):
            if race.winner is not None or race.round > number:
                return
            if (winner := _foregone_winner(race.table)) is not None:
                race.table.winner = winner
                return
            decision = next(filter(None, map(race.decision, range(self.seats))))
            race.apply(decision.seat, self._policy.choose(race.view(decision.seat), decision))


def _foregone_winner(table: Table) -> int | None:
    """Who wins, if all that is left is to run as far as can be. The other choices then need no thought."""
    if table.stage is not Stage.RUN or not is_last_move(table):
        return None
    track, ends = table.setup.track, []
    for seat, player in enumerate(table.players):
        price = table.setup.for_seat(seat).numbers.foot_price
        steps, places = set(map(type, player.agenda)), [player.place]
        if Move in steps:
            if Count in steps or Offer in steps:
                return None
            places = [
                *find_stops(track, player.place, player.feet, player.water_feet, player.money, price).prices
            ]
        ends.append(max(map(track.rank, places)))
    return ends.index(max(ends)) if ends.count(max(ends)) == 1 else None
