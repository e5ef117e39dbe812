"""Things that fly, float and sparkle. They change nothing, and vanish by themselves."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.ui.drawing import draw
from game.ui.drawing.palette import Colour

_LANDING_SECONDS = 0.12


def ease(share: float) -> float:
    return share * share * (3 - 2 * share)


@dataclass(slots=True)
class _Flight:
    picture: Surface
    start: Vector2
    end: Vector2
    began: float
    seconds: float
    arc: float

    def draw(self, surface: Surface, share: float) -> Rect:
        at = self.start.lerp(self.end, ease(share))
        return draw.centred(surface, self.picture, (at.x, at.y - self.arc * math.sin(math.pi * share)))


@dataclass(slots=True)
class _Stamp:
    picture: Surface
    centre: Vector2
    began: float
    seconds: float
    shake: float

    def draw(self, surface: Surface, share: float) -> Rect:
        age = share * self.seconds
        drop = max(0.0, 1 - age / _LANDING_SECONDS) ** 2 * self.picture.height / 2
        sway = math.sin(age * 60) * self.shake * max(0.0, 1 - share * 2)
        return draw.centred(surface, self.picture, (self.centre.x + sway, self.centre.y - drop))


class _Spark(NamedTuple):
    colour: Colour
    across: float
    down: float
    size: float
    life: float
    """The share of its burst's time for which it lasts."""


@dataclass(slots=True)
class _Burst:
    sparks: list[_Spark]
    start: Vector2
    fall: float
    began: float
    seconds: float

    def draw(self, surface: Surface, share: float) -> Rect:
        (x, y), drawn = self.start, []
        for colour, across, down, size, life in self.sparks:
            if (age := share / life) < 1:
                way, side = age * (2 - age), max(1.0, size * (1 - age**3))
                spot = x + across * way, y + down * way + self.fall * age * age
                drawn.append(pygame.draw.rect(surface, colour, (spot, (side, side))))
        return drawn[0].unionall(drawn) if drawn else Rect()


class Effects:
    """The effects that are under way. With `calm` set, for reduced motion, nothing is shown."""

    def __init__(self, seed: int = 0) -> None:
        self.calm = False
        self._now = 0.0
        self._rng = Random(seed)
        self._live: list[_Flight | _Stamp | _Burst] = []
        self._shout: object = None

    def fly(self, picture: Surface, start: Point, end: Point, seconds: float, delay: float = 0) -> None:
        if not self.calm:
            start, end = Vector2(start), Vector2(end)
            arc = min(picture.height * 1.2, start.distance_to(end) / 4)
            self._live.append(_Flight(picture, start, end, self._now + delay, seconds, arc))

    def rise(self, picture: Surface, start: Point, seconds: float = 1.1) -> None:
        if not self.calm:
            end = Vector2(start) - (0, picture.height * 0.9)
            self._live.append(_Flight(picture, Vector2(start), end, self._now, seconds, 0))

    def shout(self, picture: Surface, start: Point) -> None:
        """Let words rise, in place of the last ones, which they would print over."""
        self._live = [each for each in self._live if each is not self._shout]
        self.rise(picture, start)
        self._shout = None if self.calm else self._live[-1]

    def stamp(self, picture: Surface, centre: Point, seconds: float, shake: float = 0) -> None:
        if not self.calm:
            self._live.append(_Stamp(picture, Vector2(centre), self._now, seconds, shake))

    def burst(
        self, at: Point, colours: tuple[Colour, ...], count: int, reach: float, seconds: float = 0.55
    ) -> None:
        if self.calm:
            return
        rng, sparks = self._rng, []
        for _ in range(count):
            throw = Vector2(reach * rng.uniform(0.35, 1), 0).rotate(rng.uniform(0, 360))
            size = max(3.0, reach**0.5 * rng.uniform(0.6, 1.1))
            sparks.append(_Spark(rng.choice(colours), throw.x, throw.y, size, rng.uniform(0.6, 1)))
        self._live.append(_Burst(sparks, Vector2(at), reach / 2, self._now, 1.2 * seconds))

    def fountain(
        self, pictures: Sequence[Surface], mouth: Rect, count: int, reach: float, seconds: float
    ) -> None:
        """Throw pictures up and outwards, by turns from either end of `mouth`."""
        for n in range(0 if self.calm else count):
            start, side = (Vector2(mouth.midleft), -1) if n % 2 else (Vector2(mouth.midright), 1)
            end = start + Vector2(side * self._rng.uniform(0, 1), 0.5) * reach
            began, height = self._now + seconds * 0.4 * n / count, reach * self._rng.uniform(0.6, 1.3)
            self._live.append(_Flight(self._rng.choice(pictures), start, end, began, seconds * 0.7, height))

    def lift_stamps(self, area: Rect) -> None:
        """End the stamps that lie over `area`."""
        self._live = [
            each
            for each in self._live
            if not (isinstance(each, _Stamp) and each.picture.get_rect(center=each.centre).colliderect(area))
        ]

    def clear(self) -> None:
        self._live.clear()

    def update(self, dt: float) -> None:
        self._now += dt
        if self._live:
            self._live = [effect for effect in self._live if self._now < effect.began + effect.seconds]

    def draw(self, surface: Surface) -> list[Rect]:
        """Draw the effects, and return where."""
        return [
            effect.draw(surface, min(1.0, (self._now - effect.began) / effect.seconds))
            for effect in self._live
            if self._now >= effect.began
        ]
