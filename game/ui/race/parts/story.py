"""The round's story at a large table: the three things that mattered."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect

from game.i18n import _
from game.play.seats.entrant import Entrant
from game.play.shown.state import Shown
from game.play.words.highlights import MOST_HIGHLIGHTS, highlights
from game.play.words.story import round_name
from game.ui.art.runners import runner_portrait
from game.ui.drawing.palette import CREAM, GOLD, MUTED, NIGHT, PANEL, SEATS
from game.ui.drawing.pen import Pen
from game.ui.race.layer import Layer

_NAME_SHARE = 0.36
_TWO_LINES = 54
"""The height from which a deed goes beneath its runner's name, beside their face."""


def paint_story(layer: Layer, area: Rect, shown: Shown, entrants: Sequence[Entrant]) -> None:
    """Paint this round's story once its runs begin, and until then the last one's."""
    number = len(shown.seats[0].rounds) - (not shown.running)
    rounds = (seat.rounds[number - 1] for seat in shown.seats if number > 0)
    told = tuple((len(each.happened), each.won_swords) for each in rounds)
    look = number, told, shown.running, *(each.name for each in entrants)
    layer.part(area, look, partial(_paint, area, shown, entrants, number), NIGHT)


def _paint(area: Rect, shown: Shown, entrants: Sequence[Entrant], number: int, pen: Pen) -> None:
    pen.rounded(area, PANEL, 14)
    inner = pen.inset(area, 12, 3)
    if number < 1:
        words = _("What matters most in each round is told here. The race log, in the menu, has the rest.")
        pen.write(words, inner, 24, MUTED, floor=0, align="centre")
        return
    if area.width > 6 * area.height:
        heading = inner.move_to(width=pen.px(100))
        cells = pen.grid(inner.clip(inner.move(heading.width + pen.px(10), 0)), MOST_HIGHLIGHTS, 1, 10)
    else:
        heading = inner.move_to(height=min(inner.height // (MOST_HIGHLIGHTS + 1), pen.px(40)))
        rest = inner.clip(inner.move(0, heading.height))
        cells = pen.grid(rest.move_to(height=min(rest.height, pen.px(240))), 1, MOST_HIGHLIGHTS)
    pen.write(round_name(shown.seats[0].rounds[number - 1].number), heading, 22, GOLD, floor=0, heavy=True)
    for (seat, deed), cell in zip(highlights(shown, number), cells, strict=False):
        ink, entrant = CREAM if shown.running else MUTED, entrants[seat]
        if cell.height >= pen.px(_TWO_LINES):
            face = pen.blit(runner_portrait(entrant.runner, cell.height), cell)
            above, below = pen.grid(cell.clip(cell.move(face.width, 0)), 1, 2)
            name = pen.shorten(entrant.marked_name(seat), above, 20)
            pen.write(name, above, 24, SEATS[seat], floor=0, heavy=True)
            pen.write(deed, below, 24, ink, floor=0)
        else:
            name = pen.shorten(entrant.marked_name(seat), cell.move_to(width=cell.width * _NAME_SHARE), 20)
            pen.write(f"{name} {deed}", cell, 24, ink, floor=0)
