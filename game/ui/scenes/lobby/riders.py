"""The lobby of a stop of the Tour, in which friends take the rivals' seats."""

from collections.abc import Sequence
from pathlib import Path

from game.i18n import N_, _
from game.modes.tour.lobby import HEADLINERS_SEAT, stop_lobby
from game.modes.tour.planning import plan_stop, riders_leaving
from game.modes.tour.stops import TourStop
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant
from game.play.seats.lobby import Arranger, with_people, without_guests
from game.play.seats.seating import Seating
from game.rules import Setup
from game.ui.app import App
from game.ui.drawing.palette import GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.widgets.previews import courses_of, draw_courses
from game.ui.widgets.widget import Button, Widget


class RidersScene(LobbyScene):
    heading = N_("Who rides along?")
    races_the_choice = False

    def __init__(self, app: App, opener: Device, stop: TourStop) -> None:
        self._stop = stop
        super().__init__(app, opener)

    def _lobby(self, lineup: Sequence[Entrant], opener: Device) -> tuple[Seating, Arranger]:
        return stop_lobby(self._stop, lineup, opener)

    @property
    def _cup_length(self) -> int:
        return 0

    def _first_setup(self) -> Setup:
        return self._stop.setup()

    def _race_widgets(self) -> list[Widget]:
        return [
            Button(
                self.metrics.rect(1428, 768, 432, 232), _("Start"), self._ask_to_start, colour=GOLD, size=72
            )
        ]

    def file_dropped(self, path: Path) -> bool:
        return False

    def start(self) -> None:
        self._remember(with_guests=True)
        self.app.flow.start(plan_stop(self._stop, self.seats.state.entrants, self.app.session.new_seed()))

    def _note_choices(self) -> None:
        lineup = self.app.settings.lineup
        riders = riders_leaving(self._stop, self.app.session.seats.people(), lineup)
        self.app.settings.lineup = without_guests(with_people(lineup, riders))

    def draw_frame(self, pen: Pen) -> None:
        super().draw_frame(pen)
        board = pen.board(pen.rect(60, 768, 1344, 232))
        draw_courses(pen, pen.part(board, 20, 20, 350, 192), courses_of(self._setup))
        pen.write(_(self._stop.name), pen.part(board, 396, 14, 920, 66), 42, GOLD, heavy=True)
        words = _(
            "Two friends can take the seats of rivals. A medal or a feat that any of you wins is won for all."
        )
        pen.write(words, pen.part(board, 396, 84, 920, 130), 30, valign="top")

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        box = pen.part(self.panels[HEADLINERS_SEAT].rect, 20, 522, 392, 68)
        pen.write(_("Your host"), box, 28, MUTED, align="centre")
