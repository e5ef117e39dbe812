"""The game itself: standard library only, no input or output.

race = Race(setup, seats=4, seed=7)
while race.winner is None:
    for seat in race.waiting_seats():
        if decision := race.decision(seat):
            events = race.apply(seat, bots[seat].choose(race.view(seat), decision))
"""

from game.rules.actions import (
    PASS,
    PUSH,
    Accept,
    Action,
    Buy,
    Effect,
    GiveTo,
    MoveTo,
    Pass,
    Pick,
    Push,
    Show,
    Take,
    TakeReward,
    Use,
)
from game.rules.card import Card
from game.rules.cards import CARDS
from game.rules.course import Course
from game.rules.decisions import Ask, Cost, Decision, DiceOptions, IllegalAction, Refusal, Wait
from game.rules.dice import COLOURS, Die, Face, Zone
from game.rules.movement import Stops
from game.rules.numbers import Gain, Numbers
from game.rules.piece import Piece
from game.rules.race import Race, View
from game.rules.setup import Handicap, Setup
from game.rules.track import Place

__all__ = [
    "CARDS",
    "COLOURS",
    "PASS",
    "PUSH",
    "Accept",
    "Action",
    "Ask",
    "Buy",
    "Card",
    "Cost",
    "Course",
    "Decision",
    "DiceOptions",
    "Die",
    "Effect",
    "Face",
    "Gain",
    "GiveTo",
    "Handicap",
    "IllegalAction",
    "MoveTo",
    "Numbers",
    "Pass",
    "Pick",
    "Piece",
    "Place",
    "Push",
    "Race",
    "Refusal",
    "Setup",
    "Show",
    "Stops",
    "Take",
    "TakeReward",
    "Use",
    "View",
    "Wait",
    "Zone",
]
