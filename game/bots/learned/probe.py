"""Finds out what dice would pay by running their cards' own hooks on a copy of the table."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import Accept, Die, Gain, Piece
from game.rules.card import Hook
from game.rules.state import Table
from game.rules.steps.losing import LoseDice, LoseThis
from game.rules.steps.paying import Offer
from game.rules.steps.run_phase import RED_SYMBOL, Count
from game.rules.steps.step import Step
from game.rules.stream import Stream
from game.rules.turn import Turn

_COUNT = Count()


def _feet_then_money(gain: Gain) -> tuple[int, int]:
    return gain.feet + gain.water_feet, gain.coins + gain.credits


class Payout(NamedTuple):
    feet: int
    water_feet: int
    coins: int
    credits: int
    fans: int
    free_dice: tuple[Die, ...]
    no_limit: bool
    must_push: bool
    steps: list[Step]
    """What would be left to do: dice to roll, gain or lose."""


class Probe:
    def __init__(self, table: Table, seat: int) -> None:
        self.turn = Turn(table.copy(only=seat), seat, Stream(""), None)
        self._real = table.players[seat]

    def run_phase(self, active: Sequence[Piece], *, won_swords: bool = False, busted: bool = False) -> Payout:
        """All that the Run phase would bring with these dice in Active."""
        turn, player = self.turn, self.turn.player
        self._reset(active)
        player.won_swords, player.busted = won_swords, busted
        if won_swords and (on_win := turn.cards[Die.RED].on_win):
            turn.trigger(on_win, RED_SYMBOL)
        for piece in active:
            if piece.is_symbol and not piece.used:
                card = turn.cards[piece.die]
                if card.run_roll and turn.holds(card.run_roll_when, piece):
                    turn.trigger(card.run_roll, piece)
        _COUNT.run(turn)
        if player.after_move:
            player.lost_a_die |= any(isinstance(step, LoseThis | LoseDice) for step in turn.queued)
            for piece in player.after_move:
                card = turn.cards[piece.die]
                if card.after_move and turn.holds(card.after_move_when, piece):
                    turn.trigger(card.after_move, piece)
        return self._payout()

    def hook(self, hook: Hook, piece: Piece) -> Payout:
        """What one hook would do for a die in Active."""
        self._reset([*self._real.active, piece])
        self.turn.trigger(hook, piece)
        return self._payout()

    def perk(self, hook: Hook) -> Payout:
        """What one hook of a perk would do."""
        self._reset(self._real.active)
        hook(self.turn)
        return self._payout()

    def _reset(self, active: Sequence[Piece]) -> None:
        player, real = self.turn.player, self._real
        player.active = list(active)
        player.feet = player.water_feet = player.coins = 0
        player.credits = real.credits
        player.fans, player.lost_a_die, player.gained_credit = real.fans, real.lost_a_die, real.gained_credit
        player.after_move = player.free_dice = ()
        player.no_limit = player.must_push = False
        self.turn.queued = []

    def _payout(self) -> Payout:
        turn, player = self.turn, self.turn.player
        for step in turn.queued:
            if type(step) is Offer:
                step.answer(turn, Accept(max(step.gains, key=_feet_then_money)))
        return Payout(
            player.feet,
            player.water_feet,
            player.coins,
            player.credits - self._real.credits,
            player.fans - self._real.fans,
            player.free_dice,
            player.no_limit,
            player.must_push,
            turn.queued,
        )
