"""Bots that are made to buy some dice, or may not buy one. All else is their own choice."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.bots.learned.players import LearnedBot, QuickBot
from game.bots.styles import price_of
from game.rules import Action, Ask, Buy, Decision, Die, Pick, Take, View

Plan = Mapping[Die, int]
"""Kinds of dice, the most wanted first, each with the most of it to own."""

_SAVING_FROM = 3


def _lacking(view: View, plan: Plan) -> list[Die]:
    owned = [piece.die for piece in view.me.pool if not piece.borrowed]
    return [die for die, most in plan.items() if owned.count(die) < most]


def next_buy(view: View, decision: Decision, plan: Plan) -> Buy | None:
    return next((Buy(die) for die in _lacking(view, plan) if Buy(die) in decision.options), None)


def _picked(action: Action) -> list[Die]:
    return [piece.die for piece in action.pieces] if isinstance(action, Pick) else []


class Planned(LearnedBot):
    """Goes before a level, and makes it buy a plan's dice at every chance early in the race, and keep them.

    From the third round it saves its credits for a die that it cannot afford.
    """

    planned_part = 1 / 3
    """The share of the course in which it follows the plan."""

    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self._plan = plan

    def candidates(self, view: View, decision: Decision) -> Sequence[Action]:
        actions, track = super().candidates(view, decision), view.setup.track
        if decision.ask in (Ask.LOSE, Ask.GIVE):
            return [action for action in actions if self._plan.keys().isdisjoint(_picked(action))] or actions
        if track.steps_to_go(view.me.place) <= (1 - self.planned_part) * track.steps_to_go(track.start):
            return actions
        if decision.ask is Ask.SHOP and (buy := next_buy(view, decision, self._plan)):
            return [buy]
        spare = view.me.money - self._set_aside(view, decision)
        return [action for action in actions if price_of(view, decision, action) <= spare] or actions

    def _set_aside(self, view: View, decision: Decision) -> int:
        me = view.me
        prices = [view.setup.prices[die] for die in _lacking(view, self._plan) if view.table.supply[die]]
        if decision.ask is Ask.MOVE and (within_reach := [price for price in prices if price <= me.money]):
            return within_reach[0]
        saves = view.table.round >= _SAVING_FROM and any(price > me.money for price in prices[:1])
        return me.credits if saves else 0


class Abstainer(QuickBot):
    """Plays as if one colour were sold out."""

    def __init__(self, colour: Die) -> None:
        super().__init__()
        self._colour = colour

    def choose(self, view: View, decision: Decision) -> Action:
        colour = self._colour
        if decision.ask in (Ask.SHOP, Ask.GAIN):
            others = [each for each in decision.options if each not in (Buy(colour), Take(colour))]
            decision = replace(decision, options=others or decision.options)
        # Else it would hold money back, or go out of its way, for a die that it will not take.
        table = replace(view.table, lendable=tuple(die for die in view.table.lendable if die is not colour))
        return super().choose(View(table, view.seat), decision)
