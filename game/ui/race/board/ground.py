"""What lies under the runners in a view: the course and its lights."""

from collections import Counter
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface

from game.play.prompts.controls import Lights
from game.rules import Place
from game.rules.track import Track
from game.ui.drawing import draw
from game.ui.race.board.camera import Camera, Framing
from game.ui.race.board.canvas import Canvas
from game.ui.race.board.lights import Label, Lighting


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


class Ground:
    def __init__(self, track: Track, canvas: Canvas) -> None:
        self._track, self._canvas = track, canvas
        self._stencil = self._wide_picture = Surface((0, 0))
        self._wide_shows: Hashable = None

    def make_room(self, view: Rect) -> None:
        """Get the working pictures for a view ahead, since fresh memory takes milliseconds."""
        self._stencil, self._wide_picture = (
            _at_least(self._stencil, view),
            _at_least(self._wide_picture, view),
        )
        self._wide_shows = None

    def state(self, camera: Camera, conditions: Conditions) -> Hashable:
        """A value that changes when `paint` would paint something else."""
        course = self._canvas.state(camera.wide or camera.now, conditions.seconds)
        return self, camera, camera.now.key, camera.goal.cell, course, conditions.lighting

    def paint(self, surface: Surface, camera: Camera, conditions: Conditions) -> Uncovered:
        """Paint the course and its lights. The caller clips to the camera's rect."""
        now, wide = camera.now, camera.wide
        if wide is None or not surface.get_clip().contains(now.rect):
            return self._paint(surface, now, camera.goal.cell, conditions)
        # A zoom is cut from one picture, not painted anew for each frame. New chunks wait until it ends.
        wide = replace(wide, rect=Rect((0, 0), wide.rect.size))
        shows = wide.key, camera.goal.key, conditions.lighting
        if shows != self._wide_shows:
            self._wide_picture, self._wide_shows = _at_least(self._wide_picture, wide.rect), shows
            self._wide_picture.set_clip(wide.rect)
            self._paint(self._wide_picture, wide, wide.cell, conditions)
        box = now.box()
        part = Rect(round(wide.point(box.topleft)), round(pygame.Vector2(box.size) * wide.scale))
        part = part.clamp(wide.rect).clip(wide.rect)
        pygame.transform.scale(
            self._wide_picture.subsurface(part), now.rect.size, surface.subsurface(now.rect)
        )
        return Uncovered()

    def _paint(self, surface: Surface, framing: Framing, zoom: float, conditions: Conditions) -> Uncovered:
        self._canvas.draw(surface, framing, conditions.seconds)
        self._stencil = _at_least(self._stencil, framing.rect)
        lighting = Lighting(self._track, framing, zoom, conditions.lights)
        lighting.paint(surface, conditions.dimness, self._stencil, conditions.places)
        here = (place for place in conditions.places if self._track.course(place.lap) is framing.course)
        labels = lighting.labels(Counter(place.space for place in here))
        surface.fblits(labels)
        return Uncovered(tuple(labels), tuple(lighting.rewards()))


def _at_least(surface: Surface, rect: Rect) -> Surface:
    size = max(surface.width, rect.width), max(surface.height, rect.height)
    return surface if size == surface.size else draw.working_surface(size)
