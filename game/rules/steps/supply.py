"""Buying and gaining dice. The last dice of a kind go by turn order, never to the fastest press."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules import events
from game.rules.actions import PASS, Action, Buy, Take
from game.rules.decisions import Ask, Decision, Refusal, Wait
from game.rules.dice import COLOURS, DICE, Die, Zone
from game.rules.piece import Piece
from game.rules.steps.step import Step

if TYPE_CHECKING:
    from game.rules.state import Player, Table
    from game.rules.turn import Turn

_BUY = tuple(map(Buy, DICE))
_IN_DISCARD = tuple(Piece(die, Zone.DISCARD) for die in DICE)


def _earlier_demand(turn: "Turn", die: Die) -> Wait | None:
    """The earlier players who could still, between them, empty the supply of a kind."""
    table = turn.table
    seats: tuple[int, ...] = ()
    total = 0
    seat = table.start_seat
    while seat != turn.seat:
        rival = table.players[seat]
        if rival.agenda and (demand := sum([step.demand(table, rival, die) for step in rival.agenda])):
            seats += (seat,)
            total += demand
        seat = (seat + 1) % len(table.players)
    return Wait(seats, die) if total >= table.supply[die] > 0 else None


@dataclass(frozen=True, slots=True)
class Claim(Step):
    """A request for a die. If the last one goes to an earlier player, the step that made it asks again."""

    die: Die
    by: "GainDie | Shop"

    def run(self, turn: "Turn") -> Wait | None:
        if wait := _earlier_demand(turn, self.die):
            return wait
        if turn.table.supply[self.die]:
            turn.table.supply[self.die] -= 1
            turn.player.discard.append(_IN_DISCARD[self.die])
            self.by.granted(turn, DICE[self.die])
        else:
            turn.report(events.SoldOut(turn.seat, self.die))
            turn.then(self.by)
        return None

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        return self.by.demand(table, player, die)


@dataclass(frozen=True, slots=True)
class GainDie(Step):
    kinds: tuple[Die, ...]
    must: bool = False
    card: Die | None = None

    def run(self, turn: "Turn") -> Decision | None:
        options = tuple(Take(die) for die in self.kinds if turn.table.supply[die])
        if self.must and len(options) == 1:
            self.answer(turn, options[0])
        elif options:
            return Decision(turn.seat, Ask.GAIN, options if self.must else (*options, PASS), self.card)
        return None

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, Take):
            turn.then(Claim(action.die, self))

    def granted(self, turn: "Turn", die: Die) -> None:
        if not self.must:
            turn.took_effect(self.card)
        turn.report(events.DieGained(turn.seat, die, bought=False, card=self.card))

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        return die in self.kinds


@dataclass(frozen=True, slots=True)
class Shop(Step):
    bought: tuple[Die, ...] = ()

    def run(self, turn: "Turn") -> Decision | None:
        money, supply, prices = turn.player.money, turn.table.supply, turn.table.setup.prices
        options = [_BUY[d] for d in COLOURS if prices[d] <= money and supply[d] and d not in self.bought]
        return Decision(turn.seat, Ask.SHOP, (*options, PASS)) if options else None

    def answer(self, turn: "Turn", action: Action) -> None:
        if type(action) is Buy:
            turn.then(Claim(action.die, self))

    def granted(self, turn: "Turn", die: Die) -> None:
        coins, credits = turn.spend(turn.table.setup.prices[die])
        turn.table.bought[die] += 1
        if turn.log is not None:
            turn.log.append(events.DieGained(turn.seat, die, True, coins, credits))
        if len(self.bought) + 1 < turn.numbers.purchases:
            turn.then(Shop((*self.bought, die)))

    def refusal(self, turn: "Turn", action: object) -> Refusal:
        if not isinstance(action, Buy):
            return Refusal.NOT_OFFERED
        if action.die not in COLOURS:
            return Refusal.NOT_FOR_SALE
        if action.die in self.bought:
            return Refusal.SAME_COLOUR
        return Refusal.TOO_DEAR if turn.table.supply[action.die] else Refusal.SOLD_OUT

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        if die not in COLOURS or die in self.bought:
            return 0
        if not table.is_large and player.agenda[-1] is not self:
            return 1  # A closer bound would reorder the events of stored races.
        to_come = sum(step.income(table, player) for step in player.agenda)
        return player.money + to_come >= table.setup.prices[die]
