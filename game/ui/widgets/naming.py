"""Asks for the name of a new course."""

from collections.abc import Callable

from game.i18n import N_, _
from game.play.seats.devices import RIGHT_KEYS
from game.ui.app import App
from game.ui.drawing.palette import GOLD, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Intent
from game.ui.input.typing import TextField
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.name_entry import NameEntry, entry_hints
from game.ui.widgets.previews import LONGEST_NAME
from game.ui.widgets.widget import Button


class CourseNamingScene(MenuScene):
    overlay = True
    title, longest = N_("Name your course"), LONGEST_NAME

    def __init__(self, app: App, on_name: Callable[[str], None], name: str = "") -> None:
        super().__init__(app)
        self._on_name = on_name
        self.entry = NameEntry(app.audio, "", self._done, self.longest)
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
        pen.label(_(self.title), pen.part(board, 30, 16, 840, 90), 44, GOLD, floor=24)
        self.entry.draw(pen, self.app.devices.typing.composition)
