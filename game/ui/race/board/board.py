"""The middle of the screen: one course with its runners, and small maps of what is out of sight."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.i18n import language
from game.play.controls import Lights
from game.rules import Course, Place
from game.rules.track import Track
from game.ui import draw, text
from game.ui.art.icons import icon
from game.ui.art.runners import bake_ahead
from game.ui.course.picture import PREVIEW_MARGIN, extent, fit, preview
from game.ui.lineup import Entrant
from game.ui.metrics import SMALLEST_FONT, Metrics, grid
from game.ui.palette import CREAM, GOLD, MUTED, NIGHT, PANEL, Colour
from game.ui.race.board import lights as lighting
from game.ui.race.board.canvas import Canvas, Viewport, fits_whole
from game.ui.race.board.figure import Figure, sprite_size
from game.ui.race.layer import Layer

_STRIP = 0.21


class Board:
    def __init__(self, track: Track, entrants: Sequence[Entrant]) -> None:
        self.track = track
        self.figures = [Figure(seat, entrant.runner, track) for seat, entrant in enumerate(entrants)]
        self.calm = False
        self._people = [seat for seat, entrant in enumerate(entrants) if entrant.is_human]
        self._courses = list(dict.fromkeys(track.legs))
        self._views: dict[str, Viewport] = {}
        self._insets: dict[int, Viewport] = {}
        self._minimaps: list[tuple[Course, Rect]] = []
        self._seconds = self._painted_at = 0.0
        self.lap = 0
        """The lap whose course is in view."""

    @property
    def view(self) -> Viewport:
        return self._views[self.track.course(self.lap).id]

    def place(self, area: Rect, metrics: Metrics, layer: Layer) -> None:
        self._metrics, self._insets, self._minimaps = metrics, {}, []
        if len(self._courses) > 1 or not fits_whole(self._courses[0], area.size, metrics):
            strip = Rect(0, area.top, round(area.width * _STRIP), area.height)
            strip.right = area.right
            area = Rect(area.topleft, (area.width - strip.width - metrics.px(8), area.height))
            self._paint_minimaps(layer.surface, strip)
        self._views = {
            course.id: Viewport(Canvas(course, area.size, metrics), area) for course in self._courses
        }
        canvases = [view.canvas for view in self._views.values()]
        bake_ahead([figure.runner for figure in self.figures], [sprite_size(each.cell) for each in canvases])
        for canvas in canvases:
            canvas.prepare()
        self.update(math.inf, {})

    def _paint_minimaps(self, surface: Surface, strip: Rect) -> None:
        metrics = self._metrics
        draw.rounded(surface, strip, PANEL, metrics.px(16))
        cells = grid(metrics.inset(strip, 8), 1, len(self._courses), metrics.px(8))
        for course, cell in zip(self._courses, cells, strict=True):
            box = extent(course)
            height = min(cell.height - metrics.px(76), round(cell.width * box.height / box.width * 1.08))
            picture = Rect(cell.left, cell.centery - height // 2 + metrics.px(34), cell.width, height)
            surface.blit(preview(course, picture.size), picture)
            self._minimaps.append((course, picture))

    def follow(self, lights: Mapping[int, Lights]) -> None:
        """Show the course that most people are on; with no people, or between them, the leader's."""
        followed = [self.figures[seat] for seat in self._people] or self.figures
        crowd = Counter(self.track.course(figure.place.lap).id for figure in followed if self._people)
        followed.sort(key=lambda f: (-crowd[self.track.course(f.place.lap).id], -self.track.rank(f.place)))
        self.lap = followed[0].place.lap
        view = self.view
        if not view.canvas.is_whole:
            reach = [self._points(view, [*each.prices]) for each in lights.values()]
            runners = [self._points(view, [figure.place]) for figure in (*followed, *self.figures)]
            view.aim([runners[0], *reach, *runners])

    def update(self, dt: float, lights: Mapping[int, Lights]) -> None:
        self._seconds += 0 if self.calm or dt == math.inf else dt
        self.follow(lights)
        for view in (self.view, *self._insets.values()):
            view.pan(math.inf if self.calm else dt)

    def _points(self, view: Viewport, places: Sequence[Place]) -> list[Point]:
        course = view.canvas.course
        return [course.geometry.centres[p.space][0] for p in places if self.track.course(p.lap) is course]

    def _shows(self, view: Viewport, place: Place) -> bool:
        on_course = self.track.course(place.lap) is view.canvas.course
        return on_course and ((view.canvas.is_whole and view is self.view) or view.shows(place.space))

    def needs_inset(self, lights: Lights) -> bool:
        return not all(self._shows(self.view, place) for place in lights.prices)

    def spot_of(self, place: Place) -> Vector2:
        """Where a place is on the screen: in view, or else on its small map."""
        course = self.track.course(place.lap)
        if self._shows(self.view, place):
            return self.view.centres(place.space)[0]
        return self._on_minimap(course, course.geometry.centres[place.space][0])

    def spot_of_runner(self, seat: int) -> Vector2:
        """In the start or the finish area, this is the runner's own cell."""
        figure = self.figures[seat]
        return figure.spot(self.view) if self._shows(self.view, figure.place) else self.spot_of(figure.place)

    def _on_minimap(self, course: Course, on_map: Point) -> Vector2:
        rect = next(rect for each, rect in self._minimaps if each is course)
        scale, area = fit(extent(course, PREVIEW_MARGIN), rect.size)
        return Vector2(on_map) * scale - area.topleft + rect.topleft

    def place_at(self, position: Point, places: Sequence[Place], seat: int | None = None) -> Place | None:
        """Which of some places lies under the pointer, in view or in the seat's inset."""
        inset = None if seat is None else self._insets.get(seat)
        view = inset if inset and inset.rect.collidepoint(position) else self.view
        here = {p.space: p for p in sorted(places) if self.track.course(p.lap) is view.canvas.course}
        space = view.space_at(position, here)
        return None if space is None else here[space]

    def paint(self, layer: Layer) -> None:
        """The course without its runners: whole when the camera moves, else only the scenery that does."""
        view, canvas = self.view, self.view.canvas
        camera = canvas, round(view.offset.x), round(view.offset.y)
        layer.part(view.rect, camera, lambda s: canvas.draw(s, view.rect, view.offset, self._seconds), None)
        layer.surface.set_clip(view.rect)
        layer.cover(*canvas.animate(layer.surface, view.rect, view.offset, self._painted_at, self._seconds))
        layer.surface.set_clip(None)
        self._painted_at = self._seconds

    def draw(self, surface: Surface, lights: Mapping[int, Lights], layer: Layer) -> None:
        self._insets = {seat: view for seat, view in self._insets.items() if seat in lights}
        layer.cover(*self._draw_view(surface, self.view, lights, NIGHT))
        for course, rect in self._minimaps:
            self._draw_minimap(surface, course, rect)
            layer.cover(self._metrics.inset(rect, -24, -96))

    def draw_inset(self, surface: Surface, rect: Rect, seat: int, lights: Lights) -> None:
        """The seat's choices that the big view does not show."""
        hidden = [place for place in lights.prices if not self._shows(self.view, place)] or [*lights.prices]
        focus = (
            lights.cursor if lights.cursor and lights.cursor in hidden else max(hidden, key=self.track.rank)
        )
        canvas = self._views[self.track.course(focus.lap).id].canvas
        view = self._insets.get(seat)
        is_new = view is None or view.canvas is not canvas or view.rect != rect
        if view is None or is_new:
            view = self._insets[seat] = Viewport(canvas, rect)
        if is_new or not view.shows(focus.space):
            view.aim([self._points(view, [focus]), self._points(view, hidden)])
            view.pan(math.inf if is_new else 0)
        surface.set_clip(rect)
        canvas.draw(surface, rect, view.offset, self._seconds)
        self._draw_view(surface, view, {seat: lights}, CREAM)

    def _draw_view(
        self, surface: Surface, view: Viewport, lights: Mapping[int, Lights], ground: Colour
    ) -> list[Rect]:
        """All that stands on the course. Returns where it drew."""
        px, track = self._metrics.px, self.track
        surface.set_clip(view.rect)
        for seat, lit in lights.items():
            sharing = [other for other in lights if not lit.prices.keys().isdisjoint(lights[other].prices)]
            lighting.draw_lit(surface, view, track, seat, lit, (sharing.index(seat), len(sharing)))
        for seat, lit in lights.items():
            lighting.draw_route(surface, view, track, seat, lit)
        here = [figure for figure in self.figures if track.course(figure.place.lap) is view.canvas.course]
        here.sort(key=lambda figure: figure.spot(view).y)
        drawn = [figure.draw(surface, view, self.calm) for figure in here]
        for seat, lit in lights.items():
            lighting.draw_pointer(surface, view, track, seat, lit, math.sin(self._seconds * 5))
        draw.outline(surface, view.rect.inflate(px(16), px(16)), ground, px(24), px(8))
        surface.set_clip(None)
        return [view.rect] if lights else drawn + _corners(view.rect, px(18))

    def _draw_minimap(self, surface: Surface, course: Course, rect: Rect) -> None:
        metrics, view = self._metrics, self.view
        in_view = course is view.canvas.course
        name = Rect(rect.left, rect.top - metrics.px(72), rect.width, metrics.px(68))
        title = text.shorten(text.literal(course.name_in(language())), metrics.px(18), rect.width * 2)
        size, colour = metrics.font_px(24), GOLD if in_view else MUTED
        text.write(
            surface,
            title,
            name,
            size,
            colour,
            floor=SMALLEST_FONT,
            heavy=in_view,
            align="centre",
            valign="bottom",
        )
        if in_view:
            corners = (view.offset, view.offset + view.rect.size)
            first, last = (self._on_minimap(course, corner / view.canvas.scale) for corner in corners)
            draw.outline(surface, Rect(first, last - first).clip(rect), GOLD, metrics.px(4), metrics.px(3))
        for figure in self.figures:
            if self.track.course(figure.place.lap) is course:
                spot = self._on_minimap(course, figure.at) + Vector2(metrics.px(5) * (figure.seat - 1.5), 0)
                draw.centred(surface, icon(f"seat-{figure.seat + 1}", metrics.px(26)), (spot.x, spot.y))


def _corners(rect: Rect, side: int) -> list[Rect]:
    return [
        Rect(x, y, side, side) for x in (rect.left, rect.right - side) for y in (rect.top, rect.bottom - side)
    ]
