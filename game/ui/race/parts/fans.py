"""The fan track: what each fan brings, and how far each runner has come along it."""

from pygame import Rect

from game.i18n import _
from game.play.shown.state import Shown
from game.play.words.terms import gain_marks
from game.rules import Gain, Setup
from game.ui.drawing.palette import MUTED, NIGHT, PANEL, WELL
from game.ui.drawing.pen import Pen

_STEPS_IN_A_ROW = 13
"""A longer track takes two rows, and has no room for its heading."""


def paint_next_gift(pen: Pen, area: Rect, setup: Setup, fans: int) -> None:
    gift = setup.numbers.next_fan(fans)
    things = _("1 more die each round") if gift == Gain(hand_tokens=1) else gain_marks(gift)
    pen.rounded(area, PANEL, 14)
    words = _("Your next [fan] brings {things}").format(things=things)
    if gift == Gain():
        words = _("Your next [fan] brings nothing")
    pen.write(words, pen.inset(area, 10, 0), 26, MUTED, floor=0, align="centre")


def paint_fans(pen: Pen, area: Rect, setup: Setup, shown: Shown) -> None:
    pen.rounded(area, PANEL, 14)
    inner, gifts = pen.inset(area, 8, 5), setup.numbers.fan_track
    if len(gifts) <= _STEPS_IN_A_ROW:
        heading = inner.move_to(height=pen.px(36))
        about = _("[fan] Each fan that you win brings the next gift, from left to right")
        pen.write(about, heading, 26, MUTED, floor=0)
        row = inner.move_to(top=heading.bottom, height=inner.height - heading.height)
        cells = pen.grid(row, len(gifts), 1, 4)
    else:
        heading, *cells = pen.grid(inner, len(gifts) // 2 + 1, 2, 4)
        pen.label("[fan][arrow-right]", heading, 26, floor=0, fixed=True)
    for step, (cell, reward) in enumerate(zip(cells, gifts, strict=False), start=1):
        here = [number for number, seat in enumerate(shown.seats) if seat.fans == step]
        pen.rounded(cell, WELL if here else NIGHT, 10)
        words = cell.move_to(height=pen.px(28), bottom=cell.bottom) if here else cell
        pen.label(gain_marks(reward) or "–", words, 22, floor=0, fixed=True)
        for n, seat in enumerate(here):
            x = cell.centerx + (n - (len(here) - 1) / 2) * min(pen.px(15), cell.width / len(here))
            pen.icon(f"seat-{seat + 1}", 20, (x, cell.top + pen.px(6)))
