"""Pictures of the eight runners. Surfaces are shared between callers: copy one before drawing on it."""

import pygame

from game.i18n import _
from game.ui.art.cast import rig
from game.ui.art.cast.creatures import CREATURES
from game.ui.art.cast.motion import Pose
from game.ui.art.store import PictureStore
from game.ui.art.svg import rasterise

__all__ = ["RUNNERS", "Pose", "runner_name", "runner_portrait", "runner_sprite"]

RUNNERS: tuple[str, ...] = tuple(CREATURES)

_FRAMES_A_SECOND = 30
_MOST_FRAMES = 24
_store = PictureStore(budget=16, ceiling=160)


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
    creature = _creature(runner)
    loop = creature.motions[pose].seconds
    frames = min(_MOST_FRAMES, round(loop * _FRAMES_A_SECOND))
    frame = int(seconds / loop * frames) % frames
    return _store.fetch(
        (runner, pose, frame, size, facing_left),
        lambda: rasterise(rig.figure(creature, pose, frame / frames, facing_left), (size, size)),
    )


def runner_portrait(runner: str, size: int) -> pygame.Surface:
    return _store.fetch((runner, size), lambda: rasterise(rig.portrait(_creature(runner)), (size, size)))
