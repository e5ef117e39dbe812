"""The lobby's cursors: one for each device, so that everyone gets ready at once."""

from collections.abc import Callable, Collection, Sequence

from pygame import Rect

from game.play.seats.devices import MOUSE, Device
from game.play.seats.seating import Seats
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Intent
from game.ui.scenes.lobby.seat_panel import SeatPanel
from game.ui.widgets.focus import Focus, draw_focus
from game.ui.widgets.widget import Widget


class Cursors:
    """The `leader`, who opened the lobby, and the mouse always have a cursor. Others do while seated."""

    def __init__(self, app: App, seats: Seats, panels: Sequence[SeatPanel], leader: Device) -> None:
        self._app, self._seats, self._panels, self.leader = app, seats, panels, leader
        self.of: dict[Device, Focus] = {}
        self._held: dict[Device, list[int]] = {}
        self._areas: list[Rect] = []
        """Where the panels were when the cursors were last placed."""

    @property
    def _has_company(self) -> bool:
        return any(held for device, held in self._held.items() if device != self.leader)

    def may_edit(self, device: Device, seat: int) -> bool:
        entrant = self._panels[seat].entrant
        return device in (self.leader, MOUSE) or entrant is None or entrant.device in (None, device)

    def place(self, widgets_for: Callable[[Device], list[Widget]]) -> None:
        """Give each cursor its controls. A newcomer's starts in its own seat."""
        before, self.of, connected = self.of, {}, self._app.devices.connected
        earlier, self._held = self._held, {device: self._seats.state.held_by(device) for device in connected}
        if self.leader not in connected:
            self.leader = MOUSE
        if self.leader == MOUSE and not self._held[MOUSE]:
            self.leader = next(
                (each for each, held in self._held.items() if held and before and not earlier.get(each)),
                MOUSE,
            )
        for device, held in self._held.items():
            if held or device in (self.leader, MOUSE):
                cursor = self.of[device] = before.get(device) or Focus(self._app.audio)
                self._give(cursor, widgets_for(device))
                is_new = device not in before or not (self._seats.is_host or earlier.get(device))
                if before and held and is_new:
                    _move_into(cursor, self._panels[held[0]].rect)
        for panel in self._panels:
            if panel.calls and panel.calls in self.of:
                _move_into(self.of[panel.calls], panel.rect)
            panel.calls = None
        self._areas = [panel.rect for panel in self._panels]

    def _give(self, cursor: Focus, widgets: list[Widget]) -> None:
        """A cursor stays where it is, or if its panel has moved, goes with it."""
        was_at = cursor.current.rect if cursor.widgets else Rect(0, 0, 0, 0)
        seat, before = was_at.collidelist(self._areas), cursor.widgets
        cursor.place(widgets)
        if seat >= 0 and (area := self._panels[seat].rect) != self._areas[seat]:
            number = [each.rect for each in before if self._areas[seat].colliderect(each.rect)].index(was_at)
            nearest = [each for each in widgets if area.contains(each.rect)][: number + 1][::-1]
        else:
            nearest = was_at.collideobjectsall(widgets, key=lambda each: each.rect)
        cursor.move_to(next(iter(nearest), cursor.current))

    def handle(self, intent: Intent) -> bool:
        cursor = self.of.get(intent.device)
        if cursor is None:
            return False
        # Someone who plays alone may change hands, and should see one cursor.
        if intent.position and not self._has_company and (widget := cursor.under(intent.position)):
            _move_into(self.of[self.leader], widget.rect)
        return cursor.handle(intent)

    def draw(self, pen: Pen, hidden: Collection[Device | None]) -> None:
        seating = self._seats.state
        naming = [panel.rect for panel in self._panels if panel.entry]
        places = {
            device: cursor.current.rect
            for device, cursor in self.of.items()
            if device not in hidden
            and cursor.current.rect.collidelist(naming) < 0
            and (device == self.leader or seating.held_by(device))
        }
        # The mouse may work every control, so its widgets are the whole screen.
        for widget in self.of[MOUSE].widgets:
            widget.draw(pen, widget.rect in places.values())
        for index, (device, rect) in enumerate(places.items()):
            held = seating.held_by(device)
            if not (held and self._has_company):
                draw_focus(pen, self.of[device].current)
                continue
            draw_focus(pen, self.of[device].current, self._panels[held[0]].colour)
            badge = icon(f"seat-{seating.place_in_race(held[0]) + 1}", pen.px(44))
            sharing = list(places.values())[:index].count(rect)
            pen.centred(badge, (rect.right - pen.px(14 + 46 * sharing), rect.top))


def _move_into(cursor: Focus, area: Rect) -> None:
    cursor.move_to(next((widget for widget in cursor.widgets if area.contains(widget.rect)), cursor.current))
