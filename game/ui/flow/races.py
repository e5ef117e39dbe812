"""Into a race, which closes every other screen, and on to a cup's next."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.courses.codes import CODE_SEATS
from game.i18n import _
from game.modes.cup.planning import open_pick
from game.modes.cup.standings import Cup, cup_of
from game.modes.ghost.run import ghost_in
from game.modes.tour.stops import stop_of
from game.modes.words import race_name
from game.play.link.seat_tags import noted_rules
from game.play.plan import RacePlan
from game.play.seats.devices import NO_PHONE_YET
from game.play.seats.entrant import Entrant
from game.play.seats.words import full_screen_words
from game.records import Match, Record
from game.records.tags import SEASON_TAG, may_count
from game.ui.flow.around_races import AroundRaces
from game.ui.race.rehearsal import Rehearsal
from game.ui.widgets.menu import PauseEntry
from game.ui.widgets.refusals import room_label

if TYPE_CHECKING:
    from game.play.link.host import Host
    from game.ui.app import App
    from game.ui.scenes.race import RaceScene


class Races(AroundRaces):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rehearsal = Rehearsal(app)

    def start(self, plan: RacePlan) -> RaceScene:
        return self.race(self._app.session.start(plan))

    def resume(self, record: Record) -> None:
        """Go on with a saved race, or from the podium of a finished one, with its cup."""
        self._app.load(partial(Match.resume, record), partial(self._go_on, record))

    def _go_on(self, record: Record, match: Match) -> None:
        app = self._app
        app.session.seats.update(rules=noted_rules(record.tags) or app.session.seats.state.rules)
        entrants = app.hosting.reopen(record)
        host = app.session.hold(match, entrants)
        if cup := host.is_over and cup_of(record):
            self.results(record, entrants)
            self.scoreboard(cup, entrants)
        elif host.is_over and SEASON_TAG in record.tags:
            self.results(record, entrants)
        else:
            app.load(partial(self.race_scene, host), self._show)

    def race(self, host: Host) -> RaceScene:
        """Show the race that the session holds."""
        return self._show(self.race_scene(host))

    def race_scene(self, host: Host) -> RaceScene:
        from game.ui.scenes.race import RaceScene

        app, record, entrants = self._app, host.match.record, host.seats.state.entrants
        extras = self._pause_entries(record, entrants)
        name = partial(race_name, record.setup.id, record.tags, record.setup.name)
        scene = RaceScene(app, host, self._finish, name, extras)
        scene.arena.add_ghost(ghost_in(record))
        return scene

    def _pause_entries(self, record: Record, entrants: Sequence[Entrant]) -> list[PauseEntry]:
        extras = self._standings_entry(cup_of(record), entrants)
        if any(each.is_human for each in entrants):
            extras.insert(0, PauseEntry(lambda: _("Phones and friends"), self.room, "phone"))
            if noted_rules(record.tags) and not self._app.hosting.room:  # A room's screen has the button.
                extras.insert(1, PauseEntry(lambda: _("House rules"), self.house_rules, "book"))
        # The code holds the seed, with which a second copy of the game would show every roll ahead.
        if len(entrants) in CODE_SEATS and not (may_count(record) or SEASON_TAG in record.tags):
            extras.append(PauseEntry(lambda: _("Race code"), partial(self.race_code, record), "keyboard"))
        if stop := stop_of(record.tags):
            extras.append(PauseEntry(lambda: _("Feats"), partial(self.feats, stop, record), "feat"))
        return extras

    def _show(self, scene: RaceScene) -> RaceScene:
        app = self._app
        app.session.screen = scene.feed
        app.visiting.close()
        app.reset(scene)
        if any(each.device == NO_PHONE_YET and not each.has_stand_in for each in scene.seats.state.entrants):
            app.toast(full_screen_words(room_label(app)))
        return scene

    def _finish(self, record: Record, entrants: Sequence[Entrant]) -> None:
        if not self._ends_the_run(record):
            self.results(record, entrants)
            if cup := cup_of(record):
                open_pick(cup, self._app.session.seats)
                if self.on_last_finish:
                    self.scoreboard(cup, entrants)

    def scoreboard(self, cup: Cup, entrants: Sequence[Entrant]) -> None:
        """A cup's standings, which lead to its next race or to the ceremony."""
        from game.ui.scenes.cup.scoreboard import ScoreboardScene

        open_pick(cup, self._app.session.seats)
        self._app.push(ScoreboardScene(self._app, cup, entrants, leads_on=True))

    def ceremony(self, cup: Cup, entrants: Sequence[Entrant], again: Callable[[], object] | None) -> None:
        from game.ui.scenes.cup.ceremony import CeremonyScene

        self._app.push(CeremonyScene(self._app, cup, entrants, again))
