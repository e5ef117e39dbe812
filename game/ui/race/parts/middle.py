"""The middle of a broadcast, which shows the roller who is most worth watching."""

from game.play.seats.entrant import Entrant
from game.play.shown.state import Shown
from game.ui.app import App
from game.ui.drawing.palette import PANEL, WELL
from game.ui.drawing.pen import Pen
from game.ui.race.effects import Effects
from game.ui.race.layout import PanelLayout
from game.ui.race.parts.panel import Panel


class Middle(Panel):
    """A panel with no seat of its own, which is always watching."""

    def __init__(self, app: App, entrants: list[Entrant], shown: Shown, effects: Effects) -> None:
        super().__init__(app, 0, entrants, shown, has_tray=True)
        self.effects = effects

    def place(self, at: PanelLayout) -> None:
        assert self.tray
        self.at = at
        self.tray.resize(at.tray)

    def paint_ground(self, pen: Pen) -> None:
        pen.panel(self.at.whole, PANEL, 20, WELL, 4)
