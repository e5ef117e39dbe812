"""Push or pass by a rule of thumb: is the next roll worth more than the share of Active that it risks?

It is many times quicker than `pushing`, which is why self-play uses it, and somewhat worse.
"""

from collections.abc import Sequence
from functools import cached_property

from game.bots.learned.probe import Payout, Probe
from game.bots.learned.traits import Traits
from game.rules import PASS, PUSH, Action, Decision, Die, Effect, Face, Piece, Use, View
from game.rules.steps.losing import LoseThis
from game.rules.steps.roll_phase import kept_on_bust

# In feet.
_FIRST_COIN, _LAST_COIN = 0.65, 0.25
_FAN_IN_COINS = 3
_SWORD_IN_COINS = 1.5
_ABILITY_IN_COINS = 2.5
_SMALL_RISK = 0.06
_LONG_WAY = 28
_FINISHING = 4
"""What reaching the finish in this round is worth, beyond the feet that it takes."""


class PushHeuristic:
    def __init__(self, view: View, traits: Traits, caution: float = 1) -> None:
        """Judges one decision. With more `caution`, what is in Active weighs more than it should."""
        self._view, self._me, self._traits, self._caution = view, view.me, traits, caution

    def push(self, decision: Decision) -> Action:
        options, roll = decision.options, self._me.roll
        uses = {option.effect: option for option in reversed(options) if type(option) is Use}
        if Effect.BORROW in uses:
            return uses[Effect.BORROW]
        again = self._to_roll_again(uses[Effect.REROLL].piece.die) if Effect.REROLL in uses else []
        if again and (self._me.must_push or self._is_worth_pushing(roll + again)):
            return Use(again[0], Effect.REROLL)
        if PUSH not in options:
            return PASS
        is_wise = self._is_worth_pushing(roll)
        if Effect.SHIELD in uses and not is_wise:
            return uses[Effect.SHIELD]
        return PUSH if is_wise or PASS not in options else PASS

    def rescue(self, decision: Decision) -> Action:
        use = decision.options[0]
        assert isinstance(use, Use)
        return use if self._stake > self._cost_of_rescue(use.piece) else PASS

    def _to_roll_again(self, die: Die) -> list[Piece]:
        """The dice of a kind to put back in Roll. A power symbol stays while it has swords to double."""
        doubles = self._view.setup.card(die).power_doubles_swords and self._swords
        pieces = [piece for piece in self._symbols if piece.die is die and not piece.used]
        return sorted(piece for piece in pieces if not (doubles and piece.face is Face.POWER))

    def _is_worth_pushing(self, dice: Sequence[Piece]) -> bool:
        me, blanks, risk = self._me, self._view.setup.blanks, 1.0
        if me.shielded or not me.at_risk:
            return True
        for piece in dice:
            risk *= blanks[piece.die] / 6
        if risk < _SMALL_RISK and len(me.active) < len(dice):
            return True
        stake, coin = self._stake, self._coin
        for piece in self._symbols:
            if not piece.used and self._view.setup.card(piece.die).rescue:
                stake = min(stake, self._cost_of_rescue(piece))
        one_roll = self._traits.one_roll(self._view, 1, coin)
        hope = sum([one_roll[piece.die] for piece in dice])
        hope += (1 - risk) * sum([self._each_push(piece.die) for piece in self._symbols])
        return hope > risk * stake * self._caution

    @cached_property
    def _symbols(self) -> list[Piece]:
        return [piece for piece in self._me.active if piece.is_symbol]

    @property
    def _swords(self) -> int:
        return sum(piece.die is Die.RED for piece in self._symbols)

    @cached_property
    def _payout(self) -> Payout:
        return Probe(self._view.table, self._view.seat).run_phase(self._me.active)

    @cached_property
    def _steps_short(self) -> float:
        """The steps still short of the finish, on a pass and with the savings spent on feet."""
        payout, setup = self._payout, self._view.setup
        feet = payout.feet + payout.water_feet + self._me.credits / setup.numbers.foot_price
        return setup.track.steps_to_go(self._me.place) - feet

    @property
    def _ahead(self) -> float:
        """How much of the race lies ahead, from 0 to 1. Money and fans are worth less near its end."""
        return min(1, max(0, self._steps_short) / _LONG_WAY)

    @property
    def _coin(self) -> float:
        return _LAST_COIN + (_FIRST_COIN - _LAST_COIN) * self._ahead

    @cached_property
    def _stake(self) -> float:
        """What a bust would cost."""
        payout, coin, ahead = self._payout, self._coin, self._ahead
        money = payout.coins + payout.credits
        abilities = sum(type(step) is not LoseThis for step in payout.steps) + payout.fans
        stake: float = payout.feet + payout.water_feet
        stake += coin * (money + _SWORD_IN_COINS * self._swords + ahead * _ABILITY_IN_COINS * abilities)
        if self._steps_short <= money * _LAST_COIN:
            return stake + _FINISHING
        stake -= coin * _FAN_IN_COINS * (0.3 + 0.7 * ahead)
        return stake * (1 - 0.6 * bool(kept_on_bust(self._view.setup, self._me)))

    def _cost_of_rescue(self, piece: Piece) -> float:
        card = self._view.setup.card(piece.die)
        if card.rescue and card.rescue.effect is Effect.SACRIFICE:
            return self._coin * self._ahead * (card.price + 1)
        return self._stake / 4

    def _each_push(self, die: Die) -> float:
        traits = self._traits
        money = traits["push money"][die] + traits["push rolls"][die]
        return float((traits["push feet"][die] + self._coin * money) / (2 * traits["symbols"][die]))
