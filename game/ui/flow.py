"""Which screen follows which. Scenes reach this as `app.flow`, and never import one another.

Each scene is imported when it is first opened, so that the title opens fast.
"""

from __future__ import annotations

import secrets
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from game.i18n import _
from game.net.limits import SEED_BITS
from game.play.lineup import Entrant, entrants_to_resume, new_match
from game.play.tour.stops import stop_of
from game.records import Match, Record
from game.records.counting import KNOWN_DICE_TAG, RETRY_TAG, may_count
from game.records.cup import Cup, cup_before, cup_of
from game.records.files import looks_like_a_record
from game.records.finishes import DAILY_TAG, LATER_TRY_TAG, TOUR_TAG, day_named
from game.records.ghost import Ghost, ghost_in
from game.records.record import HUMAN
from game.ui.race.rehearsal import Rehearsal
from game.ui.room_keeper import RoomKeeper
from game.ui.visit_keeper import VisitKeeper

if TYPE_CHECKING:
    from pathlib import Path

    from game.courses.codes import SharedRace
    from game.net.guest.remote_race import RemoteRace
    from game.net.guest.visit import Visit
    from game.play.awards import Award
    from game.play.company import Company
    from game.play.host import Host
    from game.play.tour.stops import Stop
    from game.records.finishes import Person
    from game.records.progress import Result
    from game.rules import Card, Setup
    from game.simulate.report import Mistake
    from game.ui.app import App
    from game.ui.race.arena import Arena
    from game.ui.race.seats.holders import Holders
    from game.ui.scenes.lobby.race_choice import RaceChoice
    from game.ui.scenes.race import RaceScene
    from game.ui.widgets.menu import PauseEntry

_RACE_CODE = (
    *("game.play.host", "game.play.prompts", "game.ui.race.board.canvas", "game.ui.race.board.board"),
    *("game.ui.race.parts.panel", "game.ui.race.arena", "game.ui.race.hosting", "game.ui.scenes.race"),
)
"""In an order that loads a little at a time."""


class Flow:
    def __init__(self, app: App) -> None:
        self._app = app
        self.rehearsal = Rehearsal(app)
        self.cup_starters: dict[str, Callable[[Cup, Sequence[Entrant], str], object]] = {}
        """By a cup's id: what takes the place of `start_cup_race`, for a command with flags of its own."""
        self.rooms = RoomKeeper(app)
        self.visits = VisitKeeper(app)

    def new_seed(self) -> int:
        """A short one makes a short race code, but a guest could find it."""
        return secrets.randbits(SEED_BITS if self.rooms.room else 32)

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

        self.visits.close()
        self._app.reset(TitleScene(self._app))
        self.rooms.rest()

    def saved_races(self) -> None:
        from game.ui.scenes.saved_races import SavedRacesScene

        self._app.push(SavedRacesScene(self._app))

    def continue_latest(self) -> None:
        from game.records import latest_unfinished
        from game.ui.scenes.saved_races import open_saved_race

        if race := latest_unfinished():
            open_saved_race(self._app, race)
        else:
            self.saved_races()

    def cards(self, first: Iterable[Card] = ()) -> None:
        from game.ui.scenes.cards import CardsScene

        self._app.push(CardsScene(self._app, first))

    def rules(self) -> None:
        from game.ui.scenes.rules import RulesScene

        self._app.push(RulesScene(self._app))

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

    def cup_choice(self) -> None:
        from game.ui.scenes.lobby.cup_choice import CupChoiceScene

        self._app.push(CupChoiceScene(self._app))

    # Phones, and friends online

    def room(self, *, online: bool = False) -> None:
        """Start listening if need be, and show the ways in."""
        from game.ui.scenes.room import RoomScene

        if room := self.rooms.open():
            self._app.push(RoomScene(self._app, room, online=online))

    def host_online(self) -> None:
        self.lobby()
        self.room(online=True)

    def wait_for_guests(self, start: Callable[[], object]) -> None:
        """The open room's ways in, until its seats are all taken."""
        from game.ui.scenes.room import WaitingScene

        assert self.rooms.room
        self._app.reset(WaitingScene(self._app, self.rooms.room, start))

    # At another PC's table

    def online(self) -> None:
        from game.ui.scenes.online.menu import OnlineScene

        self._app.push(OnlineScene(self._app))

    def join(self, again: str = "") -> None:
        """With a link or an invitation to go to `again`, it calls at once."""
        from game.ui.scenes.online.join import JoinScene

        self._app.push(JoinScene(self._app, again))

    def guest_lobby(self) -> None:
        """Or the title, if the visit has ended."""
        from game.ui.scenes.lobby.guest_lobby import GuestLobbyScene

        if visit := self.visits.visit:
            self.visits.note_lobby()
            self._app.reset(GuestLobbyScene(self._app, visit))
        else:
            self.title()

    def guest_race(
        self, visit: Visit, race: RemoteRace, speed: float | None, on_finish: Callable[[Record], object]
    ) -> RaceScene:
        from game.play.words import race_name
        from game.ui.scenes.race import RaceScene

        entrants, tags = race.entrants, race.state.tags
        scene = RaceScene(
            self._app,
            race,
            entrants,
            speed=speed,
            on_finish=on_finish,
            extras=self._standings_entry(cup_before(tags), entrants),
            name=partial(race_name, race.setup.id, tags),
            company=race,
        )
        scene.warning.words = lambda: visit.connection_words
        # After a restart nobody has a device: each person finds their own seat.
        scene.holders.in_order = False
        self._app.reset(scene)
        return scene

    def guest_results(self, record: Record, entrants: Sequence[Entrant]) -> None:
        from game.ui.scenes.results.guest import GuestResultsScene

        self._app.reset(GuestResultsScene(self._app, record, entrants))

    # The Tour

    def tour(self) -> None:
        from game.ui.scenes.tour.scene import TourScene

        self._app.push(TourScene(self._app))

    def tour_stop(self, stop: Stop, riders: Sequence[Entrant] = ()) -> None:
        from game.ui.scenes.tour.stop import StopScene

        self._app.push(StopScene(self._app, stop, riders))

    def ride_along(self, stop: Stop) -> None:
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
        from game.ui.scenes.people.scene import PeopleScene

        self._app.push(PeopleScene(self._app))

    def ghost(self, record: Record, seat: int | None = None) -> None:
        from game.ui.scenes.tour.ghost import GhostScene

        self._app.push(GhostScene(self._app, record, seat))

    def ghost_of(self, result: Result) -> None:
        from game.ui.scenes.tour.ghost import open_result

        open_result(self._app, result)

    def file_dropped(self, path: Path) -> None:
        """A record offers its ghost. Any other file is for the topmost scene that wants it."""
        from game.ui.scenes.race import RaceScene
        from game.ui.scenes.tour.ghost import open_file

        app = self._app
        is_racing = any(isinstance(scene, RaceScene) for scene in app.stack)
        if not looks_like_a_record(path):
            if not (any(scene.file_dropped(path) for scene in reversed([*app.stack])) or is_racing):
                app.toast(_("The file is not the record of a race."))
        elif is_racing:
            app.toast(_("Leave this race first, and then drop the file again."))
        else:
            open_file(app, path)

    # Into a race, which closes every other screen

    def race(
        self,
        match: Match,
        entrants: Sequence[Entrant],
        *,
        host: Host | None = None,
        speed: float | None = None,
        on_finish: Callable[[Record], object] | None = None,
    ) -> RaceScene:
        """Show a match, on a `host` that is holding it already or else on a new one."""
        from game.play.words import race_name
        from game.ui.race.hosting import host_race
        from game.ui.scenes.race import RaceScene
        from game.ui.widgets.menu import PauseEntry

        app = self._app
        code = PauseEntry(lambda: _("Race code"), lambda: self.race_code(match.record), "keyboard")
        # The code holds the seed, with which a second copy of the game would show every roll ahead.
        extras = [] if may_count(match.record) else [code]
        extras[:0] = self._standings_entry(cup_of(match.record), entrants)
        if stop := stop_of(match.record.tags):
            extras.append(PauseEntry(lambda: _("Feats"), partial(self.feats, stop, match.record), "feat"))
        name = partial(race_name, match.record.setup.id, match.record.tags)
        if any(each.is_human for each in entrants):
            extras.insert(0, PauseEntry(lambda: _("Phones and friends"), self.room, "phone"))
        host = host or host_race(app, match, entrants)
        scene = RaceScene(app, host, entrants, speed=speed, on_finish=on_finish, extras=extras, name=name)
        scene.arena.add_ghost(ghost_in(match.record))
        self.visits.close()
        self.rooms.show_race(host, scene)
        app.reset(scene)
        return scene

    def _standings_entry(self, cup: Cup | None, entrants: Sequence[Entrant]) -> list[PauseEntry]:
        from game.ui.widgets.menu import PauseEntry

        if not (cup and cup.heats and len(cup.seats) == len(entrants)):
            return []
        standings = partial(self.watch_cup, cup, entrants, mid_race=True)
        return [PauseEntry(lambda: _("Scoreboard"), standings, "trophy")]

    def load_race_code(self) -> Iterator[None]:
        """A chore, for a menu from which a race may start."""
        for module in _RACE_CODE:
            import_module(module)
            yield

    def prepare_race(self, setup: Setup, entrants: Sequence[Entrant]) -> bool:
        """One step of what `start_race` would otherwise have to do. False when none is left."""
        return self.rehearsal.work_on(setup, entrants)

    def start_race(
        self, setup: Setup, entrants: Sequence[Entrant], seed: int, tags: Mapping[str, str] | None = None
    ) -> None:
        self.race(new_match(setup, entrants, seed, tags), entrants)

    def start_tour_stop(self, stop: Stop, entrants: Sequence[Entrant]) -> None:
        self.start_race(stop.setup(), entrants, self.new_seed(), {TOUR_TAG: stop.id})

    def start_shared(self, race: SharedRace, tags: Mapping[str, str] | None = None) -> None:
        """With no `tags`, it is a code's race, whose dice are known."""
        from game.ui.scenes.tour.casting import entrants_for

        entrants = entrants_for(self._app, race.players)
        self.start_race(race.setup, entrants, race.seed, tags or {KNOWN_DICE_TAG: "yes"})

    def start_daily(self, day: date) -> None:
        from game.courses.codes import daily_race

        later = {} if self._app.progress.begin_daily(day) else {LATER_TRY_TAG: "yes"}
        self.start_shared(daily_race(day), {DAILY_TAG: day.isoformat(), **later})

    def ghost_match(
        self, record: Record, ghost: Ghost, entrants: Sequence[Entrant] = ()
    ) -> tuple[Match, list[Entrant]]:
        """With no `entrants`, the lobby's first person runs against the record's bots."""
        from game.play.ghosts import ghost_match, lineup_against
        from game.ui.scenes.tour.casting import person

        if day := day_named(record.tags.get(DAILY_TAG)):
            self._app.progress.begin_daily(day)  # Its dice are about to be seen.
        return ghost_match(record, ghost, entrants or lineup_against(record, ghost.seat, person(self._app)))

    def start_ghost(self, record: Record, ghost: Ghost) -> None:
        self.race(*self.ghost_match(record, ghost))

    def resume_race(self, record: Record) -> None:
        self.race(Match.resume(record), self._saved_entrants(record))

    def _saved_entrants(self, record: Record) -> list[Entrant]:
        """A hosted race gets its room back too."""
        entrants = entrants_to_resume(record)
        self.rooms.reopen(record, entrants)
        return entrants

    def try_again(self, record: Record, mistake: Mistake, seated: Sequence[Entrant] | None) -> None:
        """Go back to a decision of a finished race, in a new race of its own.

        A bot's decision is handed to the player, with its seat. If nobody is `seated`, seats are claimed.
        """
        seat = mistake.seat
        match = Match.retry(record, mistake.entry, self.new_seed())
        match.record.tags[RETRY_TAG] = record.id
        if DAILY_TAG in record.tags:
            match.record.tags[DAILY_TAG] = record.tags[DAILY_TAG]
        match.record.runners = tuple(
            replace(runner, player=HUMAN) if n == seat else runner for n, runner in enumerate(record.runners)
        )
        if seated is None:
            self.resume_race(match.record)
            return
        entrants = [replace(each, player=HUMAN) if n == seat else each for n, each in enumerate(seated)]
        scene = self.race(match, entrants)
        for device in scene.entrants[seat].devices:
            scene.holders.turn_to(device, seat)

    # Over a race

    def pause(
        self, extras: Sequence[PauseEntry] = (), cards: Iterable[Card] = (), name: Callable[[], str] = str
    ) -> None:
        from game.ui.scenes.pause import PauseScene

        self._app.push(PauseScene(self._app, extras, cards, name))

    def leave_race(self) -> None:
        self._unless_unsaved(self.title)

    def close_window(self) -> None:
        """Closing it a second time answers the question."""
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

    def feats(self, stop: Stop, record: Record) -> None:
        from game.ui.scenes.tour.feats_so_far import FeatsScene

        self._app.push(FeatsScene(self._app, stop, record))

    def race_log(self, arena: Arena) -> None:
        from game.ui.scenes.race_log import RaceLogScene

        self._app.push(RaceLogScene(self._app, arena))

    def overview(self, arena: Arena) -> None:
        from game.ui.scenes.overview import OverviewScene

        self._app.push(OverviewScene(self._app, arena))

    def seats(self, holders: Holders, company: Company | None = None) -> None:
        from game.ui.scenes.seats import SeatsScene

        self._app.push(SeatsScene(self._app, holders, company))

    def race_code(self, record: Record) -> None:
        from game.ui.scenes.race_code import code_scene

        self._app.push(code_scene(self._app, record))

    # A cup

    def scoreboard(self, cup: Cup, entrants: Sequence[Entrant], speed: float | None = None) -> None:
        """It leads to the next race, or to the ceremony."""
        from game.ui.scenes.cup.scoreboard import ScoreboardScene

        start = partial(self.cup_starters.get(cup.id, self.start_cup_race), cup, entrants)
        self._app.push(ScoreboardScene(self._app, cup, entrants, start, speed=speed))

    def watch_cup(self, cup: Cup, entrants: Sequence[Entrant], *, mid_race: bool = False) -> None:
        """The scoreboard and then the ceremony, from which nothing starts. A race must have been run."""
        from game.ui.scenes.cup.scoreboard import ScoreboardScene

        self._app.push(ScoreboardScene(self._app, cup, entrants, mid_race=mid_race))

    def resume_cup(self, cup: Cup, latest: Record) -> None:
        """The scoreboard, over the podium of its latest race."""
        entrants = self._saved_entrants(latest)
        self.results(latest, entrants)
        self.scoreboard(cup, entrants)

    def start_cup_race(self, cup: Cup, entrants: Sequence[Entrant], setup_id: str) -> None:
        from game.play.cups import next_match

        scene = self.race(*next_match(cup, entrants, setup_id, self.new_seed()))
        # After a restart nobody has a device, and the seats have points: each person finds their own.
        scene.holders.in_order = False

    def ceremony(self, cup: Cup, entrants: Sequence[Entrant], *, watching: bool = False) -> None:
        from game.play.cups import with_head_starts
        from game.ui.scenes.cup.ceremony import CeremonyScene

        def again() -> None:
            another = Cup.begin(cup.length, cup.handicaps, head_starts=cup.head_starts)
            self.next_race(cup.heats[-1].setup_id, with_head_starts(another, entrants), another.tags())

        self._app.push(CeremonyScene(self._app, cup, entrants, None if watching else again))

    # After a race

    def results(self, record: Record, entrants: Sequence[Entrant]) -> None:
        """The podium takes the race's place."""
        from game.ui.scenes.results import ResultsScene

        self._app.replace(ResultsScene(self._app, record, entrants))

    def next_race(
        self, after: str, entrants: Sequence[Entrant], tags: Mapping[str, str] | None = None
    ) -> None:
        """The list of races for the same table, at the one that follows the set-up `after`."""
        from game.ui.scenes.lobby.next_race import next_race_scene

        self._app.push(next_race_scene(self._app, after, entrants, tags))

    def report(self, record: Record, entrants: Sequence[Entrant] | None = None) -> None:
        from game.ui.scenes.report import ReportScene

        self._app.push(ReportScene(self._app, record, entrants))

    def replay(self, record: Record) -> None:
        from game.ui.scenes.replay import ReplayScene

        self._app.push(ReplayScene(self._app, record))

    def moment(self, record: Record, award: Award) -> None:
        from game.ui.scenes.moment import MomentScene

        self._app.push(MomentScene(self._app, record, award))
