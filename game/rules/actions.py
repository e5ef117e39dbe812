"""What a player can do."""

from dataclasses import dataclass

from game.rules.dice import Die, Face, Named
from game.rules.numbers import Gain
from game.rules.piece import Piece
from game.rules.track import Place


class Effect(Named):
    """What an ability does, where that is more than a payment or a die changing place."""

    REROLL = 0
    SHIELD = 1
    BORROW = 2
    SACRIFICE = 3
    ROLL_GREYS = 4
    MUST_PUSH = 5
    DOUBLE_SWORDS = 6
    KEEP_DICE = 7
    FREE_DICE = 8
    NO_LIMIT = 9


@dataclass(frozen=True, slots=True)
class Push:
    """Roll all of Roll again."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Stop rolling, decline what is offered, or end the shopping."""


@dataclass(frozen=True, slots=True)
class Pick:
    """Choose some of the offered dice, in any order."""

    pieces: tuple[Piece, ...] = ()


@dataclass(frozen=True, slots=True)
class Use:
    """Use the ability of a die in Active."""

    piece: Piece
    effect: Effect


@dataclass(frozen=True, slots=True)
class Show:
    """Put a die into Active on this face."""

    die: Die
    face: Face


@dataclass(frozen=True, slots=True)
class Take:
    """Gain a die from the supply."""

    die: Die


@dataclass(frozen=True, slots=True)
class Buy:
    die: Die


@dataclass(frozen=True, slots=True)
class MoveTo:
    place: Place


@dataclass(frozen=True, slots=True)
class TakeReward:
    """Take the rewards of a space nearby."""

    place: Place


@dataclass(frozen=True, slots=True)
class Accept:
    gain: Gain


@dataclass(frozen=True, slots=True)
class GiveTo:
    rival: int


Action = Push | Pass | Pick | Use | Show | Take | Buy | MoveTo | TakeReward | Accept | GiveTo

PUSH = Push()
PASS = Pass()
