"""The explanation that appears where the mouse rests."""

from pygame import Rect

from game.ui.drawing.palette import CREAM, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.race.arena import Arena
from game.ui.race.help.topics import Topic, topic_at
from game.ui.race.parts.sheet import arrange, draw_sheet

_REST_SECONDS = 0.7


class Tooltip:
    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._position: tuple[int, int] | None = None
        self._rested = 0.0
        self._topic: Topic | None = None
        self._shot: object = None

    def point(self, position: tuple[int, int] | None, *, at_once: bool = False) -> None:
        """Say where the mouse is. None hides the tooltip."""
        lingers = self._topic is not None and position is not None and self._topic.rect.collidepoint(position)
        self._position, self._topic = position, None
        self._rested = _REST_SECONDS if at_once or lingers else 0.0

    def update(self, dt: float) -> None:
        self._rested += dt
        if self._shot is not (shot := self._arena.at):
            self._shot, self._topic = shot, None
        if self._position and self._rested >= _REST_SECONDS:
            self._topic, self._position = topic_at(self._arena, self._position), None

    def draw(self, pen: Pen) -> None:
        if self._topic is None:
            return
        arena, near = self._arena, self._topic.rect
        # With several people it keeps to the middle of the screen, clear of their buttons.
        bounds = pen.inset(pen.metrics.screen if arena.director.is_solo else arena.at.stage, 12)
        box = arrange(self._topic.sheet, Rect(0, 0, pen.px(480), pen.px(420)), pen.metrics).box.copy()
        box.midbottom = near.centerx, near.top - pen.px(14)
        if not bounds.collidepoint(near.center):
            box.centery = near.centery
        elif box.top < bounds.top:
            box.top = near.bottom + pen.px(14)
        box.clamp_ip(bounds)
        at = arrange(self._topic.sheet, box.move_to(height=pen.px(420), bottom=box.bottom), pen.metrics)
        # A dark rim sets it apart from the cream cards that it may lie on.
        pen.rounded(pen.inset(at.box, -6), OUTLINE, 20)
        whose = self._topic.sheet.whose
        setup = arena.own_setup if whose is None else arena.setup.for_seat(whose)
        draw_sheet(pen, setup, arena.entrants, self._topic.sheet, at, CREAM, at.page(self._rested))
        arena.cover(pen.inset(at.box, -12))
