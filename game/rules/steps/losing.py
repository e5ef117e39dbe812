"""Losing dice, and giving them away."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from game.rules import events
from game.rules.actions import PASS, Action, GiveTo, Pick
from game.rules.decisions import Ask, Decision, DiceOptions, Wait
from game.rules.dice import OWNABLE, ZONES, Die, Zone
from game.rules.piece import Piece
from game.rules.steps.rolling import dice_in
from game.rules.steps.step import Step

if TYPE_CHECKING:
    from game.rules.turn import Turn


@dataclass(frozen=True, slots=True)
class LoseThis(Step):
    piece: Piece

    def run(self, turn: "Turn") -> None:
        turn.lose([self.piece], self.piece.die)


@dataclass(frozen=True, slots=True)
class LoseDice(Step):
    kinds: tuple[Die, ...]
    zones: tuple[Zone, ...] = ZONES
    most: int = 1
    must: bool = False
    along_with: Piece | None = None
    """A die in Active that goes too, if any does."""
    card: Die | None = None

    def run(self, turn: "Turn") -> Decision | Wait | None:
        # A die that a rival is about to give may be lost too, whoever presses first.
        for seat, rival in enumerate(turn.table.players):
            if Zone.DISCARD in self.zones and any(step.may_give_to(turn.seat) for step in rival.agenda):
                return Wait((seat,))
        pieces = dice_in(turn, self.kinds, self.zones)
        if self.along_with is not None:
            if self.along_with not in pieces:
                return None
            pieces.remove(self.along_with)
        if not pieces:
            return None
        if self.must and len({piece.moved[piece.zone] for piece in pieces}) == 1:
            self.answer(turn, Pick((pieces[0],)))
            return None
        most = min(self.most, len(pieces))
        options = DiceOptions(pieces, 1, most, forced=self._forced, may_decline=not self.must)
        return Decision(turn.seat, Ask.LOSE, options, self.card)

    @property
    def _forced(self) -> tuple[Piece, ...]:
        return () if self.along_with is None else (self.along_with,)

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, Pick):
            if not self.must:
                turn.took_effect(self.card)
            turn.lose(self._forced + action.pieces, self.card)


@dataclass(frozen=True, slots=True)
class GiveDie(Step):
    card: Die
    rivals: tuple[int, ...]

    def run(self, turn: "Turn") -> Decision | None:
        pieces = [piece for piece in dice_in(turn, OWNABLE, ZONES) if not piece.borrowed]
        if not pieces:
            return None
        if len(self.rivals) > 1:
            return Decision(turn.seat, Ask.RIVAL, (*map(GiveTo, self.rivals), PASS), self.card)
        return Decision(turn.seat, Ask.GIVE, DiceOptions(pieces, 1, 1, may_decline=True), self.card)

    def answer(self, turn: "Turn", action: Action) -> None:
        if isinstance(action, GiveTo):
            turn.then(replace(self, rivals=(action.rival,)))
        elif isinstance(action, Pick):
            (piece,), (rival,) = action.pieces, self.rivals
            turn.took_effect(self.card)
            turn.player.zone(piece.zone).remove(piece)
            turn.table.players[rival].discard.append(piece.moved[Zone.DISCARD])
            turn.report(events.DieGiven(turn.seat, piece, rival, self.card))

    def may_give_to(self, seat: int) -> bool:
        return seat in self.rivals
