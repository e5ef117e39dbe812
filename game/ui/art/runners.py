"""Pictures of the eight runners. Surfaces are shared between callers: copy one before drawing on it."""

from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import product

import pygame

from game.i18n import _
from game.ui.art.cast import rig
from game.ui.art.cast.creatures import CREATURES
from game.ui.art.cast.motion import Pose
from game.ui.art.store import PictureStore
from game.ui.art.svg import rasterise

__all__ = ["RUNNERS", "Pose", "bake_ahead", "runner_name", "runner_portrait", "runner_sprite"]

RUNNERS: tuple[str, ...] = tuple(CREATURES)
COACH = "frog"

_FRAMES_A_SECOND = 30
_MOST_FRAMES = 24
_store = PictureStore(budget=16, ceiling=160)

_COMMON_POSES = (Pose.IDLE, Pose.RUN, Pose.BUST)
_Loop = tuple[str, Pose, int, bool]
"""A runner, its pose, its size, and whether it faces left."""
_ahead: dict[_Loop, Future[list[pygame.Surface]]] = {}
# SDL lets go of the interpreter while it rasterises, so a thread takes almost nothing from a frame.
_baker = ThreadPoolExecutor(1, "runners")


def _creature(runner: str) -> rig.Creature:
    if runner not in CREATURES:
        raise ValueError(f"There is no runner called {runner!r}. The runners are {', '.join(RUNNERS)}.")
    return CREATURES[runner]


def runner_name(runner: str) -> str:
    return _(_creature(runner).name)


def runner_sprite(
    runner: str, pose: Pose, seconds: float, size: int, facing_left: bool = False
) -> pygame.Surface:
    """The frame of a looping pose at a time: square, with the feet at 90% of its height."""
    loop, frames = (runner, pose, size, facing_left), _frame_count(runner, pose)
    frame = int(seconds / CREATURES[runner].motions[pose].seconds * frames) % frames
    if (baked := _ahead.get(loop)) and baked.done():
        return baked.result()[frame]
    return _store.fetch((loop, frame), lambda: _draw_frame(loop, frame))


def bake_ahead(runners: Iterable[str], sizes: Iterable[int]) -> None:
    """Draw the common poses in the background and keep them, in place of all that was kept before."""
    wanted = [
        (runner, pose, size, facing_left)
        for facing_left, pose, size, runner in product((False, True), _COMMON_POSES, sizes, runners)
    ]
    _store.clear()
    for loop in _ahead.keys() - wanted:
        _ahead.pop(loop).cancel()
    for loop in wanted:
        if loop not in _ahead:
            _ahead[loop] = _baker.submit(_draw_loop, loop)


def _frame_count(runner: str, pose: Pose) -> int:
    return min(_MOST_FRAMES, round(_creature(runner).motions[pose].seconds * _FRAMES_A_SECOND))


def _draw_loop(loop: _Loop) -> list[pygame.Surface]:
    return [_draw_frame(loop, frame) for frame in range(_frame_count(*loop[:2]))]


def _draw_frame(loop: _Loop, frame: int) -> pygame.Surface:
    runner, pose, size, facing_left = loop
    phase = frame / _frame_count(runner, pose)
    return rasterise(rig.figure(CREATURES[runner], pose, phase, facing_left), (size, size))


def runner_portrait(runner: str, size: int) -> pygame.Surface:
    return _store.fetch((runner, size), lambda: rasterise(rig.portrait(_creature(runner)), (size, size)))
