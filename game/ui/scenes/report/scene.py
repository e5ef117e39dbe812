"""The report's screen: a verdict, each person's best and worst moves, and the winner's dice."""

from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from functools import partial

from game.errors import InputError
from game.i18n import N_, _
from game.modes.season.saving import season_lasts
from game.modes.single import plan_retry
from game.play.seats.entrant import Entrant, entrants_of, entrants_to_resume
from game.play.shown.purchases import winners_dice
from game.play.shown.state import Shown
from game.play.words.literal import given_name
from game.play.words.terms import seat_mark
from game.records import Record
from game.rules import Setup
from game.rules.numbers import BOX_SEATS
from game.simulate.report import Mistake, Report, Reporter
from game.ui.app import App
from game.ui.art.runners import Pose, runner_sprite
from game.ui.drawing import text
from game.ui.drawing.palette import SEATS
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.scenes.report.badges import retry_button, tabs
from game.ui.scenes.report.details import DetailsScene
from game.ui.scenes.report.dice import DicePage
from game.ui.scenes.report.review import ReviewPage
from game.ui.scenes.report.wording import verdict
from game.ui.widgets.boards import draw_progress
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.portraits import draw_portrait
from game.ui.widgets.widget import Button, Widget

_TAB_WIDTH, _TABS_WIDTH, _TAB_GAP = 360, 1530, 14


class ReportScene(MenuScene):
    heading = N_("Race report")
    _page: ReviewPage | DicePage

    def __init__(self, app: App, record: Record, entrants: Sequence[Entrant] | None = None) -> None:
        """The race must be over. Give the `entrants` if they are still at the table with their devices."""
        super().__init__(app)
        self.record, self._seated = record, entrants
        self.entrants = entrants or entrants_of(record)
        self.reporter = Reporter(record)
        self.report: Report | None = None
        self._dice = winners_dice(record)
        self._retry = None if season_lasts(record.tags) else self._try_again
        self._trouble = ""
        self._seconds = 0.0

    @property
    def still(self) -> bool:
        return bool(self._trouble or self.report)

    @property
    def _names(self) -> list[str]:
        return [entrant.display_name(seat) for seat, entrant in enumerate(self.entrants)]

    @property
    def _winners_setup(self) -> Setup:
        assert self.record.winner is not None
        return self.record.setup.for_seat(self.record.winner)

    def close(self) -> None:
        self.reporter.close()

    def update(self, dt: float) -> None:
        self._seconds += dt
        if not self.still and self.reporter.report.done():
            self._receive()

    def _receive(self) -> None:
        try:
            self.report = self.reporter.report.result()
        except InputError:
            self._trouble = N_("The rules have changed since this race, so there can be no report of it.")
        except (BrokenProcessPool, OSError):
            self._trouble = N_("The report could not be worked out. Go back and open it again.")
        else:
            # Whoever asked for the report reads their own review first.
            devices = [self.entrants[review.seat].device for review in self.report.reviews]
            last = self.app.devices.last
            self.heading, self.pager.page = "", devices.index(last) if last in devices else 0
            self.layout()
            self.focus.index = self.pager.page

    def layout(self) -> None:
        super().layout()
        if self.report and self.focus.index < self.pager.pages:
            self.focus.index = self.pager.page

    def hints(self) -> list[Hint]:
        return super().hints() if self.report else [(Command.BACK, _("Back"))]

    def build(self) -> list[Widget]:
        if not (report := self.report):
            return []
        metrics, names, reviews = self.metrics, self._names, report.reviews
        width = min(_TABS_WIDTH, _TAB_WIDTH * (len(reviews) + 1))
        cells = metrics.grid(metrics.rect(60, 146, width, 66), len(reviews) + 1, 1, _TAB_GAP)
        room, px = cells[0].width - metrics.px(96), metrics.font_px(20)
        titles = [
            (text.shorten(names[review.seat], px, room, heavy=True), f"seat-{review.seat + 1}")
            for review in reviews
        ]
        if len(reviews) > BOX_SEATS:
            # The winner's dice keep their room, and each seat's mark is no larger than its name.
            people = metrics.grid(metrics.rect(60, 146, 1270, 66), len(reviews), 1, _TAB_GAP / 2)
            cells, room = [*people, metrics.rect(1344, 146, 252, 66)], people[0].width - metrics.px(26)
            marked = (f"{seat_mark(review.seat)}{names[review.seat]}" for review in reviews)
            titles = [(text.shorten(name, metrics.px(20), room, heavy=True), "") for name in marked]
        details = Button(
            metrics.rect(1610, 146, 250, 66),
            _("Details"),
            self._open_details,
            size=26,
            icon="chart",
            centred=True,
        )
        widgets: list[Widget] = [*tabs(self.pager, cells, [*titles, (_("Winner’s dice"), "die")]), details]
        if self.record.setup.perks:
            rect = metrics.rect(1610, 48, 250, 66)
            widgets.append(Button(rect, _("Perks"), self._open_perks, size=26, icon="perk", centred=True))
        if self.pager.page == len(reviews):
            self._page = DicePage(self.record, self.entrants, self._dice)
            return widgets
        review = reviews[self.pager.page]
        self._page = page = ReviewPage(metrics, report, review, names, self._winners_setup, self._dice)
        if review.worst and self._retry:
            widgets.append(retry_button(page.retry_rect, partial(self._retry, review.worst)))
        return widgets

    def _open_details(self) -> None:
        assert self.report
        self.app.push(DetailsScene(self.app, self.report, self.entrants, self._retry))

    def _open_perks(self) -> None:
        """Show what perks paid, beginning with the runner whose page this is."""
        record, report = self.record, self.report
        assert report and report.winner is not None
        seat = [*(review.seat for review in report.reviews), report.winner][self.pager.page]
        shown = Shown.after(record.setup, [each.handicap for each in record.runners], record.events())
        self.app.flow.race_perks(shown, self.entrants, seat)

    def _try_again(self, mistake: Mistake) -> None:
        session = self.app.session
        entrants = session.as_now(self._seated) if self._seated else entrants_to_resume(self.record)
        scene = self.app.flow.start(plan_retry(self.record, mistake.entry, entrants, session.new_seed()))
        if device := scene.entrants[mistake.seat].device:
            scene.holders.turn_to(device, mistake.seat)

    def paint(self, pen: Pen) -> None:
        if self.report:
            self._paint_verdict(pen, self.report)
            self._page.draw(pen)
        else:
            self._paint_waiting(pen)

    def _paint_verdict(self, pen: Pen, report: Report) -> None:
        winner = report.winner
        assert winner is not None
        draw_portrait(pen, pen.rect(290, 33, 96, 96), self.entrants[winner].runner, SEATS[winner])
        pen.icon("trophy", 48, pen.rect(380, 104, 0, 0).topleft)
        words = " · ".join(filter(None, [given_name(self.record.setup.name), verdict(report, self._names)]))
        pen.write(
            words, pen.rect(414, 28, 1180 if self.record.setup.perks else 1446, 106), 38, floor=0, heavy=True
        )

    def _paint_waiting(self, pen: Pen) -> None:
        pen.board(pen.rect(410, 300, 1100, 460))
        is_running = not (self._trouble or self.app.settings.reduced_motion)
        pose, pitch = Pose.IDLE if self._trouble else Pose.RUN, min(220, 1040 / len(self.entrants))
        side = min(220, 1.3 * pitch)
        for seat, entrant in enumerate(self.entrants):
            sprite = runner_sprite(
                entrant.runner, pose, (self._seconds + seat / 7) * is_running, pen.px(side)
            )
            middle = 960 + pitch * (seat - (len(self.entrants) - 1) / 2)
            pen.place(sprite, midbottom=pen.rect(middle, 560, 0, 0).topleft)
        words = _(self._trouble) if self._trouble else _("Going back over every roll and every choice…")
        pen.write(words, pen.rect(450, 570, 1020, 150 if self._trouble else 100), 36, align="centre")
        if not self._trouble:
            draw_progress(pen, pen.rect(490, 686, 820, 36), self.reporter.progress)
