"""The spaces that a seat may choose, its route, and its cursor."""

from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.rules import Place
from game.rules.course import Point
from game.rules.track import Track
from game.ui import draw, text
from game.ui.art.icons import icon
from game.ui.palette import CREAM, OUTLINE, SEATS, Colour, mix
from game.ui.race.board.canvas import Viewport
from game.ui.race.controls import Lights

_SUPERSAMPLE = 3


@lru_cache(maxsize=96)
def _tile(
    outline: tuple[Point, ...], scale: float, colour: Colour, fill: int, edge: float, dashed: bool
) -> Surface:
    """A space's outline, with a dark line under it so that it shows on any ground."""
    corners = [Vector2(corner) * scale * _SUPERSAMPLE for corner in outline]
    reach = max(corner.length() for corner in corners)
    size = round(reach * 2.3 / _SUPERSAMPLE)
    large = Surface((size * _SUPERSAMPLE,) * 2, pygame.SRCALPHA)
    large.fill((*colour, 0))
    corners = [corner + Vector2(large.size) / 2 for corner in corners]
    pygame.draw.polygon(large, (*colour, fill), corners)
    for ink, width in ((OUTLINE, edge * reach + _SUPERSAMPLE), (colour, edge * reach)):
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            for step in range(25):
                if not dashed or not 5 < step < 19:
                    pygame.draw.circle(large, ink, start.lerp(end, step / 24), width)
    return pygame.transform.smoothscale(large, (size, size))


def _centres(view: Viewport, track: Track, place: Place) -> list[Vector2]:
    return view.centres(place.space) if track.course(place.lap) is view.canvas.course else []


def draw_lit(surface: Surface, view: Viewport, track: Track, seat: int, lights: Lights, nth: int) -> None:
    """Free stops are filled and those that cost money are only cornered. Later seats' lights nest inside."""
    outline, scale = view.canvas.course.geometry.cell_outline, view.canvas.scale * (0.88 - 0.13 * nth)
    free = _tile(outline, scale, SEATS[seat], 0 if nth else 70, 0.055, False)
    paid = _tile(outline, scale, mix(SEATS[seat], CREAM, 0.6), 0, 0.04, True)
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
    cursor = _tile(canvas.course.geometry.cell_outline, canvas.scale * 0.98, draw.WHITE, 90, 0.1, False)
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
    cell, price = view.canvas.cell, lights.prices.get(lights.cursor, 0)
    for centre in _centres(view, track, lights.cursor)[:1]:
        x, y = centre.x + (seat - 1.5) * cell * 0.14, centre.y - cell * (0.72 + 0.06 * bob)
        draw.centred(surface, draw.arrow(round(cell * 0.4), OUTLINE, 270), (x, y + cell * 0.34))
        draw.centred(surface, icon(f"seat-{seat + 1}", round(cell * 0.66)), (x, y))
        if price:
            tag = text.render(f"{price}[money]", max(12, round(cell * 0.4)), heavy=True, outline=OUTLINE)
            draw.centred(surface, tag, (centre.x, centre.y + cell * 0.5))
