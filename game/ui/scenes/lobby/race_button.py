"""The lobby's strip that shows the chosen race."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import Rect

from game.courses.setups import RANDOM, setup_name
from game.i18n import _
from game.rules import Card, Course, Setup
from game.ui.drawing.palette import GOLD, WELL
from game.ui.drawing.pen import Pen
from game.ui.widgets.card import draw_card_tiles
from game.ui.widgets.previews import RANDOM_RACE_WORDS, courses_of, draw_courses, route
from game.ui.widgets.widget import Button


@dataclass(eq=False)
class RaceButton(Button):
    courses: Sequence[Course]
    cards: Sequence[Card]
    """The race's cards. A random race has none."""
    route: str

    @classmethod
    def of(cls, rect: Rect, setup: Setup, action: Callable[[], object] | None) -> "RaceButton":
        shown = ((), (), "") if setup.id == RANDOM else (courses_of(setup), setup.cards, route(setup))
        return cls(rect, setup_name(setup.id), action, *shown, colour=WELL)

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        draw_courses(pen, pen.part(face, 14, 14, 350, 190), self.courses)
        pen.write(self.label, pen.part(face, 386, 6, 600, 62), 42, GOLD, heavy=True)
        change = pen.part(face, 990, 6, 330, 62)
        if self.action:
            pen.write(_("Change [arrow-right]"), change, 28, ink, align="right")
        if not self.cards:
            pen.write(_(RANDOM_RACE_WORDS), pen.part(face, 386, 70, 934, 130), 30, ink)
            return
        pen.write(self.route, pen.part(face, 386, 64, 934, 42), 28, ink, floor=20)
        draw_card_tiles(pen, pen.part(face, 386, 114, 934, 90), self.cards, gap=8)
