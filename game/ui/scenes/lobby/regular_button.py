"""A regular, as a seat's list offers them."""

from dataclasses import dataclass

from pygame import Rect

from game.play.seats.entrant import Entrant
from game.play.seats.words import gifts_words
from game.ui.art.icons import icon
from game.ui.art.runners import runner_portrait
from game.ui.drawing.pen import Pen
from game.ui.widgets.widget import Button


@dataclass(eq=False)
class RegularButton(Button):
    person: Entrant

    def draw(self, pen: Pen, focused: bool) -> None:
        (face, ink), person = self.draw_key(pen, focused), self.person
        side = face.height - pen.px(4)
        portrait = runner_portrait(person.runner, side, person.hat) if person.runner else icon("person", side)
        left = pen.place(portrait, midleft=(face.left + pen.px(6), face.centery)).right + pen.px(4)
        name = Rect(left, face.top, face.right - left - pen.px(8), face.height)
        # Two to a row have room for the name alone.
        if (gifts := gifts_words(person.handicap)) and face.width > 5 * face.height:
            written = pen.write(gifts, name, 22, ink, fixed=True, floor=18, heavy=True, align="right")
            name.width = written.left - pen.px(6) - name.left
        pen.write(pen.shorten(self.label, name, 20), name, 30, ink, floor=20, heavy=True)
