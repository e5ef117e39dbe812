"""Exact chances."""

from collections.abc import Iterable
from fractions import Fraction
from typing import assert_never

from game.rules.actions import Effect
from game.rules.dice import FACES, GREYS, Die, Face
from game.rules.state import Player, Table


def all_miss(dice: Iterable[Die], faces: tuple[tuple[Face, ...], ...] = FACES) -> Fraction:
    ways = outcomes = 1
    for die in dice:
        ways *= faces[die].count(Face.BLANK)
        outcomes *= len(faces[die])
    return Fraction(ways, outcomes)


def counts_a_rescue(table: Table, seat: int) -> bool:
    """Whether an ability lowers the chance of a bust, and yet leaves some."""
    player = table.players[seat]
    misses = all_miss((piece.die for piece in player.roll), table.setup.for_seat(seat).numbers.faces)
    return 0 < bust_chance(table, seat) < misses


def bust_chance(table: Table, seat: int) -> Fraction:
    """The chance that a push made now ends in a bust, if every ability that can prevent it is used."""
    player, faces = table.players[seat], table.setup.for_seat(seat).numbers.faces
    if not player.at_risk or player.shielded:
        return Fraction(0)
    chance = all_miss((piece.die for piece in player.roll), faces)
    for piece in player.active:
        if piece.is_symbol and not piece.used and (rescue := table.setup.card(piece.die).rescue):
            chance *= chance_that_rescue_fails(rescue.effect, player, faces)
    return chance


def chance_that_rescue_fails(effect: Effect, player: Player, faces: tuple[tuple[Face, ...], ...]) -> Fraction:
    match effect:
        case Effect.ROLL_GREYS:
            return all_miss((piece.die for piece in player.pool if piece.die in GREYS), faces)
        case Effect.SACRIFICE | Effect.REROLL | Effect.SHIELD | Effect.BORROW | Effect.MUST_PUSH:
            return Fraction(0)
        case Effect.DOUBLE_SWORDS | Effect.KEEP_DICE | Effect.FREE_DICE | Effect.NO_LIMIT:
            return Fraction(0)
        case _:
            assert_never(effect)
