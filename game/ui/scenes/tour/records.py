"""Personal records: races and wins, and the fewest rounds on each course."""

from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game import i18n
from game.courses.library import SHIPPED, shipped_course
from game.i18n import N_, _, ngettext
from game.modes.tour.stops import STOPS
from game.modes.words import hinted_count, person_name, tally_words
from game.play.words.literal import shown_name
from game.records.progress.finishes import Person
from game.records.progress.people import by_person
from game.records.progress.results import MEDALS, Progress, Route
from game.rules import Course
from game.rules.revisions import REVISION
from game.ui.app import App
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.previews import clipped, course_name, draw_courses, draw_placeholder, laps_words
from game.ui.widgets.widget import RADIUS, Button, Widget

_ROWS = 4


@dataclass(frozen=True)
class _Route:
    name: str
    about: str
    courses: list[Course]
    """Empty for a player's own course, whose file may be gone."""
    progress: Progress


def _routes(progress: Progress) -> list[_Route]:
    """One lap of each shipped course, raced or not, and then whatever else was raced."""
    raced, routes = progress.by_route(), []
    for course_id in SHIPPED:
        course, results = shipped_course(course_id), raced.pop(Route((course_id,), 1), Progress())
        routes.append(_Route(course_name(course), laps_words(1), [course], results))
    for (ids, laps, old_layout), results in sorted(raced.items()):
        names = [clipped(course.name_in(i18n.language())) for course in results.results[-1].courses[:2]]
        courses = [shipped_course(each, old_layout or REVISION) for each in ids[:2] if each in SHIPPED]
        about = _("{laps}, old layout").format(laps=laps_words(laps)) if old_layout else laps_words(laps)
        routes.append(_Route(" + ".join(names), about, courses, results))
    return routes


@dataclass(eq=False)
class _Row(Widget):
    route: _Route

    def draw(self, pen: Pen, focused: bool) -> None:
        route, progress = self.route, self.route.progress
        pen.rounded(self.rect, WELL, RADIUS)
        picture = pen.part(self.rect, 12, 12, 264, 152)
        if route.courses:
            draw_courses(pen, picture, route.courses)
        else:
            draw_placeholder(pen, picture, "map")
        pen.write(route.name, pen.part(self.rect, 300, 10, 500, 100), 38, floor=18, heavy=True)
        facts = f"{route.about} · {tally_words(progress)}"
        pen.write(facts, pen.part(self.rect, 300, 106, 500, 56), 28, MUTED, floor=20)
        figure, caption = pen.part(self.rect, 800, 16, 290, 84), pen.part(self.rect, 800, 96, 290, 70)
        if best := progress.fastest_win():
            rounds = ngettext("{count} round", "{count} rounds", best.rounds).format(count=best.rounds)
            holder = shown_name(best.name) or _("Fastest win")
            if best.hinted:
                holder = pen.shorten(holder, caption, 20) + "\n[hint] " + _("With hints")
            pen.label(f"[crown] {rounds}", figure, 48, GOLD, floor=20)
            pen.write(holder, caption, 28, floor=20, align="centre", valign="top")
        else:
            box = figure.union(caption)
            pen.write(_("No record yet"), box, 30, MUTED, align="centre")


class RecordsScene(MenuScene):
    heading = N_("Records")

    def __init__(self, app: App, person: Person | None = None) -> None:
        """With no `person`, everybody's together."""
        super().__init__(app)
        everybody = app.progress.sync()
        self._person, self._progress = person, by_person(everybody)[person] if person else everybody

    def build(self) -> list[Widget]:
        metrics = self.metrics
        cells = metrics.grid(metrics.rect(550, 166, 1110, 740), 1, _ROWS, 12)
        widgets = self.pager.widgets(
            _routes(self._progress), cells, self._row, metrics.rect(912, 920, 560, 64)
        )
        for row in [widget for widget in widgets if isinstance(widget, _Row)]:
            if best := row.route.progress.best():
                rect, race = metrics.part(row.rect, 1126, 44, 158, 88), partial(self.app.flow.ghost_of, best)
                widgets.append(Button(rect, "[ghost] " + _("Ghost"), race, size=26))
        return widgets

    @staticmethod
    def _row(cell: Rect, route: _Route) -> Widget:
        return _Row(cell, route.name, route)

    def paint(self, pen: Pen) -> None:
        progress = self._progress
        pen.board(pen.rect(524, 140, 1336, 860))
        board = pen.board(pen.rect(60, 140, 440, 860))
        whose = person_name(self._person) if self._person else _("Everybody")
        pen.label(whose, pen.part(board, 20, 20, 400, 76), 44, floor=22)
        totals = (("finish", _("Races"), progress.races), ("trophy", _("Wins"), progress.wins))
        for row, (mark, label, count) in enumerate(totals):
            top = 100 + 196 * row
            pen.label(label, pen.part(board, 20, top, 400, 56), 34, MUTED)
            box, px = pen.part(board, 20, top + 60, 400, 140), pen.px(110)
            text.write(
                pen.surface, f"[{mark}] {count}", box, px, GOLD, floor=px // 3, heavy=True, align="centre"
            )
        _draw_hinted(pen, pen.part(board, 20, 492, 400, 40), progress.hinted_wins, with_words=True)
        pen.label(_("Tour medals"), pen.part(board, 20, 540, 400, 56), 34, MUTED)
        held = [best for stop in STOPS if (best := progress.best_at(stop))]
        for medal, cell in zip(MEDALS, pen.grid(pen.part(board, 30, 600, 380, 200), 3, 1), strict=True):
            above, below = pen.grid(cell, 1, 2)
            hinted = [best.hinted for best in held if best.medal == medal]
            pen.icon(f"medal-{medal}", 110, above.center)
            pen.label(str(len(hinted)), below, 64, fixed=True)
            _draw_hinted(pen, cell.move_to(top=cell.bottom, height=pen.px(40)), sum(hinted), with_words=False)


def _draw_hinted(pen: Pen, rect: Rect, count: int, *, with_words: bool) -> None:
    """Say how many of the figure above were got with hints, if any."""
    if count:
        words = f"[hint] {hinted_count(count) if with_words else count}"
        pen.write(words, rect, 28, MUTED, floor=0, align="centre")
