"""The lobby. Every device that has joined has a cursor of its own, so that all get ready at once."""

import secrets
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Surface

from game.courses.library import find_course
from game.courses.setups import setup_name
from game.errors import InputError
from game.i18n import N_, _
from game.rules import Setup
from game.rules.setup import FEWEST_SEATS
from game.ui import draw, text
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.audio import Sound
from game.ui.input.intents import MOUSE, Command, Device, Intent, Kind
from game.ui.metrics import Metrics, grid
from game.ui.palette import GOLD, MINT, WELL
from game.ui.scenes.lobby.previews import courses_of, draw_courses, route
from game.ui.scenes.lobby.race_choice import RaceChoice
from game.ui.scenes.lobby.seat_panel import SeatPanel
from game.ui.scenes.lobby.seating import SEATS, Seating
from game.ui.scenes.lobby.setups import SURPRISE, SetupsScene
from game.ui.widgets.card import draw_card_tile
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.focus import Focus
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import RADIUS, Button, Widget


@dataclass(eq=False)
class _RaceButton(Button):
    setup: Setup | None
    """None for a surprise."""

    def draw(self, surface: Surface, metrics: Metrics, focused: bool) -> None:
        face, ink = self.draw_key(surface, metrics, focused)
        draw_courses(
            surface,
            metrics,
            metrics.part(face, 14, 14, 350, 190),
            courses_of(self.setup) if self.setup else [],
        )
        text.write(
            surface, self.label, metrics.part(face, 386, 6, 600, 62), metrics.font_px(42), GOLD, heavy=True
        )
        change = metrics.part(face, 990, 6, 330, 62)
        text.write(surface, _("Change [arrow-right]"), change, metrics.font_px(28), ink, align="right")
        if self.setup is None:
            text.write(surface, _(SURPRISE), metrics.part(face, 386, 70, 934, 130), metrics.font_px(30), ink)
            return
        caption = metrics.part(face, 386, 64, 934, 42)
        text.write(surface, route(self.setup), caption, metrics.font_px(28), ink, floor=metrics.px(20))
        tiles = grid(metrics.part(face, 386, 114, 934, 90), len(self.setup.cards), 1, metrics.px(8))
        for tile, card in zip(tiles, self.setup.cards, strict=True):
            draw_card_tile(surface, metrics, tile, card)


class LobbyScene(MenuScene):
    heading = N_("Who is racing?")

    def __init__(self, app: App, host: Device) -> None:
        super().__init__(app)
        self.seating = Seating(app.settings.lineup, host, app.devices.connected)
        self.panels = [SeatPanel(app, self.seating, seat, self.layout) for seat in range(SEATS)]
        self.cursors = {host: self.focus}
        self.choice = RaceChoice.from_json(app.settings.last_race)
        self._setup = self.choice.build()

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion

    @property
    def _is_shared(self) -> bool:
        """Whether anyone but the host has joined. Until then, the mouse moves the host's cursor."""
        return any(self.seating.held_by(device) for device in self.cursors if device != self.seating.host)

    def layout(self) -> None:
        """The host and the mouse always have a cursor. Any other device has one while it holds a seat."""
        seating, cursors = self.seating, {}
        for device in self.app.devices.connected:
            if device in (seating.host, MOUSE) or seating.held_by(device):
                cursor = cursors[device] = self.cursors.get(device) or Focus(self.app.audio)
                cursor.place(self._widgets(device))
                if device not in (*self.cursors, MOUSE):
                    own = self.panels[seating.held_by(device)[0]].rect
                    cursor.move_to(next(widget for widget in cursor.widgets if own.contains(widget.rect)))
        self.cursors = cursors
        self.focus = cursors[seating.host]

    def _widgets(self, device: Device) -> list[Widget]:
        rect, surprise = self.metrics.rect, self.choice.is_surprise
        seats = [panel for panel in self.panels if self.seating.may_edit(device, panel.seat)]
        return [
            Button(rect(1428, 768, 432, 232), _("Start"), self.start, colour=GOLD, size=72),
            _RaceButton(
                rect(60, 768, 1344, 232),
                setup_name(self._setup.id),
                self._browse,
                None if surprise else self._setup,
                colour=WELL,
            ),
            *(widget for panel in seats for widget in panel.widgets(device)),
            self.back_button(),
        ]

    def hints(self) -> list[Hint]:
        device = self.app.devices.last
        if any(panel.namer == device for panel in self.panels):
            return (
                [(Command.MENU, _("Cancel"))]
                if device.kind is Kind.KEYS
                else [(Command.PASS, _("Done")), (Command.BACK, _("Delete"))]
            )
        if device not in self.cursors:
            return [(Command.CONFIRM, _("Join"))]
        return [
            (Command.CONFIRM, _("Choose")),
            (Command.BACK, _("Back") if device == self.seating.host else _("Leave")),
        ]

    def intercept(self, event: pygame.Event) -> bool:
        for panel in self.panels:
            if panel.entry and panel.namer and panel.namer.kind is not Kind.PAD:
                return panel.entry.intercept(event)
        return False

    def handle(self, intent: Intent) -> None:
        device, command = intent.device, intent.command
        for panel in self.panels:
            aimed = panel.rect.collidepoint(intent.position) if intent.position else panel.namer == device
            if panel.entry and aimed:
                panel.entry.handle(intent)
                return
        if device in self.cursors and self.cursors[device].handle(intent):
            if device == MOUSE and not self._is_shared:
                self.focus.index = self.cursors[MOUSE].index
            return
        held = self.seating.held_by(device)
        if command is Command.MENU and device.kind is Kind.PAD and device in self.cursors:
            self.cursors[device].index = 0
        elif command is Command.BACK and held and device != self.seating.host:
            self.app.audio.play(Sound.BACK)
            self.panels[held[-1]].leave()
        elif (
            (command is Command.MENU
            and device.kind is Kind.KEYS)
            or (command is Command.BACK and device in self.cursors)
        ):
            self.app.audio.play(Sound.BACK)
            self.back()
        elif device not in self.cursors and command in (Command.CONFIRM, Command.MENU):
            self._join(device)

    def _join(self, device: Device) -> None:
        if (seat := self.seating.next_free) is None:
            self._refuse(_("All four seats are taken."))
        else:
            self.panels[seat].sit(device)

    def _refuse(self, reason: str) -> None:
        self.app.audio.play(Sound.REFUSE)
        self.app.toast(reason)

    def pad_lost(self, device: Device) -> None:
        if self.seating.held_by(device):
            self.app.toast(_("A gamepad was unplugged. Any free device can take its seat with a press."))
        self.seating.lose(device)
        for panel in self.panels:
            if panel.entry and panel.namer == device:
                panel.close_entry(panel.entry.words)
        self.layout()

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
        self.app.push(SetupsScene(self.app, self.choice, self._choose))

    def _choose(self, choice: RaceChoice) -> None:
        try:
            self.choice, self._setup = choice, choice.build()
        except InputError as error:
            self._explain(error)
            return
        while self.app.scene is not self:
            self.app.pop()
        self.layout()
        for cursor in self.cursors.values():
            if isinstance(cursor.current, _RaceButton):
                cursor.index = 0

    def start(self) -> None:
        # The race scene is the heaviest import of all, and itself leads back to the lobby.
        from game.ui.scenes.race import start_race

        if len(self.seating.entrants) < FEWEST_SEATS:
            self._refuse(_("A race needs at least two runners."))
            return
        seed = secrets.randbelow(2**32)
        try:
            setup = self.choice.build(seed)
        except InputError as error:
            self._explain(error)
            return
        self._remember()
        start_race(self.app, setup, self.seating.entrants, seed)

    def back(self) -> None:
        self._remember()
        super().back()

    def _remember(self) -> None:
        for panel in self.panels:
            if panel.entry:
                panel.close_entry(panel.entry.words)
        self.app.settings.lineup = self.seating.entrants
        self.app.settings.last_race = self.choice.to_json()
        self.app.apply_settings()

    def update(self, dt: float) -> None:
        if not self.still:
            for panel in self.panels:
                panel.update(dt)

    def draw(self, surface: Surface) -> None:
        metrics = self.metrics
        self.draw_frame(surface)
        for panel in self.panels:
            panel.paint(surface)
        naming = [panel.namer for panel in self.panels]
        shown = [
            device
            for device in self.cursors
            if device not in naming and (device == self.seating.host or self.seating.held_by(device))
        ]
        in_focus = [self.cursors[device].current.rect for device in shown]
        # The mouse may work every control, so its widgets are the whole screen.
        for widget in self.cursors[MOUSE].widgets:
            widget.draw(surface, metrics, widget.rect in in_focus)
        for index, (device, rect) in enumerate(zip(shown, in_focus, strict=True)):
            self._draw_cursor(surface, device, rect, in_focus[:index].count(rect))
        self._draw_invitation(surface)

    def _draw_cursor(self, surface: Surface, device: Device, rect: pygame.Rect, sharing: int) -> None:
        metrics, held = self.metrics, self.seating.held_by(device)
        if not (self._is_shared and held):
            draw.focus_ring(surface, rect, metrics.px(RADIUS), metrics.px(5))
            return
        draw.focus_ring(surface, rect, metrics.px(RADIUS), metrics.px(5), self.panels[held[0]].colour)
        badge = icon(f"seat-{self.seating.place_in_race(held[0]) + 1}", metrics.px(44))
        draw.centred(surface, badge, (rect.right - metrics.px(14 + 46 * sharing), rect.top + metrics.px(4)))

    def _draw_invitation(self, surface: Surface) -> None:
        """The buttons that would join, of the devices that have not."""
        metrics, devices = self.metrics, self.app.devices
        free = [device for device in devices.connected if device not in self.cursors]
        glyphs = dict.fromkeys(
            devices.prompt_glyph(device, Command.CONFIRM, metrics.px(40)) for device in free
        )
        if free and self.seating.next_free is not None:
            text.write(
                surface,
                _("Friends, press to join"),
                metrics.rect(1500, 34, 360, 42),
                metrics.font_px(26),
                MINT,
                floor=metrics.px(18),
                heavy=True,
                align="right",
            )
            right, top = metrics.rect(1500, 80, 360, 40).topright
            for glyph in filter(None, glyphs):
                right = surface.blit(glyph, glyph.get_rect(topright=(right, top))).left - metrics.px(10)
