"""The abilities of the Run phase, and the end of a seat's round."""

from dataclasses import dataclass
from math import inf
from typing import TYPE_CHECKING

from game.rules import events
from game.rules.dice import COINS_ON, Die, Face, Zone
from game.rules.numbers import Gain
from game.rules.piece import Piece
from game.rules.steps.losing import LoseDice, LoseThis
from game.rules.steps.paying import Offer
from game.rules.steps.step import Step
from game.rules.turn import Turn, gain_of
from game.rules.vocabulary import When

if TYPE_CHECKING:
    from game.rules.state import Player, Table

RED_SYMBOL = Piece(Die.RED, Zone.ACTIVE, Face.SYMBOL)
"""Stands for the red card, which resolves once for a player and not for each die."""

_RED, _FOOT, _CREDIT = Die.RED, Face.FOOT, Face.CREDIT
_START_DIES_CREDIT = Offer((Gain(credits=1),), Die.START)
"""An offer, since a card may make credits cost a die."""


@dataclass(frozen=True, slots=True)
class RunRolls(Step):
    """Each Run ability that rolls dice, in turn, including those that these rolls bring up."""

    def run(self, turn: Turn) -> None:
        for piece in turn.player.active:
            if piece.is_symbol and not piece.used:
                card = turn.cards[piece.die]
                if card.run_roll and turn.holds(card.run_roll_when, piece):
                    turn.trigger(card.run_roll, turn.mark_used(piece))
                    turn.then(self)
                    return


def _loss_order(step: Step) -> int:
    """A sort key: gains, then the dice that lose themselves, the other musts, and last the free choices."""
    if isinstance(step, LoseDice):
        return 2 if step.must else 3
    return isinstance(step, LoseThis)


@dataclass(frozen=True, slots=True)
class Count(Step):
    """Pay out Active as it now stands: fans, then every other benefit, then the losses."""

    def run(self, turn: Turn) -> None:
        player, cards = turn.player, turn.cards
        symbols = [RED_SYMBOL] if player.won_swords else []
        feet = coins = 0
        for piece in player.active:
            if not piece.is_symbol:
                feet += piece.face is _FOOT
                coins += COINS_ON[piece.face]
                if piece.face is _CREDIT:
                    turn.then(_START_DIES_CREDIT)
            elif piece.die is not _RED:
                symbols.append(piece)
        symbols.sort()
        for piece in symbols:
            card = cards[piece.die]
            if card.after_move:
                player.after_move += (piece,)
            if card.fans:
                turn.trigger(card.fans, piece)
        if feet or coins:
            turn.pay_out(gain_of(feet, 0, coins))
        for piece in symbols:
            if run := cards[piece.die].run:
                turn.trigger(run, piece)
        turn.trigger_perks(When.RUN)
        if player.won_swords:
            turn.trigger(Turn.pay_cost, RED_SYMBOL)
        if len(turn.queued) > 1:
            turn.queued.sort(key=_loss_order)

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        return _dice_taken_by(table, player.pool)

    def income(self, table: "Table", player: "Player") -> float:
        return inf


def _dice_taken_by(table: "Table", pieces: "list[Piece] | tuple[Piece, ...]") -> int:
    cards = table.setup.card_of
    takings = sum(cards[piece.die].takes_dice for piece in pieces if piece.die in cards)
    return takings and takings * max(1, table.setup.track.most_dice_on_a_space)


@dataclass(frozen=True, slots=True)
class AfterMove(Step):
    """Run the abilities that follow a move. Those with no condition go first, as they can meet others'."""

    def run(self, turn: Turn) -> None:
        player, cards = turn.player, turn.cards
        if not player.after_move:
            return
        for piece in sorted(player.after_move, key=lambda each: cards[each.die].after_move_when is not None):
            card = cards[piece.die]
            if card.after_move and turn.holds(card.after_move_when, piece):
                at = player.after_move.index(piece)
                player.after_move = player.after_move[:at] + player.after_move[at + 1 :]
                turn.trigger(card.after_move, piece)
                turn.then(self)
                return

    def demand(self, table: "Table", player: "Player", die: Die) -> int:
        return _dice_taken_by(table, player.after_move)

    def income(self, table: "Table", player: "Player") -> float:
        return inf if player.after_move else 0


@dataclass(frozen=True, slots=True)
class EndTurn(Step):
    def run(self, turn: Turn) -> None:
        player = turn.player
        if player.has_borrowed:
            turn.lose([piece for piece in player.pool if piece.borrowed])
        turn.move_zone(player.active, Zone.DISCARD)
        player.coins = 0
        if turn.log is not None:
            turn.log.append(events.TurnEnded(turn.seat))
