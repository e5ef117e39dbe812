"""Moving the runner, and the rewards of spaces."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING, assert_never

from game.rules import events
from game.rules.actions import PASS, Action, MoveTo, TakeReward
from game.rules.course import Reward, RewardKind
from game.rules.decisions import Ask, Decision, Refusal
from game.rules.dice import OWNABLE, Die
from game.rules.movement import Stops, Stride, find_stops
from game.rules.numbers import Gain
from game.rules.steps.losing import LoseDice
from game.rules.steps.paying import Offer
from game.rules.steps.step import Step
from game.rules.steps.supply import GainDie
from game.rules.track import Place
from game.rules.vocabulary import When

if TYPE_CHECKING:
    from game.rules.setup import Setup
    from game.rules.state import Player, Table
    from game.rules.turn import Turn


def _collect(turn: "Turn", place: Place) -> None:
    for reward in turn.track.space(place).rewards:
        match reward.kind:
            case RewardKind.CREDITS:
                turn.then(Offer((Gain(credits=reward.amount or 0),)))
            case RewardKind.FAN:
                turn.then(Offer((Gain(fans=1),)))
            case RewardKind.LOSE_DIE:
                turn.then(LoseDice(OWNABLE, most=reward.amount or 1))
            case RewardKind.GAIN_DIE:
                turn.then(GainDie(turn.priced_up_to(reward.amount)))
            case _:
                assert_never(reward.kind)


def _stops_of(setup: "Setup", player: "Player") -> Stops:
    money = player.coins + player.credits
    return find_stops(
        setup.track, player.place, player.feet, player.water_feet, money, setup.numbers.foot_price
    )


def _dice_paid(table: "Table", rewards: Iterable[Reward], die: Die) -> int:
    price = table.setup.prices[die]
    return sum(
        each.kind is RewardKind.GAIN_DIE and (each.amount is None or price <= each.amount) for each in rewards
    )


def _money_paid(table: "Table", rewards: Iterable[Reward]) -> int:
    for_a_fan = max(step.coins + step.credits for step in table.setup.numbers.fan_track)
    return sum(
        (each.amount or 0) * (each.kind is RewardKind.CREDITS) + for_a_fan * (each.kind is RewardKind.FAN)
        for each in rewards
    )


@dataclass(frozen=True, slots=True)
class Move(Step):
    def run(self, turn: "Turn") -> Decision | None:
        stops = _stops_of(turn.setup, turn.player)
        if len(stops) > 1:
            return Decision(turn.seat, Ask.MOVE, stops)
        self.answer(turn, stops[0])
        return None

    def answer(self, turn: "Turn", action: Action) -> None:
        assert isinstance(action, MoveTo)
        player, stops, place = turn.player, _stops_of(turn.setup, turn.player), Place(*action.place)
        coins, credits = turn.spend(stops.prices[place])
        player.place, player.feet, player.water_feet = place, 0, 0
        if turn.log is not None:
            turn.log.append(events.Moved(turn.seat, stops.route(place), coins, credits))
        if stops.enters_finish(place):
            turn.reach_finish()
        if place != player.began_at:
            _collect(turn, place)
        turn.trigger_perks(When.AFTER_MOVE)

    def refusal(self, turn: "Turn", action: object) -> Refusal:
        return Refusal.OUT_OF_REACH if isinstance(action, MoveTo) else Refusal.NOT_OFFERED

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        most = table.setup.track.most_dice_on_a_space
        if not (most and table.is_large and player.agenda[-1] is self):
            return most
        return max(
            (_dice_paid(table, rewards, die) for rewards, _ in self._rewards(table, player)), default=0
        )

    def income(self, table: "Table", player: "Player") -> float:
        if player.agenda[-1] is not self:
            return inf
        return max(
            [0, *(_money_paid(table, rewards) - price for rewards, price in self._rewards(table, player))]
        )

    def _rewards(self, table: "Table", player: "Player") -> Iterator[tuple[Sequence[Reward], int]]:
        """The rewards of each stop that pays any, with the stop's price."""
        for place, price in _stops_of(table.setup, player).prices.items():
            if (rewards := table.setup.track.space(place).rewards) and place != player.began_at:
                yield rewards, price


@dataclass(frozen=True, slots=True)
class StepAtOnce(Step):
    card: Die

    def run(self, turn: "Turn") -> Decision | None:
        track = turn.track
        options = [
            MoveTo(place) for place in track.neighbours(turn.player.place) if not track.is_water(place)
        ]
        return Decision(turn.seat, Ask.STEP, (*options, PASS), self.card) if options else None

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, MoveTo):
            turn.took_effect(self.card)
            turn.player.place = place = Place(*action.place)
            turn.report(events.Moved(turn.seat, (Stride(place),), card=self.card))
            if place == turn.track.finish:
                turn.reach_finish()


@dataclass(frozen=True, slots=True)
class RewardNearby(Step):
    card: Die
    steps: int

    def run(self, turn: "Turn") -> Decision | None:
        track = turn.track
        nearby = track.within(turn.player.place, self.steps)
        options = [TakeReward(place) for place in nearby if track.space(place).rewards]
        return Decision(turn.seat, Ask.REWARD, (*options, PASS), self.card) if options else None

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, TakeReward):
            turn.took_effect(self.card)
            place = Place(*action.place)
            turn.report(events.RewardTaken(turn.seat, place, self.card))
            _collect(turn, place)

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        return table.setup.track.most_dice_on_a_space

    def income(self, table: "Table", player: "Player") -> float:
        return inf
