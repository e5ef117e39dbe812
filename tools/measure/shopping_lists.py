"""Bots that buy by a fixed list: scripts that try to exploit the levels, and `hard` made to follow a plan."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from game.bots.learned.players import HardBot, QuickBot
from game.bots.styles import price_of
from game.rules import CARDS, PASS, Action, Ask, Buy, Decision, Die, Pick, View

Wanted = Mapping[str, int]
"""Cards, the most wanted first, each with the most dice of it to own."""

_LAST_STEPS = 6
"""Nearer to the finish than this, money is better kept for feet."""
_PLANNED_PART, _SAVING_FROM = 1 / 3, 3


def _lacking(view: View, wanted: Wanted) -> list[Die]:
    owned = [piece.die for piece in view.me.pool if not piece.borrowed]
    return [CARDS[card].die for card, most in wanted.items() if owned.count(CARDS[card].die) < most]


def _next_buy(view: View, decision: Decision, wanted: Wanted) -> Buy | None:
    return next((Buy(die) for die in _lacking(view, wanted) if Buy(die) in decision.options), None)


class Planner(HardBot):
    """`hard`, made to buy the wanted dice at every chance in the first third of the race, and to keep them.

    From the third round it saves its credits for a die that it cannot afford. All else is its own choice.
    """

    def __init__(self, wanted: Wanted) -> None:
        super().__init__()
        self._wanted = wanted

    def candidates(self, view: View, decision: Decision) -> Sequence[Action]:
        actions, track = super().candidates(view, decision), view.setup.track
        if decision.ask in (Ask.LOSE, Ask.GIVE):
            kept = {CARDS[card].die for card in self._wanted}
            return [action for action in actions if kept.isdisjoint(_picked(action))] or actions
        if track.steps_to_go(view.me.place) <= (1 - _PLANNED_PART) * track.steps_to_go(track.start):
            return actions
        if decision.ask is Ask.SHOP and (buy := _next_buy(view, decision, self._wanted)):
            return [buy]
        spare = view.me.money - self._set_aside(view, decision)
        return [action for action in actions if price_of(view, decision, action) <= spare] or actions

    def _set_aside(self, view: View, decision: Decision) -> int:
        me = view.me
        prices = [view.setup.prices[die] for die in _lacking(view, self._wanted)]
        if decision.ask is Ask.MOVE and (within_reach := [price for price in prices if price <= me.money]):
            return within_reach[0]
        saves = view.table.round >= _SAVING_FROM and any(price > me.money for price in prices[:1])
        return me.credits if saves else 0


def _picked(action: Action) -> list[Die]:
    return [piece.die for piece in action.pieces] if isinstance(action, Pick) else []


class ShoppingList(QuickBot):
    """A script for one set-up, which the ladder races.

    It weighs the stake before a push, and moves by `hard`'s network; the shopping is its own.
    """

    wanted: ClassVar[Wanted]

    def choose(self, view: View, decision: Decision) -> Action:
        if decision.ask is not Ask.SHOP:
            return super().choose(view, decision)
        if view.setup.track.steps_to_go(view.me.place) < _LAST_STEPS:
            return PASS
        return _next_buy(view, decision, self.wanted) or PASS


class Race1(ShoppingList):
    wanted: ClassVar = {"smelly-cat": 10, "mr-soldier": 3, "rock-on": 2, "rich-dog": 10}


class Race3(ShoppingList):
    wanted: ClassVar = {"cubasaurus": 10, "fat-cat": 10, "keep-on-rollin": 2, "wizard": 2}


class Race5(ShoppingList):
    wanted: ClassVar = {"bad-cheese": 10, "dr-livingstone": 10}
