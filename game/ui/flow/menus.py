"""The title, and the menus behind it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date, datetime
from functools import partial
from typing import TYPE_CHECKING

from game.errors import InputError
from game.i18n import _
from game.play.seats.entrant import Entrant
from game.records import Record
from game.records.format.files import looks_like_a_record

if TYPE_CHECKING:
    from pathlib import Path

    from game.modes.custom.choice import RaceChoice
    from game.modes.tour.stops import TourStop
    from game.records.progress.finishes import Person
    from game.records.progress.results import Result
    from game.rules import Card, Numbers
    from game.ui.app import App


class Menus:
    def __init__(self, app: App) -> None:
        self._app = app

    # The title, and what it offers

    def launch(self) -> None:
        """The title, with an invitation to the tutorial at first launch only."""
        from game.ui.scenes.invitation import InvitationScene

        app = self._app
        self.title()
        if not app.settings.tutorial_offered:
            app.settings.tutorial_offered = True
            app.apply_settings()
            app.push(InvitationScene(app))

    def title(self) -> None:
        """Close every other screen."""
        from game.ui.scenes.title import TitleScene

        self._app.visiting.close()
        self._app.reset(TitleScene(self._app))
        self._app.session.rest()

    def browser(self) -> None:
        """A race against bots in this PC's browser. It closes every other screen."""
        from game.ui.scenes.browser import BrowserScene

        try:
            self._app.reset(BrowserScene(self._app))
        except InputError as error:
            self._app.warn(error)

    def saved_races(self) -> None:
        from game.ui.scenes.saved_races import SavedRacesScene

        self._app.push(SavedRacesScene(self._app))

    def continue_latest(self) -> None:
        from game.modes.continuing import latest_unfinished
        from game.ui.scenes.saved_races import open_saved_race

        if race := latest_unfinished():
            open_saved_race(self._app, race)
        else:
            self.saved_races()

    def cards(self, first: Iterable[Card] = (), numbers: Numbers | None = None) -> None:
        from game.ui.scenes.cards import CardsScene

        self._app.push(CardsScene(self._app, first, numbers))

    def rules(self, numbers: Numbers | None = None) -> None:
        from game.ui.scenes.rules import RulesScene

        self._app.push(RulesScene(self._app, numbers))

    def settings(self) -> None:
        from game.ui.scenes.settings import SettingsScene

        self._app.push(SettingsScene(self._app))

    def controls(self) -> None:
        from game.ui.scenes.controls import ControlsScene

        self._app.push(ControlsScene(self._app))

    def credits(self) -> None:
        from game.ui.scenes.credits import CreditsScene

        self._app.push(CreditsScene(self._app))

    def tutorial(self) -> None:
        from game.ui.tutorial.scene import TutorialScene

        self._app.reset(TutorialScene(self._app))

    # The lobby

    def lobby(self) -> None:
        from game.ui.scenes.lobby.scene import LobbyScene

        self._app.push(LobbyScene(self._app, self._app.devices.last))

    def setups(self, current: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        from game.ui.scenes.lobby.setups import SetupsScene

        self._app.push(SetupsScene(self._app, current, on_choose))

    def custom_race(self, current: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        from game.ui.scenes.lobby.custom_race import CustomRaceScene

        self._app.push(CustomRaceScene(self._app, current, on_choose))

    def own_courses(self, current: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        from game.ui.scenes.lobby.own_courses import OwnCoursesScene

        self._app.push(OwnCoursesScene(self._app, current, on_choose))

    def house_rules(self) -> None:
        """All of them over a lobby that chooses its race. Otherwise hints, undo and the clock."""
        from game.modes.custom.choice import RaceChoice
        from game.ui.scenes.lobby.house_rules import TableRulesScene
        from game.ui.scenes.lobby.scene import LobbyScene

        app, seats = self._app, self._app.session.seats
        lobby = next((each for each in app.stack if isinstance(each, LobbyScene)), None)
        if lobby and lobby.races_the_choice and seats.state.is_lobby:
            lobby.edit_rules()
        else:
            app.push(TableRulesScene(app, RaceChoice(), lambda now: seats.update(rules=now.house_rules)))

    def cup_choice(self, first: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        from game.ui.scenes.lobby.cup_choice import CupChoiceScene

        self._app.push(CupChoiceScene(self._app, first, on_choose))

    # Phones, and friends online

    def room(self, *, online: bool = False) -> None:
        """Start listening if need be, and show the ways in."""
        from game.ui.scenes.room import RoomScene

        if room := self._app.hosting.open():
            self._app.push(RoomScene(self._app, room, online=online))

    def host_online(self) -> None:
        self.lobby()
        self.room(online=True)

    def wait_for_guests(self, start: Callable[[], object]) -> None:
        """The open room's ways in, until its seats are all taken."""
        from game.ui.scenes.room import WaitingScene

        assert self._app.hosting.room
        self._app.reset(WaitingScene(self._app, self._app.hosting.room, start))

    def online(self) -> None:
        from game.ui.scenes.online.menu import OnlineScene

        self._app.push(OnlineScene(self._app))

    def join(
        self, again: str = "", name: str = "", *, on_failure: Callable[[str], object] | None = None
    ) -> None:
        """The field for a link or an invitation. Given one to go to `again`, it calls at once."""
        from game.ui.scenes.online.join import JoinScene

        self._app.push(JoinScene(self._app, again, name, on_failure))

    # The Tour

    def tour(self) -> None:
        from game.ui.scenes.tour.scene import TourScene

        self._app.push(TourScene(self._app))

    def tour_stop(self, stop: TourStop, riders: Callable[[], Sequence[Entrant]] | None = None) -> None:
        from game.ui.scenes.tour.stop import StopScene

        self._app.push(StopScene(self._app, stop, riders))

    def ride_along(self, stop: TourStop) -> None:
        from game.ui.scenes.lobby.riders import RidersScene

        self._app.push(RidersScene(self._app, self._app.devices.last, stop))

    def hats(self) -> None:
        from game.ui.scenes.tour.hats import HatsScene

        self._app.push(HatsScene(self._app))

    def daily(self) -> None:
        from game.ui.scenes.tour.daily import DailyScene

        self._app.push(DailyScene(self._app))

    def code_entry(self) -> None:
        from game.ui.scenes.tour.code_entry import CodeEntryScene

        self._app.push(CodeEntryScene(self._app))

    def records(self, person: Person | None = None) -> None:
        from game.ui.scenes.tour.records import RecordsScene

        self._app.push(RecordsScene(self._app, person))

    def share_daily(self, day: date) -> None:
        from game.ui.scenes.tour.sharing import SharingScene

        self._app.push(SharingScene(self._app, day))

    # People and ghosts

    def people(self) -> None:
        from game.modes.results import saved_cup_winners
        from game.ui.scenes.people.scene import PeopleScene

        app = self._app

        def show(cup_winners: Mapping[datetime, int]) -> None:
            app.progress.count_cups(cup_winners)
            app.push(PeopleScene(app))

        app.load(partial(saved_cup_winners, app.progress.races_with_no_cup()), show)

    def ghost(self, record: Record, seat: int | None = None) -> None:
        from game.ui.scenes.tour.ghost import open_ghost

        open_ghost(self._app, record, seat)

    def ghost_of(self, result: Result) -> None:
        from game.ui.scenes.tour.ghost import open_result

        open_result(self._app, result)

    def file_dropped(self, path: Path) -> None:
        """Offer a record's ghost, or keep a set-up. Any other file is for the topmost scene that wants it."""
        from game.ui.flow.dropped import add_setup, looks_like_a_setup, why_useless
        from game.ui.scenes.race import RaceScene
        from game.ui.scenes.tour.ghost import open_file

        app = self._app
        is_racing = any(isinstance(scene, RaceScene) for scene in app.stack)
        if looks_like_a_setup(path):
            add_setup(app, path, is_racing=is_racing)
        elif reason := why_useless(path):
            app.toast(reason)
        elif not looks_like_a_record(path):
            if not (any(scene.file_dropped(path) for scene in reversed([*app.stack])) or is_racing):
                app.toast(_("The file is not the record of a race."))
        elif is_racing:
            app.toast(_("Leave this race first, and then drop the file again."))
        else:
            open_file(app, path)
