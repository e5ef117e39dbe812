"""The painted course: chunks at each zoom, made a few milliseconds at a time and kept within a budget."""

import math
from collections import OrderedDict
from collections.abc import Collection, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.rules import Course
from game.ui.course.picture import SMALLEST_WITH_SCENERY, extent, fit, mark, moving_parts
from game.ui.course.plain import GRASS, rough_spaces
from game.ui.course.scenery import Patch, Scenery, Timing, frame_at
from game.ui.course.viewport import cell_width
from game.ui.drawing.metrics import Metrics
from game.ui.race.board.camera import SCENERY_MARGIN, Framing

CHUNK_MEGABYTES, PATCH_MEGABYTES = 32, 5
"""The budgets at 1080p. They grow with the window's area. A shipped course fits at every zoom."""
_OVERVIEW = 1000, 660
_SMALLEST_STAND_IN = 20
_MOST_BEGUN = 4

_Kept = TypeVar("_Kept")

# One large picture takes several frames to decode, and SDL lets go of the interpreter meanwhile.
_loader = ThreadPoolExecutor(1, "scenery")


class _Chunk(NamedTuple):
    course: int
    """The index of the chunk's course among those of the race."""
    cell: float
    left: int
    top: int
    width: int
    height: int

    @property
    def area(self) -> Rect:
        return Rect(self[2:])


class _Store(Generic[_Kept]):
    """Keeps what was wanted last, within a budget."""

    def __init__(self, megabytes: float) -> None:
        self.held: OrderedDict[_Chunk, _Kept] = OrderedDict()
        self.budget, self.megabytes = megabytes, 0.0
        self._sizes: dict[_Chunk, float] = {}

    def lacks(self, wanted: Sequence[_Chunk]) -> list[_Chunk]:
        """The wanted chunks that it does not hold. Those that it holds count as used."""
        for chunk in wanted:
            if chunk in self.held:
                self.held.move_to_end(chunk)
        return [chunk for chunk in wanted if chunk not in self.held]

    def add(self, chunk: _Chunk, kept: _Kept, pixels: int, spared: Collection[_Chunk] = ()) -> None:
        self.megabytes += pixels / 2**18 - self._sizes.get(chunk, 0)
        self.held[chunk], self._sizes[chunk] = kept, pixels / 2**18
        while self.megabytes > self.budget and (oldest := next(iter(self.held))) not in (chunk, *spared):
            del self.held[oldest]
            self.megabytes -= self._sizes.pop(oldest)


@lru_cache(maxsize=32)
def _first_chunk(course: Course, cell: float) -> Rect:
    """The top left chunk. Chunks divide the course evenly."""
    longest = 208 if cell >= 120 else min(152, 5 * cell)
    scale = cell / cell_width(course.geometry)
    whole = Rect(*(value * scale for value in extent(course, SCENERY_MARGIN))).inflate(6, 6)
    return Rect(whole.topleft, [math.ceil(side / math.ceil(side / longest)) for side in whole.size])


def _grid(course: Course, cell: float, area: Rect) -> tuple[range, range, tuple[int, int]]:
    """The left edges and the top edges of the chunks that cover an area, and their size."""
    x, y, width, height = _first_chunk(course, cell)
    lefts = range(area.left - (area.left - x) % width, area.right, width)
    tops = range(area.top - (area.top - y) % height, area.bottom, height)
    return lefts, tops, (width, height)


@lru_cache(maxsize=32)
def _chunks(course: int, cell: float, lefts: range, tops: range, size: tuple[int, int]) -> list[_Chunk]:
    return [_Chunk(course, cell, left, top, *size) for top in tops for left in lefts]


def _area_at(framing: Framing, cell: float) -> Rect:
    """What a framing shows, in the pixels of another zoom."""
    left, top, width, height = (value * cell / framing.cell for value in framing.area)
    x, y = math.floor(left), math.floor(top)
    return Rect(x, y, math.ceil(left + width) - x, math.ceil(top + height) - y)


class Overview:
    """A whole course in one picture, which is rough until it has been painted."""

    def __init__(self, course: Course, size: tuple[int, int]) -> None:
        self.course = course
        self.scale, self.area = fit(extent(course, SCENERY_MARGIN + 0.05), size)
        self.cell = self.scale * cell_width(course.geometry)
        self.picture = Surface(size)
        rough_spaces(self.picture, course, self.scale, self.area)
        self.is_sharp = False
        self.background = GRASS
        """The colour of what lies beyond it, once its scenery has loaded."""
        self._copies: dict[tuple[int, int], Surface] = {}

    def sharpen(self, scenery: Scenery) -> Iterator[None]:
        self.background = scenery.background
        has_scenery = self.cell >= SMALLEST_WITH_SCENERY
        for chunk in _chunks(0, self.cell, *_grid(self.course, self.cell, self.area)) if has_scenery else ():
            part = self.area.clip(chunk.area)
            picture = yield from scenery.rendering(self.scale, part)
            yield
            mark(picture, self.course, self.scale, part)
            self.picture.blit(picture, part.move(-self.area.left, -self.area.top))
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
    def __init__(self, courses: Sequence[Course], metrics: Metrics, zooms: Sequence[int]) -> None:
        self._courses, self.zooms, self._metrics = courses, zooms, metrics
        self._sceneries = [_loader.submit(Scenery, course) for course in courses]
        self._overviews: dict[Course, Overview] = {}
        share = max(0.5, metrics.scale**2)
        self._stills: _Store[Surface] = _Store(CHUNK_MEGABYTES * share)
        self._patches: _Store[list[Patch]] = _Store(PATCH_MEGABYTES * share)
        self._begun: dict[_Chunk, Iterator[None]] = {}
        self._sharpening = self._sharpen_overviews()
        self._work: Iterator[None] = iter(())
        self.is_sharp = True
        """Whether `sharpen` has nothing left to do."""
        self._looking: Iterator[None] = iter(())
        self._working_on: object = None
        self._looking_at: object = None
        self._changes = 0
        self._surveyed: object = None
        self._survey: tuple[int, list[Timing]] = 0, []

    @property
    def megabytes(self) -> float:
        return self._stills.megabytes + self._patches.megabytes

    def overview(self, course: Course) -> Overview:
        if course not in self._overviews:
            size = self._metrics.px(_OVERVIEW[0]), self._metrics.px(_OVERVIEW[1])
            self._overviews[course] = Overview(course, size)
        return self._overviews[course]

    def _sharpen_overviews(self) -> Iterator[None]:
        for course, scenery in zip(self._courses, self._sceneries, strict=True):
            overview = self.overview(course)
            yield
            yield from overview.sharpen(scenery.result())

    def _chunks(self, framing: Framing, cell: float) -> list[_Chunk]:
        return _chunks(
            self._courses.index(framing.course), cell, *_grid(framing.course, cell, _area_at(framing, cell))
        )

    def _chunks_of(self, framings: Iterable[Framing]) -> list[_Chunk]:
        return list(dict.fromkeys(chunk for each in framings for chunk in self._chunks(each, each.cell)))

    def paint_first(self, framings: Iterable[Framing]) -> Iterator[None]:
        """A chore that paints these framings, and the overviews."""
        while wait(self._sceneries, 0.002).not_done:
            yield
        yield from self._paint(self._chunks_of(framings))
        for _ in self._sharpening:
            yield

    def paint_ahead(self, framings: Iterable[Framing], near: Framing) -> Iterator[None]:
        """A chore that paints more after `paint_first`, the nearest first, for as long as there is room."""
        here = Vector2(near.area.center) / near.cell
        chunks = self._chunks_of(framings)
        for chunk in sorted(chunks, key=lambda each: here.distance_to(Vector2(each.area.center) / each.cell)):
            if self._stills.megabytes < 0.99 * self._stills.budget:
                yield from self._paint([chunk])

    @property
    def _is_loaded(self) -> bool:
        return all(scenery.done() for scenery in self._sceneries)

    def work_on(self, shown: Sequence[Framing]) -> None:
        """Say which framings `sharpen` is for."""
        if (task := [framing.key for framing in shown]) != self._working_on:
            self._working_on, wanted = task, self._chunks_of(shown)
            self.is_sharp, self._work = not self._stills.lacks(wanted), self._paint(wanted)

    def sharpen(self) -> bool:
        """Paint a little of those framings. False if nothing is left."""
        if self._is_loaded and next(self._work, True):
            self.is_sharp = True
        return self._is_loaded and not self.is_sharp

    def look_ahead(self, shown: Sequence[Framing], later: Iterable[Framing]) -> bool:
        """Paint a little of the animated scenery in `shown`, then of `later`. False if nothing is left."""
        if (task := [framing.key for framing in shown]) != self._looking_at:
            self._looking_at, self._looking = task, self._animate_then_paint(self._chunks_of(shown), later)
        return self._is_loaded and not next(self._looking, True)

    def _animate_then_paint(self, shown: list[_Chunk], later: Iterable[Framing]) -> Iterator[None]:
        # Not `yield from`, which would close it when these steps are dropped.
        for _ in self._sharpening:
            yield
        for chunk in self._patches.lacks(shown):
            patches = []
            for patch in moving_parts(*self._scenery_of(chunk)):
                patches.append(patch)
                yield from patch.bake()
                yield
            self._patches.add(chunk, patches, 1 + sum(patch.pixels for patch in patches), shown)
            self._changes += 1
            yield
        yield from self._paint(list(dict.fromkeys([*shown, *self._chunks_of(later)])))

    def _scenery_of(self, chunk: _Chunk) -> tuple[Scenery, float, Rect]:
        scale = chunk.cell / cell_width(self._courses[chunk.course].geometry)
        return self._sceneries[chunk.course].result(), scale, chunk.area

    def _paint(self, wanted: list[_Chunk]) -> Iterator[None]:
        for chunk in self._stills.lacks(wanted):
            while chunk not in self._stills.held:
                if chunk not in self._begun:
                    self._begun = dict(list(self._begun.items())[-_MOST_BEGUN:])
                    self._begun[chunk] = self._painting(chunk, wanted)
                if next(self._begun[chunk], True):
                    del self._begun[chunk]
                yield

    def _painting(self, chunk: _Chunk, wanted: list[_Chunk]) -> Iterator[None]:
        """The steps of one chunk. Whichever chore wants it takes the next."""
        scenery, scale, area = self._scenery_of(chunk)
        picture = yield from scenery.rendering(scale, area)
        yield
        mark(picture, scenery.course, scale, area, numbered=True)
        self._stills.add(chunk, picture, picture.width * picture.height, wanted)
        self._changes += 1

    def _source(self, framing: Framing) -> tuple[float, list[_Chunk]]:
        """The zoom to draw a framing from: its own, or between two the closer."""
        closer = min((zoom for zoom in self.zooms if zoom >= framing.cell), default=self.zooms[0])
        return closer, self._chunks(framing, closer)

    def _animated(self, chunks: list[_Chunk]) -> list[tuple[_Chunk, Patch]]:
        """The chunks' animated patches. None until all are ready, or a flag across two would tear."""
        patches = self._patches.held
        is_ready = all(chunk in patches for chunk in chunks)
        return [(chunk, patch) for chunk in chunks for patch in patches[chunk]] if is_ready else []

    def state(self, framing: Framing, seconds: float | None) -> tuple[object, ...]:
        """A value that changes when `draw` would draw something else."""
        if self._surveyed != (framing.key, self._changes):
            chunks = self._source(framing)[1]
            self._surveyed = framing.key, self._changes
            is_sharp = all(chunk in self._stills.held for chunk in chunks)
            self._survey = -1 if is_sharp else self._changes, _timings(self._animated(chunks))
        progress, timings = self._survey
        return (
            framing.key,
            progress,
            *(frame_at(timing, seconds) for timing in timings if seconds is not None),
        )

    def draw(self, surface: Surface, framing: Framing, seconds: float | None) -> None:
        """Draw a framing, standing still if there are no `seconds`. The caller clips to its rect."""
        cell, chunks = self._source(framing)
        if gaps := [chunk.area for chunk in chunks if chunk not in self._stills.held]:
            self._stand_in(surface, framing, _on_screen(framing, cell, gaps[0].unionall(gaps)))
        self._lay(surface, framing, chunks)
        if seconds is not None and cell == framing.cell:
            animated, shift = self._animated(chunks), Vector2(framing.rect.topleft) - framing.area.topleft
            frame_numbers = {timing: frame_at(timing, seconds) for timing in _timings(animated)}
            surface.fblits(
                [
                    (patch.frame(frame_numbers), shift + chunk[2:4] + patch.rect.topleft)
                    for chunk, patch in animated
                ]
            )

    def _lay(self, surface: Surface, framing: Framing, chunks: list[_Chunk]) -> None:
        cell, held = chunks[0].cell, self._stills.held
        painted = [(held[chunk], chunk) for chunk in chunks if chunk in held]
        if cell == framing.cell:
            x, y = framing.rect.left - framing.area.left, framing.rect.top - framing.area.top
            surface.fblits([(picture, (chunk.left + x, chunk.top + y)) for picture, chunk in painted])
        else:
            _stretch(surface, framing, cell, [(picture, chunk.area) for picture, chunk in painted])

    def _stand_in(self, surface: Surface, framing: Framing, gap: Rect) -> None:
        """Fill a gap from the best picture that there is: another zoom, the overview, or flat spaces."""
        if not (gap := gap.clip(framing.rect)):
            return
        area = gap.move(Vector2(framing.area.topleft) - framing.rect.topleft)
        centre = Vector2(FRect(area).center) / framing.scale
        part = Framing(framing.course, gap, framing.cell, (centre.x, centre.y))
        for zoom in sorted(self.zooms, key=lambda zoom: abs(math.log(zoom / framing.cell)))[:4]:
            chunks = self._chunks(part, zoom)
            if all(chunk in self._stills.held for chunk in chunks):
                self._lay(surface, part, chunks)
                return
        overview = self._overviews.get(framing.course)
        ground = overview.background if overview else GRASS
        if overview and not (overview.is_sharp and overview.cell >= self._metrics.px(_SMALLEST_STAND_IN)):
            overview = None
        if not (overview and overview.area.contains(_area_at(part, overview.cell))):
            rough_spaces(surface.subsurface(gap), part.course, part.scale, area, ground)
        if overview:
            _stretch(surface, part, overview.cell, [(overview.picture, overview.area)])


def _timings(animated: Iterable[tuple[_Chunk, Patch]]) -> list[Timing]:
    return sorted({timing for _chunk, patch in animated for timing in patch.timings})


def _on_screen(framing: Framing, cell: float, area: Rect) -> Rect:
    """Where an area at some zoom shows. Rounding its edges makes neighbours meet."""
    factor = framing.cell / cell
    left, top = round(area.left * factor), round(area.top * factor)
    shown = Rect(left, top, round(area.right * factor) - left, round(area.bottom * factor) - top)
    return shown.move(framing.rect.left - framing.area.left, framing.rect.top - framing.area.top)


def _stretch(surface: Surface, framing: Framing, cell: float, pictures: list[tuple[Surface, Rect]]) -> None:
    """Draw pictures of areas at another zoom, scaled roughly."""
    shown, clip = _area_at(framing, cell), surface.get_clip()
    for picture, area in pictures:
        if (part := area.clip(shown)) and (target := _on_screen(framing, cell, part)):
            source = picture.subsurface(part.move(-area.left, -area.top))
            if clip.contains(target) and source.get_masks() == surface.get_masks():
                pygame.transform.scale(source, target.size, surface.subsurface(target))
            else:
                surface.blit(pygame.transform.scale(source, target.size), target)
