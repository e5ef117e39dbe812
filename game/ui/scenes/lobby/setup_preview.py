"""What the list of races shows of the one in focus."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.courses.setups import RANDOM
from game.i18n import _
from game.rules import Setup
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.choosing import (
    length_of,
)
from game.ui.widgets.card import draw_card_summaries
from game.ui.widgets.previews import (
    RANDOM_RACE_WORDS,
    courses_of,
    draw_courses,
    draw_notes,
    draw_placeholder,
    length_words,
    route,
    write_or_shorten,
)


@dataclass(frozen=True)
class SetupPreview:
    title: str
    icon: str = ""
    words: str = ""
    """What stands with the `icon` in place of a race."""
    setup: Setup | None = None
    notes: Sequence[str] = ()

    def draw(self, pen: Pen, people: int) -> None:
        is_known = self.setup is not None and self.setup.id != RANDOM
        box = pen.rect(896, 152, 400 if is_known else 944, 76)
        write_or_shorten(pen, self.title, box, 46, GOLD, heavy=True)
        if self.setup and is_known:
            self._draw_setup(pen, self.setup, people)
            return
        draw_placeholder(pen, pen.rect(1218, 250, 300, 300), self.icon or "shuffle")
        words, colour = self.words or _(RANDOM_RACE_WORDS), CORAL if self.icon == "cross" else CREAM
        pen.write(
            words,
            pen.rect(926, 570, 884, 150 if self.notes else 400),
            34,
            colour,
            floor=20,
            align="centre",
            valign="top",
        )
        draw_notes(pen, pen.rect(1026, 730, 684, 250), self.notes)

    def _draw_setup(self, pen: Pen, setup: Setup, people: int) -> None:
        courses = courses_of(setup)
        write_or_shorten(pen, route(setup), pen.rect(896, 226, 400, 60), 28, MUTED)
        height = 290 if len(courses) == 1 else 350 if self.notes else 560
        pictures = pen.grid(pen.rect(896, 306, 400, height), 1, len(courses), 10)
        for picture, course in zip(pictures, courses, strict=True):
            draw_courses(pen, picture, [course])
        for top, facts in ((314, length_words(setup)), (358, length_of(setup, people))):
            pen.write(facts, pen.rect(896, top + height, 400, 44), 26, floor=18, align="centre")
        draw_notes(pen, pen.rect(896, 414 + height, 400, 570 - height), self.notes, valign="top")
        draw_card_summaries(pen, pen.rect(1308, 156, 536, 828), setup.cards, gap=4)
