"""A question or a notice over the scene."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.ui.audio import Sound
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button, buttons

if TYPE_CHECKING:
    from game.ui.app import App

Answer = tuple[str, Callable[[], object] | None]


class Dialog(MenuScene):
    """A message with a button for each answer, such as `[(_("Stay"), None), (_("Leave"), leave)]`.

    The first answer starts in focus. The dialog closes before an answer's action runs; Back just closes it.
    """

    overlay = True

    def __init__(self, app: "App", title: str, message: str, answers: Sequence[Answer]) -> None:
        super().__init__(app)
        self.title, self.message, self.answers = title, message, answers

    def build(self) -> list[Button]:
        metrics = self.metrics
        needed = text.measure(self.message, metrics.font_px(32), metrics.px(1000))[1] / metrics.scale
        height = min(600, needed + 10)
        self.board = metrics.rect(410, 380 - height / 2, 1100, height + 300)
        self._words = metrics.part(self.board, 50, 130, 1000, height)
        width = min(1000, 440 * len(self.answers))
        row = metrics.part(self.board, 550 - width / 2, height + 170, width, 90)
        cells = metrics.grid(row, len(self.answers), 1, 24)
        return buttons(cells, [(label, "", partial(self._answer, action)) for label, action in self.answers])

    def _answer(self, action: Callable[[], object] | None) -> None:
        self.app.pop()
        if action:
            action()

    def paint(self, pen: Pen) -> None:
        pen.raised_board(self.board)
        pen.label(self.title, pen.part(self.board, 50, 30, 1000, 90), 48, GOLD, floor=28)
        pen.write(self.message, self._words, 32, floor=20, align="centre")


def tell(app: "App", title: str, message: str) -> None:
    """Show a notice, which can only be closed."""
    app.push(Dialog(app, title, message, [(_("Close"), None)]))


def explain(app: "App", title: str, why: str | Exception) -> None:
    """Refuse with a notice. An error's words may come from a file, so they are quoted."""
    app.audio.play(Sound.REFUSE)
    tell(app, title, why if isinstance(why, str) else text.quote(str(why), 480))
