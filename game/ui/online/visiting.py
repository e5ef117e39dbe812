"""The window's stay at another PC's table. The screen follows wherever its host leads."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.modes.results import keep_results
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant
from game.play.seats.seating import RacePick
from game.records.record import HUMAN
from game.ui.drawing import text
from game.ui.widgets.dialog import tell

if TYPE_CHECKING:
    from game.net.guest.destination import Destination
    from game.net.guest.remote_race import RemoteRace
    from game.net.guest.visit import Visit
    from game.ui.app import App
    from game.ui.scene import Scene


class Visiting:
    """Begins and follows a visit. Until one is asked for, no socket is opened and no code is loaded."""

    def __init__(self, app: App) -> None:
        self._app = app
        self.visit: Visit | None = None
        self.on_failure: Callable[[Visit], object] | None = None
        """What takes the place of the title and its notice."""
        self._has_entered = self._came_in_mid_race = False
        self._race: RemoteRace | None = None
        """The last race that was shown."""
        self._scene: Scene | None = None
        """That race's scene, until its finish has been shown."""
        self._shows_lobby = False
        self._pick: RacePick | None = None
        """The pick of a cup's next race that has been shown."""

    def begin(self, destination: Destination, name: str = "") -> Visit:
        """Start calling. The screen stays as it is until `enter`. Raises `InputError`."""
        from game.net.guest.visit import Visit
        from game.net.guest.visit_file import KeptGuest

        app = self._app
        self.close()
        me = next((each for each in app.settings.lineup if each.is_local), Entrant(HUMAN))
        self.visit = Visit(destination, app.warn, name=name, usual=KeptGuest(me.name, me.runner))
        self.visit.on_finish = partial(keep_results, app.progress)
        if self not in app.background_tasks:
            app.background_tasks.append(self)
        return self.visit

    def enter(self) -> None:
        """Go to the host's table, once it has answered."""
        self._has_entered = True
        self._came_in_mid_race = bool(self.visit and self.visit.state and self.visit.state.race)
        self._app.session.rest()
        self._app.hosting.close()
        self._app.flow.guest_lobby()

    def note_lobby(self) -> None:
        self._scene, self._shows_lobby = None, True

    def lose(self, pad: Device) -> None:
        if self.visit:
            self.visit.lost_pads.add(pad)
            self.visit.changes += 1

    def close(self) -> None:
        if self.visit:
            self.visit.close()
        self.visit = self._race = self._scene = None
        self._has_entered = False

    def advance(self) -> bool:
        if (visit := self.visit) is None:
            return False
        has_news = visit.advance()
        if self._has_entered and not self._is_finishing:
            race = visit.race
            if race is not self._race and (not visit.failure or (race and race.record)):
                self._follow(visit, race)
            elif visit.failure:
                self._fail(visit, visit.failure)
            elif race and race.record and not self._scene and race.seats.state.pick != self._pick:
                pick = self._pick = race.seats.state.pick
                if pick and pick.is_shown:
                    self._app.flow.guest_pick(race.record, race.seats.state.entrants)
        return has_news

    @property
    def _is_finishing(self) -> bool:
        """Whether a finish is on the screen. It is shown to its end, whatever the host has gone on to."""
        return bool(self._race and self._race.record and self._app.scene is self._scene)

    def _follow(self, visit: Visit, race: RemoteRace | None) -> None:
        before, self._race, self._pick = self._race, race, None
        if race:
            self._shows_lobby = False
            scene = self._scene = self._app.flow.guest_race(visit, race, self._finish)
            if not race.seats.own and not race.record:
                self._app.toast(_("The race has begun, so you are watching."))
                scene.opens_offers = before is None and self._came_in_mid_race
        elif before and not before.record:
            self._app.flow.guest_lobby()
            self._app.toast(_("The host has left the race."))

    def _finish(self) -> None:
        self._scene = None

    def _fail(self, visit: Visit, words: str) -> None:
        app, has_finished = self._app, not self._shows_lobby and (self._race is None or self._race.record)
        self.close()
        if self.on_failure:
            self.on_failure(visit)
        elif has_finished:
            app.warn(words)
        else:
            app.flow.title()
            tell(app, _("You have left the table"), text.quote(words))
