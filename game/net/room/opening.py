"""A race that is settled before its guests come, as those of the command line are."""

from dataclasses import replace

from game.modes.custom.preview import preview_of
from game.net.room.file import KeptRoom
from game.net.room.room import Room
from game.play.link.host import Host
from game.play.plan import RacePlan
from game.play.seats.entrant import entrants_to_resume
from game.play.seats.lobby import fixed_lobby
from game.records import Match, Record


class Opening:
    """Opens a new race's lobby, whose vacant seats are for guests, or brings back a saved race's guests."""

    def __init__(self, room: Room, race: RacePlan | Record, kept: KeptRoom | None = None) -> None:
        self._room, self._race = room, race
        if isinstance(race, Record):
            self._entrants = room.restore(kept, race) if kept else entrants_to_resume(race)
        else:
            room.session.open_lobby(*fixed_lobby(race.entrants))
            room.seats.update(preview=preview_of(race.setup), rules=race.rules or room.seats.state.rules)

    @property
    def is_due(self) -> bool:
        """Whether the race can start. A saved one waits for nobody."""
        return isinstance(self._race, Record) or self._room.seats.state.is_ready

    def start(self) -> Host:
        session = self._room.session
        if isinstance(self._race, Record):
            return session.hold(Match.resume(self._race), self._entrants)
        # The host may have changed the rules since the lobby opened.
        return session.start(replace(self._race, entrants=session.seats.state.entrants, rules=None))
