"""A sprint's shopping, which is round 0. Each seat has its own share of the supply, so none waits."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules import events
from game.rules.actions import PASS, Action, Buy
from game.rules.decisions import Ask, Decision, Refusal
from game.rules.dice import COLOURS, Die, Zone
from game.rules.piece import Piece
from game.rules.steps.step import Step

if TYPE_CHECKING:
    from game.rules.state import Table
    from game.rules.turn import Turn


def share_left(table: "Table", seat: int, die: Die) -> int:
    """How many more dice of a colour a seat may buy. Those that it has bought lie in its Discard."""
    share = (table.supply[die] + table.bought[die]) // len(table.players)
    return share - sum(piece.die is die for piece in table.players[seat].discard)


@dataclass(frozen=True, slots=True)
class SprintShop(Step):
    """Buy any number of dice. Then they go to Draw, and the coins vanish."""

    def run(self, turn: "Turn") -> Decision | None:
        if options := [Buy(die) for die in COLOURS if self._obstacle(turn, die) is None]:
            return Decision(turn.seat, Ask.SHOP, (*options, PASS))
        self.answer(turn, PASS)
        return None

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, Buy):
            die, table = Die(action.die), turn.table
            table.supply[die] -= 1
            table.bought[die] += 1
            turn.player.discard.append(Piece(die, Zone.DISCARD))
            turn.report(events.DieGained(turn.seat, die, True, *turn.spend(table.setup.prices[die])))
            turn.then(self)
        else:
            turn.move_zone(turn.player.discard, Zone.DRAW)
            turn.player.coins = 0
            turn.report(events.TurnEnded(turn.seat))

    def refusal(self, turn: "Turn", action: object) -> Refusal:
        return (isinstance(action, Buy) and self._obstacle(turn, action.die)) or Refusal.NOT_OFFERED

    def _obstacle(self, turn: "Turn", die: Die) -> Refusal | None:
        if die not in COLOURS:
            return Refusal.NOT_FOR_SALE
        if share_left(turn.table, turn.seat, die) <= 0:
            return Refusal.SHARE_TAKEN if turn.table.supply[die] else Refusal.SOLD_OUT
        return Refusal.TOO_DEAR if turn.table.setup.prices[die] > turn.player.money else None
