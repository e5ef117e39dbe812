"""Exact chances."""

from collections.abc import Iterable
from fractions import Fraction

from game.rules.actions import Effect
from game.rules.dice import FACES, GREYS, Die, Face
from game.rules.state import Table


def all_miss(dice: Iterable[Die], faces: tuple[tuple[Face, ...], ...] = FACES) -> Fraction:
    ways = outcomes = 1
    for die in dice:
        ways *= faces[die].count(Face.BLANK)
        outcomes *= len(faces[die])
    return Fraction(ways, outcomes)


def bust_chance(table: Table, seat: int) -> Fraction:
    """The chance that a push made now ends in a bust, if every ability that can prevent it is used."""
    player, faces = table.players[seat], table.setup.numbers.faces
    if not player.at_risk or player.shielded:
        return Fraction(0)
    chance = all_miss((piece.die for piece in player.roll), faces)
    for piece in player.active:
        if piece.is_symbol and not piece.used and (rescue := table.setup.card(piece.die).rescue):
            if rescue.effect is not Effect.ROLL_GREYS:
                return Fraction(0)
            chance *= all_miss((other.die for other in player.pool if other.die in GREYS), faces)
    return chance
