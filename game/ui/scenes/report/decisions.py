"""The card of a costly decision."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.i18n import pgettext
from game.play.words.story import round_name
from game.play.words.terms import seat_mark
from game.simulate.report import Mistake
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, FELT, OUTLINE, RED_LINE, SEATS, Colour, mix
from game.ui.drawing.pen import Pen
from game.ui.scenes.report.badges import LETTERS, draw_letter
from game.ui.scenes.report.wording import both_actions, both_chances

WORSE = mix(RED_LINE, OUTLINE, 0.3)
_WIDTH, _BAND = 586, 52


def button_rect(metrics: Metrics, card: Rect) -> Rect:
    return metrics.part(card, 30, 202, _WIDTH - 60, 66)


@dataclass(frozen=True)
class DecisionCard:
    rect: Rect
    index: int
    heading: str
    seat: int
    actions: tuple[str, str]
    chances: tuple[str, str]

    @classmethod
    def of(cls, rect: Rect, index: int, mistake: Mistake, names: Sequence[str]) -> "DecisionCard":
        when = round_name(mistake.round)
        heading = f"{when} · {seat_mark(mistake.seat)} {names[mistake.seat]}"
        return cls(rect, index, heading, mistake.seat, both_actions(mistake, names), both_chances(mistake))

    def draw(self, pen: Pen) -> None:
        rect, radius, edge = self.rect, pen.px(22), pen.px(3)
        draw.panel(pen.surface, rect, CREAM, radius, OUTLINE, edge)
        band = Rect(rect.left + edge, rect.top + edge, rect.width - 2 * edge, pen.px(_BAND))
        draw.rounded(pen.surface, band, SEATS[self.seat], radius - edge)
        pen.fill(SEATS[self.seat], Rect(band.left, band.centery, band.width, band.bottom - band.centery))
        draw_letter(pen, (band.left + pen.px(34), band.centery), LETTERS[self.index], self.seat)
        to_win = pen.part(band, 466, 0, 100, _BAND)
        pen.write(self.heading, pen.part(band, 66, 0, 400, _BAND), 28, OUTLINE, floor=0, heavy=True)
        pen.write(pgettext("chance", "to win"), to_win, 22, OUTLINE, floor=0, align="right")
        self._draw_row(pen, 0, pgettext("decision", "Chose"), WORSE)
        pen.fill(mix(CREAM, OUTLINE, 0.15), pen.part(rect, 18, 126, _WIDTH - 36, 2))
        self._draw_row(pen, 1, pgettext("decision", "Better"), FELT)

    def _draw_row(self, pen: Pen, row: int, label: str, colour: Colour) -> None:
        for words, left, width, size, ink in (
            (label, 18, 96, 24, colour),
            (self.actions[row], 122, 340, 26, OUTLINE),
            (self.chances[row], 474, 96, 32, colour),
        ):
            box = pen.part(self.rect, left, 60 + 68 * row, width, 66)
            align: text.Align = "right" if left > _WIDTH / 2 else "left"
            pen.write(words, box, size, ink, floor=0, heavy=ink is colour, align=align)
