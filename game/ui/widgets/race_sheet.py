"""A race that is yet to start, as its table is told of it, and keeping one that has been run."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.courses.setups import RANDOM
from game.errors import InputError
from game.i18n import _
from game.modes.custom.preview import choice_to_keep, preview_lines
from game.modes.custom.shelf import keep_setup
from game.play.seats.seating import Preview
from game.play.words.literal import given_name
from game.rules import COLOURS, Course, Setup
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.widgets.card import draw_card_slip
from game.ui.widgets.previews import RANDOM_RACE_WORDS, draw_courses, draw_placeholder

if TYPE_CHECKING:
    from game.ui.app import App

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


def keep_on_shelf(app: "App", setup: Setup, tags: Mapping[str, str]) -> None:
    try:
        saved = keep_setup(choice_to_keep(setup, tags))
    except InputError as error:
        app.warn(error)
    else:
        app.toast(_("“{name}” is among your set-ups.").format(name=given_name(saved.name)))
