"""The report's details: the accounts, the charts, luck against choices, and the decisions that cost most."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.play.seats.entrant import Entrant
from game.simulate.report import Mistake, Report
from game.ui.app import App
from game.ui.drawing.palette import GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.report import plot
from game.ui.scenes.report.badges import retry_button, tabs
from game.ui.scenes.report.balance import draw_balance
from game.ui.scenes.report.charts import charts_of
from game.ui.scenes.report.decisions import DecisionCard, button_rect
from game.ui.scenes.report.ledger import Ledger
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Widget

_CARDS = 3


class DetailsScene(MenuScene):
    heading = N_("Details")
    _page: plot.Plot | Ledger

    def __init__(
        self,
        app: App,
        report: Report,
        entrants: Sequence[Entrant],
        try_again: Callable[[Mistake], object] | None,
    ) -> None:
        super().__init__(app)
        self.report, self._entrants, self._try_again = report, entrants, try_again

    def layout(self) -> None:
        super().layout()
        if self.focus.index < self.pager.pages:
            self.focus.index = self.pager.page

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Choose")), (Command.SWITCH, _("Next chart")), (Command.BACK, _("Back"))]

    def build(self) -> list[Widget]:
        metrics, report, charts = self.metrics, self.report, charts_of(self.report)
        names = [entrant.display_name(seat) for seat, entrant in enumerate(self._entrants)]
        rect = metrics.rect(60, 226, plot.WIDTH, plot.HEIGHT)
        if page := self.pager.page:
            self._page = plot.Plot(metrics, rect, charts[page - 1], report, names)
        else:
            self._page = Ledger(metrics, rect, report, self._entrants)
        cells = self._card_cells()
        self._cards = [
            DecisionCard.of(cells[index], index, mistake, names)
            for index, mistake in enumerate(report.costliest)
        ]
        titles = [(_("How it adds up"), "clover"), *((chart.title, chart.icon) for chart in charts)]
        row = metrics.grid(metrics.rect(78, 158, 1094, 66), len(titles), 1, 14)
        return [
            *tabs(self.pager, row, titles),
            *(
                retry_button(button_rect(metrics, card.rect), partial(self._try_again, mistake))
                for card, mistake in zip(self._cards, report.costliest, strict=True)
                if self._try_again
            ),
        ]

    def _card_cells(self) -> list[Rect]:
        return self.metrics.grid(self.metrics.rect(60, 730, 1800, 280), _CARDS, 1, 21)

    def paint(self, pen: Pen) -> None:
        pen.board(pen.rect(60, 140, plot.WIDTH, 540))
        self._page.draw(pen)
        draw_balance(pen, pen.rect(1210, 140, 650, 540), self.report, self._entrants)
        self._paint_decisions(pen, self.report)

    def _paint_decisions(self, pen: Pen, report: Report) -> None:
        pen.write(_("The decisions that cost most"), pen.rect(70, 684, 760, 44), 32, GOLD, heavy=True)
        words = _("Every chance here is the master bot’s estimate, and it can be wrong.")
        if report.unweighed:
            words = _("The race was long, so the master bot’s estimate of choices is scaled from a sample.")
        pen.write(words, pen.rect(850, 684, 1000, 44), 24, MUTED, floor=0, align="right")
        for card in self._cards:
            card.draw(pen)
        if spare := self._card_cells()[len(self._cards) :]:
            rest = pen.board(spare[0].unionall(spare))
            pen.icon("check", 96, (rest.centerx, rest.top + pen.px(84)))
            words = (
                _("No other decision cost much.") if self._cards else _("No decision cost much. Well played!")
            )
            box = Rect(rest.left, rest.centery, rest.width, rest.height // 2)
            pen.write(words, pen.inset(box, 24, 10), 32, align="centre")
