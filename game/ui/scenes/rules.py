"""The rules, a page at a time."""

from pygame import Rect, Surface

from game.cast import RUNNERS
from game.i18n import N_, _
from game.play.words.rulebook import Illustration, Paragraph, Posing, pages
from game.rules import Numbers
from game.ui.app import App
from game.ui.art.icons import icon
from game.ui.art.runners import Pose, runner_sprite
from game.ui.dice.faces import face_sprite
from game.ui.drawing.palette import CREAM, FELT, GOLD, OUTLINE, mix
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Widget


class RulesScene(MenuScene):
    heading = N_("How to play")

    def __init__(self, app: App, numbers: Numbers | None = None) -> None:
        """With no `numbers`, they are the box's."""
        super().__init__(app)
        self._numbers = numbers or Numbers()

    def build(self) -> list[Widget]:
        self._pages = pages(self._numbers)
        self.pager.pages = len(self._pages)
        return [self.pager.chooser(self.metrics.rect(710, 920, 500, 76))]

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Next page")), (Command.BACK, _("Back"))]

    def paint(self, pen: Pen) -> None:
        page = self._pages[self.pager.page]
        pen.label(page.title, pen.rect(60, 128, 1800, 76), 46, GOLD)
        cards = pen.grid(pen.rect(60, 220, 1800, 670), 3, 1, 30)
        for index, (card, point) in enumerate(zip(cards, page.points, strict=True)):
            self._paint_point(pen, card, point, RUNNERS[(3 * self.pager.page + index) % len(RUNNERS)])

    def _paint_point(self, pen: Pen, card: Rect, point: Paragraph, runner: str) -> None:
        pen.button(card, CREAM, 28, 9)
        felt = pen.part(card, 22, 22, 536, 250)
        pen.panel(felt, FELT, 20, mix(FELT, OUTLINE, 0.5), 6)
        pictures = [
            self._picture(figure, runner, 440 // max(3, len(point.figures)) - 10) for figure in point.figures
        ]
        gap = pen.px(18)
        x = felt.centerx - (sum(picture.width + gap for picture in pictures) - gap) // 2
        for picture in pictures:
            x = pen.place(picture, midleft=(x, felt.centery)).right + gap
        pen.write(point.title, pen.part(card, 34, 284, 512, 76), 40, OUTLINE, floor=26, heavy=True)
        pen.write(point.words, pen.part(card, 34, 362, 512, 286), 33, OUTLINE, floor=26, valign="top")

    def _picture(self, figure: Illustration, runner: str, units: int) -> Surface:
        if isinstance(figure, Posing):
            return runner_sprite(runner, Pose(figure.pose), 0.3, self.metrics.px(units * 1.55))
        if isinstance(figure, str):
            return icon(figure, self.metrics.px(units * (0.5 if figure in ("arrow-right", "plus") else 1)))
        return face_sprite(*figure, self.metrics.px(units * 0.9))
