"""Payments that are the player's choice."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.actions import PASS, Accept, Action
from game.rules.decisions import Ask, Decision
from game.rules.dice import Die
from game.rules.numbers import Gain
from game.rules.state import Stage
from game.rules.steps.step import Step

if TYPE_CHECKING:
    from game.rules.turn import Turn


def credits_can_hurt(turn: "Turn") -> bool:
    player = turn.player
    if player.gained_credit:
        return False
    pieces = player.active if turn.table.stage is Stage.ROLL else player.after_move
    return any(piece.is_symbol and turn.cards[piece.die].punishes_credits for piece in pieces)


def _covers(one: Gain, other: Gain) -> bool:
    """Whether one gain is at least as good in every way. A credit does all that a coin does."""
    return (
        one.feet >= other.feet
        and one.credits >= other.credits
        and one.coins + one.credits >= other.coins + other.credits
    )


@dataclass(frozen=True, slots=True)
class Offer(Step):
    """One of some gains, from a card or else from a space. It is asked only if the answer is in doubt."""

    gains: tuple[Gain, ...]
    card: Die | None = None

    def run(self, turn: "Turn") -> Decision | None:
        best = next((gain for gain in self.gains if all(_covers(gain, other) for other in self.gains)), None)
        options = tuple(map(Accept, self.gains))
        if credits_can_hurt(turn) and any(self._pays_credits(turn, gain) for gain in self.gains):
            return Decision(turn.seat, Ask.PAYMENT, (*options, PASS), self.card)
        if best is None:
            return Decision(turn.seat, Ask.PAYMENT, options, self.card)
        self.answer(turn, Accept(best))
        return None

    @staticmethod
    def _pays_credits(turn: "Turn", gain: Gain) -> bool:
        return bool(gain.credits or (gain.fans and turn.numbers.next_fan(turn.fans).credits))

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, Accept):
            turn.took_effect(self.card)
            turn.pay_out(action.gain, self.card, from_space=self.card is None)
