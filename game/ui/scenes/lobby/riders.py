"""The lobby of a stop of the Tour, in which friends take the rivals' seats."""

from pathlib import Path

from pygame import Surface

from game.i18n import N_, _
from game.play.devices import Device
from game.play.roster import with_people
from game.play.tour.entry import riders_leaving
from game.play.tour.roster import HOSTS_SEAT, StopRoster
from game.play.tour.stops import Stop
from game.rules.setup import MOST_SEATS
from game.ui import text
from game.ui.app import App
from game.ui.palette import GOLD, MUTED
from game.ui.scenes.lobby.cursors import Cursors
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.lobby.seat_panel import SeatPanel
from game.ui.widgets.menu import draw_board
from game.ui.widgets.previews import courses_of, draw_courses
from game.ui.widgets.values import Cycler
from game.ui.widgets.widget import Button, Widget


class RiderPanel(SeatPanel):
    """The stop chooses the rivals and their levels, and gives no head start."""

    def widgets(self, device: Device) -> list[Widget]:
        widgets = [each for each in super().widgets(device) if not isinstance(each, Cycler)]
        if self.entrant and self.entrant.is_human:
            return widgets
        return [each for each in widgets if isinstance(each, Button) and self.seat != HOSTS_SEAT]

    def paint(self, surface: Surface) -> None:
        super().paint(surface)
        metrics, entrant = self.app.metrics, self.entrant
        if entrant and entrant.rival:
            lines = [entrant.name_and_level(self.seat), _(entrant.rival.title)]
            lines += [_("Your host")] * (self.seat == HOSTS_SEAT)
            for number, line in enumerate(lines):
                text.write(surface, line, self._row(number), metrics.font_px(28), MUTED, align="centre")


class RidersScene(LobbyScene):
    heading = N_("Who rides along?")
    roster: StopRoster

    def __init__(self, app: App, host: Device, stop: Stop) -> None:
        super().__init__(app, host)
        self.roster = StopRoster(stop, app.settings.lineup, host, app.devices.connected)
        self.panels = [RiderPanel(app, self.roster, seat, self.layout) for seat in range(MOST_SEATS)]
        self.cursors = Cursors(app, self.roster, self.panels)
        self._stop, self._setup = stop, stop.setup()

    def _widgets(self, device: Device) -> list[Widget]:
        seats = [panel for panel in self.panels if self.roster.may_edit(device, panel.seat)]
        return [
            Button(self.metrics.rect(1428, 768, 432, 232), _("Start"), self.start, colour=GOLD, size=72),
            *(widget for panel in seats for widget in panel.widgets(device)),
            self.back_button(),
        ]

    def file_dropped(self, path: Path) -> bool:
        return False

    def start(self) -> None:
        self._remember()
        self.app.flow.start_tour_stop(self._stop, self.roster.entrants)

    def _remember(self) -> None:
        self._close_entries()
        lineup = self.app.settings.lineup
        self.app.settings.lineup = with_people(
            lineup, riders_leaving(self._stop, self.roster.entrants, lineup)
        )
        self.app.apply_settings()

    def draw_frame(self, surface: Surface) -> None:
        super().draw_frame(surface)
        metrics = self.metrics
        board = metrics.rect(60, 768, 1344, 232)
        draw_board(surface, metrics, board)
        draw_courses(surface, metrics, metrics.part(board, 20, 20, 350, 192), courses_of(self._setup))
        name, about = metrics.part(board, 396, 14, 920, 66), metrics.part(board, 396, 84, 920, 130)
        text.write(surface, _(self._stop.name), name, metrics.font_px(42), GOLD, heavy=True)
        words = _(
            "Two friends can take the seats of rivals. A medal or a feat that any of you wins is won for all."
        )
        text.write(surface, words, about, metrics.font_px(30), valign="top")
