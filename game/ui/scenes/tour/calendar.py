"""The daily races of a month, each with its first try's medal, beside the streaks."""

from calendar import Calendar
from datetime import date

from pygame import Rect

from game.i18n import N_, _
from game.modes.daily import tries
from game.modes.daily.streaks import longest_streak, present_streak, streak_words
from game.play.words.terms import position_words
from game.ui.app import App
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, NIGHT, WELL
from game.ui.drawing.pen import Pen
from game.ui.widgets.medal import draw_hint_badge, draw_medal
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import Widget

_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September"), N_("October"), N_("November"), N_("December")),
)
_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
_MOST_WEEKS = 6


class CalendarScene(MenuScene):
    """Each page is a month: this one, or one in which a daily race was begun."""

    heading = N_("Calendar")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._progress = app.progress.sync()
        self.pager.page = self._months.index(self.today.replace(day=1))

    @property
    def today(self) -> date:
        return tries.today()

    @property
    def _months(self) -> list[date]:
        return sorted({day.replace(day=1) for day in (self.today, *self._progress.days_begun)})

    def build(self) -> list[Widget]:
        progress, months = self._progress, self._months
        self.pager.pages, self.pager.page = len(months), min(self.pager.page, len(months) - 1)
        self._month = months[self.pager.page]
        self._streaks = present_streak(progress, self.today), longest_streak(progress)
        names = {page: f"{_(_MONTHS[month.month - 1])} {month.year}" for page, month in enumerate(months)}
        return [Chooser(self.metrics.rect(892, 160, 600, 70), "", names, self.pager.page, self.pager.turn_to)]

    def paint(self, pen: Pen) -> None:
        self._paint_streaks(pen, pen.board(pen.rect(60, 140, 440, 860)))
        board = pen.board(pen.rect(524, 140, 1336, 860))
        for cell, name in zip(pen.grid(pen.part(board, 24, 100, 1288, 44), 7, 1, 8), _WEEKDAYS, strict=True):
            pen.label(_(name), cell, 28, MUTED, floor=0)
        cells = pen.grid(pen.part(board, 24, 148, 1288, 690), 7, _MOST_WEEKS, 8)
        for cell, day in zip(
            cells, Calendar().itermonthdays(self._month.year, self._month.month), strict=False
        ):
            if day:
                self._paint_day(pen, cell, self._month.replace(day=day))

    def _paint_streaks(self, pen: Pen, board: Rect) -> None:
        for top, label, streak in zip(
            (20, 220), (_("Streak"), _("Longest streak")), self._streaks, strict=True
        ):
            pen.label(label, pen.part(board, 20, top, 400, 56), 34, MUTED, floor=0)
            pen.label(streak_words(streak), pen.part(board, 20, top + 56, 400, 120), 40, GOLD, floor=0)
        about = _("Finish each day’s first try, in any place, to keep a streak going.")
        pen.write(about, pen.part(board, 28, 440, 384, 220), 28, floor=0, align="centre")
        key = "[hint] " + _("With hints") + "\n[cross] " + _("First try: no result")
        pen.write(key, pen.part(board, 28, 680, 384, 160), 28, MUTED, floor=0)

    def _paint_day(self, pen: Pen, cell: Rect, day: date) -> None:
        result = self._progress.first_try(day)
        pen.rounded(cell, WELL if result else NIGHT, 14)
        if day == self.today:
            pen.outline(cell, MINT, 14, 5)
        ink = MUTED if day > self.today else CREAM
        pen.write(str(day.day), pen.part(cell, 12, 4, 56, 44), 30, ink, fixed=True, heavy=day <= self.today)
        room = pen.part(cell, 66, 8, 104, 92)
        if result and result.medal:
            draw_medal(pen, result, 92, room.center)
        elif result:
            pen.label(position_words(result.position), room, 36, floor=0, fixed=True)
            if result.hinted:
                draw_hint_badge(pen, 46, pen.part(cell, 42, 78, 0, 0).topleft)
        elif day in self._progress.days_begun:
            pen.icon("cross", 44, room.center)
