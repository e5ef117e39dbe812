"""What lies under the runners in a view: the course and its lights."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface, Vector2

from game.play.prompts.controls import Lights
from game.rules import Place
from game.rules.track import Track
from game.ui.drawing import draw
from game.ui.race.board.camera import Camera, Framing
from game.ui.race.board.canvas import Canvas
from game.ui.race.board.lights import Label, Lighting

_ROOM_TO_MOVE = 1.3
"""How much wider and taller than the view a picture may be, that a moving camera's frames are cut from."""


@dataclass(frozen=True)
class Conditions:
    lights: Mapping[int, Lights]
    dimness: float
    places: tuple[Place, ...]
    """The place of each seat's runner."""
    seconds: float | None
    """The time of the scenery's animations. None holds them still."""

    @property
    def lighting(self) -> Hashable:
        """A value that is equal for conditions that light the course alike."""
        lit = tuple(
            (seat, *each.prices.items(), each.cursor, each.route, *each.behind)
            for seat, each in self.lights.items()
        )
        return self.dimness, lit, lit and self.places


@dataclass(frozen=True)
class Uncovered:
    """What nothing may hide."""

    labels: tuple[Label, ...] = ()
    rewards: tuple[Rect, ...] = ()

    def moved(self, by: Vector2) -> "Uncovered":
        labels = tuple((picture, box.move(by)) for picture, box in self.labels)
        return Uncovered(labels, tuple(box.move(by) for box in self.rewards))


@dataclass(frozen=True)
class _Kept:
    """What the picture shows that a moving camera's frames are cut from."""

    framing: Framing
    look: Hashable
    uncovered: Uncovered


class Ground:
    def __init__(self, track: Track, canvas: Canvas) -> None:
        self._track, self._canvas = track, canvas
        self._stencil = self._picture = Surface((0, 0))
        self._kept: _Kept | None = None

    def make_room(self, view: Rect) -> None:
        """Get the working pictures for a view ahead, since fresh memory takes milliseconds."""
        room = view.scale_by(_ROOM_TO_MOVE).inflate(4, 4)
        self._stencil, self._picture = _at_least(self._stencil, room), _at_least(self._picture, room)
        self._kept = None

    def state(self, camera: Camera, conditions: Conditions) -> Hashable:
        """A value that changes when `paint` would paint something else."""
        course = self._canvas.state(camera.now, conditions.seconds) if camera.is_still else None
        return self, camera, camera.now.key, camera.goal.cell, course, conditions.lighting

    def paint(
        self, surface: Surface, camera: Camera, conditions: Conditions, has_time_for: Callable[[object], bool]
    ) -> Uncovered:
        """Paint the course and its lights. The caller clips to the camera's rect.

        While the camera moves, its frames are cut from one picture, whose lights change as time allows.
        """
        now, kept = camera.now, self._kept
        is_panning = now.cell == camera.goal.cell
        is_bare = is_panning and not (conditions.lights or conditions.dimness)
        if camera.is_still or is_bare or not surface.get_clip().contains(now.rect):
            self._kept = None
            return self.paint_afresh(surface, now, camera.goal.cell, conditions)
        look = conditions.lighting, self._canvas.is_sharp
        if not (kept and _serves(kept.framing, camera)) or (kept.look != look and has_time_for(self)):
            framing = _way_of(camera)
            self._picture = _at_least(self._picture, framing.rect)
            self._picture.set_clip(framing.rect)
            uncovered = self.paint_afresh(self._picture, framing, framing.cell, conditions)
            kept = self._kept = _Kept(framing, look, uncovered)
        if is_panning:
            part = now.area.move(-kept.framing.area.left, -kept.framing.area.top)
            surface.blit(self._picture, now.rect, part)
            return kept.uncovered.moved(Vector2(now.rect.topleft) - part.topleft)
        whole, box = kept.framing, now.box()
        part = Rect(round(whole.point(box.topleft)), round(Vector2(box.size) * whole.scale))
        part = part.clamp(whole.rect).clip(whole.rect)
        pygame.transform.scale(self._picture.subsurface(part), now.rect.size, surface.subsurface(now.rect))
        return Uncovered()

    def paint_afresh(
        self, surface: Surface, framing: Framing, zoom: float, conditions: Conditions
    ) -> Uncovered:
        """Paint one framing, with the lights' pictures made for `zoom`."""
        self._canvas.draw(surface, framing, conditions.seconds)
        self._stencil = _at_least(self._stencil, framing.rect)
        lighting = Lighting(self._track, framing, zoom, conditions.lights)
        lighting.paint(surface, conditions.dimness, self._stencil, conditions.places)
        here = (place for place in conditions.places if self._track.course(place.lap) is framing.course)
        labels = lighting.labels(Counter(place.space for place in here))
        surface.fblits(labels)
        return Uncovered(tuple(labels), tuple(lighting.rewards()))


def _serves(kept: Framing, camera: Camera) -> bool:
    now = camera.now
    if kept.course is not now.course:
        return False
    if now.cell == camera.goal.cell:
        return kept.cell == now.cell and kept.area.contains(now.area)
    return kept.box(0.03).contains(now.box())


def _way_of(camera: Camera) -> Framing:
    """A framing at a resting zoom that holds what a moving camera shows, and some of its way on."""
    now, goal = camera.now, camera.goal
    if camera.wide and now.cell != goal.cell:
        return replace(camera.wide, rect=Rect((0, 0), now.rect.size))
    cell = max((zoom for zoom in (*camera.zooms, goal.cell) if zoom <= now.cell), default=now.cell)
    scale = now.scale * cell / now.cell
    here, there = (Rect(*(round(value * scale) for value in each.box())) for each in (now, goal))
    room = Rect((0, 0), now.rect.size).scale_by(_ROOM_TO_MOVE)
    within = here.inflate(2 * (room.width - here.width), 2 * (room.height - here.height))
    area = here.union(there).clip(within).inflate(4, 4)
    centre = (Vector2(area.topleft) + Vector2(area.size) / 2) / scale
    return Framing(now.course, Rect((0, 0), area.size), cell, (centre.x, centre.y))


def _at_least(surface: Surface, rect: Rect) -> Surface:
    size = max(surface.width, rect.width), max(surface.height, rect.height)
    return surface if size == surface.size else draw.working_surface(size)
