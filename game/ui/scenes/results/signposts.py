"""The podium's pointers to what could come next."""

from dataclasses import dataclass

from game.modes.tour.standing import Hat
from game.ui.art.runners import hat_picture
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.widgets.widget import Button


@dataclass(eq=False)
class Signpost(Button):
    """Its label says where it leads, and `why` what is to be had there."""

    why: str
    hat: Hat | None = None

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        centre = face.left + pen.px(42), face.centery
        pen.icon("play", 24, pen.inset(face, 18, 0).midright)
        if self.hat:
            pen.centred(hat_picture(self.hat.id, pen.px(96)), centre)
        else:
            pen.icon(self.icon, 60, centre)
        words = face.move_to(left=face.left + pen.px(82), width=face.width - pen.px(114))
        upper, lower = pen.grid(pen.inset(words, 0, 3), 1, 2)
        pen.write(self.label, upper, 28, GOLD, floor=0, heavy=True)
        pen.write(self.why, lower, 26, ink, floor=0)
