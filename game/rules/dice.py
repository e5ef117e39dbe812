"""The kinds of dice, their faces, and the zones that they lie in."""

from enum import IntEnum


class Named(IntEnum):
    """An index into a table, known outside the program by its `id`, such as `light-grey`."""

    @property
    def id(self) -> str:
        return self.name.lower().replace("_", "-")


class Die(Named):
    LIGHT_GREY = 0
    DARK_GREY = 1
    START = 2
    WHITE = 3
    BROWN = 4
    RED = 5
    GREEN = 6
    ORANGE = 7
    PURPLE = 8
    YELLOW = 9
    BLUE = 10


class Face(Named):
    """What a side shows. On the red die the symbol is a sword, and the power symbol a power sword."""

    BLANK = 0
    COIN = 1
    TWO_COINS = 2
    THREE_COINS = 3
    FOOT = 4
    CREDIT = 5
    SYMBOL = 6
    POWER = 7


class Zone(Named):
    DRAW = 0
    ROLL = 1
    ACTIVE = 2
    DISCARD = 3


DICE = tuple(Die)
GREYS = (Die.LIGHT_GREY, Die.DARK_GREY)
COLOURS = DICE[Die.WHITE :]
"""The eight kinds that have a card."""
OWNABLE = (*GREYS, *COLOURS)
"""Every kind but the start die, which cannot be gained, lost, given or borrowed."""
ZONES = tuple(Zone)

_HITS = {
    Die.LIGHT_GREY: (Face.COIN,),
    Die.DARK_GREY: (Face.COIN, Face.FOOT),
    Die.START: (Face.FOOT, Face.TWO_COINS, Face.CREDIT),
    Die.WHITE: (Face.SYMBOL, Face.FOOT, Face.FOOT),
    Die.BROWN: (Face.SYMBOL, Face.THREE_COINS),
    Die.RED: (Face.SYMBOL, Face.POWER),
    Die.GREEN: (Face.SYMBOL, Face.POWER, Face.FOOT),
    Die.ORANGE: (Face.SYMBOL, Face.POWER),
    Die.PURPLE: (Face.SYMBOL,),
    Die.YELLOW: (Face.SYMBOL, Face.POWER),
    Die.BLUE: (Face.SYMBOL, Face.POWER, Face.TWO_COINS),
}

FACES: tuple[tuple[Face, ...], ...] = tuple(
    _HITS[die] + (Face.BLANK,) * (6 - len(_HITS[die])) for die in DICE
)
"""The six faces of each kind of die, hits first."""

COINS_ON = (0, 1, 2, 3, 0, 0, 0, 0)
"""The coins that each face pays."""
