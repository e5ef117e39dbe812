"""The screens at another PC's table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.modes.cup.standings import cup_before, cup_of
from game.modes.words import race_name
from game.play.seats.entrant import Entrant
from game.records import Record
from game.ui.flow.around_races import AroundRaces

if TYPE_CHECKING:
    from game.net.guest.remote_race import RemoteRace
    from game.net.guest.visit import Visit
    from game.ui.scenes.race import RaceScene


class Visits(AroundRaces):
    def guest_lobby(self) -> None:
        """The host's lobby, or the title if the visit has ended."""
        from game.ui.scenes.lobby.guest_lobby import GuestLobbyScene

        if visit := self._app.visiting.visit:
            self._app.visiting.note_lobby()
            self._app.reset(GuestLobbyScene(self._app, visit))
        else:
            self.title()

    def guest_pick(self, record: Record, entrants: Sequence[Entrant]) -> None:
        """Show the cards of the race that has been picked to follow this one, in place of any other's."""
        from game.ui.scenes.cup.next_race import NextRaceScene

        if (cup := cup_of(record)) and not cup.is_over:
            if isinstance(self._app.scene, NextRaceScene):
                self._app.pop()
            self._app.push(NextRaceScene(self._app, cup, entrants))

    def guest_race(self, visit: Visit, race: RemoteRace, on_finish: Callable[[], object]) -> RaceScene:
        from game.ui.scenes.race import RaceScene

        def finish(record: Record, entrants: Sequence[Entrant]) -> None:
            from game.ui.scenes.results.guest import GuestResultsScene

            on_finish()
            if not self._ends_the_run(record):
                self._app.reset(GuestResultsScene(self._app, record, entrants))

        extras = self._standings_entry(cup_before(race.tags), race.seats.state.entrants)
        name = partial(race_name, race.setup.id, race.tags, race.setup.name)
        scene = RaceScene(self._app, race, finish, name, extras)
        scene.trouble = lambda: visit.connection_words
        self._app.reset(scene)
        return scene
