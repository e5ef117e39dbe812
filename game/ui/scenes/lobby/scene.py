"""The lobby: four seats, the race, and the button that starts it."""

from collections.abc import Callable
from itertools import dropwhile
from pathlib import Path

from pygame import Surface

from game.courses.library import find_course
from game.courses.setups import setup_name
from game.errors import InputError
from game.i18n import N_, _
from game.play.devices import Device, Kind
from game.play.roster import Roster
from game.rules.setup import FEWEST_SEATS, MOST_SEATS
from game.ui import text
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.input.intents import Command, Intent
from game.ui.input.typing import TextField
from game.ui.palette import GOLD, MINT, WELL
from game.ui.scenes.lobby.cup_choice import cup_button, first_race_tags
from game.ui.scenes.lobby.cursors import Cursors
from game.ui.scenes.lobby.race_button import RaceButton
from game.ui.scenes.lobby.race_choice import RaceChoice
from game.ui.scenes.lobby.seat_panel import SeatPanel
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button, Widget


class LobbyScene(MenuScene):
    heading = N_("Who is racing?")

    def __init__(self, app: App, host: Device) -> None:
        super().__init__(app)
        self.roster = Roster(app.settings.lineup, host, [*app.devices.connected, *app.flow.rooms.devices])
        self.panels = [SeatPanel(app, self.roster, seat, self.layout) for seat in range(MOST_SEATS)]
        self.cursors = Cursors(app, self.roster, self.panels)
        self.choice = RaceChoice.from_json(app.settings.last_race)
        self._seed = app.flow.new_seed()
        self._setup = self.choice.build(self._seed)
        self._room_changes = 0
        self._show_guests()

    def _show_guests(self) -> None:
        self.app.flow.rooms.show_lobby(self.roster, self._setup)

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion

    def layout(self) -> None:
        self.cursors.place(self._widgets)
        self.focus = self.cursors.of[self.roster.host]

    def _widgets(self, device: Device) -> list[Widget]:
        rect, surprise = self.metrics.rect, self.choice.is_surprise
        seats = [panel for panel in self.panels if self.roster.may_edit(device, panel.seat)]
        return [
            Button(rect(1428, 856, 432, 144), _("Start"), self.start, colour=GOLD, size=72),
            RaceButton(
                rect(60, 768, 1344, 232),
                setup_name(self._setup.id),
                self._browse,
                None if surprise else self._setup,
                colour=WELL,
            ),
            cup_button(self.app, rect(1428, 768, 432, 76)),
            *(widget for panel in seats for widget in panel.widgets(device)),
            self._room_button(),
            self.back_button(),
        ]

    def _room_button(self) -> Widget:
        label = _("Phones and friends") if self.app.flow.rooms.room else _("Play on phones")
        return Button(self.metrics.rect(280, 46, 370, 70), label, self.app.flow.room, size=28, icon="phone")

    def hints(self) -> list[Hint]:
        device = self.app.devices.last
        if any(panel.namer == device for panel in self.panels):
            if device.kind is Kind.KEYS:
                return [(Command.MENU, _("Cancel"))]
            return [(Command.PASS, _("Done")), (Command.BACK, _("Delete"))]
        if device not in self.cursors.of:
            return [(Command.CONFIRM, _("Join"))]
        return [
            (Command.CONFIRM, _("Choose")),
            (Command.BACK, _("Back") if device == self.roster.host else _("Leave")),
        ]

    @property
    def text_field(self) -> TextField | None:
        for panel in self.panels:
            if panel.entry and panel.namer and panel.namer.kind is not Kind.PAD:
                return panel.entry.text_field(panel.namer)
        return None

    def handle(self, intent: Intent) -> None:
        position = intent.position
        for panel in self.panels:
            if panel.entry and (
                panel.rect.collidepoint(position) if position else panel.namer == intent.device
            ):
                panel.entry.handle(intent)
                return
        if not self.cursors.handle(intent):
            self._obey(intent.device, intent.command)

    def _obey(self, device: Device, command: Command) -> None:
        """Esc is the keyboard's way back. A pad's Start goes to the Start button."""
        cursor, held = self.cursors.of.get(device), self.roster.held_by(device)
        if command is Command.MENU and device.kind is Kind.KEYS:
            self._leave(self.back)
        elif cursor is None:
            if command in (Command.CONFIRM, Command.MENU):
                self._join(device)
        elif command is Command.MENU:
            cursor.index = 0
        elif command is Command.BACK:
            self._leave(self.panels[held[-1]].leave if held and device != self.roster.host else self.back)

    def _leave(self, how: Callable[[], None]) -> None:
        self.app.audio.play(Sound.BACK)
        how()

    def _join(self, device: Device) -> None:
        if (seat := self.roster.next_free) is None:
            self._refuse(_("All four seats are taken."))
        else:
            self.panels[seat].sit(device)

    def _refuse(self, reason: str) -> None:
        self.app.audio.play(Sound.REFUSE)
        self.app.toast(reason)

    def pad_lost(self, device: Device) -> None:
        if self.roster.held_by(device):
            self.app.toast(_("A gamepad was unplugged. Any free device can take its seat with a press."))
        self.roster.lose(device)
        for panel in self.panels:
            if panel.entry and panel.namer == device:
                panel.close_entry(panel.entry.words)
        self.layout()

    def file_dropped(self, path: Path) -> bool:
        if not all(
            isinstance(scene, MenuScene) for scene in dropwhile(lambda s: s is not self, self.app.stack)
        ):
            return False  # a race is under way above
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
        self._show_guests()
        while self.app.scene is not self:
            self.app.pop()
        self.layout()
        for cursor in self.cursors.of.values():
            if isinstance(cursor.current, RaceButton):
                cursor.index = 0

    def start(self) -> None:
        if len(self.roster.entrants) < FEWEST_SEATS:
            self._refuse(_("A race needs at least two runners."))
            return
        if self.app.flow.rooms.room:  # It may have opened since the seed was drawn.
            self._seed = self.app.flow.new_seed()
        try:
            setup = self.choice.build(self._seed)
        except InputError as error:
            self._explain(error)
            return
        self._remember()
        tags = first_race_tags(self.app.settings, self.roster.entrants)
        self.app.flow.start_race(setup, self.roster.entrants, self._seed, tags)

    def work_ahead(self) -> bool:
        entrants = self.roster.entrants
        return len(entrants) >= FEWEST_SEATS and self.app.flow.prepare_race(self._setup, entrants)

    def close(self) -> None:
        self.app.flow.rehearsal.drop()

    def back(self) -> None:
        self._remember()
        self.app.flow.rooms.rest()
        super().back()

    def _close_entries(self) -> None:
        for panel in self.panels:
            if panel.entry:
                panel.close_entry(panel.entry.words)

    def _remember(self) -> None:
        self._close_entries()
        self.app.settings.lineup = self.roster.entrants
        self.app.settings.last_race = self.choice.to_json()
        self.app.apply_settings()

    def update(self, dt: float) -> None:
        if (room := self.app.flow.rooms.room) and room.changes != self._room_changes:
            self._room_changes = room.changes
            self.layout()
        if not self.still:
            for panel in self.panels:
                panel.update(dt)

    def draw(self, surface: Surface) -> None:
        self.draw_frame(surface)
        for panel in self.panels:
            panel.paint(surface)
        self.cursors.draw(surface, hidden=[panel.namer for panel in self.panels])
        self._draw_invitation(surface)

    def _draw_invitation(self, surface: Surface) -> None:
        """The buttons that would join, of the devices that have not."""
        metrics, devices = self.metrics, self.app.devices
        free = [device for device in devices.connected if device not in self.cursors.of]
        if not free or self.roster.next_free is None:
            return
        box, px = metrics.rect(1500, 34, 360, 42), metrics.font_px(26)
        text.write(surface, _("Friends, press to join"), box, px, MINT, floor=metrics.px(18), align="right")
        glyphs = (devices.prompt_glyph(device, Command.CONFIRM, metrics.px(40)) for device in free)
        right = box.right
        for glyph in filter(None, dict.fromkeys(glyphs)):
            right = surface.blit(glyph, glyph.get_rect(topright=(right, box.bottom))).left - metrics.px(10)
