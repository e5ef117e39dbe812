"""The shelf of someone's perks, with those that all their rivals have; and a perk as it acts."""

from collections.abc import Collection
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.i18n import _
from game.play.shown.perks import perks_of, perks_of_every_rival
from game.play.words.perks import perk_name
from game.rules import Setup
from game.rules.perks import Perk
from game.ui.art.perks import perk_picture
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, GOLD, MUTED, NIGHT, OUTLINE
from game.ui.drawing.pen import Pen

_GAP, _WIDEST, _LABEL = 6, 260, 130
"""The room between two perks, for one with its name, and for the word before the rivals'."""

Cells = list[tuple[Perk, Rect]]


class Shelf:
    def __init__(self, setup: Setup, seat: int) -> None:
        self.own = perks_of(setup, seat)
        # What all of several rivals share with the seat is a twist, which is shown once.
        is_duel = len(setup.perks) == 2
        self.rivals = [perk for perk in perks_of_every_rival(setup, seat) if is_duel or perk not in self.own]

    def cells(self, metrics: Metrics, area: Rect) -> tuple[Cells, Cells]:
        """Where the seat's own perks lie, and where the rivals' do, in squares at the right end."""
        if not area:
            return [], []
        gap, room = metrics.px(_GAP), area.width - metrics.px(_LABEL) * bool(self.rivals)
        square = min(area.height + gap, room // max(1, len(self.own) + len(self.rivals)))
        wide = min(metrics.px(_WIDEST), (room - square * len(self.rivals)) // max(1, len(self.own)))
        theirs = [
            (perk, area.move_to(width=square - gap, right=area.right + n * square))
            for n, perk in enumerate(self.rivals, start=1 - len(self.rivals))
        ]
        own = [
            (perk, area.move_to(left=area.left + n * wide, width=wide - gap))
            for n, perk in enumerate(self.own)
        ]
        return own, theirs

    def paint(self, pen: Pen, area: Rect, acted: Collection[Perk]) -> None:
        """Those that have `acted` in this round are lit. Names show only if all of them fit."""
        own, theirs = self.cells(pen.metrics, area)
        rooms = {perk: pen.inset(cell.clip(cell.move(area.height, 0)), 3, 0) for perk, cell in own}
        are_named = all(pen.fits(perk_name(perk), room, 24, 18, heavy=True) for perk, room in rooms.items())
        for perk, cell in own:
            pen.rounded(cell, GOLD if perk in acted else NIGHT, 14)
            if are_named:
                pen.place(_badge(pen, perk, cell), midleft=(cell.left + pen.px(2), cell.centery))
                ink = OUTLINE if perk in acted else CREAM
                pen.write(perk_name(perk), rooms[perk], 24, ink, floor=18, heavy=True)
            else:
                pen.centred(_badge(pen, perk, cell), cell.center)
        for perk, cell in theirs:
            pen.rounded(cell, NIGHT, 14)
            pen.centred(_badge(pen, perk, cell), cell.center)
        if theirs:
            label = area.move_to(width=pen.px(_LABEL), right=theirs[0][1].left)
            pen.write(_("Rivals"), pen.inset(label, 8, 0), 22, MUTED, floor=0, align="right")


def _badge(pen: Pen, perk: Perk, cell: Rect) -> Surface:
    return perk_picture(perk.id, max(1, min(cell.size) - pen.px(4)))


@lru_cache(maxsize=16)
def perk_stamp(metrics: Metrics, size: tuple[int, int], perk_id: str, words: str, brief: str) -> Surface:
    """The badge of a perk that acts, before a few words or, if those do not fit, the brief ones."""
    pen = Pen(Surface(size, pygame.SRCALPHA), metrics)
    pen.panel(pen.surface.get_rect(), NIGHT, 14, GOLD, 3)
    room = pen.inset(pen.surface.get_rect(), 4)
    badge = pen.place(perk_picture(perk_id, max(1, min(room.height, room.width // 3))), midleft=room.midleft)
    room = room.move_to(left=badge.right, width=room.width - badge.width)
    words = words if pen.width(words, 20, heavy=True) <= room.width else brief
    pen.write(words, room, 28, GOLD, floor=0, heavy=True, align="centre")
    return pen.surface
