"""Where tossed dice go: a pymunk simulation, recorded before any of it is shown."""

import random
from collections.abc import Generator
from dataclasses import dataclass

import numpy as np
import pymunk

from game.ui.dice.cube import Floats
from game.ui.dice.floor import RADIUS, Floor

RATE = 60
"""Recorded frames in a second."""
FRAMES = 56
FRAMES_AT_A_GO = 8
_FLIGHT = (8, 16)
"""The first and the last frame in which a die may land."""
_TIME_IN_AIR = 11
_BRAKE_FROM = 34
_SUBSTEPS = 2
_WALL = 4.0
_HARDEST = 14.0
"""The closing speed, in die edges a second, of an impact of full strength."""


@dataclass(frozen=True, slots=True)
class Impact:
    strength: float
    on_wall: bool


@dataclass(frozen=True)
class Recording:
    places: Floats
    """By frame and die, the thrown dice first and then those left lying."""
    landings: list[int]
    """The frame in which each thrown die first meets the felt."""
    impacts: list[tuple[int, Impact]]


def simulate(
    floor: Floor, thrown: int, lying: Floats, chance: random.Random
) -> Generator[None, None, Recording]:
    """Pauses every few frames, so that the caller can spread the work."""
    space = _walled_space(floor)
    targets = floor.free_places(lying, thrown, chance)
    # With room to spare, dice land short and roll the rest of the way.
    crowding = min(1.0, (thrown + len(lying)) * 2.4 / (floor.width * floor.depth))
    targets[:, 0] = RADIUS + (targets[:, 0] - RADIUS) * (0.45 + 0.55 * crowding)
    hands = np.array([(-1.6, floor.depth * chance.uniform(0.3, 0.9)) for _ in targets])
    landings = [chance.randint(*_FLIGHT) for _ in targets]
    dice = [_die(place, mass=1) for place in targets] + [_die(place, mass=4) for place in lying]
    for (body, _), aim in zip(dice, targets - hands, strict=False):
        heading = pymunk.Vec2d(*aim).normalized().rotated(chance.uniform(-0.75, 0.75))
        body.velocity = heading * chance.uniform(11, 18)
    arrivals = landings + [0] * len(lying)

    impacts: list[tuple[int, Impact]] = []
    rows: list[list[pymunk.Vec2d]] = []

    def note(arbiter: pymunk.Arbiter, _space: pymunk.Space, _data: object) -> None:
        first, second = arbiter.bodies
        strength = (first.velocity - second.velocity).dot(arbiter.normal) / _HARDEST
        if strength > 0.06:
            impacts.append((len(rows), Impact(min(1.0, strength), space.static_body in (first, second))))

    space.on_collision(begin=note)
    yield
    for frame in range(FRAMES):
        space.damping = 0.16 if frame < _BRAKE_FROM else 0.00002
        for _ in range(_SUBSTEPS):
            space.step(1 / RATE / _SUBSTEPS)
        for die, arrival in zip(dice, arrivals, strict=True):
            if arrival == frame:
                space.add(*die)
        rows.append([body.position for body, _ in dice])
        if frame % FRAMES_AT_A_GO == FRAMES_AT_A_GO - 1:
            yield

    flat = np.fromiter((value for row in rows for place in row for value in place), float)
    places = floor.confine(flat.reshape(FRAMES, len(dice), 2))
    frames = np.arange(FRAMES)
    late = np.clip((frames - _BRAKE_FROM) / (FRAMES - 1 - _BRAKE_FROM), 0, 1)
    places += (floor.spread(places[-1]) - places[-1]) * late[:, None, None]
    for number, landing in enumerate(landings):
        to_go = (landing - frames[:landing, None]) / min(landing, _TIME_IN_AIR)
        places[:landing, number] += (hands[number] - targets[number]) * to_go**1.3
    return Recording(places, landings, impacts)


def _walled_space(floor: Floor) -> pymunk.Space:
    space = pymunk.Space()
    space.collision_slop = 0.01
    space.collision_bias = 0.8**RATE
    # Thick walls, because a fast die passes through a thin one.
    left, top, right, bottom = -_WALL, -_WALL, floor.width + _WALL, floor.depth + _WALL
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        wall = pymunk.Segment(space.static_body, start, end, _WALL)
        wall.elasticity = 0.95
        space.add(wall)
    return space


def _die(place: Floats, mass: float) -> tuple[pymunk.Body, pymunk.Shape]:
    body = pymunk.Body(mass, float("inf"))
    body.position = tuple(place)
    shape = pymunk.Circle(body, RADIUS)
    shape.elasticity = 0.88
    return body, shape
