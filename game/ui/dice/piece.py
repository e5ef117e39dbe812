"""One die in a tray."""

import math
from dataclasses import dataclass

import pygame

from game.rules.dice import Die, Face

Spot = tuple[float, float]
"""A place as shares of the floor's width and depth, so that it outlasts a resize."""

BLANK_SIDE = 5


@dataclass(eq=False)
class TrayPiece:
    die: Die
    faces: tuple[Face, ...]
    side: int
    """Which of its `faces` is on top."""
    yaw: int
    plain: bool = False
    """Whether its power face is printed as the plain symbol."""
    spot: Spot = (0.5, 0.5)
    came_from: Spot = (0.5, 0.5)
    # When, on the tray's clock, it last did each of these.
    appeared: float = -math.inf
    shifted: float = -math.inf
    stopped: float = -math.inf
    sharpens: float = -math.inf
    """When, after a change of size, it is drawn anew. Dice take turns, so that no frame draws them all."""
    # Its sprites at rest and tumbling, and what each was drawn for.
    still: pygame.Surface | None = None
    still_size: int = 0
    sprite: pygame.Surface | None = None
    attitude: list[int] | None = None

    @property
    def face(self) -> Face:
        return self.faces[self.side]

    @property
    def is_hit(self) -> bool:
        return self.face is not Face.BLANK
