"""Draws dice, with their shadows and glows, on a tray's floor."""

from dataclasses import dataclass
from operator import itemgetter

import pygame

from game.ui.dice import felt
from game.ui.dice.piece import Spot, TrayPiece
from game.ui.dice.sprites import Bank

_RISE = 0.42
"""How far up the screen a die moves for each die edge of height."""
_LOOM = 0.13
"""How much larger it looks."""

Figure = tuple[pygame.Surface, float, float, float, float]
"""A die as it looks in one frame: its sprite, its spot's two shares, its height and its glow."""


@dataclass(frozen=True)
class Painter:
    area: pygame.Rect
    """The floor, within the tray."""
    die_size: int
    bank: Bank

    def point(self, spot: Spot) -> tuple[float, float]:
        return self.area.x + spot[0] * self.area.width, self.area.y + spot[1] * self.area.height

    def resting(self, piece: TrayPiece) -> pygame.Surface:
        look = ("resting", piece.side, self.die_size)
        if piece.sprite is None or piece.look != look:
            piece.look, piece.sprite = (
                look,
                self.bank.resting(piece.die, piece.side, piece.yaw, self.die_size),
            )
        return piece.sprite

    def moving(self, piece: TrayPiece, attitude: int, height: float) -> pygame.Surface:
        if piece.sprite is None or piece.look != attitude:
            size = self.die_size * (1 + _LOOM * height)
            piece.look, piece.sprite = attitude, self.bank.moving(piece.die, attitude, size)
        return piece.sprite

    def paint(self, surface: pygame.Surface, corner: tuple[int, int], figures: list[Figure]) -> None:
        size = self.die_size
        left, top, width, depth = self.area.move(corner)
        shadow = felt.shadow(size)
        shadow_x, shadow_y = size * 0.1 - shadow.width / 2, size * 0.2 - shadow.height / 2
        shadows, glows, dice = [], [], []
        for sprite, across, down, height, glow in sorted(figures, key=itemgetter(2)):
            x, y = left + across * width + 0.5, top + down * depth + 0.5
            sprite_width, sprite_height = sprite.size
            if sprite_width > 0.8 * size:  # not while it pops in or out
                shadows.append((shadow, (x + shadow_x + 0.2 * size * height, y + shadow_y)))
            if height:
                y = max(y - size * _RISE * height, corner[1] + sprite_height / 2)
            if glow:
                halo = felt.glow(round(size * (0.6 + 0.05 * round(8 * glow))))
                glows.append((halo, (x - halo.width / 2, y - halo.height / 2)))
            dice.append((sprite, (x - sprite_width / 2, y - sprite_height / 2)))
        surface.fblits(shadows + glows + dice)
