"""Short notices at an edge of the window, which take no input and go by themselves."""

from dataclasses import dataclass

from pygame import Rect

from game.ui.drawing import text
from game.ui.drawing.palette import CREAM, OUTLINE
from game.ui.drawing.pen import Pen

_MOST_SHOWN = 3
_SLIDE_SECONDS = 0.15


@dataclass
class _Toast:
    message: str
    age: float = 0.0

    @property
    def seconds_left(self) -> float:
        return 2.5 + len(self.message) / 18 - self.age


class Toasts:
    def __init__(self) -> None:
        self._shown: list[_Toast] = []

    @property
    def messages(self) -> list[str]:
        return [toast.message for toast in self._shown]

    def add(self, message: str) -> None:
        others = [toast for toast in self._shown if toast.message != message]
        self._shown = [*others, _Toast(message)][-_MOST_SHOWN:]

    def update(self, dt: float) -> None:
        for toast in self._shown:
            toast.age += dt
        self._shown = [toast for toast in self._shown if toast.seconds_left > 0]

    def draw(self, pen: Pen, *, slide: bool, low: bool) -> None:
        """Draw them from the top down or, if `low`, from the bottom up."""
        edge, px = pen.px(6 if low else 14), pen.font_px(28)
        for toast in self._shown:
            words = Rect((0, 0), text.measure(toast.message, px, pen.px(1760 if low else 1200)))
            box = pen.inset(words, -30, -10 if low else -14)
            box.midtop = (pen.surface.width // 2, edge)
            if slide:
                box.y -= round(box.bottom * max(0, 1 - min(toast.age, toast.seconds_left) / _SLIDE_SECONDS))
            if low:
                box.bottom = pen.surface.height - box.top
            words.center = box.center
            pen.shadow(box, 20, 16)
            pen.panel(box, CREAM, 20, OUTLINE, 3)
            pen.write(toast.message, words, 28, OUTLINE, align="centre")
            edge += box.height + pen.px(10)
