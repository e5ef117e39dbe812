"""The card browser."""

from collections.abc import Iterable

from game.i18n import N_, _
from game.rules import COLOURS, Card, Face, Numbers
from game.ui.app import App
from game.ui.dice.faces import face_sprite
from game.ui.drawing.palette import MUTED
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.widgets.card import CardTile, card_tiles, draw_card
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Widget


class CardsScene(MenuScene):
    heading = N_("Cards")

    def __init__(self, app: App, in_race: Iterable[Card] = (), numbers: Numbers | None = None) -> None:
        super().__init__(app)
        self._in_race, self._faces = list(in_race), (numbers or Numbers()).faces
        self._shown: Card | None = None

    def build(self) -> list[Widget]:
        tiles = card_tiles(self.metrics.rect(150, 146, 1150, 850), self.metrics, self._in_race)
        if not self.focus.widgets:
            self.focus.index = next((index for index, tile in enumerate(tiles) if tile.ticked), 0)
        return [*tiles]

    def hints(self) -> list[Hint]:
        return [(Command.BACK, _("Back"))]

    def paint(self, pen: Pen) -> None:
        rows = pen.grid(pen.rect(60, 146, 76, 850), 1, len(COLOURS), 12)
        for row, die in zip(rows, COLOURS, strict=True):
            pen.centred(face_sprite(die, Face.SYMBOL, pen.px(64)), row.center)
        if isinstance(self.focus.current, CardTile):
            self._shown = self.focus.current.card
        if self._shown:
            draw_card(pen, pen.rect(1330, 146, 530, 850), self._shown, self._faces)
        if self._in_race:
            pen.write(_("[check] In this race"), pen.rect(1500, 50, 360, 76), 28, MUTED, align="right")
