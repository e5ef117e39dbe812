"""In a race: move a person's seat to another device, or lend it to a bot."""

from functools import partial

from pygame import Rect, Surface

from game.i18n import N_, _
from game.play.words import seat_mark
from game.ui import text
from game.ui.app import App
from game.ui.art.runners import runner_portrait
from game.ui.palette import MUTED, SEATS
from game.ui.race.seats.holders import Holders
from game.ui.widgets.menu import MenuScene, draw_board
from game.ui.widgets.widget import Button, Widget


class SeatsScene(MenuScene):
    heading = N_("Seats")

    def __init__(self, app: App, holders: Holders) -> None:
        super().__init__(app)
        self._holders = holders
        # It opens on the device's own row, so that a double press takes no one else's seat.
        own = next(iter(holders.seats_of(app.devices.last) or holders.empty), None)
        self.focus.index = 2 * (len(holders.people) if own is None else holders.people.index(own))

    def _rows(self) -> dict[int, Rect]:
        people = self._holders.people
        top = 570 - 100 * len(people)
        return {seat: self.metrics.rect(160, top + 200 * n, 1600, 176) for n, seat in enumerate(people)}

    def build(self) -> list[Widget]:
        widgets: list[Widget] = []
        for seat, row in self._rows().items():
            lend = _("Take it back from the bot") if seat in self._holders.stand_ins else _("Let a bot play")
            if len(self._holders.people) > 1:
                cell = self.metrics.part(row, 640, 38, 450, 100)
                widgets.append(Button(cell, _("Play with this device"), partial(self._claim, seat), size=30))
            cell = self.metrics.part(row, 1114, 38, 450, 100)
            widgets.append(Button(cell, lend, partial(self._lend, seat), size=30))
        return widgets

    def _claim(self, seat: int) -> None:
        self._holders.claim(self.app.devices.last, seat)
        self.layout()

    def _lend(self, seat: int) -> None:
        self._holders.stand_ins ^= {seat}
        self.layout()

    def paint(self, surface: Surface) -> None:
        metrics, holders = self.metrics, self._holders
        for seat, row in self._rows().items():
            entrant = holders.entrants[seat]
            draw_board(surface, metrics, row, border=SEATS[seat])
            surface.blit(
                runner_portrait(entrant.runner, metrics.px(130)), metrics.part(row, 24, 23, 130, 130)
            )
            name = f"{seat_mark(seat)} {entrant.display_name(seat)}"
            text.write(
                surface,
                name,
                metrics.part(row, 170, 24, 450, 70),
                metrics.font_px(40),
                floor=metrics.px(24),
                heavy=True,
            )
            device = holders.device_of(seat, self.app.devices.last)
            holder = (
                _("A bot is playing")
                if seat in holders.stand_ins
                else device.label
                if device
                else _("No device")
            )
            text.write(surface, holder, metrics.part(row, 170, 94, 450, 56), metrics.font_px(30), MUTED)
