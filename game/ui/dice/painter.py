"""Places dice, with their shadows and glows, on a tray's floor, and repaints only what has changed."""

from dataclasses import dataclass

import pygame
from pygame import Rect, Surface

from game.ui.dice import felt
from game.ui.dice.faces import printed_faces
from game.ui.dice.piece import Spot, TrayPiece
from game.ui.dice.sprites import ready_bank
from game.ui.dice.stills import still
from game.ui.dice.views import Attitude
from game.ui.drawing.incremental import complete

_RISE = 0.42
"""How far up the screen a die moves for each die edge of height."""
_GROWTH = 0.1
"""How much larger it looks."""

DieLook = tuple[pygame.Surface, float, float, float, float]
"""A die as it looks in one frame: its sprite, its spot's two shares, its height and its glow."""
PlacedSprite = tuple[Surface, tuple[int, int]]
DieLayers = tuple[PlacedSprite | None, PlacedSprite | None, PlacedSprite]
"""One die's shadow, glow and body. All shadows lie under all glows, and those under all bodies."""

_MOST_PATCHES = 8
"""The most changes that are patched one by one. With more, one patch over them all is cheaper."""


@dataclass(frozen=True)
class DicePainter:
    area: pygame.Rect
    """The floor, within the tray."""
    die_size: int

    def point(self, spot: Spot) -> tuple[float, float]:
        return self.area.x + spot[0] * self.area.width, self.area.y + spot[1] * self.area.height

    def resting(self, piece: TrayPiece) -> pygame.Surface:
        if piece.still is None or piece.still_size != self.die_size:
            face = printed_faces(piece.faces, piece.plain)[piece.side]
            piece.still, piece.still_size = still(piece.die, face, piece.yaw, self.die_size), self.die_size
        return piece.still

    def moving(self, piece: TrayPiece, attitude: list[int], height: float, smooth: bool) -> pygame.Surface:
        if piece.sprite is None or piece.attitude != attitude:
            bank, size = ready_bank(self.die_size), self.die_size * (1 + _GROWTH * height)
            faces = printed_faces(piece.faces, piece.plain)
            piece.sprite = bank.moving(piece.die, faces, Attitude(*attitude), size, smooth)
            piece.attitude = attitude
        return piece.sprite

    def stacks(self, corner: tuple[int, int], looks: list[DieLook]) -> list[DieLayers]:
        """What to paint for a tray at `corner`, from the back to the front."""
        size = self.die_size
        left, top, width, depth = self.area.move(corner)
        shadow = felt.shadow(size)
        shadow_x, shadow_y = size * 0.1 - shadow.width / 2, size * 0.2 - shadow.height / 2
        by_depth = []
        for number, (sprite, across, down, height, glow) in enumerate(looks):
            x, ground = left + across * width + 0.5, top + down * depth + 0.5
            sprite_width, sprite_height = sprite.size
            y = max(ground - size * _RISE * height, corner[1] + sprite_height / 2) if height else ground
            shade = halo = None
            if sprite_width > 0.8 * size:  # not while it pops in or out
                shade = shadow, (int(x + shadow_x + 0.2 * size * height), int(ground + shadow_y))
            if glow:
                light = (
                    felt.glow(size)
                    if glow == 1
                    else pygame.transform.scale_by(felt.glow(size), 0.6 + 0.4 * glow)
                )
                halo = light, (int(x - light.width / 2), int(y - light.height / 2))
            place = int(x - sprite_width / 2), int(y - sprite_height / 2)
            # Ordered by what is painted alone, so that two dice never swap over unless one of them changes.
            row = shade[1][1] if shade else place[1]
            by_depth.append((row, place, number, (shade, halo, (sprite, place))))
        return [stack for _, _, _, stack in sorted(by_depth)]


class Repainter:
    """Repaints the parts of a tray that changed. It paints the whole tray when it is made."""

    def __init__(self, surface: Surface, rect: Rect, stacks: list[DieLayers]) -> None:
        self.rect = rect
        self._picture = complete(felt.making_picture(rect.size))
        self._stacks = stacks
        # The tray's corners are see-through, so to repaint one takes what was beneath.
        corners = (corner.move(rect.topleft).clip(surface.get_rect()) for corner in self._picture.corners)
        self._beneath = [(surface.subsurface(corner).copy(), corner) for corner in corners if corner]
        for picture, _ in self._beneath:
            picture.set_alpha(None)
        self._paint(surface, [rect])

    def repaint(self, surface: Surface, stacks: list[DieLayers]) -> list[Rect]:
        """Bring the picture up to date. Gives the parts that changed, which do not overlap."""
        changed = set(self._stacks).symmetric_difference(stacks)
        self._stacks = stacks
        areas = [Rect(stamp[1], stamp[0].size) for stack in changed for stamp in stack if stamp]
        if len(changed) > 2 * _MOST_PATCHES:
            areas = [areas[0].unionall(areas)]
        patches = _disjoint([patch for area in areas if (patch := self.rect.clip(area))])
        self._paint(surface, patches)
        return patches

    def _paint(self, surface: Surface, patches: list[Rect]) -> None:
        stamps = [stamp for layer in zip(*self._stacks, strict=True) for stamp in layer if stamp]
        clip = surface.get_clip()
        for patch in patches:
            surface.set_clip(clip.clip(patch))
            surface.fblits(self._beneath)
            self._picture.draw(surface, self.rect)
            surface.fblits(stamps)
        surface.set_clip(clip)


def _disjoint(areas: list[Rect]) -> list[Rect]:
    merged: list[Rect] = []
    for area in areas:
        while (index := area.collidelist(merged)) >= 0:
            area.union_ip(merged.pop(index))
        merged.append(area)
    return merged
