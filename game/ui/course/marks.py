"""What the game draws above the scenery: the way round, red lines, shortcuts and rewards."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Rect, Surface, Vector2

from game.play.words.signs import heading
from game.rules.course import Course, Point
from game.ui.art import svg
from game.ui.course.badges import draw_badges, has_badges, shortcuts_last
from game.ui.course.viewport import Viewport, index_of
from game.ui.drawing import draw, palette

_SMALLEST_WITH_ARROWS = 14
_ARROW = "M-17 -4.5H0V-13L20 0L0 13V4.5H-17Q-21 0 -17 -4.5Z"
"""It has a tail, because among hexagons a bare chevron reads as a 7 and a triangle points three ways."""
_MOST_ARROWS = 100
_MOST_DASHES = 200
_RED = svg.web(palette.RED_LINE)
EXIT_RING = svg.tube(svg.disc(0, 0, 27), 7, svg.VIOLET, 3)
"""Where a shortcut lands, for a cell 100 wide."""


def render_marks(course: Course, scale: float, area: Rect, *, numbered: bool = True) -> Surface:
    """A clear picture of `area` with the marks on it."""
    view = Viewport(course.geometry, scale, area)
    picture = Surface(area.size, pygame.SRCALPHA)
    marked = []
    for number, centre in index_of(course).cells_in(view.near):
        space, point = course.spaces[number], view.point(centre)
        if has_badges(space) and centre == course.geometry.middle(number):
            marked.append((space, point))
        if view.cell < _SMALLEST_WITH_ARROWS or (has_badges(space) and not space.jetpack):
            continue
        if (degrees := heading(course, number)) is not None:
            sign = _boost if space.jetpack else bold_arrow if number == course.start else _faint_arrow
            draw.centred(picture, sign(round(view.cell), degrees), point)
    strokes = [*_red_lines(course, view), *list(_shortcuts(course, view))[:_MOST_ARROWS]]
    if strokes and area:
        picture.blit(svg.rasterise(svg.document(*area.size, 1, *strokes), area.size))
    for space, point in shortcuts_last(marked):
        draw_badges(picture, space, point, view.cell, numbered)
    return picture


@lru_cache(maxsize=128)
def _faint_arrow(cell: int, degrees: int) -> Surface:
    """An arrow that shows the way round. A dark shape above a light one shows on any colour."""
    light = svg.at(50, 52.5, svg.flat(_ARROW, svg.WHITE, 0.4), turn=degrees)
    dark = svg.at(50, 50, svg.flat(_ARROW, svg.INK, 0.36), turn=degrees)
    return svg.rasterise(svg.document(100, 100, 1, light, dark), (cell, cell))


@lru_cache(maxsize=64)
def bold_arrow(cell: int, degrees: int) -> Surface:
    """An arrow that cannot be missed: out of the start, and round a small map."""
    arrow = svg.at(50, 50, svg.shape(_ARROW, svg.WHITE, 3), turn=degrees, scale=1.7)
    return svg.rasterise(svg.document(100, 100, 1, arrow), (cell, cell))


@lru_cache(maxsize=32)
def _boost(cell: int, degrees: int) -> Surface:
    """A fast lane across a jetpack's space, which works in passing. It points both ways: either will do."""
    lane = svg.shape("M-40 -19H40V-33L76 0L40 33V19H-40V33L-76 0L-40 -33Z", svg.ORANGE, 3.5)
    streaks = svg.line("M-48 -11L-58 0L-48 11M48 -11L58 0L48 11", 4.5, svg.CREAM)
    side = round(cell * 1.6)
    return svg.rasterise(svg.document(160, 160, 1, svg.at(80, 80, lane, streaks, turn=degrees)), (side, side))


def _path(points: list[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _red_lines(course: Course, view: Viewport) -> list[str]:
    lines = ([view.point(point) for point in line] for line in index_of(course).red_lines_in(view.near))
    edges = (edge for points in lines for edge in pairwise(points) if view.shows_between(edge))
    path = "".join(_dashes(Vector2(start), Vector2(end), view.cell) for start, end in edges)
    if not path:
        return []
    width = max(1.5, view.cell * 0.075)
    # Paint on the ground, broken and with no shadow, so that nobody takes it for something to jump.
    # The pale casing sets it apart for those who see red as brown.
    return [svg.line(path, width * 1.7, svg.CREAM), svg.line(path, width, _RED)]


def _dashes(start: Vector2, end: Vector2, cell: float) -> str:
    count = min(_MOST_DASHES, max(1, round(start.distance_to(end) / max(8, cell * 0.3))))
    ends = ([start.lerp(end, (number + share) / count) for share in (0.27, 0.73)] for number in range(count))
    return "".join(_path([(point.x, point.y) for point in dash]) for dash in ends)


def _shortcuts(course: Course, view: Viewport) -> Iterator[str]:
    for number in index_of(course).with_shortcuts:
        for exit_space in dict.fromkeys(shortcut.exit for shortcut in course.spaces[number].shortcuts):
            start, end = (Vector2(view.point(course.geometry.middle(n))) for n in (number, exit_space))
            # The bow is at most a cell high, and bends upwards like a jump.
            across = (end - start).rotate(90)
            across = -across if across.y > 0 else across
            bend = (start + end) / 2 + across * min(0.3, 2 * view.cell / max(1.0, across.length()))
            if start != end and view.shows_between((point.x, point.y) for point in (start, bend, end)):
                yield _arrow(start, bend, end, view.cell)


def _arrow(start: Vector2, bend: Vector2, end: Vector2, cell: float) -> str:
    """A dashed bow that lands in a ring on the exit."""

    def along(share: float) -> Point:
        point = start.lerp(bend, share).lerp(bend.lerp(end, share), share)
        return point.x, point.y

    def short_of_the_end(cells: float) -> float:
        return max(0.55, 1 - cell * cells / (2 * bend.distance_to(end)))

    length = start.distance_to(end)
    first, last = min(0.4, cell * 0.36 / length), short_of_the_end(0.62)
    count = min(_MOST_DASHES, max(1, round((last - first) * length / (cell * 0.36))))
    step = (last - first) / count
    dashes = "".join(_path([along(first + step * n), along(first + step * (n + 0.42))]) for n in range(count))
    turn = (end - along(last)).as_polar()[1]
    ring = svg.at(end.x, end.y, EXIT_RING, scale=cell / 100)
    head = svg.at(
        end.x, end.y, svg.shape("M-64 -15L-24 0L-64 15L-55 0Z", svg.GOLD, 4), turn=turn, scale=cell / 100
    )
    return ring + svg.tube(dashes, cell * 0.085, svg.GOLD, cell * 0.035) + head
