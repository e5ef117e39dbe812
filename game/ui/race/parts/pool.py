"""A row of dice, counted by kind: those of one zone, or all that a seat owns."""

from collections import Counter
from collections.abc import Sequence

from pygame import Rect

from game.i18n import N_, _
from game.play.words.terms import ZONE_NAMES
from game.rules import Die, Face, Zone
from game.ui.art.icons import icon
from game.ui.dice.faces import face_sprite
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, MUTED, PANEL, Colour, mix
from game.ui.drawing.pen import Pen
from game.ui.race.parts.hits import numeral

DiceGroup = tuple[Rect, Die, int]

_ROW_NAMES = {**ZONE_NAMES, Zone.ROLL: N_("Misses stay")}
_FAINT = mix(MUTED, PANEL, 0.25)
_APART = 1.75
"""The room for a die and its count side by side, in heights of the row."""
_SMALLEST_MISS = 34
_PILE = 240
"""The width up to which a row is a pile, which gives only how many dice it holds."""


def is_pile(metrics: Metrics, row: Rect) -> bool:
    return row.width <= metrics.px(_PILE)


def _label_width(metrics: Metrics, row: Rect, kinds: int) -> int:
    """The width of a row's label. A crowded row has an icon in place of its name."""
    named = max(metrics.px(96), min(metrics.px(150), round(row.height * 3.4)))
    return named if named + kinds * row.height * 1.25 <= row.width else row.height


def stacks_in(metrics: Metrics, row: Rect, dice: Sequence[Die]) -> list[DiceGroup]:
    counts = sorted(Counter(dice).items())
    left = _label_width(metrics, row, len(counts))
    pitch = min(row.height * _APART, (row.width - left) / max(1, len(counts)))
    return [
        (Rect(row.left + left + n * pitch, row.top, pitch, row.height), *each)
        for n, each in enumerate(counts)
    ]


def paint_misses(pen: Pen, area: Rect, dice: Sequence[Die]) -> None:
    """Paint a folded tray's dice one by one or, where they would be too small, counted by kind."""
    pitch = min(pen.px(76), round(area.height / 1.15), area.width // len(dice))
    if pitch < pen.px(_SMALLEST_MISS):
        row = area.move_to(height=min(area.height, pen.px(48)), centery=area.centery)
        paint_row(pen, row, Zone.ROLL, dice, CREAM)
        return
    left = area.centerx - pitch * len(dice) // 2
    for n, die in enumerate(sorted(dice)):
        pen.place(face_sprite(die, Face.BLANK, round(pitch * 0.9)), midleft=(left + n * pitch, area.centery))


def paint_row(pen: Pen, row: Rect, zone: Zone | None, dice: Sequence[Die], ink: Colour = MUTED) -> None:
    if is_pile(pen.metrics, row):
        name = (
            _("All {count}").format(count=len(dice)) if zone is None else f"{_(ZONE_NAMES[zone])} {len(dice)}"
        )
        pen.write(name, row, 24, ink, floor=0, align="centre")
        return
    stacks = stacks_in(pen.metrics, row, dice)
    label = row.move_to(width=_label_width(pen.metrics, row, len(stacks)))
    if label.width == row.height:
        pen.blit(icon("die" if zone is None else zone.id, row.height), row)
    else:
        name = _("All {count}").format(count=len(dice)) if zone is None else _(_ROW_NAMES[zone])
        pen.write(name, label.move_to(width=label.width - pen.px(6)), 26, ink, floor=0)
    if not stacks:
        rest = row.move_to(left=label.right, width=row.width - label.width)
        pen.write(_("empty"), rest, 22, _FAINT, floor=0)
    for rect, die, count in stacks:
        side = min(round(row.height / 1.22), rect.width)
        face = Face.BLANK if zone is Zone.ROLL else Face.SYMBOL
        picture = face_sprite(die, face, side)
        pen.place(picture, midleft=rect.midleft)
        number = numeral(str(count), round(row.height * 0.6))
        pen.place(number, left=min(rect.left + side, rect.right - number.width), centery=rect.centery)
