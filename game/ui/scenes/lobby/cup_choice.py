"""One race, or a cup: the lobby's button, and the panel that it opens. The settings keep the choice."""

from functools import partial

from pygame import Rect

from game.i18n import _
from game.modes.cup.standings import CUP_LENGTHS
from game.modes.cup.words import head_start_rule, length_words, points_rule, tie_rule
from game.rules.numbers import BOX_SEATS
from game.ui.app import App
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED
from game.ui.drawing.pen import Pen
from game.ui.settings import ONE_RACE
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.values import Chooser, Toggle
from game.ui.widgets.widget import Button, Widget

_USUAL_LENGTH = 3


def cup_button(app: App, rect: Rect) -> Button:
    length = app.settings.cup_length
    label, colour = (_("Make it a cup"), CREAM) if length == ONE_RACE else (length_words(length), MINT)
    return Button(rect, label, app.flow.cup_choice, colour=colour, size=32, icon="trophy", centred=True)


class CupChoiceScene(MenuScene):
    overlay = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        if app.settings.cup_length == ONE_RACE:
            app.settings.cup_length = _USUAL_LENGTH

    def build(self) -> list[Widget]:
        settings, self._board = self.app.settings, self.metrics.rect(360, 130, 1200, 820)
        part = partial(self.metrics.part, self._board)
        lengths = {ONE_RACE: _("One race")} | {length: length_words(length) for length in CUP_LENGTHS}
        choose_length = partial(setattr, settings, "cup_length")
        help_them = partial(setattr, settings, "cup_head_starts")
        helping = _("Head start for those behind")
        return [
            Chooser(part(50, 130, 1100, 84), _("Length"), lengths, settings.cup_length, choose_length),
            Toggle(part(50, 490, 1100, 84), helping, settings.cup_head_starts, help_them),
            Button(part(400, 690, 400, 90), _("Done"), self.back, colour=GOLD),
        ]

    def paint(self, pen: Pen) -> None:
        part = partial(pen.part, self._board)
        pen.raised_board(self._board)
        title = _("[trophy] A cup")
        pen.label(title, part(50, 24, 1100, 90), 54, GOLD)
        seats = max(BOX_SEATS, len(self.app.session.seats.state.entrants))
        rules = [
            _("The same runners race several times, starting with the race that you choose."),
            points_rule(seats),
            _("Whoever is last in the cup picks the next race from three."),
            tie_rule(),
        ]
        pen.write("\n".join(rules), part(70, 226, 1060, 246), 30, MUTED, floor=20)
        pen.write(head_start_rule(seats), part(70, 582, 1060, 90), 30, MUTED, floor=20)
