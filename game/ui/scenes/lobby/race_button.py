"""The lobby's strip that shows the chosen race."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.courses.setups import RANDOM
from game.i18n import _
from game.rules import Setup
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.widgets.card import draw_card_tiles
from game.ui.widgets.previews import (
    RANDOM_RACE_WORDS,
    courses_of,
    draw_courses,
    draw_notes,
    route,
    write_or_shorten,
)
from game.ui.widgets.widget import Button


@dataclass(eq=False)
class RaceButton(Button):
    setup: Setup
    length: str
    """About how long it takes, in words."""
    notes: Sequence[str]
    """How it differs from the box's race."""

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        inner, gap = pen.inset(face, 12), pen.px(16)
        picture = inner.move_to(width=min(inner.height * 7 // 4, pen.px(300)))
        setup = self.setup
        courses, cards, where = (
            ([], (), "") if setup.id == RANDOM else (courses_of(setup), setup.cards, route(setup))
        )
        draw_courses(pen, picture, courses)
        rest = inner.move_to(left=picture.right + gap, width=inner.width - picture.width - gap)
        line = rest.move_to(top=face.top + pen.px(2), height=pen.px(56))
        for words in (_("Change [arrow-right]"), self.length):
            box = line.move_to(width=min(pen.px(240), pen.width(words, 26) + 2), right=line.right)
            pen.write(words, box, 26, ink, floor=18, align="right")
            line.width -= box.width + 2 * gap
        box = line.move_to(width=line.width * 0.55 if where else line.width)
        name = write_or_shorten(pen, self.label, box, 38, GOLD, heavy=True)
        box = line.move_to(left=name.right + gap, width=line.right - name.right - gap)
        write_or_shorten(pen, where, box, 26, ink)
        below = rest.move_to(top=line.bottom, height=rest.bottom - line.bottom)
        if self.notes:
            box = below.move_to(width=below.width * 0.46, right=below.right)
            draw_notes(pen, box.inflate(0, pen.px(12)), self.notes)
            below.width -= box.width + gap
        if cards:
            row = below.move_to(height=min(below.height, below.width // 8), centery=below.centery)
            draw_card_tiles(pen, row, cards, gap=6)
        else:
            pen.write(_(RANDOM_RACE_WORDS), below, 28, ink, floor=20)
