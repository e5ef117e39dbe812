"""One toss, from the wind-up to rest. It is planned bit by bit while the dice are being picked up."""

import math
import random
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np

from game.rules.dice import Face
from game.ui.dice import cube, physics, tumble, views
from game.ui.dice.cube import Floats, Integers
from game.ui.dice.floor import Floor
from game.ui.dice.physics import FRAMES, RATE, Impact
from game.ui.dice.piece import TrayPiece
from game.ui.dice.tumble import SLOW_FRAMES, Tumble

WIND_UP = 0.29
_PLANNING_STEPS = physics.PAUSES + tumble.PAUSES + 4
_MANY_IN_AIR = (4, 13)
"""The dice in the air above which each turns in every second, or third, frame. It moves in all."""
_STALE = 0.1
"""The seconds after which an impact that a slow frame has missed is not worth hearing."""


@dataclass(frozen=True)
class Animation:
    tracks: Floats
    """Each die's spot and height in die edges, by frame and die, thrown ones first."""
    tumble: Tumble
    attitudes: Integers
    """The fields of an `Attitude`, by frame and thrown die."""
    impacts: list[tuple[int, Impact]]
    """Each impact with its frame, in order."""


class Toss:
    def __init__(
        self, floor: Floor, thrown: Sequence[TrayPiece], lying: Sequence[TrayPiece], slow: bool, seed: int
    ) -> None:
        self.thrown = thrown
        self.lying = lying
        self.elapsed = 0.0
        self.duration = WIND_UP + (FRAMES - 1 + (SLOW_FRAMES if slow else 0)) / RATE
        self._planner = self._make_animation(floor, slow, random.Random(seed))
        self._steps_planned = 0
        self._ends: Floats | None = None
        self._animation: Animation | None = None

    @property
    def ends(self) -> Floats:
        """Each die's spot at rest. It takes half of the planning, and a skipped toss needs no more."""
        while self._ends is None:
            next(self._planner)
        return self._ends

    @property
    def animation(self) -> Animation:
        while self._animation is None:
            next(self._planner)
        return self._animation

    @property
    def frame(self) -> float:
        """The recorded frame that the toss has reached. It is negative during the wind-up."""
        return (min(self.elapsed, self.duration) - WIND_UP) * RATE

    def still_for(self) -> list[float]:
        """The seconds since each thrown die stopped turning."""
        rest_frames = self._animation.tumble.rest_frames if self._animation else [FRAMES] * len(self.thrown)
        return [max(0.0, self.elapsed - WIND_UP - rest_frame / RATE) for rest_frame in rest_frames]

    def advance(self, dt: float) -> list[Impact]:
        heard = (max(self.elapsed, self.elapsed + dt - _STALE) - WIND_UP) * RATE
        self.elapsed += dt
        if self.elapsed < WIND_UP:
            # The first frame has enough to do, and takes no step.
            while self._steps_planned + 2 <= self.elapsed / WIND_UP * (_PLANNING_STEPS + 2):
                next(self._planner, None)
                self._steps_planned += 1
            return []
        now = (self.elapsed - WIND_UP) * RATE
        impacts = self.animation.impacts
        first, last = (bisect_right(impacts, frame, key=itemgetter(0)) for frame in (heard, now))
        # The loudest first, because of many at one moment only the first is played.
        return sorted((impact for _, impact in impacts[first:last]), reverse=True)

    def places(self) -> list[list[float]]:
        """Each die's spot and height now, between two recorded frames."""
        tracks = self.animation.tracks
        before = min(math.floor(self.frame), len(tracks) - 2)
        places: Floats = tracks[before] + (tracks[before + 1] - tracks[before]) * (self.frame - before)
        return list(places.tolist())

    def _make_animation(self, floor: Floor, slow: bool, rng: random.Random) -> Iterator[None]:
        lying = np.array([piece.spot for piece in self.lying]).reshape(-1, 2) * floor.size
        recording = yield from physics.simulate(floor, len(self.thrown), lying, rng)
        self._ends = recording.places[-1] / floor.size
        yield
        ends = np.array([cube.lying(piece.side, piece.yaw) for piece in self.thrown])
        turning = yield from tumble.tumble(recording, ends, self._spinner(rng) if slow else None, rng)
        tracks = np.zeros((len(turning.heights), recording.places.shape[1], 3))
        tracks[:FRAMES, :, :2] = recording.places / floor.size
        tracks[FRAMES:] = tracks[FRAMES - 1]
        tracks[:, : len(self.thrown), 2] = turning.heights
        thuds = [(frame, Impact(0.55, True)) for frame in recording.landings]
        thuds += [(frame, Impact(0.18, True)) for frame in turning.falls]
        impacts = sorted(recording.impacts + thuds, key=itemgetter(0))
        yield
        # Only the orientations that will be shown are looked up.
        clock, dice = np.arange(len(turning.heights))[:, None], np.arange(len(self.thrown))
        held = (clock + dice) % (1 + bisect_left(_MANY_IN_AIR, len(dice))) * (clock < FRAMES)
        frames = np.where(clock < turning.rest_frames, np.maximum(clock - held, 0), turning.rest_frames)
        shown, places = np.unique(frames * len(self.thrown) + dice, return_inverse=True)
        yield
        attitudes = views.attitudes(turning.orientations.reshape(-1, 3, 3)[shown])[
            places.reshape(frames.shape)
        ]
        self._animation = Animation(tracks, turning, attitudes, impacts)
        yield

    def _spinner(self, rng: random.Random) -> int:
        """The die that saves the push or, failing that, one that might have."""
        saved = any(piece.is_hit for piece in self.thrown)
        hopes = [piece.is_hit if saved else 6 - piece.faces.count(Face.BLANK) for piece in self.thrown]
        return rng.choices(range(len(hopes)), hopes)[0]
