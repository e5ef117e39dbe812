"""Draws dice, with their shadows and glows, on a tray's floor."""

from dataclasses import dataclass
from typing import NamedTuple

import pygame

from game.ui.dice import felt
from game.ui.dice.piece import Piece, Spot
from game.ui.dice.sprites import Bank

_RISE = 0.42
"""How far up the screen a die moves for each die edge of height."""
_LOOM = 0.13
"""How much larger it looks."""


class Figure(NamedTuple):
    """A die as it looks in one frame."""

    sprite: pygame.Surface
    spot: Spot
    height: float = 0.0
    glow: float = 0.0
    casts_shadow: bool = True


@dataclass(frozen=True)
class Painter:
    area: pygame.Rect
    """The floor, within the tray."""
    die_size: int
    bank: Bank

    def point(self, spot: Spot) -> tuple[float, float]:
        return self.area.x + spot[0] * self.area.width, self.area.y + spot[1] * self.area.height

    def resting(self, piece: Piece, scale: float = 1.0) -> pygame.Surface:
        sprite = self.bank.resting(piece.die, piece.side, piece.yaw, self.die_size)
        return sprite if scale == 1 else pygame.transform.scale_by(sprite, max(scale, 0))

    def moving(self, piece: Piece, symmetry: int, pose: list[int], height: float) -> pygame.Surface:
        x, y, z = pose
        return self.bank.moving(piece.die, symmetry, (x, y, z), self.die_size * (1 + _LOOM * height))

    def paint(self, surface: pygame.Surface, corner: tuple[int, int], figures: list[Figure]) -> None:
        size = self.die_size
        shadow, glow = felt.shadow(size), felt.glow(size)
        shadows, glows, dice = [], [], []
        for figure in sorted(figures, key=lambda figure: figure.spot[1] + figure.height * 0.3):
            x, y = self.point(figure.spot)
            x, y = x + corner[0], y + corner[1]
            if figure.casts_shadow:
                slant = size * (0.1 + 0.2 * figure.height)
                shadows.append(_centred(shadow, x + slant, y + size * 0.2))
            y -= size * _RISE * figure.height
            if figure.glow:
                width = round(glow.width * (0.6 + 0.4 * figure.glow))
                glows.append(_centred(pygame.transform.scale(glow, (width, width * 1.16)), x, y))
            dice.append(_centred(figure.sprite, x, y))
        surface.fblits(shadows + glows + dice)


def _centred(sprite: pygame.Surface, x: float, y: float) -> tuple[pygame.Surface, tuple[int, int]]:
    return sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2))
