"""A picture of all that seldom changes, so that a frame repaints, and shows, only the parts that did."""

import math
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property

from pygame import Rect, Surface

from game.ui.drawing import draw, text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import NIGHT, Colour
from game.ui.drawing.pen import Pen

_LARGE = 30_000
"""The pixels from which an area is cut out of the others, so that it is copied only once."""
_GRACE = 0.0012
"""The seconds past the deadline at which a thing is still done, for each frame that it has waited."""
_LONGEST_WAIT = 5
"""The frames of waiting after which even the latest frame does a thing, and then more and more."""


class Layer:
    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        self._painted: dict[tuple[int, ...], Hashable] = {}
        self._screen: Surface | None = None
        self._stale: list[Rect] = []
        """Where the screen differs from this picture."""
        self._restored: list[Rect] = []
        self._known: set[tuple[int, ...]] = set()
        self.deadline = math.inf
        self.lacks_parts = False
        """Whether this frame has put off the first painting of a part."""
        self._has_holes = True
        """Whether this frame follows a wipe, or the first painting of a part is still due."""
        self._frame = self._done_late = 0
        self._waiting_since: dict[Hashable, int] = {}

    @cached_property
    def pen(self) -> Pen:
        """Made on first use, since so much fresh memory takes milliseconds to get."""
        pen = Pen(draw.working_surface(self._metrics.size), self._metrics)
        pen.fill(NIGHT)
        return pen

    @property
    def surface(self) -> Surface:
        return self.pen.surface

    @property
    def changed(self) -> list[Rect]:
        """The parts of the screen that `show` and all drawing since then have touched."""
        return _distinct(self._restored + self._stale)

    @property
    def is_late(self) -> bool:
        return time.perf_counter() >= self.deadline

    def may_skip(self, turn: int) -> bool:
        """Whether a late frame may leave a group of parts unchecked. Groups take every third frame."""
        return not self._has_holes and (self._frame + turn) % 3 > 0 and self.is_late

    def holds(self, area: Rect) -> bool:
        """Whether a part has been painted there, though it may be out of date."""
        return tuple(area) in self._painted

    def forget(self) -> None:
        """Have every part painted again, as frames allow."""
        self._painted = dict.fromkeys(self._painted, self)
        self._waiting_since.clear()

    def clear(self, *areas: Rect) -> None:
        """Wipe these areas, and have the parts in them painted afresh."""
        self._painted = {
            name: state for name, state in self._painted.items() if Rect(name).collidelist(areas) < 0
        }
        self._waiting_since.clear()
        self._has_holes = True
        for area in areas:
            draw.fill(self.surface, NIGHT, area)
        self.cover(*areas)

    @contextmanager
    def keeping(self, areas: Iterable[Rect]) -> Iterator[None]:
        """Put these parts back afterwards, as out of date, so that painting them again can wait."""
        kept = [(self.surface.subsurface(area).copy(), area) for area in areas if self.holds(area)]
        yield
        self.surface.fblits(kept)
        self._painted |= {tuple(area): self for _picture, area in kept}

    def begin_frame(self, deadline: float) -> None:
        self.deadline, self._done_late = deadline, 0
        self._frame += 1
        self._has_holes, self.lacks_parts = self.lacks_parts, False

    def has_time_for(self, name: Hashable) -> bool:
        """Whether to do now what could wait. It goes to a light frame, but no frame starves it."""
        waited = self._frame - self._waiting_since.setdefault(name, self._frame)
        if time.perf_counter() >= self.deadline + waited * _GRACE:
            if self._done_late >= waited - _LONGEST_WAIT:
                return False
            self._done_late += 1
        del self._waiting_since[name]
        return True

    def part(
        self,
        area: Rect,
        state: Hashable,
        paint: Callable[[Pen], object],
        ground: Colour | None,
        *,
        urgent: bool = False,
    ) -> bool:
        """Paint `area` if `state` is not what it was last painted from. Returns whether it was not.

        In a late frame a part waits, unless it is `urgent` or would leave a hole where it has been before.
        """
        name = tuple(area)
        if self._painted.get(name, self) == state and not text.is_recording():
            return False
        if urgent or (name in self._known and not self.holds(area)) or self.has_time_for(name):
            self._known.add(name)
            self._painted[name] = state
            if ground is not None:
                draw.fill(self.surface, ground, area)
            self.surface.set_clip(area)
            paint(self.pen)
            self.surface.set_clip(None)
            self.cover(area)
        self.lacks_parts |= name not in self._known
        return True

    def cover(self, *areas: Rect) -> None:
        """Note where the screen was drawn on over this picture, so that the next `show` mends it."""
        self._stale += areas

    def is_covered(self, area: Rect) -> bool:
        """Whether the next `show` will touch `area`."""
        return area.collidelist(self._stale) >= 0

    def has_restored(self, area: Rect) -> bool:
        """Whether the last `show` touched `area`."""
        return area.collidelist(self._restored) >= 0

    def show(self, screen: Surface) -> None:
        """Make the screen equal to this picture."""
        whole = self._metrics.screen
        if screen is not self._screen or whole in self._stale:
            self._stale = [whole]
        self._screen, self._restored, self._stale = screen, _distinct(self._stale), []
        screen.blits([(self.surface, area, area) for area in self._restored], False)


def _distinct(areas: list[Rect]) -> list[Rect]:
    """Areas that cover the same, with no repeats, and none that overlaps a large one."""
    rest = sorted({tuple(area): area for area in areas if area}.values(), key=_pixels)
    large = []
    while rest and _pixels(rest[-1]) > _LARGE:
        large.append(cut := rest.pop())
        if touched := [rest.pop(n) for n in reversed(cut.collidelistall(rest))]:
            rest += [part for area in touched if not cut.contains(area) for part in _outside(area, cut)]
            rest.sort(key=_pixels)
    return large + rest


def _pixels(area: Rect) -> int:
    return area.width * area.height


def _outside(area: Rect, cut: Rect) -> Iterator[Rect]:
    """What is left of an area above, below and beside its overlap with another."""
    both = area.clip(cut)
    above, below = area.move_to(height=both.top - area.top), area.move_to(height=area.bottom - both.bottom)
    left, right = both.move_to(width=both.left - area.left), both.move_to(width=area.right - both.right)
    below.top, left.left, right.left = both.bottom, area.left, both.right
    return filter(None, (above, below, left, right))
