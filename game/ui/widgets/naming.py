"""The screen that asks for a name: of a person, a course, a card or a set-up."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.i18n import _
from game.names import MAX_NAME_LENGTH
from game.play.seats.devices import RIGHT_KEYS
from game.ui.drawing.palette import GOLD, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Intent
from game.ui.input.typing import TextField
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.name_entry import NameEntry, entry_hints
from game.ui.widgets.widget import Button

if TYPE_CHECKING:
    from game.ui.app import App


class NamingScene(MenuScene):
    """It closes before `on_name` gets the name. If the player gives up, or gives none, it only closes."""

    overlay = True

    def __init__(
        self,
        app: "App",
        title: str,
        on_name: Callable[[str], object],
        name: str,
        longest: int = MAX_NAME_LENGTH,
    ) -> None:
        super().__init__(app)
        self._title, self._on_name = title, on_name
        self.entry = NameEntry(app.audio, "", self._done, longest)
        self.entry.words = name  # Set afterwards, so that giving up still answers with no name.
        self.focus = self.entry.focus

    @property
    def text_field(self) -> TextField:
        return self.entry.text_field(RIGHT_KEYS)

    def layout(self) -> None:
        cancel = Button(self.metrics.rect(800, 884, 320, 76), _("Cancel"), self.back, colour=WELL, size=30)
        self.entry.layout(self.metrics.rect(560, 216, 800, 648), self.metrics, [cancel])

    def hints(self) -> list[Hint]:
        return entry_hints(self.app.devices.last)

    def handle(self, intent: Intent) -> None:
        self.entry.handle(intent)

    def _done(self, name: str) -> None:
        self.back()
        if name:
            self._on_name(name)

    def draw(self, pen: Pen) -> None:
        self.draw_frame(pen)
        board = pen.raised_board(pen.rect(510, 100, 900, 890))
        pen.label(self._title, pen.part(board, 30, 16, 840, 90), 44, GOLD, floor=24)
        self.entry.draw(pen, self.app.devices.typing.composition)
