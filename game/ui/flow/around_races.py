"""What opens over a race, and after it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.modes.cup.standings import Cup, has_a_race_to_follow
from game.play.plan import Mode
from game.play.seats.entrant import Entrant
from game.records import Record
from game.records.tags import SEASON_TAG
from game.ui.flow.menus import Menus
from game.ui.widgets.menu import PauseEntry

if TYPE_CHECKING:
    from game.modes.tour.stops import TourStop
    from game.play.seats.entrant import Entrant
    from game.play.shown.awards import Award
    from game.play.shown.state import Shown
    from game.rules import Numbers, Setup
    from game.ui.race.arena import Arena
    from game.ui.race.seats.holders import Holders


class AroundRaces(Menus):
    on_last_finish: Callable[[Record], object] | None = None
    """What takes the place of the podium, after a single race or the last of a cup."""

    # Over a race

    def pause(
        self,
        extras: Sequence[PauseEntry] = (),
        setup: Setup | None = None,
        name: Callable[[], str] = str,
        numbers: Numbers | None = None,
    ) -> None:
        from game.ui.scenes.pause import PauseScene

        self._app.push(PauseScene(self._app, extras, setup, name, numbers))

    def leave_race(self) -> None:
        self._unless_unsaved(self.title)

    def close_window(self) -> None:
        """Quit, after a question if a race is unsaved. Closing the window a second time answers it."""
        from game.ui.scenes.unsaved import UnsavedScene

        if isinstance(self._app.scene, UnsavedScene):
            self._app.quit()
        else:
            self._unless_unsaved(self._app.quit)

    def _unless_unsaved(self, leave: Callable[[], object]) -> None:
        from game.ui.scenes.unsaved import UnsavedScene

        if reason := next(filter(None, (scene.why_unsaved() for scene in self._app.stack)), None):
            self._app.push(UnsavedScene(self._app, reason, leave))
        else:
            leave()

    def feats(self, stop: TourStop, record: Record) -> None:
        from game.ui.scenes.tour.feats_so_far import FeatsScene

        self._app.push(FeatsScene(self._app, stop, record))

    def race_log(self, arena: Arena) -> None:
        from game.ui.scenes.race_log import RaceLogScene

        self._app.push(RaceLogScene(self._app, arena))

    def race_perks(self, shown: Shown, entrants: Sequence[Entrant], seat: int) -> None:
        from game.ui.scenes.race_perks import RacePerksScene

        self._app.push(RacePerksScene(self._app, shown, entrants, seat))

    def overview(self, arena: Arena) -> None:
        from game.ui.scenes.overview import OverviewScene

        self._app.push(OverviewScene(self._app, arena))

    def seats(self, holders: Holders) -> None:
        from game.ui.scenes.seats import SeatsScene

        self._app.push(SeatsScene(self._app, holders, self._before_lending))

    def _before_lending(self, lend: Callable[[], object]) -> None:
        """What comes between a press of Let a bot play and the lending, such as a question."""
        lend()

    def race_code(self, record: Record) -> None:
        from game.ui.scenes.race_code import code_scene

        self._app.push(code_scene(self._app, record))

    def watch_cup(self, cup: Cup, entrants: Sequence[Entrant], *, mid_race: bool = False) -> None:
        """The scoreboard and then the ceremony, from which nothing starts. A race must have been run."""
        from game.ui.scenes.cup.scoreboard import ScoreboardScene

        self._app.push(ScoreboardScene(self._app, cup, entrants, mid_race=mid_race))

    def _standings_entry(self, cup: Cup | None, entrants: Sequence[Entrant]) -> list[PauseEntry]:
        if not (cup and cup.heats and len(cup.seats) == len(entrants)):
            return []
        standings = partial(self.watch_cup, cup, entrants, mid_race=True)
        return [PauseEntry(lambda: _("Scoreboard"), standings, "trophy")]

    # After a race

    def _ends_the_run(self, record: Record) -> bool:
        """Hand a finished race to `on_last_finish`, if it is for that."""
        if self.on_last_finish is None or has_a_race_to_follow(record):
            return False
        self.on_last_finish(record)
        return True

    def results(self, record: Record, entrants: Sequence[Entrant]) -> None:
        """The podium takes the race's place."""
        from game.ui.scenes.results import ResultsScene
        from game.ui.scenes.results.season import SeasonResultsScene

        podium = SeasonResultsScene if SEASON_TAG in record.tags else ResultsScene
        self._app.replace(podium(self._app, record, entrants))

    def next_race(self, after: str, entrants: Sequence[Entrant], mode: Mode | None = None) -> None:
        """The list of races for the same table, at the one that follows the set-up `after`."""
        from game.ui.scenes.lobby.setups import next_race_scene

        self._app.push(next_race_scene(self._app, after, entrants, mode))

    def report(self, record: Record, entrants: Sequence[Entrant] | None = None) -> None:
        from game.ui.scenes.report import ReportScene

        self._app.push(ReportScene(self._app, record, entrants))

    def replay(self, record: Record) -> None:
        from game.ui.scenes.replay import ReplayScene

        self._app.push(ReplayScene(self._app, record))

    def moment(self, record: Record, award: Award) -> None:
        from game.ui.scenes.moment import MomentScene

        self._app.push(MomentScene(self._app, record, award))
