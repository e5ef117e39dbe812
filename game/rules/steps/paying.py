"""Payments that are the player's choice."""

from collections.abc import Iterator
from dataclasses import astuple, dataclass, replace
from functools import lru_cache
from math import inf
from operator import ge
from typing import TYPE_CHECKING

from game.rules.actions import PASS, Accept, Action
from game.rules.decisions import Ask, Cost, Decision
from game.rules.dice import Die
from game.rules.numbers import Gain
from game.rules.state import Stage
from game.rules.steps.losing import LoseDice
from game.rules.steps.step import Step
from game.rules.steps.supply import GainDie

if TYPE_CHECKING:
    from game.rules.state import Player, Table
    from game.rules.turn import Turn


def steps_to_pay(cost: Cost | None, card: Die | None = None) -> list[Step]:
    """What a cost makes a player do."""
    steps: list[Step] = []
    if cost and cost.gain_one_of:
        steps.append(GainDie(cost.gain_one_of, must=True, card=card))
    if cost and cost.lose_one_of:
        steps.append(LoseDice(cost.lose_one_of, must=True, card=card))
    return steps


def cost_of_credits(turn: "Turn") -> Cost | None:
    """What gaining a credit now would cost."""
    player = turn.player
    if not player.gained_credit:
        for piece in player.active if turn.table.stage is Stage.ROLL else player.after_move:
            if piece.is_symbol and turn.cards[piece.die].punishes_credits:
                return turn.cards[piece.die].cost
    return None


@lru_cache(maxsize=256)
def _uses(gain: Gain) -> tuple[int, ...]:
    """A gain's amounts, with water feet also counted as feet, and credits as coins."""
    return astuple(replace(gain, feet=gain.feet + gain.water_feet, coins=gain.coins + gain.credits))


def _covers(one: Gain, other: Gain) -> bool:
    """Whether one gain is at least as good in every way."""
    return one is other or all(map(ge, _uses(one), _uses(other)))


@dataclass(frozen=True, slots=True)
class Offer(Step):
    """One of some gains, from a die or else from a space. It is asked only if the answer is in doubt."""

    gains: tuple[Gain, ...]
    card: Die | None = None
    at_cost: bool = False
    """Whether the card's cost comes with it."""

    def run(self, turn: "Turn") -> Decision | None:
        options = tuple(map(Accept, self.gains))
        if costs := tuple((option, cost) for option in options for cost in self._costs(turn, option.gain)):
            return Decision(turn.seat, Ask.PAYMENT, (*options, PASS), self.card, costs)
        best = next((gain for gain in self.gains if all(_covers(gain, other) for other in self.gains)), None)
        if best is None:
            return Decision(turn.seat, Ask.PAYMENT, options, self.card)
        self.answer(turn, Accept(best))
        return None

    def _costs(self, turn: "Turn", gain: Gain) -> Iterator[Cost]:
        # The supply as the round began, so that being asked does not depend on how fast the rivals are.
        cost = self._own_cost(turn.table)
        if cost and (cost.lose_one_of or set(cost.gain_one_of) & set(turn.table.lendable)):
            yield cost
        pays_credits = gain.credits or (gain.fans and turn.numbers.next_fan(turn.fans).credits)
        if pays_credits and (cost := cost_of_credits(turn)):
            yield cost

    def _own_cost(self, table: "Table") -> Cost | None:
        return table.setup.card(self.card).cost if self.at_cost and self.card else None

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, Accept):
            turn.took_effect(self.card)
            turn.pay_out(action.gain, self.card, from_space=self.card is None)
            turn.queued += steps_to_pay(self._own_cost(turn.table), self.card)

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        cost = self._own_cost(table)
        return cost is not None and die in cost.gain_one_of

    def income(self, table: "Table", player: "Player") -> float:
        return inf
