"""One runner's old run, to race against.

The new race's record carries the ghost in a tag, so a save needs no other file, and the rules never see it.
"""

import json
from dataclasses import dataclass
from typing import NamedTuple

from game.records.errors import Flaw
from game.records.format.decoding import Reader
from game.records.format.encoding import encode
from game.records.record import Participant, Record
from game.records.tags import GHOST_TAG
from game.rules import Place, events
from game.rules.track import Track


@dataclass(frozen=True)
class GhostRound:
    route: tuple[Place, ...] = ()
    busted: bool = False


@dataclass(frozen=True)
class Ghost:
    seat: int
    """The seat that runs against it. Unless the players were changed, that is its own, with its dice."""
    runner: Participant
    rounds: tuple[GhostRound, ...]

    @classmethod
    def of(cls, record: Record, seat: int) -> "Ghost":
        rounds: list[GhostRound] = []
        for event in record.events():
            if isinstance(event, events.RoundBegan) and event.round:
                rounds.append(GhostRound())
            elif rounds and isinstance(event, events.Moved) and event.seat == seat:
                route = (*rounds[-1].route, *(stride.place for stride in event.route))
                rounds[-1] = GhostRound(route, rounds[-1].busted)
            elif rounds and isinstance(event, events.Busted) and event.seat == seat:
                rounds[-1] = GhostRound(rounds[-1].route, busted=True)
        return cls(seat, record.runners[seat].without_folder(), tuple(rounds))

    def place_after(self, rounds: int, track: Track) -> Place:
        """Where it stands after so many rounds. Once its own race is over, it stays where that ended."""
        return next((each.route[-1] for each in reversed(self.rounds[:rounds]) if each.route), track.start)

    def tags(self) -> dict[str, str]:
        return {GHOST_TAG: json.dumps(encode(self), separators=(",", ":"))}


class Margin(NamedTuple):
    steps: int
    """The lead, which is above 0 if the ghost was behind."""
    round: int


def usual_seat(record: Record) -> int:
    """Whose ghost a finished record gives: its best-placed person's, or else its winner's."""
    standings = record.snapshot.table.standings()
    return next((seat for seat in standings if record.runners[seat].is_human), standings[0])


def ghost_in(record: Record) -> Ghost | None:
    """The ghost that a race is run against. A tag that makes no sense leaves it with none."""
    try:
        stored = {GHOST_TAG: json.loads(record.tags[GHOST_TAG])}
        ghost: Ghost = Reader(len(record.runners), record.setup).read(Ghost, stored, GHOST_TAG)
    except (KeyError, ValueError, RecursionError, Flaw):
        return None
    return ghost


def margin_over(ghost: Ghost, record: Record) -> Margin:
    """The lead after the last round that both ran, since either race may have ended first."""
    own, track = Ghost.of(record, ghost.seat), record.setup.track
    last = min(len(own.rounds), len(ghost.rounds))
    ghost_to_go, own_to_go = (track.steps_to_go(each.place_after(last, track)) for each in (ghost, own))
    return Margin(ghost_to_go - own_to_go, last)
