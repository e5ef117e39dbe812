"""A rival's or a person's few words, with its runner in a pose beside them."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.i18n import _
from game.ui.art.runners import Pose, runner_sprite
from game.ui.drawing.palette import CREAM, OUTLINE, PANEL
from game.ui.drawing.pen import Pen

_TALLEST = 92
_TELLING_MOMENT = 0.3
"""The seconds into a pose at which it is plain in one still."""


@dataclass(frozen=True)
class Speech:
    runner: str
    pose: Pose
    words: str
    """The words, in English, so that they follow a change of language."""

    def paint(self, area: Rect, pen: Pen) -> None:
        side = min(area.height, pen.px(_TALLEST))
        figure = pen.blit(runner_sprite(self.runner, self.pose, _TELLING_MOMENT, side), area)
        words, left, tail = _(self.words), figure.right + pen.px(14), pen.px(10)
        width = min(area.right - left, pen.width(words, 26, heavy=True) + pen.px(32))
        bubble = Rect(left, 0, width, min(side - pen.px(6), pen.px(52))).move_to(centery=figure.centery)
        pen.rounded(bubble, CREAM, 16)
        x, y = bubble.midleft
        pygame.draw.polygon(pen.surface, CREAM, [(x - tail, y), (x + 1, y - tail), (x + 1, y + tail)])
        pen.label(words, pen.inset(bubble, 12, 0), 26, OUTLINE, floor=0)

    def paint_words(self, area: Rect, pen: Pen) -> None:
        """Paint the bubble alone, beside a face that is there already."""
        pen.fill(PANEL, area)
        pen.rounded(area, CREAM, 10)
        pen.label(_(self.words), pen.inset(area, 6, 0), 24, OUTLINE, floor=0)
