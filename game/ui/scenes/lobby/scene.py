"""The lobby: its seats, the race, and the button that starts it."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from game import paths
from game.courses.library import find_course
from game.errors import InputError
from game.i18n import N_, _
from game.modes.custom import shelf, unsaved
from game.modes.custom.choice import RaceChoice
from game.modes.results import known_people
from game.modes.single import plan_choice
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant
from game.play.seats.lobby import Arranger, usual_lobby, without_guests
from game.play.seats.seating import HouseRules, Seating
from game.play.seats.words import unready_words
from game.rules import Numbers, Setup
from game.rules.house_rules import SPRINT_PURSE
from game.rules.setup import FEWEST_SEATS
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing.palette import CREAM, GOLD, MINT, WELL
from game.ui.input.intents import Command
from game.ui.scenes.lobby import saving
from game.ui.scenes.lobby.choosing import as_shown, length_of, notes_on, people_here, title_of, under_bans
from game.ui.scenes.lobby.chosen_map import ChosenMap
from game.ui.scenes.lobby.cup_choice import cup_button, lobby_preview, with_cup
from game.ui.scenes.lobby.custom_race import CustomRaceScene
from game.ui.scenes.lobby.draft import open_draft
from game.ui.scenes.lobby.house_rules import HouseRulesScene
from game.ui.scenes.lobby.race_button import RaceButton
from game.ui.scenes.lobby.seating import SeatingScene
from game.ui.settings import ONE_RACE
from game.ui.widgets.dialog import Answer, Dialog, explain
from game.ui.widgets.hints import Hint
from game.ui.widgets.refusals import room_label
from game.ui.widgets.widget import Button, Widget

_SPRINT = Command.EXPLAIN


class LobbyScene(SeatingScene):
    heading = N_("Who is racing?")
    races_the_choice = True
    """False where the race is fixed, and `choice` is only the last one that the player made."""

    def __init__(self, app: App, opener: Device) -> None:
        self.choice = unsaved.from_the_settings(app.settings.last_race)
        self._seed = app.session.new_seed()
        self.app, self._is_saved = app, False
        self._notes: list[str] = []
        self._setup = self._first_setup()
        # The line-up comes first, since hats are put on there.
        remembered = [*app.settings.lineup, *app.settings.regulars]
        app.session.seats.regulars.kept = known_people(app.progress.sync(), remembered)
        app.session.open_lobby(*self._lobby(app.session.seats.with_guests(app.settings.lineup), opener))
        super().__init__(app, app.session.seats, opener)
        self._map = ChosenMap(self, self._reload)
        if self.races_the_choice:
            self._take(self.choice)
            self._settle()

    def _lobby(self, lineup: Sequence[Entrant], opener: Device) -> tuple[Seating, Arranger | None]:
        return usual_lobby(lineup, opener), None

    def _first_setup(self) -> Setup:
        return as_shown(self.app, self.choice, self._seed)

    @property
    def _cup_length(self) -> int:
        """How many races the cup has, or 0 for a single race."""
        return 0 if self.app.settings.cup_length == ONE_RACE else self.app.settings.cup_length

    def layout(self) -> None:
        self.app.session.seats.update(preview=lobby_preview(self.app.settings, self._setup, self._cup_length))
        super().layout()

    def _widgets(self, device: Device) -> list[Widget]:
        return [*self._race_widgets(), *super()._widgets(device), self._room_button(), self.back_button()]

    def _race_widgets(self) -> list[Widget]:
        """The controls beneath the seats, with Start first."""
        rect, tools = self.metrics.rect, self._tools()
        title = title_of(self.choice, is_saved=self._is_saved or not self.choice.name)
        length = length_of(self._setup, people_here(self.app))
        race = RaceButton(
            rect(60, 842, 1344, 158), title, self._browse, self._setup, length, self._notes, colour=WELL
        )
        cells = self.metrics.grid(rect(60, 764, 1344, 68), len(tools), 1, 12)
        return [
            Button(rect(1428, 842, 432, 158), _("Start"), self._ask_to_start, colour=GOLD, size=72),
            race,
            *(
                Button(cell, label, action, colour=MINT if is_on else CREAM, size=30, icon=icon, centred=True)
                for cell, (label, icon, action, is_on) in zip(cells, tools, strict=True)
            ),
            cup_button(self.app, rect(1428, 764, 432, 68), self.choice, self._choose),
        ]

    def _tools(self) -> list[tuple[str, str, Callable[[], object] | None, bool]]:
        """The row above the race. Each has a label, an icon, an action, and whether it is lit."""
        choice = self.choice
        has_rules = replace(choice.numbers, sprint=0) != Numbers() or choice.house_rules is not None
        is_sprint = choice.numbers.sprint > 0
        return [
            (_("House rules"), "book", self.edit_rules, has_rules),
            (_("Cards"), "cards", self._edit_cards, False),
            (_("Draft"), "hand", self._draft, False),
            (_("Sprint"), "check" if is_sprint else "fast-forward", self._switch_sprint, is_sprint),
            (_("Saved"), "check", None, False) if self._is_saved else (_("Save"), "plus", self._save, False),
        ]

    def _room_button(self) -> Widget:
        label = room_label(self.app)
        return Button(self.metrics.rect(280, 46, 370, 70), label, self.app.flow.room, size=28, icon="phone")

    def hints(self) -> list[Hint]:
        device, hints = self.app.devices.last, super().hints()
        is_free = device in self.cursors.of and not any(panel.namer == device for panel in self.panels)
        return [*hints, (_SPRINT, _("Sprint"))] if is_free and self.races_the_choice else hints

    def _obey(self, device: Device, command: Command) -> None:
        if command is _SPRINT and device in self.cursors.of and self.races_the_choice:
            self.app.audio.play(Sound.CONFIRM)
            self._switch_sprint()
        else:
            super()._obey(device, command)

    def file_dropped(self, path: Path) -> bool:
        try:
            if path.parent == paths.setups_folder():
                unsaved.set_aside(self.choice, choice := shelf.read_named(path), self.app.settings.bans)
            else:
                choice = self.choice.on_course(find_course(str(path)).path)
            self._choose(choice)
        except InputError as error:
            self._explain(error)
        return True

    def _explain(self, error: InputError) -> None:
        explain(self.app, _("That course cannot be raced"), error)

    def _browse(self) -> None:
        self.app.flow.setups(self.choice, self._choose)

    def edit_rules(self) -> None:
        def follow(choice: RaceChoice) -> None:
            """At once, for the guests who look on, and in case the window closes."""
            self._take(choice)
            self._reload()

        self.app.push(HouseRulesScene(self.app, self.choice, follow))

    def _edit_cards(self) -> None:
        self.app.push(CustomRaceScene(self.app, self.choice, self._choose, at_cards=True))

    def _draft(self) -> None:
        self._close_entries()
        open_draft(self.app, self.choice, self._setup, self._choose)

    def _switch_sprint(self) -> None:
        numbers = self.choice.numbers
        self._choose(
            replace(self.choice, numbers=replace(numbers, sprint=0 if numbers.sprint else SPRINT_PURSE))
        )

    def _save(self) -> None:
        # Only the name is taken, so that the lobby goes on following a map in Tiled.
        saving.ask_to_save(
            self.app, self.choice, lambda saved: self._choose(replace(self.choice, name=saved.name))
        )

    def _take(self, choice: RaceChoice) -> None:
        """Make it the lobby's race, with its hints, undo and clock if it has any."""
        rules = choice.house_rules or self.seats.state.rules
        self.choice = replace(choice, house_rules=None if rules == HouseRules() else rules)
        self.app.session.seats.update(rules=rules)

    def _settle(self) -> None:
        """Follow the choice, the bans and the saved set-ups, any of which another screen may have changed."""
        app, choice = self.app, self.choice
        with suppress(InputError):  # The map is broken or gone, which Start will explain.
            self._setup = as_shown(app, choice, self._seed)
            self._notes = notes_on(app, choice, self._setup)
        self._is_saved = shelf.is_saved(choice, app.settings.bans)
        self._map.follow(choice.map_name)
        app.session.seats.update(rules=choice.house_rules or HouseRules())
        app.settings.last_race = unsaved.for_the_settings(choice)

    def resume(self) -> None:
        if self.races_the_choice:
            self._settle()
        super().resume()

    def _choose(self, choice: RaceChoice) -> None:
        try:
            choice.build(self._seed)
        except InputError as error:
            self._explain(error)
            return
        self._take(choice)
        while self.app.scene is not self:
            self.app.pop()
        self.resume()
        self.app.apply_settings()
        for cursor in self.cursors.of.values():
            if isinstance(cursor.current, RaceButton):
                cursor.index = 0

    def _reload(self) -> None:
        self._settle()
        self.app.flow.rehearsal.drop()
        self.layout()

    def _ask_to_start(self) -> None:
        if words := unready_words(self.seats.state):
            answers: list[Answer] = [(_("Start anyway"), self.start), (_("Wait"), None)]
            self.app.push(Dialog(self.app, _("Start without waiting?"), words, answers))
        else:
            self.start()

    def start(self) -> None:
        if len(self.seats.state.entrants) < FEWEST_SEATS:
            self.app.refuse(_("A race needs at least two runners."))
            return
        if self.app.hosting.room:  # It may have opened since the seed was drawn.
            self._seed = self.app.session.new_seed()
        try:
            plan = plan_choice(under_bans(self.app, self.choice), self.seats.state.entrants, self._seed)
        except InputError as error:
            self._explain(error)
            return
        try:
            plan = with_cup(self.app, plan, self.choice, self._cup_length)
        except InputError as error:
            explain(self.app, _("The cup cannot begin"), error)
            return
        self._remember(with_guests=True)
        self.app.flow.start(plan)

    @property
    def is_loading(self) -> bool:
        return True

    def work_ahead(self) -> bool:
        entrants = self.seats.state.entrants
        return len(entrants) >= FEWEST_SEATS and self.app.flow.rehearsal.work_on(self._setup, entrants)

    def close(self) -> None:
        self._map.close()
        self.app.flow.rehearsal.drop()

    def back(self) -> None:
        self._remember()
        self.app.session.rest()
        super().back()

    def _remember(self, *, with_guests: bool = False) -> None:
        """Save the table. A guest becomes a regular only by starting a race."""
        self._close_entries()
        seats = self.app.session.seats
        seats.regulars.keep(each for each in seats.people() if with_guests or each.is_local)
        self.app.settings.regulars = seats.regulars.kept
        self._note_choices()
        self.app.apply_settings()

    def _note_choices(self) -> None:
        self.app.settings.lineup = without_guests(self.seats.state.entrants)
