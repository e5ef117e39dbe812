"""The race of the day."""

from datetime import date
from functools import partial

from game.courses.codes import daily_race
from game.i18n import N_, _
from game.modes.daily import tries
from game.modes.daily.streaks import present_streak, streak_words
from game.modes.daily.tries import plan_daily, tries_words
from game.modes.single import first_person, plan_shared
from game.ui.app import App
from game.ui.drawing.palette import GOLD, MINT, MUTED
from game.ui.drawing.pen import Pen
from game.ui.scenes.tour.calendar import CalendarScene
from game.ui.scenes.tour.race_card import draw_race_card
from game.ui.widgets.card import draw_card_summaries
from game.ui.widgets.focus import Focus
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button, Widget


def start_daily(app: App, day: date) -> None:
    app.flow.start(plan_daily(day, first_person(app.settings.lineup), app.progress))


class DailyScene(MenuScene):
    heading = N_("Daily race")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.day = self.today

    @property
    def today(self) -> date:
        return tries.today()

    def layout(self) -> None:
        if self.day != self.today:
            self.day, self.focus = self.today, Focus(self.app.audio)
        self._race = daily_race(self.day)
        self._progress = self.app.progress.sync()
        self._is_begun = self.day in self._progress.days_begun
        super().layout()

    def build(self) -> list[Widget]:
        rect, flow = self.metrics.rect, self.app.flow
        label = _("Try again") if self._is_begun else _("Start")
        start = partial(
            Button, label=label, action=partial(start_daily, self.app, self.day), colour=GOLD, centred=True
        )
        best = self._progress.best_on(self.day)
        calendar = Button(
            rect(1500, 46, 300, 70), _("Calendar"), self._show_calendar, colour=MINT, icon="calendar"
        )
        if best is None:
            return [start(rect(150, 904, 780, 80), size=44, icon="finish"), calendar]
        again, share, ghost = self.metrics.grid(rect(150, 904, 780, 80), 3, 1, 14)
        return [
            start(again, size=30),
            Button(share, _("Share"), partial(flow.share_daily, self.day), colour=MINT, size=30),
            Button(ghost, _("Ghost"), partial(flow.ghost_of, best), size=30, icon="ghost", centred=True),
            calendar,
        ]

    def _show_calendar(self) -> None:
        self.app.push(CalendarScene(self.app))

    def paint(self, pen: Pen) -> None:
        setup = self._race.setup
        board = pen.board(pen.rect(120, 140, 1680, 860))
        entrants = plan_shared(self._race, first_person(self.app.settings.lineup)).entrants
        draw_race_card(pen, pen.inset(board, 30, 12), f"[calendar] {self.day}", setup, entrants)
        if streak := present_streak(self._progress, self.day):
            box = pen.part(board, 450, 12, 360, 70)
            pen.write(
                streak_words(streak).replace(" (", "\n("), box, 28, MINT, floor=0, heavy=True, align="right"
            )
        results = "\n".join(tries_words(self._progress, self.day, with_medals=True))
        pen.label(results, pen.part(board, 30, 680, 780, 80), 30, GOLD, floor=20)
        if self._is_begun:
            same = _("Today’s dice are known now, so later tries earn no medal or record.")
        else:
            same = _("Everyone gets this course, these cards and the same dice today.")
        pen.write(same, pen.part(board, 840, 14, 816, 52), 26, MUTED, floor=18, align="centre")
        draw_card_summaries(pen, pen.part(board, 840, 70, 816, 770), setup.cards, gap=4)
