"""A guest's lobby: the host's table, at which this PC's people choose their names and runners."""

from contextlib import suppress

from pygame import Rect

from game.courses.library import SHIPPED, find_course
from game.courses.setups import RANDOM, setup_name
from game.i18n import N_, _, ngettext
from game.net.guest.seats import GuestSeats
from game.net.guest.visit import Visit
from game.play.seats.devices import Device
from game.play.seats.seating import Preview
from game.rules import CARDS, COLOURS, Setup
from game.ui.app import App
from game.ui.audio import Music
from game.ui.drawing.palette import CORAL, CREAM, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.lobby.race_button import RaceButton
from game.ui.scenes.lobby.seating import SeatingScene
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import BackButton
from game.ui.widgets.widget import Button, Widget


def _race_button(rect: Rect, preview: Preview) -> RaceButton:
    """The host's race. A course of the host's own comes only as it starts."""
    cards = tuple(CARDS[card] for card in preview.cards if card in CARDS)
    if preview.setup == RANDOM:
        return RaceButton(rect, setup_name(RANDOM), None, (), (), "", colour=WELL)
    with suppress(ValueError):
        if set(preview.courses) <= set(SHIPPED):
            legs = tuple(find_course(course).course for course in preview.courses)
            return RaceButton.of(rect, Setup(preview.setup, legs, cards), None)
    words = _("On a course of the host’s own, which you will see at the start.")
    return RaceButton(rect, setup_name(preview.setup), None, (), cards[: len(COLOURS)], words, colour=WELL)


class GuestLobbyScene(SeatingScene):
    heading = N_("Who is racing?")

    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app, GuestSeats(visit), visit.guests[0].device or app.devices.last)
        self._visit = visit
        self._race: RaceButton | None = None

    @property
    def _is_open(self) -> bool:
        """Whether the seats can be changed. Between races they are only shown."""
        return self.seats.state.is_lobby and self._visit.is_connected

    def layout(self) -> None:
        self.app.audio.music(Music.TITLE)
        visit = self._visit
        if self._is_open and not any(guest.device for guest in visit.guests):
            visit.guests[0].device, visit.changes = self.cursors.leader, visit.changes + 1
        preview = self.seats.state.preview
        self._race = _race_button(self.metrics.rect(60, 768, 1344, 232), preview) if preview else None
        super().layout()

    def _widgets(self, device: Device) -> list[Widget]:
        # Between races a cursor starts on Leave, which asks first, so a second press takes nothing back.
        seats, leave = super()._widgets(device), self.back_button()
        return [*seats, leave] if self.seats.state.is_lobby else [leave, *seats]

    def _main_button(self, device: Device) -> Widget:
        cursor, labels = self.cursors.of[device], (_("I am ready"), _("Not yet"))
        return next((each for each in cursor.widgets if each.label in labels), cursor.current)

    def back_button(self) -> Button:
        return BackButton(self.metrics.rect(60, 46, 200, 70), _("Leave"), self.back, colour=WELL)

    def back(self) -> None:
        answers: list[Answer] = [(_("Stay"), None), (_("Leave"), self.app.flow.title)]
        about = _("The same link or invitation brings you back, for as long as the host is there.")
        self.app.push(Dialog(self.app, _("Leave the table?"), about, answers))

    def hints(self) -> list[Hint]:
        return super().hints() if self._is_open else [(Command.BACK, _("Leave"))]

    def _obey(self, device: Device, command: Command) -> None:
        if self._is_open:
            super()._obey(device, command)
        elif command in (Command.BACK, Command.MENU):
            self._leave(self.back)

    def update(self, dt: float) -> None:
        # Somebody who has had a seat is kept, since the host may come back to that race.
        for guest in self._visit.guests[1:] if self._is_open else ():
            if guest.is_new and guest.state and not (guest.unanswered or guest.can_sit):
                self.app.refuse(_("The table is full."))
                self._visit.dismiss(guest)
        super().update(dt)

    def _status(self) -> str:
        if not self._is_open:
            return self._visit.connection_words or _("The host is choosing what comes next.")
        state = self.seats.state
        own = [state.place_in_race(guest.seat) for guest in self._visit.guests if guest.seat is not None]
        if any(place in own for place in state.unready):
            return _("Say when you are ready.")
        if own:
            is_short = state.is_fixed and not state.is_ready
            return _("Waiting for more people.") if is_short else _("Waiting for the host to start.")
        if self._visit.guests[0].can_sit:
            return _("You will watch, unless you take a seat.")
        return _("The table is full, so you will watch.")

    def draw_frame(self, pen: Pen) -> None:
        super().draw_frame(pen)
        race, state = self._race, self.seats.state
        board = pen.board(pen.rect(1428, 768, 432, 232) if race else pen.rect(60, 768, 1800, 232))
        words, watchers = self._status(), state.watchers if state.seats else 0
        if watchers:
            words += "\n" + ngettext("{count} is watching.", "{count} are watching.", watchers).format(
                count=watchers
            )
        colour = CORAL if self._visit.connection_words else CREAM
        pen.label(words, pen.inset(board, 24, 14), 34 if race else 44, colour, floor=20)
        if race:
            race.draw(pen, False)
