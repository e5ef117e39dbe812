"""What the rules ask of a player. An action is legal exactly when it is among a decision's options."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import assert_never, overload

from game.rules.actions import PASS, Action, Pass, Pick
from game.rules.dice import Die, Named
from game.rules.piece import Piece


class Ask(Named):
    DRAW = 0
    """`Pick` the dice to draw; the first roll follows."""
    PUSH = 1
    """`Push`, `Pass`, or `Use` an ability first."""
    RESCUE = 2
    """`Use` an ability against a bust, or `Pass` and bust."""
    DISCARD = 3
    """After a bust, `Pick` misses to discard, or `Pass` and keep them all."""
    ROLL = 4
    """`Pick` dice for an ability to roll."""
    UNSETTLE = 5
    """`Pick` a die to move from Active to Roll."""
    SHOW = 6
    """`Show` a face of a die that is in Roll."""
    BORROW = 7
    """`Show` a face of a die to borrow."""
    STEP = 8
    """`MoveTo` a neighbouring space, during the Roll phase."""
    RIVAL = 9
    """`GiveTo` one of several rivals."""
    GIVE = 10
    """`Pick` the die to give."""
    PAYMENT = 11
    """`Accept` one of the payments or, where it has a cost, `Pass`."""
    GAIN = 12
    """`Take` a die from the supply."""
    LOSE = 13
    """`Pick` dice to lose."""
    MOVE = 14
    """`MoveTo` one of the `Stops`."""
    REWARD = 15
    """`TakeReward` of a space nearby."""
    SHOP = 16
    """`Buy` a die, or `Pass` to end the turn."""


def gives_dice_up(ask: Ask) -> bool:
    """Whether the dice that a player picks are parted with, so that weak ones are the better pick."""
    match ask:
        case Ask.DISCARD | Ask.LOSE | Ask.GIVE | Ask.UNSETTLE:
            return True
        case Ask.DRAW | Ask.PUSH | Ask.RESCUE | Ask.ROLL | Ask.SHOW | Ask.BORROW | Ask.STEP:
            return False
        case Ask.RIVAL | Ask.PAYMENT | Ask.GAIN | Ask.MOVE | Ask.REWARD | Ask.SHOP:
            return False
        case _:
            assert_never(ask)


class Refusal(Enum):
    """Why an action is illegal, in words for a player."""

    RACE_OVER = "The race is over."
    NOT_ASKED = "This seat has nothing to decide now."
    NOT_OFFERED = "That is not one of the choices."
    NO_DICE_TO_PUSH = "There are no dice left to roll."
    MUST_PUSH = "An ability calls for one more push."
    WRONG_DICE = "Those dice are not a valid choice."
    OUT_OF_REACH = "That space is out of reach."
    NOT_FOR_SALE = "That die is not for sale."
    SOLD_OUT = "None of these are left."
    SAME_COLOUR = "You already bought this colour."
    SHARE_TAKEN = "No more of these before the start."
    TOO_DEAR = "Not enough money."


class IllegalAction(ValueError):
    def __init__(self, seat: int, action: object, reason: Refusal) -> None:
        super().__init__(seat, action, reason)
        self.seat, self.action, self.reason = seat, action, reason

    def __str__(self) -> str:
        return f"seat {self.seat} cannot play {self.action!r}: {self.reason.value}"


@dataclass(frozen=True, slots=True)
class Cost:
    """What comes with a benefit, like it or not."""

    warning: str
    """What a player is told of it, in the words of the card that imposes it."""
    gain_one_of: tuple[Die, ...] = ()
    lose_one_of: tuple[Die, ...] = ()


@dataclass(slots=True)
class Decision:
    seat: int
    ask: Ask
    options: Sequence[Action]
    card: Die | None = None
    """The colour whose card asks, if one does."""
    costs: tuple[tuple[Action, Cost], ...] = ()
    """The options that can cost something, each with its cost."""

    def costs_of(self, action: Action) -> list[Cost]:
        return [cost for option, cost in self.costs if option == action]


@dataclass(frozen=True, slots=True)
class Wait:
    """A seat is held up by others: for the last dice of a kind or, with no `die`, for a rival's gift."""

    seats: tuple[int, ...]
    die: Die | None = None


def colour_of(die: Die) -> Die:
    return Die.LIGHT_GREY if die is Die.DARK_GREY else die


class DiceOptions(Sequence[Pick | Pass]):
    """Every way to pick `least` to `most` of the offered dice, counted and indexed but never listed.

    The `forced` dice come along with any pick. `Pass`, where it is allowed, is the last option. A pick to
    roll is rolled `times` times, as far as it misses.
    """

    def __init__(
        self,
        offered: Sequence[Piece],
        least: int,
        most: int,
        *,
        forced: Sequence[Piece] = (),
        may_decline: bool = False,
        different_colours: bool = False,
        times: int = 1,
    ) -> None:
        self.offered = tuple(sorted(offered))
        self.least = least
        self.most = most
        self.forced = tuple(forced)
        self.may_decline = may_decline
        self.different_colours = different_colours
        self.times = times

    def can_add(self, chosen: Sequence[Piece], piece: Piece) -> bool:
        """Whether one more such die may join a pick that is being put together."""
        if self.different_colours and any(colour_of(other.die) is colour_of(piece.die) for other in chosen):
            return False
        return len(chosen) < self.most and chosen.count(piece) < self.offered.count(piece)

    def __contains__(self, action: object) -> bool:
        if type(action) is not Pick:
            return self.may_decline and type(action) is Pass
        pieces = action.pieces
        if type(pieces) is not tuple or not self.least <= len(pieces) <= self.most:
            return False
        for piece in pieces:
            if type(piece) is not Piece or pieces.count(piece) > self.offered.count(piece):
                return False
        return not self.different_colours or len({colour_of(piece.die) for piece in pieces}) == len(pieces)

    @cached_property
    def _groups(self) -> list[list[tuple[Piece, ...]]]:
        """The alternatives for each piece or colour. A pick takes exactly one entry from each group."""
        if not self.different_colours:
            return [[(piece,) * n for n in range(held + 1)] for piece, held in Counter(self.offered).items()]
        groups: dict[Die, list[tuple[Piece, ...]]] = {}
        for piece in dict.fromkeys(self.offered):
            groups.setdefault(colour_of(piece.die), [()]).append((piece,))
        return list(groups.values())

    @cached_property
    def _ways(self) -> list[list[int]]:
        """`[g][n]`: the legal picks that go on from group g with n dice already taken."""
        sizes = range(self.most + 1)
        ways = [[int(size >= self.least) for size in sizes]]
        for group in reversed(self._groups):
            ways.append([sum(ways[-1][n + len(e)] for e in group if n + len(e) <= self.most) for n in sizes])
        return ways[::-1]

    def __len__(self) -> int:
        return self._ways[0][0] + self.may_decline

    @overload
    def __getitem__(self, index: int) -> Pick | Pass: ...
    @overload
    def __getitem__(self, index: slice) -> list[Pick | Pass]: ...
    def __getitem__(self, index: int | slice) -> Pick | Pass | list[Pick | Pass]:
        if isinstance(index, slice):
            return [self[n] for n in range(len(self))[index]]
        index = range(len(self))[index]
        if index == self._ways[0][0]:
            return PASS
        pieces: tuple[Piece, ...] = ()
        for group, onward in zip(self._groups, self._ways[1:], strict=True):
            for entry in group:
                size = len(pieces) + len(entry)
                ways = onward[size] if size <= self.most else 0
                if index < ways:
                    pieces += entry
                    break
                index -= ways
        return Pick(pieces)
