"""The stack of scenes, and how it is drawn: overlays over a dimmed picture, and a fade at each change."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import Surface

from game import i18n
from game.ui import draw
from game.ui.metrics import Metrics
from game.ui.scene import Scene

FADE_SECONDS = 0.16


@dataclass
class _Entry:
    scene: Scene
    laid_out_for: tuple[Metrics, str] | None = None
    behind: Surface | None = None

    def refresh(self) -> None:
        wanted = (self.scene.metrics, i18n.language())
        if wanted != self.laid_out_for:
            self.laid_out_for, self.behind = wanted, None
            self.scene.layout()


class Stack:
    def __init__(self) -> None:
        self._entries: list[_Entry] = []
        self._last_frame = Surface((0, 0))
        """Kept between fades, since fresh memory of this size takes longer to get than to fill."""
        self._fade_left = 0.0

    def __iter__(self) -> Iterator[Scene]:
        """From the bottom up."""
        return iter([entry.scene for entry in self._entries])

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def top(self) -> Scene:
        return self._entries[-1].scene

    @property
    def fading(self) -> bool:
        return self._fade_left > 0

    def add(self, scene: Scene) -> None:
        self._entries.append(_Entry(scene))
        self.refresh()

    def remove(self) -> None:
        self._entries.pop().scene.close()

    def refresh(self) -> None:
        """Lay the top scene out again if it is out of date. Those beneath wait until they are seen."""
        if self._entries:
            self._entries[-1].refresh()

    def fade_from(self, frame: Surface) -> None:
        if self._last_frame.size == frame.size:
            self._last_frame.blit(frame)
        else:
            self._last_frame = frame.copy()
        self._fade_left = FADE_SECONDS

    def update(self, dt: float) -> None:
        self._fade_left -= dt
        for entry in self._entries[:-1]:
            if entry.scene.runs_on:
                entry.refresh()
                entry.scene.update(dt)
        self.top.update(dt)

    def draw(self, surface: Surface) -> None:
        self._draw_entry(surface, len(self._entries) - 1)
        if self.fading and self._last_frame.size == surface.size:
            self._last_frame.set_alpha(round(255 * (self._fade_left / FADE_SECONDS) ** 2))
            surface.blit(self._last_frame)

    def _draw_entry(self, surface: Surface, index: int) -> None:
        entry = self._entries[index]
        entry.refresh()
        if entry.scene.overlay and index:
            if entry.behind is None:
                self._draw_entry(surface, index - 1)
                entry.behind = draw.dimmed(surface)
            surface.blit(entry.behind)
        entry.scene.draw(surface)
