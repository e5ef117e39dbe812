"""The painted course: chunks at each zoom, made a few milliseconds at a time and kept within a budget."""

import math
from collections import OrderedDict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from itertools import product
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.rules import Course
from game.ui.course.patches import Patch, frame_at
from game.ui.course.picture import PREVIEW_MARGIN, extent, fit, moving_parts, still
from game.ui.course.plain import rough_spaces
from game.ui.course.scenery import Scenery
from game.ui.course.viewport import cell_width
from game.ui.metrics import Metrics
from game.ui.race.board.camera import Framing

MEGABYTES = 30
"""For the chunks at 1080p. It grows with the window's area."""
_OVERVIEW = 1000, 660
_CHUNK_PIXELS, _CHUNK_SPACES = 208, 5
_SMALLEST_WITH_SCENERY = 6
_SMALLEST_STAND_IN = 20
_PATCHES_A_STEP = 3

# One large picture takes several frames to decode, and SDL lets go of the interpreter meanwhile.
_loader = ThreadPoolExecutor(1, "scenery")


class _Chunk(NamedTuple):
    course: Course
    cell: float
    left: int
    top: int

    @property
    def scale(self) -> float:
        return self.cell / cell_width(self.course.geometry)

    @property
    def area(self) -> Rect:
        return Rect(self.left, self.top, _side(self.cell), _side(self.cell))


class _Painted:
    def __init__(self, picture: Surface) -> None:
        self.picture = picture
        self.patches: list[Patch] | None = None
        """Made only once a camera rests here."""

    @property
    def pixels(self) -> int:
        return self.picture.width * self.picture.height + sum(patch.pixels for patch in self.patches or ())


def _side(cell: float) -> int:
    return min(_CHUNK_PIXELS, round(_CHUNK_SPACES * cell))


def _chunks(course: Course, cell: float, area: Rect) -> list[_Chunk]:
    side = _side(cell)
    tops = range(area.top // side * side, area.bottom, side)
    lefts = range(area.left // side * side, area.right, side)
    return [_Chunk(course, cell, left, top) for top, left in product(tops, lefts)]


def _area_at(framing: Framing, cell: float) -> Rect:
    """What a framing shows, in the pixels of another zoom."""
    left, top, width, height = (value * cell / framing.cell for value in framing.area)
    x, y = math.floor(left), math.floor(top)
    return Rect(x, y, math.ceil(left + width) - x, math.ceil(top + height) - y)


class Overview:
    """A whole course in one picture, which is rough until it has been painted."""

    def __init__(self, course: Course, size: tuple[int, int]) -> None:
        self.course = course
        self.scale, self.area = fit(extent(course, PREVIEW_MARGIN), size)
        self.cell = self.scale * cell_width(course.geometry)
        self.picture = Surface(size)
        rough_spaces(self.picture, course, self.scale, self.area)
        self.is_sharp = False
        self._copies: dict[tuple[int, int], Surface] = {}

    def sharpen(self, scenery: Scenery) -> Iterator[None]:
        for chunk in (
            _chunks(self.course, self.cell, self.area) if self.cell >= _SMALLEST_WITH_SCENERY else ()
        ):
            part = chunk.area.clip(self.area)
            self.picture.blit(still(scenery, self.scale, part), part.move(-self.area.left, -self.area.top))
            yield
        self.is_sharp, self._copies = True, {}

    def at_size(self, size: tuple[int, int]) -> Surface:
        if size not in self._copies:
            resize = pygame.transform.smoothscale if self.is_sharp else pygame.transform.scale
            self._copies = {size: resize(self.picture, size)}
        return self._copies[size]

    def framing_in(self, rect: Rect) -> Framing:
        """The whole picture, as large as fits in the middle of `rect`."""
        shown = self.area.fit(rect)
        centre = Vector2(FRect(self.area).center) / self.scale
        return Framing(self.course, shown, self.cell * shown.width / self.area.width, (centre.x, centre.y))


class Canvas:
    def __init__(self, courses: Iterable[Course], metrics: Metrics, zooms: Sequence[int]) -> None:
        self._overview_size = metrics.px(_OVERVIEW[0]), metrics.px(_OVERVIEW[1])
        self._zooms, self._smallest_stand_in = zooms, metrics.px(_SMALLEST_STAND_IN)
        self._sceneries: dict[Course, Future[Scenery]] = {
            course: _loader.submit(Scenery, course) for course in courses
        }
        self._overviews: dict[Course, Overview] = {}
        self._painted: OrderedDict[_Chunk, _Painted] = OrderedDict()
        self._pixels = 0
        # Chunks overhang a view by as much in a small window as in a large one.
        self._budget = MEGABYTES * 2**18 * max(0.6, metrics.scale**2)
        self._patching: Iterator[None] = iter(())
        self._sharpening = self._sharpen_overviews()

    @property
    def megabytes(self) -> float:
        return self._pixels / 2**18

    def overview(self, course: Course) -> Overview:
        if course not in self._overviews:
            self._overviews[course] = Overview(course, self._overview_size)
        return self._overviews[course]

    def _sharpen_overviews(self) -> Iterator[None]:
        for course, loading in self._sceneries.items():
            while not loading.done():
                yield
            overview = self.overview(course)
            yield
            yield from overview.sharpen(loading.result())

    def paint_ahead(self, first: Iterable[Framing], then: Iterable[Framing]) -> Iterator[None]:
        """A chore: what is wanted first, the overviews, and then the rest while there is room."""
        for loading in self._sceneries.values():
            while wait([loading], 0.002).not_done:
                yield
        yield from self._paint_all(first)
        for _ in self._sharpening:
            yield
        yield from self._paint_all(then)

    def _paint_all(self, framings: Iterable[Framing]) -> Iterator[None]:
        for framing in framings:
            for chunk in _chunks(framing.course, framing.cell, framing.area):
                if chunk not in self._painted and self._pixels < 0.9 * self._budget:
                    self._paint(chunk)
                    yield

    def work_on(self, goals: Sequence[Framing], *, resting: bool) -> None:
        """One step towards showing these framings sharp and then, if they rest, alive."""
        if not all(self._sceneries[goal.course].done() for goal in goals):
            return
        wanted = [chunk for goal in goals for chunk in _chunks(goal.course, goal.cell, goal.area)]
        missing = [chunk for chunk in wanted if chunk not in self._painted]
        for chunk in wanted:
            if chunk in self._painted:
                self._painted.move_to_end(chunk)
        if missing:
            self._paint(missing[0])
        elif resting and next(self._sharpening, True) and next(self._patching, True):
            lifeless = [chunk for chunk in wanted if self._painted[chunk].patches is None]
            self._patching = self._patch(lifeless[0]) if lifeless else self._patching
        while self._pixels > self._budget and next(iter(self._painted)) not in wanted:
            self._pixels -= self._painted.popitem(last=False)[1].pixels

    def _paint(self, chunk: _Chunk) -> None:
        painted = _Painted(
            still(self._sceneries[chunk.course].result(), chunk.scale, chunk.area, numbered=True)
        )
        self._painted[chunk] = painted
        self._pixels += painted.pixels

    def _patch(self, chunk: _Chunk) -> Iterator[None]:
        patches = []
        for patch in moving_parts(self._sceneries[chunk.course].result(), chunk.scale, chunk.area):
            patches.append(patch)
            if len(patches) % _PATCHES_A_STEP == 1:
                yield
        if painted := self._painted.get(chunk):
            painted.patches = patches
            self._pixels += sum(patch.pixels for patch in patches)

    def _source(self, framing: Framing) -> tuple[float, list[_Chunk]]:
        """The zoom to draw a framing from: its own, or between two the closer, if that has been painted."""
        closer = min((zoom for zoom in self._zooms if zoom >= framing.cell), default=self._zooms[0])
        return closer, _chunks(framing.course, closer, _area_at(framing, closer))

    def _living(self, framing: Framing) -> list[tuple[_Chunk, Patch]]:
        """The scenery moves only when all of it can, or a flag across two chunks would tear."""
        cell, chunks = self._source(framing)
        found = []
        for chunk in chunks if cell == framing.cell else ():
            painted = self._painted.get(chunk)
            if painted is None or painted.patches is None:
                return []
            found += [(chunk, patch) for patch in painted.patches]
        return found

    def state(self, framing: Framing, seconds: float | None) -> tuple[object, ...]:
        """Changes when `draw` would draw something else."""
        missing = sum(chunk not in self._painted for chunk in self._source(framing)[1])
        return framing.key, missing, seconds is None or tuple(_moment(self._living(framing), seconds).items())

    def draw(self, surface: Surface, framing: Framing, seconds: float | None) -> None:
        """With no `seconds` the scenery stands still. The caller clips to the framing's rect."""
        cell, chunks = self._source(framing)
        if gaps := [chunk.area for chunk in chunks if chunk not in self._painted]:
            self._stand_in(surface, framing, _on_screen(framing, cell, gaps[0].unionall(gaps)))
        for chunk in chunks:
            if painted := self._painted.get(chunk):
                _stretch(surface, framing, painted.picture, cell, chunk.area)
        if seconds is not None:
            living = self._living(framing)
            moment, shift = _moment(living, seconds), Vector2(framing.rect.topleft) - framing.area.topleft
            surface.fblits(
                [(patch.frame(moment), shift + chunk[2:] + patch.rect.topleft) for chunk, patch in living]
            )

    def _stand_in(self, surface: Surface, framing: Framing, gap: Rect) -> None:
        """From the best picture that there is: another zoom, the overview, or flat spaces."""
        gap = gap.clip(framing.rect)
        area = gap.move(Vector2(framing.area.topleft) - framing.rect.topleft)
        centre = Vector2(FRect(area).center) / framing.scale
        part = Framing(framing.course, gap, framing.cell, (centre.x, centre.y))
        for zoom in sorted(self._zooms, key=lambda zoom: abs(math.log(zoom / framing.cell)))[:4]:
            chunks = _chunks(part.course, zoom, _area_at(part, zoom))
            if all(chunk in self._painted for chunk in chunks):
                for chunk in chunks:
                    _stretch(surface, part, self._painted[chunk].picture, zoom, chunk.area)
                return
        overview = self._overviews.get(framing.course)
        if overview and not (overview.is_sharp and overview.cell >= self._smallest_stand_in):
            overview = None
        if not (overview and overview.area.contains(_area_at(part, overview.cell))):
            rough_spaces(surface.subsurface(gap), part.course, part.scale, area)
        if overview:
            _stretch(surface, part, overview.picture, overview.cell, overview.area)


def _moment(living: Iterable[tuple[_Chunk, Patch]], seconds: float) -> dict[tuple[int, ...], int]:
    return {timing: frame_at(timing, seconds) for timing in {t for _, patch in living for t in patch.timings}}


def _on_screen(framing: Framing, cell: float, area: Rect) -> Rect:
    """Where an area at some zoom shows. Rounding its edges makes neighbours meet."""
    left, top, right, bottom = (
        round(edge * framing.cell / cell) for edge in (*area.topleft, *area.bottomright)
    )
    return Rect(left, top, right - left, bottom - top).move(
        Vector2(framing.rect.topleft) - framing.area.topleft
    )


def _stretch(surface: Surface, framing: Framing, picture: Surface, cell: float, area: Rect) -> None:
    """Draw the picture of an area at some zoom. At any zoom but the framing's it is scaled roughly."""
    if cell == framing.cell:
        surface.blit(picture, _on_screen(framing, cell, area))
    elif part := area.clip(_area_at(framing, cell)):
        target = _on_screen(framing, cell, part)
        source = picture.subsurface(part.move(-area.left, -area.top))
        surface.blit(pygame.transform.scale(source, target.size), target)
