"""What happened, in order. Events say all that changed, so a race can be shown from them with no rules.

A `card` is the colour whose card caused the event.
"""

from dataclasses import dataclass

from game.rules.actions import Effect
from game.rules.dice import Die, Zone
from game.rules.movement import Stride
from game.rules.numbers import Gain
from game.rules.piece import Piece
from game.rules.track import Place


@dataclass(frozen=True, slots=True)
class Limit:
    base: int
    hand_tokens: int
    red_lines: int

    @property
    def total(self) -> int:
        return self.base + self.hand_tokens + self.red_lines


@dataclass(frozen=True, slots=True)
class RoundBegan:
    """Lost dice are back in the supply, and the start die has left its old holder for the new one's Roll.

    A sprint begins with round 0, in which everyone only shops.
    """

    round: int
    start_seat: int
    limits: tuple[Limit, ...]
    tie_break: bool


@dataclass(frozen=True, slots=True)
class RunBegan:
    pass


@dataclass(frozen=True, slots=True)
class SwordsCounted:
    swords: tuple[int, ...]
    winners: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RaceWon:
    winner: int
    standings: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DiceMoved:
    seat: int
    pieces: tuple[Piece, ...]
    to: Zone
    card: Die | None = None


@dataclass(frozen=True, slots=True)
class Rolled:
    """Dice in Roll were rolled. Each result lies in Active if it hit, and in Roll if it missed."""

    seat: int
    results: tuple[Piece, ...]
    push: bool
    could_bust: bool
    card: Die | None = None


@dataclass(frozen=True, slots=True)
class Placed:
    """A die entered Active on a chosen face, from Roll or, with no `source`, on loan."""

    seat: int
    piece: Piece
    source: Piece | None
    card: Die


@dataclass(frozen=True, slots=True)
class Used:
    seat: int
    piece: Piece


@dataclass(frozen=True, slots=True)
class Affected:
    seat: int
    effect: Effect
    card: Die


@dataclass(frozen=True, slots=True)
class Busted:
    seat: int


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class Gained:
    """A payment: by a card, a space or a perk, or else by the dice's own faces or the fan track."""

    seat: int
    gain: Gain
    card: Die | None = None
    from_space: bool = False
    perk: str | None = None
    """The id of the perk that acts. If it only does something else, the gain is empty, and that follows."""


@dataclass(frozen=True, slots=True)
class Moved:
    """A runner moved. With no `card` this is the Move step, which uses up the feet."""

    seat: int
    route: tuple[Stride, ...]
    coins: int = 0
    credits: int = 0
    card: Die | None = None


@dataclass(frozen=True, slots=True)
class RewardTaken:
    """A card reached for the rewards of another space; they follow."""

    seat: int
    place: Place
    card: Die


@dataclass(frozen=True, slots=True)
class Finished:
    """A runner entered the last lap's finish area."""

    seat: int


@dataclass(frozen=True, slots=True)
class DieGained:
    seat: int
    die: Die
    bought: bool
    coins: int = 0
    credits: int = 0
    card: Die | None = None


@dataclass(frozen=True, slots=True)
class SoldOut:
    """An earlier player took the last die of the kind that this seat was waiting for."""

    seat: int
    die: Die


@dataclass(frozen=True, slots=True)
class DiceLost:
    """Dice left the pool. A borrowed one only ends its loan."""

    seat: int
    pieces: tuple[Piece, ...]
    card: Die | None = None


@dataclass(frozen=True, slots=True)
class DieGiven:
    seat: int
    piece: Piece
    rival: int
    card: Die


@dataclass(frozen=True, slots=True)
class TurnEnded:
    """The seat is done with this round, and its coins vanish."""

    seat: int


TableEvent = RoundBegan | RunBegan | SwordsCounted | RaceWon
SeatEvent = (
    DiceMoved
    | Rolled
    | Placed
    | Used
    | Affected
    | Busted
    | Passed
    | Gained
    | Moved
    | RewardTaken
    | Finished
    | DieGained
    | SoldOut
    | DiceLost
    | DieGiven
    | TurnEnded
)
Event = TableEvent | SeatEvent
