"""The banner, which shows one poster at a time for what concerns the whole table, and its posters."""

import math
from collections.abc import Callable

import pygame
from pygame import Rect, Surface

from game.ui.drawing import draw, text
from game.ui.drawing.palette import CREAM, GOLD, OUTLINE, Colour
from game.ui.drawing.pen import Pen
from game.ui.race.effects import ease

Poster = Callable[[Pen], Surface]
"""Makes the picture. It is given the screen, in case it is a photograph, clipped to the room that it has."""
Action = Callable[[Pen, Rect, float], None]
"""Draws what moves on a poster, given its place and its age. Under reduced motion the age is infinite."""

_DROP_SECONDS = 0.16
_WIDEST, _LOW = 880, 200
"""The width of a ribbon, but in a place that is no higher than this, where it spreads sideways."""


class Banner:
    def __init__(self) -> None:
        self._poster: Poster | None = None
        self._picture: Surface | None = None
        self._action: Action | None = None
        self._room: Rect | None = None
        self._age = self._seconds = 0.0
        self._is_high = self._drops = False

    @property
    def is_showing(self) -> bool:
        return self._poster is not None

    def show(
        self, poster: Poster, seconds: float, *, high: bool = False, action: Action | None = None
    ) -> None:
        """Show a poster. A `high` one hangs where it hides nobody's dice."""
        self._drops = self._poster is None
        self._poster, self._picture, self._is_high = poster, None, high
        self._age, self._seconds, self._action = 0.0, seconds, action

    @property
    def is_ready(self) -> bool:
        """Whether drawing need not wait for a new poster. One that replaces another must not blink."""
        return self._poster is None or self._picture is not None or not self._drops

    def clear(self) -> None:
        self._poster = self._picture = None

    def update(self, dt: float) -> None:
        self._age += dt
        if self._age >= self._seconds:
            self.clear()

    def draw(self, pen: Pen, stage: Rect, news: Rect, calm: bool) -> list[Rect]:
        """Draw the poster, and return where."""
        if self._poster is None:
            return []
        stage = news if self._is_high else stage
        if self._picture is None or self._room != stage or text.is_recording():
            pen.surface.set_clip(stage)
            self._picture, self._room = self._poster(pen), stage
            pen.surface.set_clip(None)
        box = self._picture.get_rect(center=stage.center)
        if self._is_high:
            # One that is too tall for its place grows upward, since dice lie below.
            box.top = min(stage.top + pen.px(6), stage.bottom - box.height)
        if self._drops and not calm:
            box.y -= round((1 - ease(min(1.0, self._age / _DROP_SECONDS))) * stage.height / 12)
        drawn = pen.blit(self._picture, box)
        if self._action:
            pen.surface.set_clip(drawn)
            self._action(pen, box, math.inf if calm else self._age)
            pen.surface.set_clip(None)
        return [drawn]


def ribbon(title: str, lines: str = "", colour: Colour = GOLD) -> Poster:
    def make(screen: Pen) -> Surface:
        px = screen.px
        place = screen.surface.get_clip()
        is_low = place.height < px(_LOW)
        room = (place.width if is_low else min(px(_WIDEST), place.width)) - px(64)
        is_tight = is_low or room < px(_WIDEST * 0.7)
        large = text.fit(title, (room, px(60 if is_tight else 130)), px(54), px(26), heavy=True) or px(26)
        small = px(26) if is_tight else screen.font_px(28)
        title_size = text.measure(title, large, room, heavy=True)
        lines_size = text.measure(lines, small, room) if lines else (0, 0)
        size = max(title_size[0], lines_size[0]) + px(64), title_size[1] + lines_size[1] + px(34)
        picture = Surface(size, pygame.SRCALPHA)
        face = screen.inset(screen.on(picture).button(picture.get_rect(), colour, 24, 8), 20, 8)
        text.write(picture, title, face, large, OUTLINE, heavy=True, align="centre", valign="top")
        text.write(picture, lines, face, small, OUTLINE, align="centre", valign="bottom")
        return picture

    return make


def notice(title: str, lines: str) -> Poster:
    """A list under a title. The type is as small as the room calls for."""

    def make(screen: Pen) -> Surface:
        px, place = screen.px, screen.surface.get_clip()
        width, above, below = min(px(_WIDEST), place.width), px(84), px(30)
        room = width - px(64), place.height - above - below
        size = text.fit(lines, room, screen.font_px(30), px(14)) or px(14)
        height = above + text.measure(lines, size, room[0])[1] + below
        pen = screen.on(Surface((width, height), pygame.SRCALPHA))
        face = pen.inset(pen.button(pen.surface.get_rect(), CREAM, 24, 8), 20, 8)
        pen.label(title, face.move_to(height=px(64)), 46, OUTLINE, floor=0, fixed=True)
        text.write(
            pen.surface, lines, Rect(px(32), above, room[0], height - above), size, OUTLINE, valign="top"
        )
        return pen.surface

    return make


def count(words: str) -> Poster:
    """One beat of the countdown."""

    def make(screen: Pen) -> Surface:
        px = screen.px
        width = max(px(190), text.measure(words, px(120), None, True)[0] + px(70))
        pen = screen.on(Surface((width, px(190)), pygame.SRCALPHA))
        face = pen.button(pen.surface.get_rect(), GOLD, 44, 12)
        pen.label(words, face, 120, OUTLINE, fixed=True)
        return pen.surface

    return make


def photograph(subject: Rect, caption: str) -> Poster:
    def make(screen: Pen) -> Surface:
        part, edge, height = subject.clip(screen.surface.get_rect()), screen.px(16), screen.px(380)
        size = round(part.width * height / max(1, part.height)), height
        photo = Surface((size[0] + 2 * edge, height + 6 * edge), pygame.SRCALPHA)
        draw.panel(photo, photo.get_rect(), CREAM, edge // 2, OUTLINE, screen.px(3))
        photo.blit(pygame.transform.smoothscale(screen.surface.subsurface(part), size), (edge, edge))
        words = Rect(edge, edge + height, size[0], 5 * edge)
        screen.on(photo).label(caption, words, 46, OUTLINE, fixed=True)
        return pygame.transform.rotozoom(photo, 4, 1)

    return make
