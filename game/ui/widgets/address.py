"""The base of screens that take a link or a URL: a field, Paste, Clear, a note and one big button."""

from functools import partial

from pygame import Rect

from game.i18n import _
from game.play.seats.devices import RIGHT_KEYS
from game.ui.drawing import text
from game.ui.drawing.palette import CORAL, MINT, MUTED
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.input.typing import TextField
from game.ui.widgets.pasting import PastingScene
from game.ui.widgets.widget import Button, Widget


class AddressScene(PastingScene):
    words = ""

    def take(self, words: str) -> None:
        """Make these the field's words."""
        raise NotImplementedError

    def make_big_button(self, place: Rect) -> Button:
        raise NotImplementedError

    @property
    def text_field(self) -> TextField:
        return TextField(RIGHT_KEYS, self.metrics.rect(300, 270, 1320, 112), self._type)

    def build(self) -> list[Widget]:
        paste, clear = self.metrics.grid(self.metrics.rect(300, 406, 1320, 96), 2, 1, 20)
        tool = partial(Button, colour=MINT, size=36, centred=True)
        self.big_button = self.make_big_button(self.metrics.rect(660, 780, 600, 120))
        return [
            tool(paste, _("Paste"), self.paste, icon="plus"),
            tool(clear, _("Clear"), partial(self.take, ""), icon="cross"),
            self.big_button,
        ]

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.ERASE:
            self.take(self.words[:-1])
        else:
            super().handle(intent)

    def _type(self, typed: str) -> None:
        self.take(self.words + typed)
        self.focus.move_to(self.big_button)

    def paint_form(self, pen: Pen, label: str, note: str) -> None:
        """Paint all but the field. A problem takes the place of the `note`."""
        pen.board(pen.rect(260, 160, 1400, 780))
        pen.label(label, pen.rect(300, 186, 1320, 70), 38)
        words, colour = (text.quote(self.problem), CORAL) if self.problem else (note, MUTED)
        pen.write(words, pen.rect(320, 526, 1280, 230), 36, colour, floor=24, align="centre")
