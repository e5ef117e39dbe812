"""A runner on the course."""

import math
from enum import IntEnum

from pygame import Vector2

from game.rules import Course, Place
from game.rules.track import Track
from game.ui.art.runners import Pose
from game.ui.course.badges import has_badges
from game.ui.course.viewport import cell_width

_HUDDLE_WIDTH = 1.24
"""The width that those who share a cell may take, in spaces."""
_HUDDLE_SIZES = {1: 1.0, 2: 0.72, 3: 0.5}
"""Their size, by how many stand abreast."""
_PASSING_DISTANCE, _PASSING_ROOM = 1.25, 0.42
_RUN_PAUSE = 0.5
"""Seconds between two strides for which a runner still counts as running."""
_FIRST_STRIDE, _QUICKENING, _QUICKEST_STRIDE, _LONGEST_RUN = 0.22, 0.01, 0.12, 1.7
_TRAIL_SECONDS = 0.32


class Closeness(IntEnum):
    """How much the camera makes of a runner."""

    NONE = 0
    NEAR = 1
    CLOSE = 2
    FINISH = 3


_STAR_SIZES = {Closeness.NONE: 1.0, Closeness.NEAR: 1.25, Closeness.CLOSE: 1.6, Closeness.FINISH: 1.25}


def stride_seconds(strides: int) -> float:
    """How long each stride of a run takes. A long run is quicker."""
    return min(max(_QUICKEST_STRIDE, _FIRST_STRIDE - _QUICKENING * strides), _LONGEST_RUN / max(1, strides))


def huddle(count: int) -> tuple[float, list[Vector2]]:
    """The size of those who share a cell, and where each stands from its centre, in spaces."""
    abreast = math.ceil(math.sqrt(count))
    rows, pitch = math.ceil(count / abreast), _HUDDLE_WIDTH / abreast
    lengths = [(count + row) // rows for row in range(rows)]
    spots = [
        Vector2(n - (length - 1) / 2, row - (rows - 1) / 2) * pitch
        for row, length in enumerate(lengths)
        for n in range(length)
    ]
    return _HUDDLE_SIZES.get(abreast, pitch), spots


class Figure:
    def __init__(self, seat: int, runner: str, track: Track) -> None:
        self.seat, self.runner, self.track = seat, runner, track
        self.place = track.start
        self.at = self.goal = self._origin = self._cell_of(track.start, None)
        self.size = 1.0
        self.is_resizing = False
        self.company = 1
        """How many runners stand on its cell, itself included."""
        self.closeness = Closeness.NONE
        self.heading_for: Place | None = None
        """Where the camera looks during a run, which is a little ahead."""
        self.steps_run = 0
        self.trail: list[tuple[Vector2, float]] = []
        """Where it has just been in map pixels, and how much of that dust is left, from 1 to 0."""
        self.facing_left = self._way_on_is_left()
        self._pose: Pose | None = None
        self._pose_left = self._travelled = self._travel_time = self._hop = self._run_left = 0.0
        self.clock = seat * 0.37
        self._aside = Vector2()

    @property
    def course(self) -> Course:
        return self.track.course(self.place.lap)

    @property
    def moving(self) -> bool:
        return self._travelled < self._travel_time

    @property
    def is_running(self) -> bool:
        """Whether it is on a run. Unlike `moving`, this lasts through pauses and instant strides."""
        return self._run_left > 0

    @property
    def spot(self) -> Vector2:
        """Where it stands in map pixels, having made room for others."""
        return self.at + self._aside

    @property
    def lift(self) -> float:
        return self._hop * math.sin(math.pi * self._travelled / self._travel_time) if self.moving else 0

    @property
    def pose(self) -> Pose:
        if self._pose and self._pose_left > 0:
            return self._pose
        return Pose.SWIM if self.track.is_water(self.place) else Pose.IDLE

    @property
    def lap_label(self) -> str:
        laps = len(self.track.legs)
        return f"{min(self.place.lap + 1, laps)}/{laps}" if laps > 1 else ""

    def _cell_of(self, place: Place, near: Vector2 | None) -> Vector2:
        """A place's cell. In the start or finish, a runner passes the nearest but stands in its own."""
        cells = [Vector2(centre) for centre in self.track.course(place.lap).geometry.centres[place.space]]
        return cells[self.seat % len(cells)] if near is None else min(cells, key=near.distance_to)

    def stand_at(self, place: Place) -> None:
        self.place, self._travel_time, self._pose = place, 0.0, None
        self._run_left = 0.0
        self.leave_the_spotlight()
        self.trail.clear()
        self.at = self.goal = self._cell_of(place, None)
        self.facing_left = self._way_on_is_left()

    def leave_the_spotlight(self) -> None:
        self.closeness, self.heading_for, self.steps_run = Closeness.NONE, None, 0

    @property
    def focus(self) -> Vector2:
        """Where a camera that runs with it should look, in map pixels."""
        ahead = self.heading_for
        if self.moving and self._is_a_leap(self._origin, self.goal):
            return self.at.move_towards(self.goal, 4 * cell_width(self.course.geometry))
        if ahead is None or self.track.course(ahead.lap) is not self.course or self.is_far(ahead):
            return self.goal
        return self._cell_of(ahead, self.goal)

    def _way_on_is_left(self) -> bool:
        ways = [place for place in self.track.neighbours(self.place) if place.lap == self.place.lap]
        onward = max(ways, key=self.track.rank, default=self.place)
        return self._cell_of(onward, self.at).x < self.at.x

    def is_far(self, place: Place) -> bool:
        """Whether a place is a leap away, as the start is from the finish on a course that is no loop."""
        course = self.track.course(place.lap)
        return course is self.course and self._is_a_leap(self._cell_of(place, self.goal), self.goal)

    def _is_a_leap(self, start: Vector2, end: Vector2) -> bool:
        return start.distance_to(end) > 4 * cell_width(self.course.geometry)

    def stride(self, place: Place, seconds: float, pose: Pose, hop: float, *, last: bool) -> None:
        """Begin a stride to a place. `hop` is the height of the jump, in cells."""
        same_course = self.track.course(place.lap) is self.track.course(self.place.lap)
        goal = self._cell_of(place, self.goal if same_course and not last else None)
        self._origin, self.goal, self.place = self.goal if same_course else goal, goal, place
        self._travelled, self._travel_time, self._hop = 0.0, seconds, hop
        self._run_left = seconds + _RUN_PAUSE
        if abs(goal.x - self._origin.x) > 1:
            self.facing_left = goal.x < self._origin.x
        self.hold_pose(pose, seconds + 0.08)

    def hold_pose(self, pose: Pose, seconds: float) -> None:
        self._pose, self._pose_left = pose, seconds

    def update(self, dt: float, real_dt: float, others: list["Figure"]) -> None:
        self.clock += real_dt
        self._pose_left -= dt
        self._run_left -= dt
        self._travelled += dt
        self.at = (
            self._origin.lerp(self.goal, self._travelled / self._travel_time) if self.moving else self.goal
        )
        here = [other for other in others if other.course is self.course]
        self._raise_dust(dt)
        standing = [other for other in here if not other.moving and other.at == self.at]
        self.company = len(standing) if self in standing else 1
        size, aside = _STAR_SIZES[self.closeness], Vector2()
        if self.company > 1:
            # The space's reward takes the last place, at the front.
            size, spots = huddle(self.company + has_badges(self.track.space(self.place)))
            aside = spots[standing.index(self)]
        for other in here:
            if other is not self and (self.moving or other.moving):
                aside += self._way_past(other)
        if aside:
            aside.clamp_magnitude_ip(0.6)
        share = min(1.0, max(dt, real_dt) * 16)
        self._aside = self._aside.lerp(aside * cell_width(self.course.geometry), share)
        self.is_resizing = abs(size - self.size) * (1 - share) > 0.01
        self.size = self.size + (size - self.size) * share if self.is_resizing else size

    def _raise_dust(self, dt: float) -> None:
        fading = dt / _TRAIL_SECONDS
        self.trail = [(spot, left - fading) for spot, left in self.trail if left > fading]
        gap = 0.2 * cell_width(self.course.geometry)
        if (
            self.closeness
            and self.moving
            and not (self.trail and self.trail[-1][0].distance_to(self.spot) < gap)
        ):
            self.trail.append((self.spot, 1.0))

    def _way_past(self, other: "Figure") -> Vector2:
        """How far it steps aside as two runners pass, in spaces. The passer comes towards the viewer."""
        passer = max((self, other), key=lambda figure: (figure.moving, figure.seat))
        distance = self.at.distance_to(other.at) / cell_width(self.course.geometry)
        way = passer.goal - passer._origin
        if not way or distance >= _PASSING_DISTANCE:
            return Vector2()
        across = way.normalize().rotate(90 if way.x >= 0 else -90)
        return across * _PASSING_ROOM * (1 - distance / _PASSING_DISTANCE) * (1 if passer is self else -1)
