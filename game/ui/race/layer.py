"""A picture of all that seldom changes, so that a frame repaints only the parts that did."""

from collections.abc import Callable, Hashable

from pygame import Rect, Surface

from game.ui import text
from game.ui.palette import NIGHT, Colour


class Layer:
    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = Surface(size)
        self.surface.fill(NIGHT)
        self._painted: dict[tuple[int, ...], Hashable] = {}

    def forget(self) -> None:
        self._painted.clear()

    def part(
        self, area: Rect, state: Hashable, paint: Callable[[Surface], object], ground: Colour | None
    ) -> None:
        """Paint `area` if `state` is not what it was last painted from."""
        name = tuple(area)
        if text.is_recording() or self._painted.get(name, self) != state:
            self._painted[name] = state
            if ground is not None:
                self.surface.fill(ground, area)
            self.surface.set_clip(area)
            paint(self.surface)
            self.surface.set_clip(None)
