"""The spaces that a seat may choose, its route, and its cursor."""

from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.play.controls import Lights
from game.rules import Place
from game.rules.course import Point
from game.rules.track import Track
from game.ui import draw, text
from game.ui.art.icons import icon
from game.ui.metrics import SMALLEST_FONT
from game.ui.palette import OUTLINE, SEATS, Colour, mix
from game.ui.race.board.canvas import Viewport

_SUPERSAMPLE = 3


class _Style(NamedTuple):
    dots: int
    """Along each side; enough of them make a line."""
    width: float
    fill: int
    shade: float


_FREE, _PAID, _CURSOR = _Style(24, 0.08, 50, 0.45), _Style(3, 0.065, 0, 0.45), _Style(24, 0.11, 70, 1)


@lru_cache(maxsize=96)
def _ring(
    outline: tuple[Point, ...], scale: float, colour: Colour, style: _Style, part: tuple[int, int] = (0, 1)
) -> Surface:
    """The nth of some equal parts of a space's outline. The middle stays clear, for the marks there."""
    corners = [Vector2(corner) * scale * _SUPERSAMPLE for corner in outline]
    reach = max(corner.length() for corner in corners)
    size = round(reach * 2.3 / _SUPERSAMPLE)
    large = Surface((size * _SUPERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    corners = [corner + Vector2(large.size) / 2 for corner in corners]
    nth, parts = part
    pygame.draw.polygon(large, (*colour, style.fill // parts), corners)
    sides = zip(corners, corners[1:] + corners[:1], strict=True)
    dots = [start.lerp(end, step / style.dots) for start, end in sides for step in range(style.dots)]
    dots = dots[len(dots) * nth // parts : len(dots) * (nth + 1) // parts]
    for ink, extra in ((mix(colour, OUTLINE, style.shade), _SUPERSAMPLE), (colour, 0)):
        for dot in dots:
            pygame.draw.circle(large, ink, dot, style.width * reach + extra)
    return pygame.transform.smoothscale(large, (size, size))


def _centres(view: Viewport, track: Track, place: Place | None) -> list[Vector2]:
    return view.centres(place.space) if place and track.course(place.lap) is view.canvas.course else []


def draw_lit(
    surface: Surface, view: Viewport, track: Track, seat: int, lights: Lights, part: tuple[int, int]
) -> None:
    """Seats whose choices overlap each take a `part` of every outline."""
    outline, scale = view.canvas.course.geometry.cell_outline, view.canvas.scale * 0.8
    free, paid = (_ring(outline, scale, SEATS[seat], style, part) for style in (_FREE, _PAID))
    middle = Vector2(free.size) / 2
    surface.fblits(
        [
            (paid if price else free, centre - middle)
            for place, price in lights.prices.items()
            for centre in _centres(view, track, place)
        ]
    )


def draw_route(surface: Surface, view: Viewport, track: Track, seat: int, lights: Lights) -> None:
    canvas = view.canvas
    cursor = _ring(canvas.course.geometry.cell_outline, canvas.scale * 0.96, draw.WHITE, _CURSOR)
    for centre in _centres(view, track, lights.cursor):
        draw.centred(surface, cursor, (centre.x, centre.y))
    for place in lights.route[:-1]:
        for centre in _centres(view, track, place)[:1]:
            spot = round(centre.x), round(centre.y)
            draw.disc(surface, spot, round(canvas.cell * 0.17), OUTLINE)
            draw.disc(surface, spot, round(canvas.cell * 0.12), SEATS[seat])


def draw_pointer(
    surface: Surface, view: Viewport, track: Track, seat: int, lights: Lights, bob: float
) -> None:
    """Above the runners: whose cursor it is, and what the stop costs."""
    cell, price = view.canvas.cell, lights.prices.get(lights.cursor, 0) if lights.cursor else 0
    for centre in _centres(view, track, lights.cursor)[:1]:
        x, y = centre.x + (seat - 1.5) * cell * 0.14, centre.y - cell * (0.72 + 0.06 * bob)
        draw.centred(surface, draw.arrow(round(cell * 0.4), OUTLINE, 270), (x, y + cell * 0.34))
        draw.centred(surface, icon(f"seat-{seat + 1}", round(cell * 0.66)), (x, y))
        if price:
            tag = text.render(
                f"{price}[money]", max(SMALLEST_FONT, round(cell * 0.4)), heavy=True, outline=OUTLINE
            )
            draw.centred(surface, tag, (centre.x, centre.y + cell * 0.5))
