"""All that has happened in the race, a page at a time."""

from pygame import Surface

from game.i18n import N_
from game.play.commentary import log_line
from game.rules import events
from game.ui import text
from game.ui.app import App
from game.ui.metrics import grid
from game.ui.palette import CREAM, GOLD
from game.ui.race.arena import Arena
from game.ui.widgets.menu import MenuScene, draw_board
from game.ui.widgets.widget import Widget

_COLUMNS, _ROWS = 2, 16
_PAGE = _COLUMNS * _ROWS


class RaceLogScene(MenuScene):
    heading = N_("Race log")

    def __init__(self, app: App, arena: Arena) -> None:
        super().__init__(app)
        self._setup, self._told = arena.setup, arena.told.copy()
        self.pager.pages = max(1, -(-len(self._told) // _PAGE))
        self.pager.page = self.pager.pages - 1

    def build(self) -> list[Widget]:
        return [self.pager.chooser(self.metrics.rect(660, 920, 600, 76))] if self.pager.pages > 1 else []

    def paint(self, surface: Surface) -> None:
        metrics = self.metrics
        board = metrics.rect(60, 140, 1800, 764)
        draw_board(surface, metrics, board)
        columns = grid(metrics.inset(board, 36, 22), _COLUMNS, 1, metrics.px(40))
        rows = [row for column in columns for row in grid(column, 1, _ROWS, 0)]
        for row, event in zip(rows, self._told[self.pager.page * _PAGE :], strict=False):
            heading = isinstance(event, events.RoundBegan)
            line = log_line(self._setup, event)
            text.write(surface, line, row, metrics.font_px(28), GOLD if heading else CREAM, heavy=heading)
