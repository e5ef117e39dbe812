"""A race that is all arranged: its course, its cards and who runs."""

from collections.abc import Sequence

from pygame import Rect

from game.play.seats.entrant import Entrant
from game.rules import Setup
from game.ui.drawing.palette import GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.scenes.tour.road import draw_entrant
from game.ui.widgets.previews import courses_of, draw_courses, route

_ROW = 72


def draw_race_card(pen: Pen, area: Rect, title: str, setup: Setup, entrants: Sequence[Entrant]) -> None:
    """It takes 780 × 670 design units from the top left of `area`. The caller shows the cards."""
    pen.write(title, pen.part(area, 0, 0, 780, 70), 46, GOLD, heavy=True)
    pen.write(route(setup), pen.part(area, 0, 68, 780, 50), 30, MUTED, floor=18)
    rows = max(2, -(-len(entrants) // 2))
    listed = _ROW * rows - 4
    draw_courses(pen, pen.part(area, 0, 126, 780, 530 - listed), courses_of(setup))
    cells = pen.grid(pen.part(area, 0, 668 - listed, 780, listed), 2, rows, 4)
    for seat, (cell, entrant) in enumerate(zip(cells, entrants, strict=False)):
        draw_entrant(pen, cell, entrant, seat)
