"""The lobby: its seats, the race, and the button that starts it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from game.courses.library import find_course
from game.errors import InputError
from game.i18n import N_, _
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import choice_json, remembered_choice
from game.modes.results import known_people
from game.play.plan import RacePlan
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant
from game.play.seats.lobby import Arranger, usual_lobby, without_guests
from game.play.seats.seating import Seating
from game.play.seats.words import unready_words
from game.rules import Setup
from game.rules.setup import FEWEST_SEATS
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD
from game.ui.scenes.lobby.chosen_map import ChosenMap
from game.ui.scenes.lobby.cup_choice import cup_button, lobby_preview, with_cup
from game.ui.scenes.lobby.race_button import RaceButton
from game.ui.scenes.lobby.seating import SeatingScene
from game.ui.settings import ONE_RACE
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.refusals import room_label
from game.ui.widgets.widget import Button, Widget


class LobbyScene(SeatingScene):
    heading = N_("Who is racing?")
    races_the_choice = True
    """False where the race is fixed, and `choice` is only the last one that the player made."""

    def __init__(self, app: App, opener: Device) -> None:
        self.choice = remembered_choice(app.settings.last_race)
        self._seed = app.session.new_seed()
        self._setup = self._first_setup()
        # The line-up comes first, since hats are put on there.
        remembered = [*app.settings.lineup, *app.settings.regulars]
        app.session.seats.regulars.kept = known_people(app.progress.sync(), remembered)
        app.session.open_lobby(*self._lobby(app.session.seats.with_guests(app.settings.lineup), opener))
        super().__init__(app, app.session.seats, opener)
        self._map = ChosenMap(self, self._reload)
        self._map.follow(self.choice.map_name if self.races_the_choice else None)

    def _lobby(self, lineup: Sequence[Entrant], opener: Device) -> tuple[Seating, Arranger | None]:
        return usual_lobby(lineup, opener), None

    def _first_setup(self) -> Setup:
        return self.choice.build(self._seed)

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
        rect = self.metrics.rect
        return [
            Button(rect(1428, 856, 432, 144), _("Start"), self._ask_to_start, colour=GOLD, size=72),
            RaceButton.of(rect(60, 768, 1344, 232), self._setup, self._browse),
            cup_button(self.app, rect(1428, 768, 432, 76), self.choice, self._choose),
        ]

    def _room_button(self) -> Widget:
        label = room_label(self.app)
        return Button(self.metrics.rect(280, 46, 370, 70), label, self.app.flow.room, size=28, icon="phone")

    def file_dropped(self, path: Path) -> bool:
        try:
            self._choose(self.choice.on_course(find_course(str(path)).path))
        except InputError as error:
            self._explain(error)
        return True

    def _explain(self, error: InputError) -> None:
        self.app.audio.play(Sound.REFUSE)
        self.app.push(
            Dialog(self.app, _("That course cannot be raced"), text.quote(str(error)), [(_("Close"), None)])
        )

    def _browse(self) -> None:
        self.app.flow.setups(self.choice, self._choose)

    def _choose(self, choice: RaceChoice) -> None:
        try:
            self.choice, self._setup = choice, choice.build(self._seed)
        except InputError as error:
            self._explain(error)
            return
        self._map.follow(choice.map_name)
        while self.app.scene is not self:
            self.app.pop()
        self.layout()
        for cursor in self.cursors.of.values():
            if isinstance(cursor.current, RaceButton):
                cursor.index = 0

    def _reload(self) -> None:
        with suppress(InputError):  # It has been saved again already, which the next look will find.
            self._setup = self.choice.build(self._seed)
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
            plan = RacePlan(self.choice.build(self._seed), self.seats.state.entrants, self._seed)
            plan = with_cup(self.app.settings, plan, self.choice, self._cup_length)
        except InputError as error:
            self._explain(error)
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
        self.app.settings.last_race = choice_json(self.choice)
