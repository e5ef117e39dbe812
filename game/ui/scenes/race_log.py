"""The race so far, round by round and runner by runner."""

from pygame import Rect

from game.i18n import N_
from game.play.words.story import round_line, round_name
from game.rules.setup import MOST_SEATS
from game.ui.app import App
from game.ui.drawing.palette import GOLD, SEATS
from game.ui.drawing.pen import Pen
from game.ui.race.arena import Arena
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Widget

_ROWS, _ROWS_WITH_PERKS = 15, 10


class RaceLogScene(MenuScene):
    heading = N_("Race log")

    def __init__(self, app: App, arena: Arena) -> None:
        super().__init__(app)
        self._shown, self._arena = arena.shown, arena
        self._rounds = len(self._shown.seats[0].rounds)
        self._rows = _ROWS_WITH_PERKS if arena.setup.perks else _ROWS
        self._rounds_a_page = self._rows // (len(self._shown.seats) + 1)
        self.pager.pages = max(1, -(-self._rounds // self._rounds_a_page))
        self.pager.page = self.pager.pages - 1

    def build(self) -> list[Widget]:
        return [self.pager.chooser(self.metrics.rect(660, 920, 600, 76))] if self.pager.pages > 1 else []

    def paint(self, pen: Pen) -> None:
        board = pen.board(pen.rect(60, 140, 1800, 764))
        count = self._rows if self._rounds_a_page > 1 else MOST_SEATS + 1
        rows = iter(pen.grid(pen.inset(board, 36, 18), 1, count))
        first = self.pager.page * self._rounds_a_page
        for index in range(first, min(first + self._rounds_a_page, self._rounds)):
            heading = round_name(self._shown.seats[0].rounds[index].number)
            pen.write(heading, next(rows), 30, GOLD, heavy=True, valign="bottom")
            for seat in range(len(self._shown.seats)):
                self._paint_line(pen, next(rows), seat, index)

    def _paint_line(self, pen: Pen, row: Rect, seat: int, index: int) -> None:
        names = self._arena.names
        name = row.move_to(width=pen.px(330))
        pen.write(self._arena.entrants[seat].marked_name(seat), name, 28, SEATS[seat], floor=18, heavy=True)
        line = round_line(self._shown.setup, names, self._shown.seats[seat].rounds[index])
        words = row.move_to(left=name.right, width=row.width - name.width)
        pen.write(line, words, 28, floor=18)
