"""A guest's lobby: the host's table, at which this PC's people choose their names and runners."""

from dataclasses import dataclass

from game.i18n import N_, _, ngettext
from game.modes.custom.preview import (
    minutes_words,
    preview_lines,
    race_title,
    shipped_legs,
    title_and_minutes,
)
from game.net.guest.seats import GuestSeats
from game.net.guest.visit import Visit
from game.play.seats.devices import Device
from game.play.seats.seating import Preview
from game.play.words.cards import card_name, card_text
from game.ui.app import App
from game.ui.audio import Music
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MINT, OUTLINE, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.lobby.draft import DraftScene
from game.ui.scenes.lobby.seating import SeatingScene
from game.ui.widgets.card import draw_card_tile
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import BackButton, MenuScene
from game.ui.widgets.previews import RANDOM_RACE_WORDS, legs_words
from game.ui.widgets.race_sheet import draw_race_picture, draw_race_sheet
from game.ui.widgets.widget import Button, Widget


@dataclass(eq=False)
class _RaceStrip(Button):
    """The host's race, whose `label` is its name. A course of the host's own comes only as it starts."""

    preview: Preview
    length: str

    def draw(self, pen: Pen, focused: bool) -> None:
        (face, ink), preview = self.draw_key(pen, focused), self.preview
        legs, cards = shipped_legs(preview), preview.known_cards
        draw_race_picture(pen, pen.part(face, 14, 14, 300, 190), preview, legs)
        pen.write(self.label, pen.part(face, 332, 4, 680, 56), 42, GOLD, floor=0, heavy=True)
        pen.write(
            _("Read it all [arrow-right]"), pen.part(face, 1020, 4, 306, 56), 28, ink, floor=20, align="right"
        )
        for cell, card in zip(pen.grid(pen.part(face, 1020, 66, 310, 138), 4, 2, 6), cards, strict=False):
            draw_card_tile(pen, cell, card)
        where = legs_words(legs) if legs else _("A course of the host’s own") if preview.courses else ""
        caption = " · ".join(filter(None, [where, self.length]))
        pen.write(caption, pen.part(face, 332, 58, 680, 40), 26, ink, floor=0)
        own = [f"{card_name(card)}: {card_text(card)}" for card in cards if card.is_own]
        words, box = "  ".join(preview_lines(preview) + own), pen.part(face, 332, 100, 680, 108)
        if not pen.fits(words, box, 26, 20):
            words = _("Much differs from the box. Read it all before you are ready.")
        pen.write(words or _(RANDOM_RACE_WORDS) * (not cards), box, 26, MINT, floor=20, valign="top")


class _RaceSheetScene(MenuScene):
    """The host's race in full. It closes when the host turns to something else."""

    def __init__(self, app: App, seats: GuestSeats) -> None:
        super().__init__(app)
        self._seats = seats

    def hints(self) -> list[Hint]:
        return [(Command.BACK, _("Back"))]

    def update(self, dt: float) -> None:
        if self._seats.state.draft or not self._seats.state.preview:
            self.app.pop()

    def paint(self, pen: Pen) -> None:
        if preview := self._seats.state.preview:
            title = title_and_minutes(preview, self._seats.state.entrants)
            pen.label(title, pen.rect(290, 34, 1340, 94), 52, GOLD, floor=20, outline=OUTLINE)
            draw_race_sheet(pen, pen.rect(60, 140, 1800, 860), preview)


class GuestLobbyScene(SeatingScene):
    heading = N_("Who is racing?")

    def __init__(self, app: App, visit: Visit) -> None:
        self._hosts_seats = GuestSeats(visit)
        super().__init__(app, self._hosts_seats, visit.guests[0].device or app.devices.last)
        self._visit = visit
        self._has_shown_draft = False

    @property
    def _is_open(self) -> bool:
        """Whether the seats can be changed. Between races they are only shown."""
        return self.seats.state.is_lobby and self._visit.is_connected

    def layout(self) -> None:
        self.app.audio.music(Music.TITLE)
        visit = self._visit
        if self._is_open and not any(guest.device for guest in visit.guests):
            visit.guests[0].device, visit.changes = self.cursors.leader, visit.changes + 1
        super().layout()

    def _widgets(self, device: Device) -> list[Widget]:
        # Between races a cursor starts on Leave, which asks first, so a second press takes nothing back.
        seats, leave = super()._widgets(device), self.back_button()
        race = self._race_widgets()
        return [*seats, *race, leave] if self.seats.state.is_lobby else [leave, *seats, *race]

    def _race_widgets(self) -> list[Widget]:
        state, rect = self.seats.state, self.metrics.rect(60, 768, 1344, 232)
        if state.draft:
            return [Button(rect, _("Back to the draft"), self._show_draft, colour=MINT, size=48)]
        if (preview := state.preview) is None:
            return []
        title, length = race_title(preview.setup, preview.name), minutes_words(preview, state.entrants)
        return [_RaceStrip(rect, title, self._show_race, preview, length, colour=WELL)]

    def _show_race(self) -> None:
        self.app.push(_RaceSheetScene(self.app, self._hosts_seats))

    def _show_draft(self) -> None:
        self._close_entries()
        self.app.push(DraftScene(self.app, self.seats))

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
        # It opens by itself as it begins, and on the turn of anybody here.
        state = self.seats.state
        has_shown, self._has_shown_draft = self._has_shown_draft, state.draft is not None
        is_awaited = self._is_open and state.drafter in self._hosts_seats.own
        if state.draft and (is_awaited or not has_shown):
            self._show_draft()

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
        state = self.seats.state
        race = state.preview or state.draft
        board = pen.board(pen.rect(1428, 768, 432, 232) if race else pen.rect(60, 768, 1800, 232))
        words, watchers = self._status(), state.watchers if state.seats else 0
        if watchers:
            words += "\n" + ngettext("{count} is watching.", "{count} are watching.", watchers).format(
                count=watchers
            )
        colour = CORAL if self._visit.connection_words else CREAM
        pen.label(words, pen.inset(board, 24, 14), 34 if race else 44, colour, floor=20)
