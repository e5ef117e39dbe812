"""What every lobby has: its seats, and a cursor for each person at this PC."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.i18n import _
from game.modes.words import table_facts
from game.play.seats.devices import MOUSE, Device, Kind
from game.play.seats.requests import FillTable, ShrinkTable
from game.play.seats.seating import Seats
from game.rules.numbers import BOX_SEATS
from game.rules.setup import MOST_SEATS
from game.ui.app import App
from game.ui.audio import Sound
from game.ui.drawing.palette import GOLD, MINT, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.input.typing import TextField
from game.ui.scenes.lobby.cursors import Cursors
from game.ui.scenes.lobby.seat_panel import SeatPanel
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import LivelyMenu
from game.ui.widgets.name_entry import entry_hints
from game.ui.widgets.refusals import refuse_a_fifth
from game.ui.widgets.widget import Button, Widget


@dataclass(eq=False)
class _TallButton(Button):
    """A button of the narrow column beside the seats, with the marks of the `seats` that it is about."""

    seats: range

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        box = pen.inset(face, 4).move_to(height=pen.px(96), bottom=face.centery + pen.px(50))
        pen.icon(self.icon, 60, (face.centerx, box.top - pen.px(40)))
        pen.label(self.label, box, 24, ink, floor=16)
        for number, seat in enumerate(self.seats):
            across, down = 34 * (number % 2) - 17, 20 + 34 * (number // 2)
            pen.icon(f"seat-{seat + 1}", 30, (face.centerx + pen.px(across), box.bottom + pen.px(down)))


class SeatingScene(LivelyMenu):
    def __init__(self, app: App, seats: Seats, leader: Device) -> None:
        super().__init__(app)
        self.seats, self._seating = seats, seats.state
        self.panels = [SeatPanel(app, seats, seat, self.layout) for seat in range(MOST_SEATS)]
        self.cursors = Cursors(app, seats, self.panels, leader)
        self._shows_eight = False
        """It stays so as seats empty, so that nothing moves under a cursor."""

    @property
    def _shown(self) -> list[SeatPanel]:
        return self.panels[: MOST_SEATS if self._shows_eight else BOX_SEATS]

    @property
    def _can_grow(self) -> bool:
        """Whether the column of sizes is there. A guest needs it only to reach a fifth seat by mouse."""
        seating = self._seating
        if self.seats.is_host:
            return seating.is_lobby and not seating.is_fixed
        return not any(seating.seats[BOX_SEATS:]) and self.seats.next_free(MOUSE) == BOX_SEATS

    def _widgets(self, device: Device) -> list[Widget]:
        """The controls that this device may work."""
        panels = (panel for panel in self._shown if self.cursors.may_edit(device, panel.seat))
        return [*self._size_buttons(device), *(each for panel in panels for each in panel.widgets(device))]

    def _size_buttons(self, device: Device) -> list[Widget]:
        """The column beside the seats. A second press on More seats falls on the button that fills them."""
        if not self._can_grow:
            return []
        column, more = self.metrics.rect(1748, 136, 112, 610), range(BOX_SEATS, MOST_SEATS)
        if not self._shows_eight:
            return [_TallButton(column, _("More seats"), self._grow, more, colour=WELL, icon="plus")]
        upper, lower = self.metrics.grid(column, 1, 2, 14)
        can_shrink = self.seats.allows(device, ShrinkTable()) or not any(self._seating.seats[BOX_SEATS:])
        shrink = partial(self._shrink, device) if can_shrink else None
        buttons = [_TallButton(lower, _("Four seats"), shrink, range(BOX_SEATS), colour=WELL, icon="undo")]
        if self.seats.is_host:
            fill = partial(self.seats.request, device, FillTable()) if None in self._seating.seats else None
            buttons.insert(0, _TallButton(upper, _("Fill with rivals"), fill, more, colour=WELL, icon="bot"))
        return [*buttons]

    def _grow(self) -> None:
        self._shows_eight = True
        self.layout()

    def _shrink(self, device: Device) -> None:
        # People may move to other panels.
        self._close_entries()
        self.seats.request(device, ShrinkTable())
        self._shows_eight = False
        self.layout()

    def _place_panels(self) -> None:
        self._shows_eight = any(self._seating.seats[BOX_SEATS:]) or (self._shows_eight and self._can_grow)
        area = self.metrics.rect(60, 136, 1674 if self._can_grow else 1800, 610)
        gap = 14 if self._can_grow or self._shows_eight else 24
        cells = self.metrics.grid(area, BOX_SEATS, 1 + self._shows_eight, gap)
        for panel in self.panels:
            panel.rect = cells[panel.seat] if panel.seat < len(cells) else Rect(0, 0, 0, 0)
            panel.is_low = self._shows_eight

    def layout(self) -> None:
        self._seating = self.seats.state
        self._place_panels()
        for panel in self.panels:
            panel.follow()
        self.cursors.place(self._widgets)
        self.focus = self.cursors.of[self.cursors.leader]

    def hints(self) -> list[Hint]:
        device = self.app.devices.last
        if any(panel.namer == device for panel in self.panels):
            return entry_hints(device)
        if device not in self.cursors.of:
            return [(Command.CONFIRM, _("Join"))]
        goes_back = device == self.cursors.leader or self._listing_under(device)
        return [(Command.CONFIRM, _("Choose")), (Command.BACK, _("Back") if goes_back else _("Leave"))]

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
        """Act on a press that no control took. Esc goes back, and a pad's Start to the Start button."""
        cursor, held = self.cursors.of.get(device), self.seats.state.held_by(device)
        if command is Command.MENU and device.kind is Kind.KEYS:
            self._leave(self.back)
        elif cursor is None:
            if command in (Command.CONFIRM, Command.MENU):
                self._join(device)
        elif command is Command.MENU:
            cursor.move_to(self._main_button(device))
        elif command is Command.BACK and (listing := self._listing_under(device)):
            self._leave(partial(listing.show_regulars, device, None))
        elif command is Command.BACK:
            is_leaving = held and device != self.cursors.leader
            self._leave(partial(self.panels[held[-1]].leave, device) if is_leaving else self.back)

    def _main_button(self, device: Device) -> Widget:
        """What a pad's Start goes to."""
        return self.cursors.of[device].widgets[0]

    def _listing_under(self, device: Device) -> SeatPanel | None:
        """The panel whose list of regulars the device's cursor is in."""
        cursor = self.cursors.of.get(device)
        listing = (panel for panel in self._shown if panel.regulars_page is not None)
        return next((each for each in listing if cursor and each.rect.contains(cursor.current.rect)), None)

    def _leave(self, how: Callable[[], None]) -> None:
        self.app.audio.play(Sound.BACK)
        how()

    def _join(self, device: Device) -> None:
        if (seat := self.seats.next_free(device)) is not None:
            self.panels[seat].sit(device)
        elif self.seats.lacks_room(device):
            refuse_a_fifth(self.app)
        else:
            self.app.refuse(_("All the seats are taken."))

    def pad_lost(self, device: Device) -> None:
        if self.seats.state.held_by(device):
            self.app.toast(_("A gamepad was unplugged. Any free device can take its seat with a press."))
        for panel in self.panels:
            if panel.entry and panel.namer == device:
                panel.close_entry(panel.entry.words)
        self.layout()

    def _close_entries(self) -> None:
        for panel in self.panels:
            if panel.entry:
                panel.close_entry(panel.entry.words)
            panel.regulars_page = None

    def draw(self, pen: Pen) -> None:
        self.draw_frame(pen)
        for panel in self._shown:
            panel.paint(pen)
        self.cursors.draw(pen, hidden=[panel.namer for panel in self.panels])
        self._draw_invitation(pen)
        facts = " · ".join(table_facts(self.seats.state))
        pen.write(facts, pen.rect(60, 1008, 640, 64), 28, GOLD, floor=18)

    def _draw_invitation(self, pen: Pen) -> None:
        """The buttons that would join, of the devices that have not."""
        devices = self.app.devices
        free = [device for device in devices.connected if device not in self.cursors.of]
        if not free or self.seats.next_free(free[0]) is None:
            return
        box = pen.rect(1500, 34, 360, 42)
        pen.write(_("Friends, press to join"), box, 26, MINT, floor=18, align="right")
        glyphs = (devices.prompt_glyph(device, Command.CONFIRM, pen.px(40)) for device in free)
        right = box.right
        for glyph in filter(None, dict.fromkeys(glyphs)):
            right = pen.place(glyph, topright=(right, box.bottom)).left - pen.px(10)

    def update(self, dt: float) -> None:
        if self.seats.state is not self._seating:
            self.layout()
        if not self.still:
            for panel in self.panels:
                panel.update(dt)
