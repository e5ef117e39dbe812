"""The Season's screens, and into its races. Each is shown only once what it shows is saved."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from game.cast import runner_name
from game.errors import InputError
from game.i18n import _
from game.modes.single import first_person
from game.play.seats.entrant import Entrant
from game.records import Record
from game.records.tags import HINTED_TAG, SEASON_TAG
from game.ui.audio import Sound
from game.ui.flow.races import Races
from game.ui.widgets.dialog import Answer, Dialog, explain
from game.ui.widgets.menu import PauseEntry

if TYPE_CHECKING:
    from game.modes.season.run import Season
    from game.modes.season.saving import Reopened
    from game.play.link.host import Host
    from game.ui.scene import Scene
    from game.ui.scenes.race import RaceScene

_T = TypeVar("_T")


class Seasons(Races):
    def season(self) -> None:
        """The Season's home."""
        from game.modes.season.career import read_career
        from game.ui.scenes.season.home import HomeScene

        if career := self.with_seasons(read_career):
            self._app.push(HomeScene(self._app, career))

    def leave_season(self) -> None:
        self.title()
        self.season()

    def with_seasons(self, work: Callable[[], _T]) -> _T | None:
        """Read or save Seasons. If the files refuse, say why, and give None."""
        try:
            return work()
        except InputError as error:
            self._tell_of(error)
            return None

    def _tell_of(self, error: InputError) -> None:
        explain(self._app, _("The Season has to wait"), error)

    def go_on_with(self, season: Season, before: Season | None = None) -> None:
        """Show the Season as the files now have it. `before` is how the player last saw it."""
        from game.modes.season.saving import reopen

        def read() -> Reopened | InputError | None:
            try:
                return reopen(season.id)
            except InputError as error:
                return error

        self._app.load(read, partial(self._show_season, before))

    def _show_season(self, before: Season | None, found: Reopened | InputError | None) -> None:
        from game.modes.season.run import Stage

        app = self._app
        if isinstance(found, InputError):
            self._tell_of(found)
        elif found is None:
            self.leave_season()
        elif found.has_lost_its_race:
            self._tell_of_lost_race(found.season)
        elif found.record:
            if found.was_restored:
                app.toast(_("The race’s file was damaged, so it goes on from its last good save."))
            super().resume(found.record)
        elif found.season.stage is Stage.RACE:
            self._start_race_of(found.season)
        else:
            app.reset(self._scene_for(found, before))
            app.session.rest()

    def _scene_for(self, found: Reopened, before: Season | None) -> Scene:
        from game.modes.season.run import Stage
        from game.ui.scenes.season import end, keep, route, shop

        app, season = self._app, found.season
        if season.is_over:
            return end.EndScene(app, season, found.career, is_news=True)
        if season.stage is Stage.SHOP:
            return shop.ShopScene(app, season, before)
        return (keep.KeepScene if season.stage is Stage.KEEP else route.RouteScene)(app, season)

    def _tell_of_lost_race(self, season: Season) -> None:
        words = _(
            "Its saved file is gone, or damaged beyond repair. Its dice have been seen, so it cannot be run "
            "again: it counts as last place, which costs a life."
        )
        self._ask_to_give_up_race(season, _("The Season’s race is lost"), words)

    def _offer_to_give_up(self, record: Record) -> None:
        from game.modes.season.planning import is_its_race
        from game.modes.season.saving import note_race

        season = self.with_seasons(partial(note_race, record))
        if season and is_its_race(season, record):
            words = _("It counts as last place: it costs a life, pays nothing, and leaves no die to keep.")
            if season.lives == 1:
                words += " " + _("That is your last life, so the Season ends.")
            self._ask_to_give_up_race(season, _("Give the race up?"), words)
        elif season:
            self.go_on_with(season)

    def _ask_to_give_up_race(self, season: Season, title: str, words: str) -> None:
        from game.modes.season.career import advance
        from game.modes.season.choices import after_race

        def give_up() -> None:
            if self.with_seasons(partial(advance, season, lambda now: after_race(now, None))):
                self._app.audio.play(Sound.LIFE_LOST)
                self.go_on_with(season, season)

        answers: list[Answer] = [(_("Not now"), None), (_("Give the race up"), give_up)]
        self._app.push(Dialog(self._app, title, words, answers))

    def _start_race_of(self, season: Season) -> None:
        from game.modes.season.planning import plan_race
        from game.modes.season.saving import note_race

        app = self._app

        def save(host: Host) -> Season | None:
            if trouble := host.why_unsaved():
                raise InputError(_("The race cannot be saved: {reason}.").format(reason=trouble))
            return note_race(host.match.record)

        person = first_person(app.settings.lineup)
        named = replace(person, name=person.name or runner_name(season.runner))
        host = app.session.start(plan_race(season, named))
        if self.with_seasons(partial(save, host)):
            self.race(host)
        else:
            app.session.rest()

    def resume(self, record: Record) -> None:
        """A race of a Season that lasts leads to wherever that now stands, whichever copy of it this is."""
        if SEASON_TAG not in record.tags:
            return super().resume(record)
        from game.modes.season.career import read_career
        from game.modes.season.saving import season_of

        if not self._app.stack:
            self.title()  # For the command line, since there may only be a message to show.
        if not (career := self.with_seasons(read_career)):
            return None
        season = season_of(career, record.tags)
        return self.go_on_with(season) if season and not season.is_over else super().resume(record)

    def _pause_entries(self, record: Record, entrants: Sequence[Entrant]) -> list[PauseEntry]:
        from game.modes.season.saving import season_lasts

        give_up = PauseEntry(
            lambda: _("Give the race up"), partial(self._offer_to_give_up, record), "life-lost"
        )
        return [*super()._pause_entries(record, entrants), *[give_up] * season_lasts(record.tags)]

    def race_scene(self, host: Host) -> RaceScene:
        scene, record = super().race_scene(host), host.match.record
        if SEASON_TAG in record.tags:
            host.on_marked = self._note_mark
            scene.before_hint = partial(self._warn_of_hint, scene, record)
        return scene

    def _note_mark(self, record: Record) -> None:
        from game.modes.season.saving import note_race

        try:
            note_race(record)
        except InputError as error:
            self._app.warn(error)  # The record has the mark, and the Season takes it from there later.

    def _warn_of_hint(self, scene: RaceScene, record: Record, give: Callable[[], object]) -> None:
        def agree() -> None:
            scene.before_hint = lambda give: give()
            give()

        self._ask_before_marking(record, _("Take a hint?"), _("No hint"), _("Show the hint"), agree)

    def _before_lending(self, lend: Callable[[], object]) -> None:
        host = self._app.session.host
        if host and SEASON_TAG in (record := host.match.record).tags:
            self._ask_before_marking(record, _("Let a bot play?"), _("Cancel"), _("Let a bot play"), lend)
        else:
            lend()

    def _ask_before_marking(
        self, record: Record, title: str, no: str, yes: str, go_on: Callable[[], object]
    ) -> None:
        """Go on with what marks the record's Season as hinted: after a question, if it has no mark yet."""
        from game.modes.season.career import read_career
        from game.modes.season.saving import season_of
        from game.modes.season.words import hint_cost

        if not (career := self.with_seasons(read_career)):
            return
        season = season_of(career, record.tags)
        if season is None or season.is_over or season.is_hinted or HINTED_TAG in record.tags:
            go_on()
        else:
            self._app.push(Dialog(self._app, title, hint_cost(season), [(no, None), (yes, go_on)]))
