"""The life behind the title: drifting clouds, and the runners chasing dice along the track."""

import math

from pygame import SRCALPHA, Surface, Vector3, transform

from game.cast import RUNNERS
from game.rules.dice import Die
from game.ui.art.brand import CLOUDS, backdrop, cloud
from game.ui.art.runners import Pose, runner_sprite
from game.ui.dice import cube
from game.ui.dice.sprites import portrait
from game.ui.drawing import draw
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import OUTLINE
from game.ui.drawing.pen import Pen

_DICE = (Die.RED, Die.YELLOW, Die.BLUE, Die.GREEN)
_AXES = ((0.3, 1, -0.6), (-0.5, 1, -0.3), (0.6, 0.8, -0.8), (0.1, 1, -1))
_TURN_FRAMES, _TURN_SECONDS = 54, 1.8
_LARGEST_EDGE = 96
_LANES = (0.86, 0.9, 0.94)
"""Where feet meet the track, as shares of the window's height."""


class TitleBackground:
    """The title's moving background. It is a function of the time, so it can stand still at any moment."""

    def __init__(self, metrics: Metrics) -> None:
        self._metrics = metrics
        blot = Surface((64, 64), SRCALPHA)
        draw.disc(blot, (32, 32), 32, OUTLINE)
        self._shadow = transform.smoothscale(blot, (metrics.px(76), metrics.px(20)))
        self._shadow.set_alpha(60)
        self._tumbles: dict[tuple[int, int], Surface] = {}

    def draw_sky(self, pen: Pen, seconds: float) -> None:
        pen.blit(backdrop(pen.surface.size))
        for index in range(CLOUDS):
            picture = cloud(index, pen.px(230 + 50 * (index % 3)))
            x = self._across(0.12 + index * 0.26, seconds * (0.004 + 0.0015 * index))
            pen.centred(picture, (x, pen.surface.height * (0.08 + 0.07 * (index * 3 % 4))))

    def draw_race(self, pen: Pen, seconds: float) -> None:
        for lane, ground in enumerate(_LANES):
            y = pen.surface.height * ground
            for index in range(lane, len(RUNNERS), len(_LANES)):
                surge = 0.02 * math.sin(seconds * 0.7 + index * 2.1)
                x = self._across(0.08 + index / len(RUNNERS) + surge, seconds * 0.075)
                size = pen.px(176 + 14 * lane)
                sprite = runner_sprite(RUNNERS[index], Pose.RUN, seconds + index * 0.13, size)
                pen.blit(sprite, (x - size / 2, y - size * 0.9))
            for index in range(lane, len(_DICE), len(_LANES)):
                self._draw_die(pen, index, y, seconds)

    def _across(self, start: float, travelled: float) -> float:
        """A place in a loop that is wider than the window, so that things leave it whole."""
        margin = self._metrics.px(180)
        return (start + travelled) % 1 * (self._metrics.size[0] + 2 * margin) - margin

    def _draw_die(self, pen: Pen, index: int, ground: float, seconds: float) -> None:
        size = pen.px(70)
        x = self._across(0.15 + index / len(_DICE), seconds * 0.105)
        hop = (seconds * 1.25 + index * 0.37) % 1
        frame = int(seconds / _TURN_SECONDS * _TURN_FRAMES + 11 * index) % _TURN_FRAMES
        if (index, frame) not in self._tumbles:
            turn = cube.turn(tuple(Vector3(_AXES[index]).normalize() * math.tau * frame / _TURN_FRAMES))
            edge = min(size, _LARGEST_EDGE)
            self._tumbles[index, frame] = transform.smoothscale_by(
                portrait(_DICE[index], turn, edge), size / edge
            )
        pen.centred(self._shadow, (x, ground - size * 0.1))
        pen.centred(self._tumbles[index, frame], (x, ground - size * (0.6 + 6 * hop * (1 - hop))))
