"""A course ready to show: its scenery and its marks as one picture."""

import math
from collections.abc import Iterator, Mapping
from functools import partial

from pygame import SRCALPHA, FRect, Rect, Surface
from pygame.draw import polygon

from game.rules.course import Course
from game.ui.course.marks import render_marks
from game.ui.course.plain import rough_spaces
from game.ui.course.scenery import Patch, Scenery
from game.ui.course.viewport import Viewport, cell_width, index_of
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import SMALLEST_FONT
from game.ui.drawing.palette import CORAL, CREAM, OUTLINE

PREVIEW_MARGIN = 0.5
SMALLEST_WITH_SCENERY = 6
"""The narrowest cell that gets scenery. Below it, tiles take seconds and show no more than flat colours."""
_DIAGRAM_CELL = 96
_DIAGRAM_SIDE = 4096
_STOPS = (110, 30, 190)
_SMALLEST_WITH_FIGURES = 40
_SMALLEST_WITH_NUMBERS = 30
"""The narrowest cell whose badges get numbers. Below it, a legible one would hide its neighbours."""


def still(scenery: Scenery, scale: float, area: Rect) -> Surface:
    """An area of the scenery with its marks. `area` is in map pixels times `scale`."""
    picture = scenery.render(scale, area)
    mark(picture, scenery.course, scale, area)
    return picture


def mark(picture: Surface, course: Course, scale: float, area: Rect, *, numbered: bool = False) -> None:
    """Finish a picture of scenery. Badges have their numbers if there is room, or if `numbered`."""
    numbered |= cell_width(course.geometry) * scale >= _SMALLEST_WITH_NUMBERS
    picture.blit(render_marks(course, scale, area, numbered=numbered))


def moving_parts(scenery: Scenery, scale: float, area: Rect) -> Iterator[Patch]:
    """The animated patches that go over a numbered `still`."""
    return scenery.animated_patches(scale, area, partial(render_marks, scenery.course, scale))


def extent(course: Course, margin: float = 0) -> FRect:
    """The box around all spaces in map pixels, with a margin in cells."""
    room = 2 * margin * cell_width(course.geometry)
    return index_of(course).box.inflate(room, room)


def fit(box: FRect, size: tuple[int, int]) -> tuple[float, Rect]:
    """The scale and the area that show a box of the map whole, in the middle of a picture."""
    scale = min(max(1, size[0]) / box.width, max(1, size[1]) / box.height)
    return scale, Rect(
        (round(box.centerx * scale - size[0] / 2), round(box.centery * scale - size[1] / 2)), size
    )


def preview(course: Course, size: tuple[int, int]) -> Surface:
    """The whole course in an opaque picture of exactly this size."""
    scale, area = fit(extent(course, PREVIEW_MARGIN), size)
    if cell_width(course.geometry) * scale >= SMALLEST_WITH_SCENERY:
        return still(Scenery(course), scale, area)
    picture = Surface(size)
    rough_spaces(picture, course, scale, area)
    return picture


def diagram(course: Course, stops: Mapping[int, float] | None = None) -> Surface:
    """The whole map for its maker: each space also shows its steps left and, in red, the lines behind it.

    `stops` has the runners who stop on each space in a race. The more, the deeper its purple.
    """
    box = extent(course, PREVIEW_MARGIN).union((0, 0), course.geometry.size)
    scale = min(_DIAGRAM_CELL / cell_width(course.geometry), _DIAGRAM_SIDE / max(box.size))
    scale, area = fit(box, (math.ceil(box.width * scale), math.ceil(box.height * scale)))
    picture, view = Scenery(course).render(scale, area), Viewport(course.geometry, scale, area)
    if stops:
        _shade(picture, course, view, stops)
    mark(picture, course, scale, area)
    for number, centres in enumerate(course.geometry.centres if view.cell >= _SMALLEST_WITH_FIGURES else ()):
        left, behind = course.steps_left[number], course.spaces[number].lines_behind
        figures = (str(left) if left < len(course.spaces) else "–", CREAM), (str(behind), CORAL)
        for side, (figure, colour) in zip((-1, 1), figures, strict=True):
            label = text.render(
                figure, max(SMALLEST_FONT, round(view.cell / 7)), colour, heavy=True, outline=OUTLINE
            )
            for x, y in map(view.point, centres):
                draw.centred(picture, label, (x + side * view.cell * 0.12, y - view.cell * 0.39))
        if stops and number in stops:
            size, (x, y) = max(SMALLEST_FONT, round(view.cell / 6)), view.point(centres[0])
            label = text.render(f"{stops[number]:.2f}", size, CREAM, heavy=True, outline=OUTLINE)
            draw.centred(picture, label, (x - view.cell * 0.24, y + view.cell * 0.25))
    return picture


def _shade(picture: Surface, course: Course, view: Viewport, stops: Mapping[int, float]) -> None:
    shade, most = Surface(picture.size, SRCALPHA), max(stops.values())
    for number, count in stops.items():
        for x, y in course.geometry.centres[number]:
            corners = [view.point((x + 0.94 * dx, y + 0.94 * dy)) for dx, dy in course.geometry.cell_outline]
            polygon(shade, (*_STOPS, round(20 + 200 * count / most)), corners)
    picture.blit(shade)
