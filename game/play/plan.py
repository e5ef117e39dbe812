"""What a race is before it starts."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Protocol

from game.play.seats.entrant import Entrant
from game.play.seats.seating import HouseRules
from game.records import Match, Participant, Record
from game.records.tags import HAT_TAG, KNOWN_DICE_TAG
from game.rules import Setup


class Mode(Protocol):
    """What a race is part of, such as a cup. `game.modes` has them."""

    def tags(self) -> dict[str, str]:
        """How the race's record stores it."""


@dataclass(frozen=True)
class RacePlan:
    setup: Setup
    entrants: Sequence[Entrant]
    seed: int
    mode: Mode | None = None
    _: KW_ONLY
    has_known_dice: bool = False
    """The seed was given by a code or a flag, so the race earns nothing."""
    rules: HouseRules | None = None
    """Hints, undo and the clock. With none, they stay as the table has them."""
    start_seat: int | None = None
    branch: tuple[Record, int] | None = None
    """A record, and the entry before which this race parts from it, with the dice of `seed`."""

    def match(self) -> Match:
        entrants = self.entrants
        runners = tuple(Participant(each.player, each.name, each.runner, each.handicap) for each in entrants)
        if self.branch:
            record, entry = self.branch
            match = Match.retry(replace(record, runners=runners), entry, self.seed)
        else:
            match = Match.begin(self.setup, runners, self.seed, start_seat=self.start_seat)
        match.record.tags = {
            **(self.mode.tags() if self.mode else {}),
            **({KNOWN_DICE_TAG: "yes"} if self.has_known_dice else {}),
            **{HAT_TAG.format(seat=seat): each.hat for seat, each in enumerate(entrants) if each.hat},
        }
        return match
