"""The course on the race screen: a camera's view of it with runners and lit spaces, a minimap, and insets."""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice, product, zip_longest

from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.play.prompts.controls import Lights
from game.play.seats.entrant import Entrant
from game.rules import Place
from game.rules.track import Track
from game.ui.art.runners import Pose, RunnerFrames
from game.ui.course.viewport import index_of
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.pen import Pen
from game.ui.race.board import maps, sprites
from game.ui.race.board.ahead import every_framing, finish_framings, next_framings
from game.ui.race.board.camera import (
    Camera,
    Framing,
    Subject,
    box_of,
    close_up,
    in_order,
    star_of,
    subject_of,
    zooms_for,
)
from game.ui.race.board.canvas import Canvas
from game.ui.race.board.figure import Figure
from game.ui.race.board.ghost import ShownGhost, draw_mark
from game.ui.race.board.ground import Conditions, Ground, Uncovered
from game.ui.race.board.lights import Label, bake_badges, bake_lights, bake_shared_targets
from game.ui.race.layer import Layer

_DIM_SECONDS, _DIM_STEPS = 0.18, 3
_LARGE_VIEW_CELL = 80
_BADGES_BAKED = 20
_STEPS_OF_SHARPENING = 3
_DRAWN_LARGER = 1.4
"""Runners are drawn larger than the closest zoom needs, for when they have the camera to themselves."""
_FINISH_IS_NEAR = 16
"""The steps to go from which the finish's close-up is painted ahead."""
_MARKER_SIDES = maps.MARK_SIDE, 52
"""The size of a runner's marker in a small view and in a large one."""


class Board:
    """The course in a race. Call `prepare` and `show_in` before drawing or asking where things are."""

    def __init__(self, track: Track, entrants: Sequence[Entrant]) -> None:
        self.track = track
        self.figures = [Figure(seat, entrant.runner, track) for seat, entrant in enumerate(entrants)]
        self._people = sum(entrant.is_human for entrant in entrants)
        self._hats = {entrant.runner: entrant.hat for entrant in entrants}
        self.shown_ghost: ShownGhost | None = None
        self.calm = False
        """Whether motion is reduced: the camera cuts, and the scenery stands still."""
        self.is_rushed = False
        """Whether the last frame was late."""
        self.lap = 0
        """The lap whose course is in view."""
        self._courses = list(dict.fromkeys(track.legs))
        self._lights: Mapping[int, Lights] = {}
        self._follow: Sequence[int] = ()
        self._insets: dict[int, Camera] = {}
        self._uncovered = Uncovered()
        self._minimap: Rect | None = None
        self._is_shown = self._is_new_shot = self._has_star = False
        self._seconds = self._dimness = 0.0
        self._painted_for: object = None

    def prepare(self, metrics: Metrics, views: Sequence[Rect], minimap: Rect | None) -> Iterator[None]:
        """Get ready to be shown in these rects. Returns a chore that paints ahead."""
        self._metrics, self._insets = metrics, {}
        self._largest = max(views, key=lambda view: view.width * view.height)
        zooms = sorted({zoom for view in views for zoom in zooms_for(view.size, metrics)}, reverse=True)
        self._zooms, self._canvas = zooms, Canvas(self._courses, metrics, [close_up(zooms[0]), *zooms])
        self._frames = RunnerFrames(round(zooms[0] * sprites.SPRITE_SIDE * _DRAWN_LARGER), self._hats)
        self._ground = Ground(self.track, self._canvas)
        self._camera = self._camera_for(views[0])
        self._is_shown, self._minimap = False, None
        return chain(
            self._paint_ahead(views, minimap), self.shown_ghost.prepare(zooms[0]) if self.shown_ghost else ()
        )

    def _paint_ahead(self, views: Sequence[Rect], minimap: Rect | None) -> Iterator[None]:
        """Paint pictures ahead, in the order in which a race first shows them."""
        canvas, runners = self._canvas, [figure.runner for figure in self.figures]
        yield from self._frames.bake(runners, [Pose.IDLE], most=2)
        yield from canvas.paint_first([self._camera.goal, *(self._camera_for(view).goal for view in views)])
        if minimap:
            overview = canvas.overview(self._camera.goal.course)
            overview.at_size(overview.framing_in(minimap).rect.size)
            yield
        for zoom, figure in product(self._zooms, self.figures):
            bake_lights(self._camera.goal.course, zoom, figure.seat)
            yield
        for zoom in self._zooms:
            yield from islice(bake_badges(self._camera.goal.course, zoom), _BADGES_BAKED)
        yield from bake_shared_targets(self._camera.goal.course, self._zooms[0], self._people)
        for side, figure in product(_MARKER_SIDES, self.figures):
            sprites.marker(figure.seat, figure.runner, self._metrics.px(side))
            yield
        self.make_room()
        yield
        yield from self._frames.bake(runners, most=1)
        poses = chain(self._frames.bake(runners, [Pose.RUN, Pose.IDLE]), self._frames.bake(runners))
        chunks = canvas.paint_ahead(every_framing(self._camera.goal, views, self._metrics), self._camera.goal)
        # By turns, so that one pose is rasterised on its thread while a chunk is painted.
        for _ in zip_longest(poses, chunks):
            yield

    def make_room(self) -> None:
        """Get the memory that a moving camera needs."""
        self._ground.make_room(self._largest)

    def work_ahead(self) -> bool:
        """Paint a little while the cameras rest: animated scenery, then what may be seen next."""
        cameras = self._cameras
        if not all(camera.is_still for camera in cameras):
            return False
        return self._canvas.look_ahead([camera.now for camera in cameras], self._next_framings())

    def _next_framings(self) -> Iterator[Framing]:
        yield from next_framings(self._camera.goal, self._largest, self._metrics)
        if min(self.track.steps_to_go(figure.place) for figure in self.figures) <= _FINISH_IS_NEAR:
            yield from finish_framings(self.track, self._largest, self._metrics)
        lap = self.lap + 1
        if (course := self.track.course(lap)) is not self._camera.goal.course:
            start = Subject(course, box_of(self.track, course, [Place(lap, course.start)]))
            yield Camera(self.rect.copy(), self._camera.zooms, start).goal

    @property
    def _cameras(self) -> list[Camera]:
        return [*[self._camera] * self._is_shown, *self._insets.values()]

    def _camera_for(self, view: Rect) -> Camera:
        return Camera(view.copy(), zooms_for(view.size, self._metrics), self._subject())

    def _subject(self) -> Subject:
        self.lap = in_order(self.track, self.figures, self._follow)[0].place.lap
        return subject_of(self.track, self.figures, self._lights, self._follow)

    def show_in(self, view: Rect | None, minimap: Rect | None) -> None:
        """Set where the board is drawn from now on."""
        if view and (view != self.rect or not self._is_shown):
            self._begin_shot(view)
            # The next update may bring new lights, which must not cost a second move.
            self._is_new_shot, self._insets = True, {}
        self._is_shown, self._minimap = view is not None, minimap

    def _begin_shot(self, view: Rect) -> None:
        self._camera, self._is_new_shot = self._camera_for(view), False
        if self._is_large and not self.calm:
            self._camera.open_wide()

    @property
    def rect(self) -> Rect:
        """The present view, or the last one while none is shown."""
        return self._camera.now.rect

    @property
    def cell(self) -> float:
        """A space's width on the screen."""
        return self._camera.now.cell

    @property
    def _is_large(self) -> bool:
        return self._camera.zooms[0] >= self._metrics.px(_LARGE_VIEW_CELL)

    def update(self, dt: float, lights: Mapping[int, Lights], follow: Sequence[int]) -> None:
        """Frame the runners of `follow`, the most important first, and what is lit; with none, the course."""
        self._lights, self._follow = {seat: lit for seat, lit in lights.items() if lit.prices}, follow
        self._has_star = star_of(self.figures, self._lights, follow) is not None
        self._insets = {seat: inset for seat, inset in self._insets.items() if seat in lights}
        motion = math.inf if self.calm else dt
        self._seconds += 0 if motion == math.inf else dt
        if is_new_shot := self._is_new_shot:
            self._begin_shot(self.rect)
        else:
            self._camera.aim(self._subject(), dt)
        cameras = self._cameras
        for camera in (self._camera, *self._insets.values()):
            camera.move(motion)
        if follow:
            self._camera.keep_up_with(self.figures[follow[0]].at)
        course = self._camera.goal.course
        is_lit = any(self.track.course(lap) is course for lit in self._lit.values() for lap, _ in lit.prices)
        fade = motion / _DIM_SECONDS
        self._dimness = min(1.0, max(0.0, self._dimness + (fade if is_lit else -fade)))
        passing = [camera.now for camera in cameras if camera.now.cell == camera.goal.cell]
        goals = [*passing, *(camera.goal for camera in cameras if not camera.is_still)]
        self._canvas.work_on(goals)
        is_busy = self.is_rushed or is_new_shot
        for _step in range(1 if is_busy else _STEPS_OF_SHARPENING):
            self.sharpen()

    @property
    def _lit(self) -> Mapping[int, Lights]:
        """The lights of the main view. While a runner has it to itself, seats choose in their insets."""
        return {} if self._has_star else self._lights

    def sharpen(self) -> bool:
        """Paint a little of what is in view, or about to be. False if nothing is left."""
        return self._canvas.sharpen()

    def _conditions(self, camera: Camera, lights: Mapping[int, Lights], dimness: float) -> Conditions:
        seconds = self._seconds if camera.is_still and not self.calm else None
        return Conditions(lights, dimness, tuple(figure.place for figure in self.figures), seconds)

    def paint(self, layer: Layer) -> None:
        """Paint all that stands still: the course, its lights and the minimap."""
        camera, self._frames.deadline = self._camera, layer.deadline
        conditions = self._conditions(camera, self._lit, round(self._dimness * _DIM_STEPS) / _DIM_STEPS)

        def paint_view(pen: Pen) -> None:
            self._uncovered = self._ground.paint(pen.surface, camera, conditions, layer.has_time_for)
            maps.round_off(pen, self.rect)

        if self._is_shown:
            # Runners are drawn for where the camera is now, so the ground cannot lag behind it.
            has_moved, self._painted_for = self._painted_for != camera.now.key, camera.now.key
            state = self._ground.state(camera, conditions)
            layer.part(self.rect, state, paint_view, None, urgent=has_moved)
        if self._minimap:
            overview = self._canvas.overview(camera.now.course)
            maps.paint_minimap(layer, self._minimap, overview, camera.now, self.figures)

    def draw(self, surface: Surface, lights: Mapping[int, Lights], layer: Layer) -> None:
        """Draw the runners, over what `paint` painted."""
        if not self._is_shown:
            return
        framing, labels, rewards = self._camera.now, self._uncovered.labels, self._uncovered.rewards
        surface.set_clip(self.rect)
        ghost = self.shown_ghost.draw(surface, framing) if self.shown_ghost else []
        runners = self._draw_runners(surface, self._camera, {*lights, *self._follow[:1]}, labels)
        frame = framing.box(-0.1)
        absent = [
            (figure, self._bearing(figure.place, figure.spot))
            for figure in self.figures
            if figure.course is not framing.course or not frame.collidepoint(figure.spot)
            if self._camera.goal.cell in self._zooms  # The finish's close-up has no markers.
        ]
        side = self._metrics.px(_MARKER_SIDES[self._is_large])
        avoid = [*rewards, *(box for _label, box in labels)] if self._camera.is_still else []
        layer.cover(*runners, *sprites.draw_markers(surface, self.rect, side, absent, avoid))
        surface.set_clip(None)
        if self.shown_ghost:
            layer.cover(*ghost, *self._mark_the_ghost(surface, self.shown_ghost.figure, side))

    def _mark_the_ghost(self, surface: Surface, figure: Figure, side: int) -> Iterator[Rect]:
        """Mark the ghost at the edge of a view that it is out of, and on the minimap."""
        framing = self._camera.now
        is_here = figure.course is framing.course
        if not (is_here and framing.box(-0.1).collidepoint(figure.at)):
            yield draw_mark(surface, self.rect, self._bearing(figure.place, figure.at), round(side * 0.8))
        if is_here and self._minimap:
            small = self._canvas.overview(framing.course).framing_in(self._minimap)
            side = self._metrics.px(26)
            yield draw_mark(surface, small.rect, small.point(figure.at) - (side / 2, side / 2), side)

    def _draw_runners(
        self, surface: Surface, camera: Camera, on_top: set[int], labels: Sequence[Label]
    ) -> list[Rect]:
        return sprites.draw_runners(
            surface, camera.now, camera.goal.cell, self._frames, self.figures, on_top, labels, self.calm
        )

    def _bearing(self, place: Place, on_map: Point) -> Vector2:
        """Where a place lies on the screen's plane. Another course lies past the finish, or the start."""
        framing = self._camera.now
        course = framing.course
        if self.track.course(place.lap) is not course:
            on_map = course.geometry.centres[course.finish if place.lap > self.lap else course.start][0]
        return framing.point(on_map)

    def spot_of(self, place: Place) -> Vector2:
        """Where a place is in the view, or the nearest that the view comes to it."""
        centres = self.track.course(place.lap).geometry.centres[place.space]
        shown = filter(self._camera.now.box().collidepoint, centres)
        return self._within(self._bearing(place, next(shown, centres[0])))

    def spot_of_runner(self, seat: int) -> Vector2:
        """Where a runner is in the view. In the start or the finish area, that is its own cell."""
        return self._within(self._bearing(self.figures[seat].place, self.figures[seat].spot))

    def _within(self, spot: Vector2) -> Vector2:
        return sprites.inside(self.rect.inflate(-self.cell / 2, -self.cell / 2), spot)

    def spaces_in_view(self) -> Iterator[tuple[Place, Rect]]:
        """Each space in view, with its box. The start and the finish come once for each cell."""
        framing, side = self._camera.now, round(self.cell * 0.86)
        for space, centre in index_of(framing.course).cells_in(framing.box(-0.3)) if self._is_shown else ():
            yield Place(self.lap, space), Rect(framing.point(centre) - (side / 2, side / 2), (side, side))

    def place_at(self, position: Point, places: Sequence[Place], seat: int | None = None) -> Place | None:
        """Which of some places lies under the pointer, in view or in the seat's inset."""
        inset = None if seat is None else self._insets.get(seat)
        cameras = [*([inset] if inset else []), *[self._camera] * self._is_shown]
        framing = next((camera.now for camera in cameras if camera.now.rect.collidepoint(position)), None)
        if framing is None:
            return None
        here = {p.space: p for p in sorted(places) if self.track.course(p.lap) is framing.course}
        centres = framing.course.geometry.centres
        distances = ((framing.point(centre).distance_to(position), n) for n in here for centre in centres[n])
        distance, space = min(distances, default=(math.inf, 0))
        return here[space] if distance <= framing.cell * 0.6 else None

    def _hidden(self, lights: Lights) -> list[Place]:
        goal, is_shown = self._camera.goal, self._is_shown and not self._has_star
        return [
            place
            for place in lights.prices
            if not (is_shown and self.track.course(place.lap) is goal.course and goal.shows(place.space))
        ]

    def needs_inset(self, lights: Lights) -> bool:
        """Whether some of a seat's choices are out of the view, and will stay so."""
        if lights.cursor is None or not self._hidden(lights):
            return False
        if not self._is_shown or any(lit.prices == lights.prices for lit in self._lights.values()):
            return True
        course = self._camera.goal.course
        is_elsewhere = any(self.track.course(place.lap) is not course for place in lights.prices)
        return is_elsewhere or not self._camera.could_hold(*box_of(self.track, course, lights.prices))

    def draw_inset(self, surface: Surface, rect: Rect, seat: int, lights: Lights) -> None:
        """Draw the seat's choices that the view does not show."""
        hidden = self._hidden(lights) or list(lights.prices)
        focus = lights.cursor if lights.cursor in hidden else max(hidden, key=self.track.rank)
        course = self.track.course(focus.lap)
        boxes = [box for some in ([focus], hidden) for box in box_of(self.track, course, some)]
        subject, inset = Subject(course, boxes), self._insets.get(seat)
        if inset is None or inset.now.rect != rect or inset.goal.course is not course:
            zooms = zooms_for(rect.size, self._metrics)
            inset = self._insets[seat] = Camera(rect.copy(), zooms[-2:], subject)
        elif not inset.goal.shows(focus.space):
            inset.aim(subject, 0)
        clip = surface.get_clip()
        surface.set_clip(rect.clip(clip))
        conditions = self._conditions(inset, {seat: lights}, 1)
        labels = self._ground.paint_afresh(surface, inset.now, inset.goal.cell, conditions).labels
        self._draw_runners(surface, inset, {seat}, labels)
        surface.set_clip(clip)

    def draw_whole(self, pen: Pen, rect: Rect) -> None:
        """Draw every course of the race, with its runners."""
        overviews = [self._canvas.overview(course) for course in self._courses]
        maps.draw_overviews(pen, rect, overviews, self._frames, self.figures)
