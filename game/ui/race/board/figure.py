"""A runner on the course."""

import math

from pygame import Rect, Surface, Vector2

from game.rules import Place
from game.rules.track import Track
from game.ui import draw, text
from game.ui.art.icons import icon
from game.ui.art.runners import Pose, runner_sprite
from game.ui.course.viewport import cell_width
from game.ui.metrics import SMALLEST_FONT
from game.ui.palette import CREAM, OUTLINE
from game.ui.race.board.canvas import Viewport

_SIZE = 1.42
"""In cells; the cube itself fills about half of its picture."""
_HUDDLES = (
    ((0.0, 0.0),),
    ((-0.3, -0.08), (0.3, 0.1)),
    ((0.0, -0.3), (-0.33, 0.2), (0.33, 0.24)),
    ((-0.24, -0.3), (0.4, -0.26), (-0.4, 0.3), (0.24, 0.34)),
)


def sprite_size(cell: float) -> int:
    return round(cell * _SIZE)


class Figure:
    def __init__(self, seat: int, runner: str, track: Track) -> None:
        self.seat, self.runner, self.track = seat, runner, track
        self.place = track.start
        self.at = self._goal = self._origin = self._cell_of(track.start, None)
        self.facing_left = False
        self._pose: Pose | None = None
        self._pose_left = self._travelled = self._travel_time = self._hop = 0.0
        self._clock = seat * 0.37
        self._aside = Vector2()

    @property
    def moving(self) -> bool:
        return self._travelled < self._travel_time

    def _cell_of(self, place: Place, near: Vector2 | None) -> Vector2:
        """In the start or finish area, a runner passes through the nearest cell but stands in its own."""
        cells = [Vector2(centre) for centre in self.track.course(place.lap).geometry.centres[place.space]]
        return cells[self.seat % len(cells)] if near is None else min(cells, key=near.distance_to)

    def stand_at(self, place: Place) -> None:
        self.place, self._travel_time, self._pose = place, 0.0, None
        self.at = self._goal = self._cell_of(place, None)

    def is_far(self, place: Place) -> bool:
        """On a course that is not a loop, the start is a long way from the finish."""
        course = self.track.course(place.lap)
        distance = self._cell_of(place, self._goal).distance_to(self._goal)
        return course is self.track.course(self.place.lap) and distance > 4 * cell_width(course.geometry)

    def stride(self, place: Place, seconds: float, pose: Pose, hop: float, *, last: bool) -> None:
        """`hop` is the height of the jump, in cells."""
        same_course = self.track.course(place.lap) is self.track.course(self.place.lap)
        goal = self._cell_of(place, self._goal if same_course and not last else None)
        self._origin, self._goal, self.place = self._goal if same_course else goal, goal, place
        self._travelled, self._travel_time, self._hop = 0.0, seconds, hop
        if abs(goal.x - self._origin.x) > 1:
            self.facing_left = goal.x < self._origin.x
        self.strike(pose, seconds + 0.08)

    def strike(self, pose: Pose, seconds: float) -> None:
        self._pose, self._pose_left = pose, seconds

    def update(self, dt: float, real_dt: float, others: list["Figure"]) -> None:
        self._clock += real_dt
        self._pose_left -= dt
        self._travelled += dt
        self.at = (
            self._origin.lerp(self._goal, self._travelled / self._travel_time) if self.moving else self._goal
        )
        course = self.track.course(self.place.lap)
        huddle = [
            other
            for other in others
            if not other.moving and other.at == self.at and self.track.course(other.place.lap) is course
        ]
        aside = Vector2(_HUDDLES[len(huddle) - 1][huddle.index(self)] if self in huddle else (0, 0))
        self._aside = self._aside.lerp(aside * cell_width(course.geometry), min(1.0, real_dt * 10))

    def spot(self, view: Viewport) -> Vector2:
        return view.point(self.at + self._aside)

    def draw(self, surface: Surface, view: Viewport, calm: bool) -> Rect:
        """Returns where it drew."""
        cell, spot = view.canvas.cell, self.spot(view)
        resting = Pose.SWIM if self.track.is_water(self.place) else Pose.IDLE
        pose = self._pose if self._pose and self._pose_left > 0 else resting
        lift = self._hop * math.sin(math.pi * self._travelled / self._travel_time) if self.moving else 0
        sprite = runner_sprite(
            self.runner, pose, 0 if calm else self._clock, sprite_size(cell), self.facing_left
        )
        drawn = surface.blit(
            sprite, (spot.x - sprite.width / 2, spot.y + cell * (0.3 - lift) - sprite.height * 0.9)
        )
        badge = spot + Vector2(-0.36, 0.22 - lift) * cell
        mark = icon(f"seat-{self.seat + 1}", round(cell * 0.46))
        drawn.union_ip(draw.centred(surface, mark, (badge.x, badge.y)))
        if len(self.track.legs) > 1:
            lap = f"{min(self.place.lap + 1, len(self.track.legs))}/{len(self.track.legs)}"
            label = text.render(
                lap, max(SMALLEST_FONT, round(cell * 0.3)), CREAM, heavy=True, outline=OUTLINE
            )
            box = label.get_rect(midleft=(badge.x + cell * 0.22, badge.y + cell * 0.14))
            drawn.union_ip(surface.blit(label, box))
        return drawn
