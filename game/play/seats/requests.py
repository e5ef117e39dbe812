"""What can be asked of the seats, and what they announce. A `seat` of None is the asker's own."""

from dataclasses import dataclass

from game.play.seats.devices import Device
from game.rules import Handicap
from game.rules.dice import Named


@dataclass(frozen=True)
class Sit:
    """Take a seat. In a lobby a guest gets the next free one; in a race it must name one on offer.

    In a lobby, the `name` of a regular seats them as they last were.
    """

    seat: int | None = None
    name: str | None = None
    runner: str | None = None


@dataclass(frozen=True)
class Stand:
    """Leave a seat of the lobby. In a race it lends the seat to a bot, or withdraws a claim."""

    seat: int | None = None


@dataclass(frozen=True)
class Rename:
    name: str
    seat: int | None = None


@dataclass(frozen=True)
class ChooseRunner:
    runner: str
    seat: int | None = None


@dataclass(frozen=True)
class ChooseRegular:
    """Make a seat's person one of the regulars on offer, as they last were."""

    name: str
    seat: int | None = None


@dataclass(frozen=True)
class Ready:
    """Say that a guest is ready to start or, on the podium, is staying for more; or take that back."""

    is_ready: bool = False
    seat: int | None = None


@dataclass(frozen=True)
class FillTable:
    """Give each empty seat of the lobby to a rival."""


@dataclass(frozen=True)
class ShrinkTable:
    """Close up the lobby into its first four seats. The last bots leave to make room."""


@dataclass(frozen=True)
class SetBot:
    """Give a seat of the lobby to a bot of this level, or with no level, to nobody."""

    level: str | None
    seat: int


@dataclass(frozen=True)
class SetHandicap:
    handicap: Handicap
    seat: int


@dataclass(frozen=True)
class Lend:
    """Let a bot stand in for the seat's person, or take the seat back from it."""

    is_lent: bool = False
    seat: int | None = None


@dataclass(frozen=True)
class HandBack:
    """Return a seat that this PC took over to the guest who had it."""

    seat: int


@dataclass(frozen=True)
class Judge:
    """Agree to a newcomer's claim to a seat, or refuse it."""

    claimant: Device
    agrees: bool = False


@dataclass(frozen=True)
class PickRace:
    """Pick a cup's next race, by its place among the offers. Only the host can change it afterwards."""

    offer: int


@dataclass(frozen=True)
class PickCard:
    """Pick a card of an open colour, on one's turn in a draft."""

    card_id: str


class Cheer(Named):
    CLAP = 0
    HOORAY = 1
    GASP = 2
    LAUGH = 3
    PUSH = 4
    LUCKY = 5
    DUST = 6
    FINISH = 7


WATCHERS_CHEERS = (Cheer.CLAP, Cheer.HOORAY, Cheer.GASP, Cheer.LAUGH, Cheer.PUSH)
TAUNTS = (Cheer.LUCKY, Cheer.PUSH, Cheer.DUST, Cheer.FINISH)
"""Two for the Roll phase, and two for the Run phase."""


def cheer_and_taunt(said: int, *, running: bool) -> tuple[Cheer, Cheer]:
    """What a seated person can say next. It suits the phase, and changes with each thing `said`."""
    return (Cheer.CLAP, Cheer.HOORAY)[said % 2], TAUNTS[2 * running + said % 2]


@dataclass(frozen=True)
class Cheering:
    cheer: Cheer
    name: str | None = None
    seat: int | None = None
    """The seat that it comes from, which then gives the name. A watcher has none."""


@dataclass(frozen=True)
class Nudge:
    """Tell a seat that the others are waiting for it."""

    seat: int


class Offer(Named):
    """The ways in which a guest with no seat can get one in a race, in the order that they are offered."""

    TAKE_BACK = 0
    """The guest had the seat before. Nobody need agree."""
    CLAIM = 1
    """The guest says that they are the seat's person, on another device. Somebody must agree."""
    FREE = 2
    """The seat's person was removed, and the guest races on under their own name."""


@dataclass(frozen=True)
class Reseated:
    """The announcement that a guest has taken a seat in a race."""

    seat: int
    how: Offer


TableRequest = FillTable | ShrinkTable
LobbyRequest = (
    Sit | Stand | Rename | ChooseRunner | ChooseRegular | Ready | SetBot | SetHandicap | TableRequest
)
SeatRequest = LobbyRequest | Lend | HandBack | Judge | PickRace | PickCard | Cheering | Nudge
Signal = Cheering | Nudge | Reseated
