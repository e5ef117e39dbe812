"""Whole courses with their runners: the minimap, and the overview."""

from collections.abc import Sequence
from functools import lru_cache, partial

from pygame import Rect

from game.i18n import language
from game.play.words.literal import literal
from game.play.words.signs import heading, shortest_way
from game.rules import Course
from game.rules.track import track_of
from game.ui.art.runners import RunnerFrames
from game.ui.course.badges import has_badges
from game.ui.course.marks import bold_arrow
from game.ui.drawing import draw, text
from game.ui.drawing.palette import CREAM, NIGHT, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.race.board import sprites
from game.ui.race.board.camera import Framing
from game.ui.race.board.canvas import Overview
from game.ui.race.board.figure import Figure
from game.ui.race.layer import Layer

MARK_SIDE = 34
_ARROWS = 6
_SMALLEST_WITH_RUNNERS = 40


def round_off(pen: Pen, rect: Rect) -> None:
    """Round off the corners of a view. The caller clips to `rect`."""
    edge = pen.px(8)
    draw.outline(pen.surface, rect.inflate(2 * edge, 2 * edge), NIGHT, pen.px(16) + edge, edge)


def paint_minimap(
    layer: Layer, rect: Rect, overview: Overview, view: Framing, figures: Sequence[Figure]
) -> None:
    framing, side = overview.framing_in(rect), layer.pen.px(MARK_SIDE)
    box = view.box()
    corner = framing.point(box.topleft)
    frame = Rect(corner, framing.point(box.bottomright) - corner).clip(framing.rect)
    marks = sprites.marks_on_map(framing, figures, side)

    def paint(pen: Pen) -> None:
        pen.blit(overview.at_size(framing.rect.size), framing.rect)
        _draw_arrows(pen, framing)
        round_off(pen, rect)
        pen.outline(frame.inflate(pen.px(4), pen.px(4)), OUTLINE, 10, 7)
        pen.outline(frame, draw.WHITE, 8, 3)
        _draw_marks(pen, figures, marks, side)

    layer.part(rect, (overview, overview.is_sharp, tuple(frame), tuple(marks)), paint, NIGHT)


@lru_cache(maxsize=4)
def _signposts(course: Course) -> list[tuple[int, int]]:
    """A few bare spaces on the way round a course, each with its heading."""
    track = track_of((course,))
    way = [place.space for place in shortest_way(track, track.start)]
    bare = [space for space in way if not has_badges(course.spaces[space])]
    headings = ((space, heading(course, space)) for space in bare[:: max(3, len(bare) // _ARROWS)])
    return [(space, degrees) for space, degrees in headings if degrees is not None]


def _draw_arrows(pen: Pen, framing: Framing) -> None:
    """Draw which way the course runs, since the arrows on its spaces are too small here."""
    for space, degrees in _signposts(framing.course):
        spot = framing.point(framing.course.geometry.centres[space][0])
        pen.centred(bold_arrow(pen.px(MARK_SIDE), degrees), (spot.x, spot.y))


def _draw_marks(
    pen: Pen, figures: Sequence[Figure], marks: Sequence[tuple[int, int, int]], side: int
) -> None:
    for seat, x, y in marks:
        pen.centred(sprites.marker(seat, figures[seat].runner, side), (x, y))


def draw_overviews(
    pen: Pen, rect: Rect, overviews: Sequence[Overview], frames: RunnerFrames, figures: Sequence[Figure]
) -> None:
    """Draw whole courses, side by side or one above the other, whichever shows them larger."""
    count, clip = len(overviews), pen.surface.get_clip()
    cut = partial(pen.grid, rect, gap=12)
    cells = max(cut(count, 1), cut(1, count), key=lambda cells: overviews[0].framing_in(cells[0]).cell)
    for overview, cell in zip(overviews, cells, strict=True):
        framing = overview.framing_in(cell)
        pen.surface.set_clip(framing.rect.clip(clip))
        pen.blit(overview.at_size(framing.rect.size), framing.rect)
        if framing.cell >= pen.px(_SMALLEST_WITH_RUNNERS):
            sprites.draw_runners(pen.surface, framing, framing.cell, frames, figures, (), (), True)
        else:
            side = pen.px(MARK_SIDE)
            _draw_arrows(pen, framing)
            _draw_marks(pen, figures, sprites.marks_on_map(framing, figures, side), side)
        if count > 1:
            px, box = pen.font_px(26), pen.inset(framing.rect, 14, 4)
            name = text.shorten(literal(overview.course.name_in(language())), px, box.width - px, True)
            pen.blit(text.render(name, px, CREAM, heavy=True, outline=OUTLINE), box)
        round_off(pen, framing.rect)
    pen.surface.set_clip(clip)
