"""One die in a tray."""

import math
from dataclasses import dataclass

import pygame

from game.rules.dice import FACES, Die, Face

Spot = tuple[float, float]
"""A place as shares of the floor's width and depth, so that it outlasts a resize."""

BLANK_SIDE = 5


@dataclass(eq=False)
class TrayPiece:
    die: Die
    side: int
    """Which of the die's `FACES` is on top."""
    yaw: int
    spot: Spot = (0.5, 0.5)
    came_from: Spot = (0.5, 0.5)
    # When, on the tray's clock, it last did each of these.
    appeared: float = -math.inf
    shifted: float = -math.inf
    stopped: float = -math.inf
    sprite: pygame.Surface | None = None
    look: object = None
    """What `sprite` shows; it is painted again only when that changes."""

    @property
    def face(self) -> Face:
        return FACES[self.die][self.side]

    @property
    def is_hit(self) -> bool:
        return self.face is not Face.BLANK
