"""What part of a course a view shows, and how it moves from one framing to the next."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from pygame import FRect, Rect, Vector2
from pygame.typing import Point

from game.play.prompts.controls import Lights
from game.rules import Course, Place
from game.rules.track import Track
from game.ui.course.picture import extent
from game.ui.course.viewport import box_around, cell_width
from game.ui.drawing.metrics import Metrics
from game.ui.race.board.figure import Closeness, Figure
from game.ui.race.effects import ease

_ZOOMS = (128, 90, 62, 46, 36, 28)
"""The widths of a space at which a camera rests, in design units. The course is painted once for each."""
_CLOSE_UP = 1.6
"""How much closer than its closest zoom a camera goes for the finish."""
_LEAST_IN_VIEW = 7.0, 4.7
"""The fewest spaces that a view shows, across and down."""
SCENERY_MARGIN = 0.9
"""How far past the outermost spaces a camera goes, in spaces."""
_EDGE_MARGIN = 0.72
"""The least room from a framed space's centre to the edge of the view, in spaces."""
_RUNNING_ROOM = 1.9
_NEARBY = 3.0
_ZOOM_SECONDS = 0.32
_PATIENCE = 0.9
"""Seconds for which a closer shot must have been possible before the camera takes it."""
_STIFFNESS = 9.0
_MOST_ENLARGED = 2.1
_CUT_BEYOND = 2.0
"""The distance past which the camera cuts instead of panning, in widths of the view."""


def zooms_for(size: tuple[int, int], metrics: Metrics) -> list[int]:
    """The widths of a space, in pixels, that suit a view. The closest comes first."""
    zooms = [metrics.px(units) for units in _ZOOMS]
    closest = min(side / spaces for side, spaces in zip(size, _LEAST_IN_VIEW, strict=True))
    return [zoom for zoom in zooms if zoom <= max(closest, zooms[-2])]


def close_up(zoom: float) -> int:
    """The zoom for the finish, in a view whose closest is `zoom`."""
    return round(zoom * _CLOSE_UP)


@dataclass(frozen=True)
class Framing:
    """A course as one rect of the screen shows it."""

    course: Course
    rect: Rect
    cell: float
    """A space's width on the screen."""
    centre: tuple[float, float]
    """The middle of what is shown, in map pixels."""

    @cached_property
    def scale(self) -> float:
        return self.cell / cell_width(self.course.geometry)

    @cached_property
    def area(self) -> Rect:
        """What is shown, in map pixels times `scale`."""
        corner = Vector2(self.centre) * self.scale - Vector2(self.rect.size) / 2
        return Rect(round(corner.x), round(corner.y), *self.rect.size)

    @property
    def key(self) -> tuple[object, ...]:
        """A value that is equal for framings that look the same."""
        return self.course.id, self.cell, *self.area

    def point(self, on_map: Point) -> Vector2:
        return Vector2(on_map) * self.scale - self.area.topleft + self.rect.topleft

    def box(self, margin: float = 0) -> FRect:
        """What is shown, in map pixels, with a margin in spaces."""
        (x, y, width, height), scale, edge = self.area, self.scale, margin * self.cell
        return FRect(
            (x - edge) / scale, (y - edge) / scale, (width + 2 * edge) / scale, (height + 2 * edge) / scale
        )

    @cached_property
    def _well_inside(self) -> FRect:
        return self.box(-0.45)

    def shows(self, space: int) -> bool:
        return any(map(self._well_inside.collidepoint, self.course.geometry.centres[space]))

    def holds(self, box: FRect, room: float = _EDGE_MARGIN) -> bool:
        frame = self.box(0.02 - room)
        across = frame.left <= box.left and box.right <= frame.right
        return across and frame.top <= box.top and box.bottom <= frame.bottom

    def fits(self, box: FRect) -> bool:
        """Whether it could hold `box`, if it were moved."""
        room = Vector2(self.rect.size) - (2 * _EDGE_MARGIN * self.cell,) * 2
        return box.width * self.scale <= room.x and box.height * self.scale <= room.y

    def on(self, centre: Point) -> "Framing":
        """This framing, moved as near to `centre` as it can be without leaving the course."""
        frame = FRect((0, 0), Vector2(self.rect.size) / self.scale)
        frame.center = centre[0], centre[1]
        return replace(self, centre=frame.clamp(extent(self.course, SCENERY_MARGIN)).center)


@dataclass(frozen=True)
class Subject:
    """What a camera is asked to show. Each box lies around centres of spaces, in map pixels."""

    course: Course
    needed: Sequence[FRect]
    """The boxes that must be in frame, the most important first. With none, the whole course is."""
    welcome: Sequence[FRect] = ()
    """The boxes that are taken in if that costs little, and while a choice is made, nothing."""
    running: FRect | None = None
    """Where the runner that matters most is heading, while it runs."""
    occasion: object = None
    """What is being decided. When it changes to something new, the camera frames afresh at once."""
    closeness: Closeness = Closeness.NONE
    """How near to go to `running`, which then is all that counts."""


class Camera:
    def __init__(self, rect: Rect, zooms: Sequence[int], subject: Subject) -> None:
        self._rect, self.zooms = rect, zooms
        self._subject, self._ideal = subject, self._best(subject)
        self.now = self.goal = self._ideal
        self._velocity = Vector2()
        self._zoom_from, self._zoomed_for = self.now, _ZOOM_SECONDS
        self.wide: Framing | None = None
        """A framing that holds every one on the way of a zoom, if there is one."""
        self._content_for = 0.0
        self._tracking = False

    @property
    def is_still(self) -> bool:
        return self.now == self.goal

    def open_wide(self) -> None:
        """Begin one zoom further off, unless the whole course is in view already."""
        goal = self.goal
        further = [cell for cell in self.zooms if cell < goal.cell]
        if further and not goal.fits(extent(goal.course, -0.5)):
            self.now = self.goal = replace(goal, cell=further[0]).on(goal.centre)
            self._head_for(goal)

    def could_hold(self, box: FRect) -> bool:
        return replace(self.goal, cell=self.zooms[-1]).fits(box)

    def aim(self, subject: Subject, dt: float) -> None:
        """Keep the present framing for as long as it serves."""
        afresh = subject.occasion not in (None, self._subject.occasion)
        if subject != self._subject:
            self._subject, self._ideal = subject, self._best(subject)
        best, goal = self._ideal, self.goal
        if best == goal and subject.running is None:
            self._tracking = False
            return
        if best.course is not goal.course:
            self.now = self.goal = best
            self._velocity, self._zoomed_for, self.wide = Vector2(), _ZOOM_SECONDS, None
            self.open_wide()
            return
        if subject.closeness and subject.running is not None:
            self._tracking = True
            self._head_for(replace(goal, cell=self._cell_for(subject.closeness)).on(subject.running.center))
            return
        if goal.cell not in self.zooms:
            self._head_for(best)
            return
        needed = self._needed(subject)
        serves = goal.holds(needed) if subject.needed and best.holds(needed) else goal == best
        if subject.running is None:
            self._tracking = False
            is_poor = best.cell > goal.cell or self._shows_more(best, subject)
            self._content_for = self._content_for + dt if is_poor else 0.0
            if (
                not serves
                or self._content_for > _PATIENCE
                or (afresh and (is_poor or best.cell != goal.cell))
            ):
                self._head_for(best)
            return
        self._content_for = 0.0
        self._tracking |= not (serves and goal.holds(subject.running, _RUNNING_ROOM))
        if self._tracking:
            # It does not close in on a short run, and draws back only for those whom it must show.
            cell = next((cell for cell in self.zooms if replace(goal, cell=cell).fits(needed)), best.cell)
            self._head_for(replace(goal, cell=min(cell, goal.cell)).on(needed.center))

    def _cell_for(self, closeness: Closeness) -> float:
        if closeness is Closeness.FINISH:
            return close_up(self.zooms[0])
        return self.zooms[0] if closeness is Closeness.CLOSE else max(self.zooms[:2][-1], self.goal.cell)

    def _shows_more(self, best: Framing, subject: Subject) -> bool:
        return any(best.holds(box) and not self.goal.holds(box, 0) for box in subject.welcome)

    def _head_for(self, goal: Framing) -> None:
        if goal.cell != self.goal.cell:
            self._zoom_from, self._zoomed_for = self.now, 0.0
            self.wide = self._holding(self.now, goal)
        elif goal != self.goal:
            self.wide = None
        self.goal, self._content_for = goal, 0.0

    def _holding(self, first: Framing, last: Framing) -> Framing | None:
        both, least = first.box().union(last.box()), max(first.cell, last.cell) / _MOST_ENLARGED
        framings = (replace(last, cell=cell).on(both.center) for cell in self.zooms if cell >= least)
        return next((framing for framing in framings if framing.box(0.03).contains(both)), None)

    def _needed(self, subject: Subject) -> FRect:
        if not subject.needed:
            return extent(subject.course, -0.5)
        widest = Framing(subject.course, self._rect, self.zooms[-1], (0, 0))
        return _gathered(widest, subject.needed[0], subject.needed[1:])

    def _best(self, subject: Subject) -> Framing:
        box = self._needed(subject)
        choices = [Framing(subject.course, self._rect, cell, box.center) for cell in self.zooms]
        choices = [framing for framing in choices if framing.fits(box)] or choices[-1:]
        if not choices[0].fits(box) and not subject.needed:
            box = _gathered(choices[0], subject.welcome[0], subject.welcome[1:]) if subject.welcome else box
        framing = choices[0]
        near = box.inflate((2 * _NEARBY * cell_width(subject.course.geometry),) * 2)
        nearby = [each for each in subject.welcome if near.collidepoint(each.center)]
        left_out = [box.union(each) for each in nearby if not framing.fits(box.union(each))]
        may_widen = len(choices) > 1 and framing.cell == self.zooms[0] and subject.occasion is None
        if may_widen and any(map(choices[1].fits, left_out)):
            framing = choices[1]
        return framing.on(_gathered(framing, box, [*nearby, *subject.welcome]).center)

    def move(self, dt: float) -> None:
        """Move towards the goal. An infinite `dt` is a cut."""
        now, goal = self.now, self.goal
        if now == goal:
            self.wide = None
            return
        away = Vector2(now.centre) - goal.centre
        self._zoomed_for += dt
        share = min(1.0, self._zoomed_for / _ZOOM_SECONDS)
        is_there = share == 1 and (away.length() + self._velocity.length() / _STIFFNESS) * now.scale < 1.5
        if (
            is_there
            or (self.wide and share == 1)
            or dt == math.inf
            or away.length() * goal.scale > _CUT_BEYOND * self._rect.width
        ):
            self.now, self._velocity, self._zoomed_for, self.wide = goal, Vector2(), _ZOOM_SECONDS, None
            return
        # The width of what is shown changes in step with its centre, so the edges move in straight lines.
        start, eased = self._zoom_from, ease(share)
        cell = goal.cell if share == 1 else 1 / ((1 - eased) / start.cell + eased / goal.cell)
        if self.wide:
            self.now = replace(goal, cell=cell).on(Vector2(start.centre).lerp(goal.centre, eased))
            self._velocity = Vector2()
            return
        # A critically damped spring: it starts and stops softly, also when its goal moves by strides.
        pull, decay = self._velocity + away * _STIFFNESS, math.exp(-_STIFFNESS * dt)
        self._velocity = (self._velocity - pull * _STIFFNESS * dt) * decay
        self.now = replace(goal, cell=cell).on((away + pull * dt) * decay + goal.centre)

    def keep_up_with(self, on_map: Point) -> None:
        """Drag the view along with a runner that is too quick for the spring."""
        frame = self.now.box(-_EDGE_MARGIN)
        x, y = on_map[0], on_map[1]
        lag = Vector2(x - min(max(x, frame.left), frame.right), y - min(max(y, frame.top), frame.bottom))
        if self._tracking and lag and self.now.box(0.5).collidepoint(x, y):
            self.now, self.wide = self.now.on(lag + self.now.centre), None


def _gathered(framing: Framing, box: FRect, others: Iterable[FRect]) -> FRect:
    """`box`, grown by each of `others` that still fits."""
    for other in others:
        if framing.fits(wider := box.union(other)):
            box = wider
    return box


def box_of(track: Track, course: Course, places: Iterable[Place]) -> list[FRect]:
    """The box around those places that are on a course, if any is."""
    centres = course.geometry.centres
    points = [point for lap, space in places if track.course(lap) is course for point in centres[space]]
    return [box_around(points)] if points else []


def in_order(track: Track, figures: Sequence[Figure], follow: Sequence[int]) -> list[Figure]:
    """The runners that are followed, and then the others from the leader back."""
    others = sorted((f for f in figures if f.seat not in follow), key=lambda f: -track.rank(f.place))
    return [*(figures[seat] for seat in follow), *others]


def star_of(figures: Sequence[Figure], lights: Mapping[int, Lights], follow: Sequence[int]) -> Figure | None:
    """The runner who has the camera to itself. Only a long run takes it from those who are choosing."""
    least = Closeness.CLOSE if any(lit.cursor for lit in lights.values()) else Closeness.NEAR
    return next((figures[seat] for seat in follow[:1] if figures[seat].closeness >= least), None)


def subject_of(
    track: Track, figures: Sequence[Figure], lights: Mapping[int, Lights], follow: Sequence[int]
) -> Subject:
    """What the camera should show. A cursor among the lit spaces never moves it, or they would slide."""
    order = in_order(track, figures, follow)
    course = order[0].course
    if star := star_of(figures, lights, follow):
        focus = FRect(star.focus, (0, 0))
        return Subject(star.course, [focus], running=focus, closeness=star.closeness)
    here = [figure for figure in order if figure.course is course]
    needed: list[FRect] = []
    welcome: list[FRect] = []
    for figure in order:
        lit = lights.get(figure.seat)
        if figure in here:
            (needed if follow and (figure.seat in follow or lit) else welcome).append(_dot(figure))
        if lit and follow:
            needed += box_of(track, course, [place for place, price in lit.prices.items() if not price])
            (needed if lit.cursor else welcome).extend(box_of(track, course, lit.prices))
    running = next((figure for figure in here if figure.seat in follow and figure.is_running), None)
    deciding = tuple((seat, len(lit.prices) + len(lit.behind)) for seat, lit in lights.items() if lit.cursor)
    return Subject(course, needed, welcome, _dot(running) if running else None, deciding or None)


def _dot(figure: Figure) -> FRect:
    return FRect(figure.goal, (0, 0))
