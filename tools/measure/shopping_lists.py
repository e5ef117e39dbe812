"""Bots that buy by a fixed list: scripts that try to exploit the levels, and `hard` made to follow a plan."""

from collections.abc import Mapping
from typing import ClassVar

from game.bots.learned.planned import Plan, Planned, next_buy
from game.bots.learned.players import HardBot, QuickBot
from game.rules import CARDS, PASS, Action, Ask, Decision, View

Wanted = Mapping[str, int]
"""Cards, the most wanted first, each with the most dice of it to own."""

_LAST_STEPS = 6
"""Nearer to the finish than this, money is better kept for feet."""


def _by_colour(wanted: Wanted) -> Plan:
    return {CARDS[card].die: most for card, most in wanted.items()}


class Planner(Planned, HardBot):
    """`hard`, made to follow a plan."""

    def __init__(self, wanted: Wanted) -> None:
        super().__init__(_by_colour(wanted))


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
        return next_buy(view, decision, _by_colour(self.wanted)) or PASS


class Race1(ShoppingList):
    wanted: ClassVar = {"smelly-cat": 10, "mr-soldier": 3, "rock-on": 2, "rich-dog": 10}


class Race3(ShoppingList):
    wanted: ClassVar = {"cubasaurus": 10, "fat-cat": 10, "keep-on-rollin": 2, "wizard": 2}


class Race5(ShoppingList):
    wanted: ClassVar = {"bad-cheese": 10, "dr-livingstone": 10}
