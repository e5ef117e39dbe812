"""A course ready to show: its scenery and its marks as one picture."""

import math

from pygame import FRect, Rect, Surface

from game.rules.course import Course
from game.ui import draw, text
from game.ui.course.marks import render_marks
from game.ui.course.patches import frame_at
from game.ui.course.scenery import Scenery
from game.ui.course.viewport import Viewport, cell_width
from game.ui.metrics import SMALLEST_FONT
from game.ui.palette import CORAL, CREAM, OUTLINE

PREVIEW_MARGIN = 0.5
_DIAGRAM_CELL = 96
_DIAGRAM_SIDE = 4096
_SMALLEST_WITH_FIGURES = 40
_SMALLEST_WITH_NUMBERS = 30
"""In a preview with narrower cells, a legible number would hide its neighbours."""


class CoursePicture:
    """`area` is in map pixels times `scale`. Make a new picture when either changes."""

    def __init__(self, course: Course, scale: float, area: Rect) -> None:
        self.scale, self.area = scale, area.copy()
        scenery, marks = Scenery(course), render_marks(course, scale, area)
        self.still = scenery.render(scale, area)
        self.still.blit(marks)
        self._patches = scenery.animated_patches(scale, area, marks)
        self._timings = {timing for patch in self._patches for timing in patch.timings}
        self._seconds = 0.0
        self._shown = self.still.copy() if self._patches else self.still

    def draw(self, target: Surface, topleft: tuple[int, int], seconds: float) -> None:
        """Costs one opaque blit, and a few small ones when an animation moves on."""
        self.animate(self._shown, (0, 0), self._seconds, seconds)
        self._seconds = seconds
        target.blit(self._shown, topleft)

    def animate(self, target: Surface, topleft: tuple[int, int], since: float, seconds: float) -> list[Rect]:
        """Bring a picture that was drawn at an earlier time up to date. Returns the parts that changed."""
        moment = {timing: frame_at(timing, seconds) for timing in self._timings}
        moved = {timing for timing, frame in moment.items() if frame != frame_at(timing, since)}
        stale = [patch for patch in self._patches if not moved.isdisjoint(patch.timings)] if moved else []
        return target.blits([(patch.frame(moment), patch.rect.move(topleft)) for patch in stale]) or []


def extent(course: Course, margin: float = 0) -> FRect:
    """The box around all spaces in map pixels, with a margin in cells."""
    xs, ys = zip(*(centre for centres in course.geometry.centres for centre in centres), strict=True)
    reach_x, reach_y = map(max, zip(*course.geometry.cell_outline, strict=True))
    room = margin * cell_width(course.geometry)
    box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return box.inflate(2 * (reach_x + room), 2 * (reach_y + room))


def fit(box: FRect, size: tuple[int, int]) -> tuple[float, Rect]:
    """The scale and the area that show a box of the map whole, in the middle of a picture."""
    scale = min(max(1, size[0]) / box.width, max(1, size[1]) / box.height)
    return scale, Rect(
        (round(box.centerx * scale - size[0] / 2), round(box.centery * scale - size[1] / 2)), size
    )


def preview(course: Course, size: tuple[int, int]) -> Surface:
    """The whole course in an opaque picture of exactly this size."""
    return _still(course, *fit(extent(course, PREVIEW_MARGIN), size))


def diagram(course: Course) -> Surface:
    """The whole map for its maker: each space also shows its steps left and, in red, the lines behind it."""
    box = extent(course, PREVIEW_MARGIN).union((0, 0), course.geometry.size)
    scale = min(_DIAGRAM_CELL / cell_width(course.geometry), _DIAGRAM_SIDE / max(box.size))
    scale, area = fit(box, (math.ceil(box.width * scale), math.ceil(box.height * scale)))
    picture, view = _still(course, scale, area), Viewport(course.geometry, scale, area)
    for number, centres in enumerate(course.geometry.centres if view.cell >= _SMALLEST_WITH_FIGURES else ()):
        left, behind = course.steps_left[number], course.spaces[number].lines_behind
        figures = (str(left) if left < len(course.spaces) else "–", CREAM), (str(behind), CORAL)
        for side, (figure, colour) in zip((-1, 1), figures, strict=True):
            label = text.render(
                figure, max(SMALLEST_FONT, round(view.cell / 7)), colour, heavy=True, outline=OUTLINE
            )
            for x, y in map(view.point, centres):
                draw.centred(picture, label, (x + side * view.cell * 0.12, y - view.cell * 0.39))
    return picture


def _still(course: Course, scale: float, area: Rect) -> Surface:
    picture = Scenery(course).render(scale, area)
    numbered = cell_width(course.geometry) * scale >= _SMALLEST_WITH_NUMBERS
    picture.blit(render_marks(course, scale, area, numbered=numbered))
    return picture
