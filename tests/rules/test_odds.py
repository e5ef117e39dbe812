from fractions import Fraction
from itertools import product

import pytest

from game.rules import Ask, Die, Face, events
from game.rules.dice import FACES
from game.rules.odds import all_miss
from tests.rules.position import position


def test_the_starting_dice_all_miss_as_the_formula_says():
    assert all_miss([Die.LIGHT_GREY] * 7 + [Die.DARK_GREY] * 2) == Fraction(5, 6) ** 7 * Fraction(4, 6) ** 2


def busts_by_trying_every_roll(race, action):
    """Play the action on copies, with every face of every die that it rolls, and take each rescue."""
    (rolled,) = [event for event in race.copy().apply(0, action) if isinstance(event, events.Rolled)]
    dice = [piece.die for piece in rolled.results]
    chance = Fraction(0)
    for faces in product(*(set(FACES[die]) for die in dice)):
        weight, twin = Fraction(1), race.copy()
        for die, face in zip(dice, faces, strict=True):
            weight *= Fraction(FACES[die].count(face), 6)
        twin.streams[0].script.append(
            tuple(hit for hit in zip(dice, faces, strict=True) if hit[1] != Face.BLANK)
        )
        twin.apply(0, action)
        chance += weight * busts_after(twin)
    return chance


def busts_after(race):
    decision = race.decision(0)
    if decision is None or decision.ask is not Ask.RESCUE:
        return race.table.players[0].busted
    twin = race.copy()
    if any(isinstance(event, events.Rolled) for event in twin.apply(0, decision.options[0])):
        return busts_by_trying_every_roll(race, decision.options[0])
    return busts_after(twin)


@pytest.mark.parametrize(
    ("card", "stated"),
    [
        ("rock-on", {"active": "white*2"}),
        ("rock-on", {"active": "white*3"}),
        ("pina-cubelada", {"active": "green white*2"}),
        ("pina-cubelada", {"active": "green:used white*2", "shielded": True}),
        ("keep-on-rollin", {"active": "green white*2"}),
        ("keep-on-rollin", {"active": "green:foot white*2"}),
        ("rolling-stoned", {"active": "green white light", "discard": "dark"}),
        ("rolling-stoned", {"active": "green green:power white", "draw": "dark"}),
        ("rolling-stoned", {"active": "green:used white*2"}),
        ("rolling-stoned", {"active": "green white*2", "roll": "blue"}),
        ("punk-fruit", {"active": "green white*2"}),
    ],
)
def test_the_bust_chance_matches_trying_every_roll(card, stated):
    me = position(card, **{"roll": "light blue", **stated}, rivals=[{"roll": "light"}])
    assert me.race.view(0).bust_chance() == busts_by_trying_every_roll(me.race, me.options[0])
