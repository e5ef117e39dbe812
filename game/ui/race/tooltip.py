"""The explanation that appears where the mouse rests."""

from pygame import Rect, Surface

from game.ui import draw
from game.ui.palette import CREAM, OUTLINE
from game.ui.race.arena import Arena
from game.ui.race.explain import Topic, topic_at
from game.ui.race.sheet import arrange, draw_sheet

_REST_SECONDS = 0.55


class Tooltip:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._position: tuple[int, int] | None = None
        self._rested = 0.0
        self._topic: Topic | None = None

    def point(self, position: tuple[int, int] | None, *, at_once: bool = False) -> None:
        """None hides it."""
        lingers = self._topic is not None and position is not None and self._topic.rect.collidepoint(position)
        self._position, self._topic = position, None
        self._rested = _REST_SECONDS if at_once or lingers else 0.0

    def update(self, dt: float) -> None:
        self._rested += dt
        if self._position and self._rested >= _REST_SECONDS:
            self._topic, self._position = topic_at(self._arena, self._position), None

    def draw(self, surface: Surface) -> None:
        if self._topic is None:
            return
        metrics, near, px = self._arena.app.metrics, self._topic.rect, self._arena.px
        # It keeps to the middle of the screen, where it can cover no seat's panel.
        middle = self._arena.at.course.union(self._arena.at.cards[-1])
        box = arrange(self._topic.sheet, Rect(0, 0, px(470), px(420)), metrics).box.copy()
        box.midbottom = near.centerx, near.top - px(14)
        if not middle.collidepoint(near.center):
            box.centery = near.centery
        elif box.top < middle.top:
            box.top = near.bottom + px(14)
        box.clamp_ip(middle.inflate(-px(12), -px(12)))
        at = arrange(self._topic.sheet, Rect(box.left, box.bottom - px(420), box.width, px(420)), metrics)
        # A dark rim sets it apart from the cream cards that it may lie on.
        draw.rounded(surface, metrics.inset(at.box, -6), OUTLINE, px(20))
        draw_sheet(surface, metrics, self._topic.sheet, at, CREAM, self._rested)
        self._arena.layer.cover(metrics.inset(at.box, -12))
