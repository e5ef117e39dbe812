"""The podium's awards, each a button that plays its moment again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect

from game.play.seats.entrant import Entrant
from game.play.shown.awards import Award
from game.ui.art.icons import icon
from game.ui.drawing import text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import GOLD, PANEL, SEATS
from game.ui.drawing.pen import Pen
from game.ui.widgets.widget import Button, Widget

_WIDEST, _ROOM_FOR_A_PICTURE, _GAP = 440, 330, 14
_MOST_IN_A_ROW, _TALL = 7, 130


@dataclass(eq=False)
class AwardTile(Button):
    award: Award
    holder: str

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        award, words, title = self.award, pen.inset(face, 10, 4), self.label
        if face.width >= pen.px(_ROOM_FOR_A_PICTURE):
            side = pen.px(72)
            pen.centred(icon(award.icon, side), (words.left + side // 2, words.centery))
            words = words.move_to(left=words.left + side, width=words.width - side)
        else:
            title = f"[{award.icon}] {title}"
        pen.icon("play", 26, pen.inset(face, 18, 0).midright)
        is_tall = face.height >= pen.px(_TALL)
        top = words.move_to(height=pen.px(42 if is_tall else 31))
        middle = pen.inset(top, 24, 0).move_to(top=top.bottom, height=pen.px(36 if is_tall else 28))
        holder = text.shorten(self.holder, pen.px(20), middle.width, heavy=True)
        pen.label(title, top, 28, GOLD, floor=14)
        pen.label(holder, middle, 26, SEATS[award.seat], floor=14)
        bottom = words.move_to(top=middle.bottom, height=pen.px(52))
        pen.write(award.detail, bottom, 24, ink, floor=14, align="centre")


def award_rows(awards: Sequence[Award]) -> int:
    return 1 + (len(awards) > _MOST_IN_A_ROW)


def award_tiles(
    metrics: Metrics,
    band: Rect,
    awards: Sequence[Award],
    entrants: Sequence[Entrant],
    replay: Callable[[Award], object],
) -> list[Widget]:
    """In one row or two, in the middle of `band`."""
    if not awards:
        return []
    rows = award_rows(awards)
    columns = -(-len(awards) // rows)
    area = band.inflate(min(0, metrics.px(_WIDEST * columns) - band.width), 0)
    return [
        AwardTile(
            cell,
            award.title,
            partial(replay, award),
            award,
            entrants[award.seat].marked_name(award.seat),
            colour=PANEL,
        )
        for cell, award in zip(metrics.grid(area, columns, rows, _GAP / rows), awards, strict=False)
    ]
