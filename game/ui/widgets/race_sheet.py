"""A race that is yet to start, as its table is told of it."""

from collections.abc import Sequence

from pygame import Rect

from game.courses.setups import RANDOM
from game.i18n import _
from game.modes.custom.preview import preview_lines
from game.play.seats.seating import Preview
from game.rules import COLOURS, Course
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.widgets.card import draw_card_slip
from game.ui.widgets.previews import RANDOM_RACE_WORDS, draw_courses, draw_placeholder

_MOST_FOR_RULES = 130


def draw_race_picture(pen: Pen, rect: Rect, preview: Preview, legs: Sequence[Course]) -> None:
    if legs or preview.setup == RANDOM:
        draw_courses(pen, rect, list(dict.fromkeys(legs)))
    else:
        draw_placeholder(pen, rect, "map")


def draw_race_sheet(pen: Pen, area: Rect, preview: Preview) -> None:
    """Draw what differs from the box, above every card that is known, in full."""
    if rules := "  ".join(preview_lines(preview)):
        height = min(
            pen.px(_MOST_FOR_RULES), text.measure(rules, pen.font_px(28), area.width)[1] + pen.px(12)
        )
        pen.write(rules, area.move_to(height=height), 28, GOLD, floor=0, align="centre")
        area = area.move_to(top=area.top + height, height=area.height - height)
    cells, cards = pen.grid(area, 2, len(COLOURS) // 2, 10), preview.known_cards
    for cell, card in zip(cells, cards, strict=False):
        draw_card_slip(pen, cell, card)
    if preview.setup == RANDOM and len(cards) < len(cells):
        pen.label(_(RANDOM_RACE_WORDS), cells[len(cards)] if cards else area, 36, MUTED, floor=20)
