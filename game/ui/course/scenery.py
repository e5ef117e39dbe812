"""Draws a map as Tiled shows it, at any scale, one area at a time."""

import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import accumulate, islice, product

import pygame
from pygame import FRect, Rect, Surface

from game.courses.art import Art, Tile
from game.courses.library import source_of
from game.rules.course import Course
from game.ui.course.placements import Placement, placements
from game.ui.course.plain import GRASS, plain_spaces
from game.ui.course.tile_images import TileImages
from game.ui.drawing import draw
from game.ui.drawing.incremental import complete
from game.ui.drawing.palette import mix

Timing = tuple[int, ...]
"""The milliseconds of each frame. Animations with the same timing keep step."""
FrameNumbers = Mapping[Timing, int]
"""The frame that each timing has reached."""

_FRAMES_MADE_AHEAD = 24
_FRAMES_KEPT = 96
_PATCH_SIDE = 64
_TILES_IN_A_STEP, _FRAMES_IN_A_STEP = 16, 5
_ROOMY_CELL = 120
"""The width of a cell, in pixels, from which a tile that lies half a pixel out no longer shows."""

Overlay = Callable[[Rect], Surface]
"""Gives a clear picture to lay over an area."""


def timing_of(tile: Tile) -> Timing:
    return tuple(milliseconds for _frame, milliseconds in tile.frames)


def frame_at(timing: Timing, seconds: float) -> int:
    ends = list(accumulate(timing))
    return bisect_right(ends, int(seconds * 1000) % ends[-1])


class Patch:
    """A small opaque picture of a part of the scenery that moves, in each of its frames."""

    def __init__(
        self, rect: Rect, timings: tuple[Timing, ...], compose: Callable[[FrameNumbers], Surface]
    ) -> None:
        self.rect = rect
        """Where it lies within the still picture."""
        self.timings = timings

        def make(frames: tuple[int, ...]) -> Surface:
            return compose(dict(zip(timings, frames, strict=True)))

        count = math.prod(map(len, timings))
        self.pixels = rect.width * rect.height * min(count, _FRAMES_KEPT)
        """The most pixels that it will hold."""
        self._frame = lru_cache(_FRAMES_KEPT)(make)

    def bake(self) -> Iterator[None]:
        """A chore that makes its frames. Where many animations overlap, they are made as they come up."""
        every = list(
            islice(product(*(range(len(timing)) for timing in self.timings)), _FRAMES_MADE_AHEAD + 1)
        )
        for count, frames in enumerate(every if len(every) <= _FRAMES_MADE_AHEAD else (), 1):
            self._frame(frames)
            if count % _FRAMES_IN_A_STEP == 0:
                yield

    def frame(self, frame_numbers: FrameNumbers) -> Surface:
        return self._frame(tuple([frame_numbers[timing] for timing in self.timings]))


class Scenery:
    """A course's scenery. An `area` is in map pixels times `scale`, and may reach past the map."""

    def __init__(self, course: Course) -> None:
        self.course = course
        source = source_of(course)
        self._painter = _painter_of(source.art) if source else None
        """What draws the map. None if its file or a picture is missing; plain spaces then stand in."""
        self.background = self._painter.background if self._painter else GRASS

    def render(self, scale: float, area: Rect) -> Surface:
        """The opaque still picture, with each animation on its first frame."""
        return complete(self.rendering(scale, area))

    def rendering(self, scale: float, area: Rect) -> Generator[None, None, Surface]:
        """`render`, in steps of a millisecond or so."""
        if self._painter is None:
            return plain_spaces(self.course, scale, area)
        return (yield from self._painter.composing(self._painter.placements(scale, area), scale, area, {}))

    def animated_patches(self, scale: float, area: Rect, overlay: Overlay | None = None) -> Iterator[Patch]:
        """The parts of `render(scale, area)` that move, each with `overlay` drawn above it."""
        return self._painter.patches(scale, area, overlay) if self._painter else iter(())


class _TilePainter:
    def __init__(self, art: Art) -> None:
        self._art, self._images = art, TileImages(art)
        red, green, blue, alpha = art.background or (*GRASS, 255)
        self.background = mix(GRASS, (red, green, blue), alpha / 255)

    def placements(self, scale: float, area: Rect) -> Iterator[Placement]:
        near = area.inflate(4, 4)
        return placements(self._art, FRect(*(value / scale for value in near)))

    def composing(
        self, shown: Iterable[Placement], scale: float, area: Rect, frame_numbers: FrameNumbers
    ) -> Generator[None, None, Surface]:
        """Draw tiles into a picture. They land on whole pixels, so small ones are doubled, then halved."""
        fineness = 1 if scale == 1 or self._art.grid.cell_size[0] * scale >= _ROOMY_CELL else 2
        covered = Rect(*(value * fineness for value in area))
        canvas = Surface(covered.size)
        draw.fill(canvas, self.background, canvas.get_rect())
        for count, placement in enumerate(shown, 1):
            tile = placement.tile
            if tile.frames:
                tile = tile.frames[frame_numbers.get(timing_of(tile), 0)][0]
            canvas.blit(*self._images.blit_of(placement, tile, scale * fineness, covered))
            if count % _TILES_IN_A_STEP == 0:
                yield
        return canvas if fineness == 1 else pygame.transform.smoothscale(canvas, area.size)

    def patches(self, scale: float, area: Rect, overlay: Overlay | None) -> Iterator[Patch]:
        if not any(len(tile.frames) > 1 for tile in self._art.tiles.values()):
            return
        blocks: dict[tuple[int, int], list[tuple[Placement, Rect]]] = defaultdict(list)
        for placement in self.placements(scale, area):
            if bounds := _bounds(placement, scale).clip(area):
                columns = range(bounds.left // _PATCH_SIDE, (bounds.right - 1) // _PATCH_SIDE + 1)
                rows = range(bounds.top // _PATCH_SIDE, (bounds.bottom - 1) // _PATCH_SIDE + 1)
                for block in product(columns, rows):
                    blocks[block].append((placement, bounds))
        for (column, row), inside in blocks.items():
            if moving := [pair for pair in inside if len(pair[0].tile.frames) > 1]:
                rect = moving[0][1].unionall([bounds for _placement, bounds in moving])
                rect = rect.clip(column * _PATCH_SIDE, row * _PATCH_SIDE, _PATCH_SIDE, _PATCH_SIDE)
                shown = [placement for placement, bounds in inside if bounds.colliderect(rect)]
                local = rect.move(-area.left, -area.top)
                compose = partial(self._frame, shown, scale, rect, overlay(rect) if overlay else None)
                yield Patch(local, tuple({timing_of(placement.tile) for placement, _rect in moving}), compose)

    def _frame(
        self,
        shown: list[Placement],
        scale: float,
        rect: Rect,
        overlay: Surface | None,
        frame_numbers: FrameNumbers,
    ) -> Surface:
        frame = complete(self.composing(shown, scale, rect, frame_numbers))
        if overlay:
            frame.blit(overlay)
        return frame


def _bounds(placement: Placement, scale: float) -> Rect:
    width, height = (math.ceil(side * scale) + 5 for side in placement.look.extent)
    return Rect(placement.x * scale - width / 2, placement.y * scale - height / 2, width, height)


@lru_cache(maxsize=2)
def _painter_of(art: Art) -> _TilePainter | None:
    if not art.pictures or any(picture.missing for picture in art.pictures):
        return None
    try:
        return _TilePainter(art)
    except (pygame.error, OSError):
        return None
