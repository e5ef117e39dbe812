"""What the editor's screens share: the card as it stands, and a sentence on the control in focus."""

from game.i18n import _
from game.rules.own_cards import Design
from game.ui.drawing.palette import MUTED
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.widgets.card import draw_card
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Widget


def draw_preview(pen: Pen, design: Design) -> None:
    draw_card(pen, pen.rect(1420, 140, 440, 860), design.card())


class EditingScene(MenuScene):
    design: Design
    about: dict[Widget, str]
    """What each control is for. `build` fills it."""

    def finish(self) -> None:
        self.back()

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Choose")), (Command.PASS, _("Done")), (Command.BACK, _("Back"))]

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.PASS:
            self.finish()
        else:
            super().handle(intent)

    def paint(self, pen: Pen) -> None:
        draw_preview(pen, self.design)
        pen.board(pen.rect(60, 856, 1340, 144))
        pen.icon("help", 48, pen.rect(78, 856, 56, 144).center)
        pen.write(self.about.get(self.focus.current, ""), pen.rect(146, 864, 690, 128), 28, MUTED, floor=20)
