"""Pictures of the eight runners. Surfaces are shared between callers: copy one before drawing on it."""

import math
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import lru_cache, partial
from itertools import product
from typing import Any

import pygame

from game.cast import RUNNERS
from game.ui.art.cast import bull, chick, elephant, fox, frog, octopus, rabbit, rig, robot
from game.ui.art.cast.motion import Pose
from game.ui.art.store import PictureStore
from game.ui.art.svg import rasterise

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

__all__ = [
    "Pose",
    "RunnerFrames",
    "bake_sprite",
    "forget_sprites",
    "hat_picture",
    "runner_portrait",
    "runner_sprite",
]

COACH = "frog"

CroppedFrame = tuple[pygame.Surface, pygame.Rect]
"""A cropped picture, and where it lies in its square."""

_FRAMES_A_SECOND = 30
_MOST_FRAMES = 24
_MOST_BEGUN = 3
"""The frames that may wait to be rasterised. One that is needed at once waits behind them."""
_COARSE_TO_FINE = sorted(range(_MOST_FRAMES), key=lambda frame: -math.gcd(frame, _MOST_FRAMES))
_store = PictureStore(budget=16, ceiling=160)
# A frame takes several milliseconds to rasterise, and SDL lets go of the interpreter meanwhile.
_baker = ThreadPoolExecutor(1, "runners")
CREATURES = {
    "fox": fox.CREATURE,
    "robot": robot.CREATURE,
    "chick": chick.CREATURE,
    "elephant": elephant.CREATURE,
    "frog": frog.CREATURE,
    "rabbit": rabbit.CREATURE,
    "octopus": octopus.CREATURE,
    "bull": bull.CREATURE,
}


def _creature(runner: str) -> rig.Creature:
    if runner not in CREATURES:
        raise ValueError(f"There is no runner called {runner!r}. The runners are {', '.join(RUNNERS)}.")
    return CREATURES[runner]


def runner_sprite(
    runner: str, pose: Pose, seconds: float, size: int, facing_left: bool = False, hat: str = ""
) -> pygame.Surface:
    """The frame of a looping pose at a time: square, with the feet at 90% of its height."""
    frame = _frame_at(runner, pose, seconds)
    key = runner, pose, frame, size, facing_left, hat
    return _store.fetch(key, lambda: rasterise(_figure(runner, pose, frame, facing_left, hat), (size, size)))


def bake_sprite(runner: str, pose: Pose, seconds: float, size: int, hat: str) -> Iterator[None]:
    """A chore that draws a frame of `runner_sprite` on a thread."""
    frame = _frame_at(runner, pose, seconds)
    drawing = _baker.submit(rasterise, _figure(runner, pose, frame, False, hat), (size, size))
    while wait([drawing], 0.0005).not_done:
        yield
    _store.fetch((runner, pose, frame, size, False, hat), drawing.result)


def forget_sprites() -> None:
    """Free the frames of `runner_sprite`, which menus show by the hundred."""
    _store.clear()


class RunnerFrames:
    """Runners' frames for a camera that zooms: each is drawn once, at the largest size, and scaled."""

    def __init__(self, size: int, hats: Mapping[str, str] | None = None) -> None:
        """Frames are drawn at `size`, and `hats` gives the hat that each runner wears."""
        self._size, self._hats = size, hats or {}
        self._frames: dict[tuple[str, Pose, int], Future[tuple[bytes, pygame.Rect]]] = {}
        """The frames, compressed: a fifth of the memory."""
        self._pictures = PictureStore(budget=12, ceiling=28)
        """The frames that have been shown lately: unpacked, and scaled."""
        self.deadline = math.inf
        """By `time.perf_counter`. Unless it is infinite, the nearest frame stands in for one not yet drawn,
        and after it no other is begun."""

    def bake(
        self, runners: Sequence[str], poses: Iterable[Pose] = Pose, most: int = _MOST_FRAMES
    ) -> Iterator[None]:
        """A chore that draws ahead what `sprite` would otherwise draw when it is first asked."""
        begun: deque[Future[Any]] = deque(maxlen=_MOST_BEGUN)
        for frame, pose, runner in product(_COARSE_TO_FINE[:most], poses, runners):
            if frame < _frame_count(runner, pose) and (runner, pose, frame) not in self._frames:
                begun.append(self._frame(runner, pose, frame))
                yield
                while len(begun) == _MOST_BEGUN and wait([begun[0]], 0.0005).not_done:
                    yield

    def _frame(self, runner: str, pose: Pose, frame: int) -> Future[tuple[bytes, pygame.Rect]]:
        if (runner, pose, frame) not in self._frames:
            figure = _figure(runner, pose, frame, False, self._hats.get(runner, ""))
            self._frames[runner, pose, frame] = _baker.submit(_packed, figure, self._size)
        return self._frames[runner, pose, frame]

    def _nearest_drawn(self, runner: str, pose: Pose, frame: int) -> int:
        nearest_first = (frame + way * gap for gap in range(_MOST_FRAMES) for way in (-1, 1))
        return next((each for each in nearest_first if self._is_drawn(runner, pose, each)), frame)

    def _is_drawn(self, runner: str, pose: Pose, frame: int) -> bool:
        return (runner, pose, frame) in self._frames and self._frames[runner, pose, frame].done()

    def sprite(
        self,
        runner: str,
        pose: Pose,
        seconds: float,
        size: int,
        facing_left: bool,
        *,
        is_passing: bool = False,
    ) -> CroppedFrame:
        """A frame as `runner_sprite` gives it, but cropped. A passing size, as in a zoom, is not smoothed."""
        frame = _frame_at(runner, pose, seconds)
        if self.deadline < math.inf and not self._is_drawn(runner, pose, frame):
            if time.perf_counter() < self.deadline:
                self._frame(runner, pose, frame)
            frame = self._nearest_drawn(runner, pose, frame)
        packed, whole = self._frame(runner, pose, frame).result()
        left, top, right, bottom = (
            round(edge * size / self._size) for edge in (*whole.topleft, *whole.bottomright)
        )
        box = pygame.Rect(size - right if facing_left else left, top, right - left, bottom - top)

        def unpack() -> pygame.Surface:
            return pygame.image.frombuffer(zstd.decompress(packed), whole.size, "BGRA")

        def scaled(resize: Callable[[pygame.Surface, tuple[int, int]], pygame.Surface]) -> pygame.Surface:
            picture = resize(self._pictures.fetch((runner, pose, frame), unpack), box.size)
            return pygame.transform.flip(picture, True, False) if facing_left else picture

        if is_passing:
            return scaled(pygame.transform.scale), box
        key = runner, pose, frame, size, facing_left
        return self._pictures.fetch(key, partial(scaled, pygame.transform.smoothscale)), box


def _frame_count(runner: str, pose: Pose) -> int:
    return min(_MOST_FRAMES, round(_creature(runner).motions[pose].seconds * _FRAMES_A_SECOND))


def _frame_at(runner: str, pose: Pose, seconds: float) -> int:
    frames = _frame_count(runner, pose)
    return int(seconds / CREATURES[runner].motions[pose].seconds * frames) % frames


def _figure(runner: str, pose: Pose, frame: int, facing_left: bool, hat: str) -> str:
    return rig.figure(CREATURES[runner], pose, frame / _frame_count(runner, pose), facing_left, hat)


def _packed(figure: str, size: int) -> tuple[bytes, pygame.Rect]:
    picture = rasterise(figure, (size, size))
    box = picture.get_bounding_rect()
    return zstd.compress(picture.subsurface(box).copy().get_buffer().raw, 1), box


@lru_cache(maxsize=96)
def runner_portrait(runner: str, size: int, hat: str = "") -> pygame.Surface:
    return rasterise(rig.portrait(_creature(runner), hat), (size, size))


@lru_cache(maxsize=16)
def hat_picture(hat: str, size: int) -> pygame.Surface:
    return rasterise(rig.hat_alone(hat), (size, size))
