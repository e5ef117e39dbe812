"""The open state of a race: plain data, with no hidden rolls in it."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import TYPE_CHECKING

from game.rules.dice import DICE, Die, Named, Zone
from game.rules.numbers import BOX_SEATS
from game.rules.piece import Piece
from game.rules.setup import Setup
from game.rules.track import Place

if TYPE_CHECKING:
    from game.rules.steps.step import Step


class Stage(Named):
    """A part of a round. Every seat finishes one before any seat begins the next."""

    ROLL = 0
    RUN_ROLLS = 1
    RUN = 2
    OVER = 3


@dataclass(slots=True)
class Player:
    place: Place
    began_at: Place
    draw: list[Piece]
    roll: list[Piece] = field(default_factory=list)
    active: list[Piece] = field(default_factory=list)
    discard: list[Piece] = field(default_factory=list)
    agenda: list["Step"] = field(default_factory=list)
    """What is left to do in this stage, the next step last."""

    credits: int = 0
    fans: int = 0
    hand_tokens: int = 0
    finished: bool = False
    busts: int = 0

    # Set in one round's Run phase for the next round's draw.
    free_dice: tuple[Die, ...] = ()
    no_limit: bool = False

    # This round only.
    limit: int = 0
    coins: int = 0
    feet: int = 0
    water_feet: int = 0
    swords: int = 0
    won_swords: bool = False
    at_risk: bool = False
    shielded: bool = False
    must_push: bool = False
    busted: bool = False
    has_borrowed: bool = False
    lost_a_die: bool = False
    gained_credit: bool = False
    after_move: tuple[Piece, ...] = ()
    """The symbols whose abilities wait for the Move step."""

    draws_freely: bool = False
    """Whether the next draw has `no_limit`, and may take dice from Discard while Draw holds some."""

    @property
    def money(self) -> int:
        return self.coins + self.credits

    @property
    def pool(self) -> list[Piece]:
        return self.draw + self.roll + self.active + self.discard

    def zone(self, zone: Zone) -> list[Piece]:
        return (self.draw, self.roll, self.active, self.discard)[zone]

    def begin_round(self, limit: int) -> None:
        self.limit, self.began_at, self.swords, self.after_move = limit, self.place, 0, ()
        self.won_swords = self.at_risk = self.shielded = self.must_push = self.busted = False
        self.has_borrowed = self.lost_a_die = self.gained_credit = False

    def copy(self) -> "Player":
        twin = Player(*_player_values(self))
        twin.draw, twin.roll, twin.active = self.draw.copy(), self.roll.copy(), self.active.copy()
        twin.discard, twin.agenda = self.discard.copy(), self.agenda.copy()
        return twin


def _zeros() -> list[int]:
    return [0] * len(DICE)


@dataclass(slots=True)
class Table:
    """All that lies open in a race. Its lists of ints are indexed by `Die`."""

    setup: Setup
    players: list[Player]
    supply: list[int]
    start_seat: int
    round: int = 0
    stage: Stage = Stage.ROLL
    tie_break: bool = False
    winner: int | None = None
    lendable: tuple[Die, ...] = ()
    """The kinds that the supply held as the round began."""
    lost: list[int] = field(default_factory=_zeros)
    """Dice that go back to the supply when the round ends."""
    bought: list[int] = field(default_factory=_zeros)
    triggered: list[int] = field(default_factory=_zeros)

    @property
    def order(self) -> list[int]:
        """The seats, clockwise from the start die."""
        return [*range(self.start_seat, len(self.players)), *range(self.start_seat)]

    @property
    def is_last_round(self) -> bool:
        return any(player.finished for player in self.players)

    @property
    def is_large(self) -> bool:
        """Whether it has more seats than the box."""
        return len(self.players) > BOX_SEATS

    def standings(self) -> list[int]:
        """The seats, furthest first."""
        rank = self.setup.track.rank
        return sorted(range(len(self.players)), key=lambda seat: -rank(self.players[seat].place))

    def position(self, seat: int) -> int:
        return self.setup.track.position(self.players[seat].place, (each.place for each in self.players))

    def copy(self, *, only: int | None = None) -> "Table":
        """A copy. With `only`, the other seats' players are shared, and must be left as they are."""
        twin = Table(*_table_values(self))
        twin.players = [
            each.copy() if only in (None, seat) else each for seat, each in enumerate(self.players)
        ]
        twin.supply, twin.lost = self.supply.copy(), self.lost.copy()
        twin.bought, twin.triggered = self.bought.copy(), self.triggered.copy()
        return twin


_player_values = attrgetter(*(each.name for each in fields(Player)))
_table_values = attrgetter(*(each.name for each in fields(Table)))
