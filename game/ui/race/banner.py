"""A few large words across the course, and the photograph of a close finish."""

from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.ui import draw, text
from game.ui.metrics import Metrics
from game.ui.palette import CREAM, GOLD, OUTLINE
from game.ui.race.effects import ease

_SLIDE_SECONDS = 0.22


class Banner:
    def __init__(self) -> None:
        self._words: Callable[[], str] = str
        self._age = self._seconds = 0.0
        self._subject: Callable[[], Rect] | None = None
        self._photo: Surface | None = None

    def show(
        self, words: Callable[[], str], seconds: float, subject: Callable[[], Rect] | None = None
    ) -> None:
        """`subject` is the part of the screen to photograph, if any."""
        self._words, self._age, self._seconds, self._subject, self._photo = words, 0.0, seconds, subject, None

    def update(self, dt: float) -> None:
        self._age += dt

    def draw(self, surface: Surface, metrics: Metrics, area: Rect, calm: bool) -> list[Rect]:
        """Returns where it drew."""
        if self._age >= self._seconds:
            return []
        px = metrics.px
        away = 0 if calm else 1 - ease(min(1.0, min(self._age, self._seconds - self._age) / _SLIDE_SECONDS))
        shift = away * area.width * (-1 if self._age < self._seconds / 2 else 1)
        words = self._words()
        size = text.fit(words, (area.width - px(160), px(80)), px(60), px(24), True) or px(24)
        label = text.render(words, size, OUTLINE, heavy=True)
        ribbon = label.get_rect(center=(area.centerx + shift, area.centery)).inflate(px(90), px(30))
        surface.set_clip(area)
        if self._subject:
            self._photo = self._photo or _polaroid(surface, self._subject().clip(area), metrics)
            draw.centred(surface, self._photo, (ribbon.centerx, area.centery - px(24)))
            ribbon.centery = area.bottom - px(70)
        face = draw.button(surface, ribbon, GOLD, px(24), px(8))
        draw.centred(surface, label, face.center)
        surface.set_clip(None)
        return [area if self._subject else ribbon]


def _polaroid(screen: Surface, subject: Rect, metrics: Metrics) -> Surface:
    edge, height = metrics.px(16), metrics.px(380)
    size = round(subject.width * height / max(1, subject.height)), height
    photo = Surface((size[0] + 2 * edge, height + 4 * edge), pygame.SRCALPHA)
    draw.panel(photo, photo.get_rect(), CREAM, edge // 2, OUTLINE, metrics.px(3))
    photo.blit(pygame.transform.smoothscale(screen.subsurface(subject), size), (edge, edge))
    return pygame.transform.rotozoom(photo, 4, 1)
