"""One runner's page of the report: its best move, its worst, where they fell, and what won the race."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import Rect

from game.i18n import _, pgettext
from game.play.shown.purchases import Investment
from game.play.words.story import round_name
from game.rules import Setup
from game.simulate.report import GoodMove, Mistake, Report, Review
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, FELT, OUTLINE, mix
from game.ui.drawing.pen import Pen
from game.ui.scenes.report import plot
from game.ui.scenes.report.badges import draw_letter
from game.ui.scenes.report.charts import chances
from game.ui.scenes.report.decisions import WORSE
from game.ui.scenes.report.dice import draw_best_dice
from game.ui.scenes.report.wording import both_actions, both_chances, lesson

_BEST, _WORST = "[feat]", "[hint]"
_BAND, _ROWS_TOP, _ROW = 84, 160, 68


class ReviewPage:
    def __init__(
        self,
        metrics: Metrics,
        report: Report,
        review: Review,
        names: Sequence[str],
        setup: Setup,
        dice: Sequence[Investment],
    ) -> None:
        self._review, self._names, self._setup, self._dice = review, names, setup, dice
        self._cards = metrics.grid(metrics.rect(60, 228, 1800, 306), 2 if review.best else 1, 1, 20)
        worst = self._cards[-1]
        self.retry_rect = metrics.part(worst, 0, 13, 370, 62).move_to(right=worst.right - metrics.px(16))
        marked = {mark: move for mark, move in ((_BEST, review.best), (_WORST, review.worst)) if move}
        rect = metrics.rect(60, 554, plot.WIDTH, plot.HEIGHT)
        chart = chances(report, marked)
        caption = _("Chance to win, by the master bot’s estimate. It can be wrong.")
        self._plot = plot.Plot(metrics, rect, replace(chart, caption=caption), report, names, review.seat)

    def draw(self, pen: Pen) -> None:
        if best := self._review.best:
            draw_move(pen, self._cards[0], best, self._names)
        if worst := self._review.worst:
            draw_move(pen, self._cards[-1], worst, self._names)
        else:
            upper, lower = pen.grid(pen.inset(pen.board(self._cards[-1]), 24), 1, 2)
            pen.icon("check", 96, upper.center)
            pen.write(_("No decision cost much. Well played!"), lower, 36, align="centre")
        pen.board(pen.rect(60, 550, plot.WIDTH, 454))
        self._plot.draw(pen)
        draw_best_dice(pen, pen.rect(1210, 550, 650, 454), self._setup, self._dice)


def draw_move(pen: Pen, rect: Rect, move: GoodMove | Mistake, names: Sequence[str]) -> None:
    """Draw a move's card: the lesson, and beneath it what was chosen and the other choice."""
    is_good, width = isinstance(move, GoodMove), rect.width / pen.metrics.scale
    colour = FELT if is_good else WORSE
    pen.panel(rect, CREAM, 22, OUTLINE, 3)
    band = pen.part(rect, 3, 3, width - 6, _BAND)
    pen.rounded(band, colour, 19)
    pen.fill(colour, band.move_to(top=band.centery, height=band.bottom - band.centery))
    draw_letter(pen, (band.left + pen.px(42), band.centery), _BEST if is_good else _WORST, move.seat)
    title = _("Best move") if is_good else _("Costliest move")
    box = pen.part(band, 80, 2, width - (100 if is_good else 480), _BAND - 4)
    pen.write(f"{title} · {round_name(move.round)}", box, 30, floor=0, heavy=True)
    pen.write(lesson(move), pen.part(rect, 24, 90, width - 48, 68), 36, OUTLINE, floor=0, heavy=True)
    labels = pgettext("decision", "Chose"), _("Instead of") if is_good else pgettext("decision", "Better")
    inks = (FELT, WORSE) if is_good else (WORSE, FELT)
    rows = zip(labels, both_actions(move, names), both_chances(move), inks, strict=True)
    for row, (label, action, chance, ink) in enumerate(rows):
        top = _ROWS_TOP + _ROW * row
        pen.fill(mix(CREAM, OUTLINE, 0.15), pen.part(rect, 24, top, width - 48, 2))
        pen.write(label, pen.part(rect, 24, top + 2, 140, _ROW - 2), 26, ink, floor=0, heavy=True)
        pen.write(action, pen.part(rect, 174, top + 2, width - 424, _ROW - 2), 28, OUTLINE, floor=0)
        box, words = pen.part(rect, width - 244, top + 2, 220, _ROW - 2), _("{chance} to win")
        pen.write(words.format(chance=chance), box, 30, ink, floor=0, heavy=True, align="right")
