"""A course drawn at one scale, and a window onto it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product

from pygame import FRect, Rect, Surface, Vector2
from pygame.typing import Point

from game.rules import Course
from game.ui.course.picture import CoursePicture, extent, fit
from game.ui.course.viewport import cell_width
from game.ui.metrics import Metrics

_SMALLEST_CELL, _CAMERA_CELL = 30, 46
_MARGIN = 0.85
_CHUNK = 384
_PAN_RATE = 4.0


def fits_whole(course: Course, size: tuple[int, int], metrics: Metrics) -> bool:
    return fit(extent(course, _MARGIN), size)[0] * cell_width(course.geometry) >= metrics.px(_SMALLEST_CELL)


@lru_cache(maxsize=2)
def _whole_picture(course: Course, scale: float, area: tuple[int, int, int, int]) -> CoursePicture:
    """Kept for a rematch, which then starts at once."""
    return CoursePicture(course, scale, Rect(area))


class Canvas:
    """A course that fits is one picture. A larger one is painted in chunks as the camera reaches them."""

    def __init__(self, course: Course, size: tuple[int, int], metrics: Metrics) -> None:
        self.course = course
        box = extent(course, _MARGIN)
        self.scale, self.bounds = fit(box, size)
        self._chunk = size
        self.is_whole = fits_whole(course, size, metrics)
        if not self.is_whole:
            self.scale = metrics.px(_CAMERA_CELL) / cell_width(course.geometry)
            self.bounds = Rect(Vector2(box.topleft) * self.scale, Vector2(box.size) * self.scale)
            self.bounds.inflate_ip(max(0, size[0] - self.bounds.width), max(0, size[1] - self.bounds.height))
            self._chunk = (metrics.px(_CHUNK),) * 2
        self.cell = cell_width(course.geometry) * self.scale
        self._picture = lru_cache(maxsize=48)(self._paint)

    def prepare(self) -> None:
        """Paint now what would otherwise be painted when it first comes into view."""
        if self.is_whole:
            self._picture(*self.bounds.topleft)

    def _paint(self, left: int, top: int) -> CoursePicture:
        if self.is_whole:
            return _whole_picture(self.course, self.scale, (left, top, *self._chunk))
        return CoursePicture(self.course, self.scale, Rect((left, top), self._chunk))

    def draw(self, surface: Surface, rect: Rect, offset: Vector2, seconds: float) -> None:
        for picture, topleft in self._in_view(rect, offset):
            picture.draw(surface, topleft, seconds)

    def animate(
        self, surface: Surface, rect: Rect, offset: Vector2, since: float, seconds: float
    ) -> list[Rect]:
        """As `draw`, over what that drew at an earlier time. Returns the parts that changed."""
        pictures = self._in_view(rect, offset)
        return [part for picture, at in pictures for part in picture.animate(surface, at, since, seconds)]

    def _in_view(self, rect: Rect, offset: Vector2) -> Iterator[tuple[CoursePicture, tuple[int, int]]]:
        x, y = round(offset.x), round(offset.y)
        width, height = self._chunk
        lefts = range(x - (x - self.bounds.left) % width, x + rect.width, width)
        tops = range(y - (y - self.bounds.top) % height, y + rect.height, height)
        for left, top in product(lefts, tops):
            yield self._picture(left, top), (rect.left + left - x, rect.top + top - y)


class Viewport:
    def __init__(self, canvas: Canvas, rect: Rect) -> None:
        self.canvas, self.rect = canvas, rect
        self.offset = Vector2(canvas.bounds.topleft)
        self._goal = self.offset.copy()

    def point(self, on_map: Point) -> Vector2:
        return Vector2(on_map) * self.canvas.scale - self.offset + self.rect.topleft

    def centres(self, space: int) -> list[Vector2]:
        return [self.point(centre) for centre in self.canvas.course.geometry.centres[space]]

    def shows(self, space: int) -> bool:
        """Whether the space is in the frame where the camera is heading."""
        frame = FRect(self._goal, self.rect.size).inflate(-self.canvas.cell, -self.canvas.cell)
        centres = self.canvas.course.geometry.centres[space]
        return any(frame.collidepoint(Vector2(centre) * self.canvas.scale) for centre in centres)

    def space_at(self, position: Point, among: Iterable[int]) -> int | None:
        if not self.rect.collidepoint(position):
            return None
        distances = ((centre.distance_to(position), n) for n in among for centre in self.centres(n))
        distance, space = min(distances, default=(0.0, None))
        return space if distance <= self.canvas.cell * 0.6 else None

    def aim(self, groups: Iterable[Sequence[Point]]) -> None:
        """Frame the first group of map points, and as many of the later groups as fit with it."""
        frame: FRect | None = None
        room = Vector2(self.rect.size) - (1.6 * self.canvas.cell,) * 2
        for group in filter(None, groups):
            boxes = [FRect(Vector2(point) * self.canvas.scale, (1, 1)) for point in group]
            wider = boxes[0].unionall([*boxes, *([frame] if frame else [])])
            if frame is None or (wider.width <= room.x and wider.height <= room.y):
                frame = wider
        if frame:
            view = Rect((0, 0), self.rect.size)
            view.center = round(frame.centerx), round(frame.centery)
            self._goal = Vector2(view.clamp(self.canvas.bounds).topleft)

    def pan(self, dt: float) -> None:
        far = self.offset.distance_to(self._goal) > 2 * self.rect.width
        self.offset = self.offset.lerp(self._goal, 1.0 if far else min(1.0, dt * _PAN_RATE))
