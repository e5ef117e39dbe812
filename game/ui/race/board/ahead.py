"""Which parts of a course to paint before a camera gets there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from pygame import Rect, Vector2

from game.play.words.signs import shortest_way
from game.rules.track import Place, Track
from game.ui.course.picture import extent
from game.ui.drawing.metrics import Metrics
from game.ui.race.board.camera import SCENERY_MARGIN, Framing, close_up, zooms_for

_VAST = 3500
"""The length, in design units, past which a course is painted ahead only where the camera is."""
_JUST_BEYOND = 2
"""How far past the view the course is painted ahead, in spaces."""


def every_framing(present: Framing, views: Sequence[Rect], metrics: Metrics) -> Iterator[Framing]:
    """All of the course that a camera could show, for each view and zoom."""
    for view in views:
        for framing in _useful(present, view, metrics):
            whole = _course_size(framing)
            yield _widened(framing, whole) if max(whole) <= metrics.px(_VAST) else framing


def next_framings(present: Framing, largest: Rect, metrics: Metrics) -> Iterator[Framing]:
    """What lies just out of view, and the closest shots of this part in the largest view."""
    yield _widened(present, Vector2(present.rect.size) + (2 * _JUST_BEYOND * present.cell,) * 2)
    yield from _useful(present, largest, metrics)[:2]


def finish_framings(track: Track, largest: Rect, metrics: Metrics) -> Iterator[Framing]:
    """The close-ups of a winning run: at the line, and a few steps past it."""
    course, cell = track.legs[-1], close_up(zooms_for(largest.size, metrics)[0])
    past = islice(shortest_way(track, Place(track.finish.lap, course.start)), 2)
    for space in (course.finish, course.start, *(place.space for place in past)):
        for centre in course.geometry.centres[space]:
            yield Framing(course, largest, cell, centre).on(centre)


def _useful(present: Framing, view: Rect, metrics: Metrics) -> list[Framing]:
    """A view's framings at each zoom, out to the first that shows the whole course."""
    framings = []
    for zoom in zooms_for(view.size, metrics):
        framings.append(replace(present, rect=view, cell=zoom).on(present.centre))
        if framings[-1].fits(extent(present.course, -0.5)):
            break
    return framings


def _course_size(framing: Framing) -> Vector2:
    return Vector2(extent(framing.course, SCENERY_MARGIN).size) * framing.scale


def _widened(framing: Framing, size: Vector2) -> Framing:
    sides = zip(framing.rect.size, size, _course_size(framing), strict=True)
    width, height = (max(own, min(wanted, most)) for own, wanted, most in sides)
    return replace(framing, rect=Rect(0, 0, width, height)).on(framing.centre)
