"""The podium's awards, each a button that plays its moment again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import Rect, Surface

from game.play.awards import Award
from game.play.lineup import Entrant
from game.play.words import seat_mark
from game.ui import draw, text
from game.ui.art.icons import icon
from game.ui.metrics import Metrics, grid
from game.ui.palette import GOLD, PANEL, SEATS
from game.ui.widgets.widget import Button, Widget

_WIDEST, _ROOM_FOR_A_PICTURE, _GAP = 440, 330, 14


@dataclass(eq=False)
class AwardTile(Button):
    award: Award
    holder: str

    def draw(self, surface: Surface, metrics: Metrics, focused: bool) -> None:
        face, ink = self.draw_key(surface, metrics, focused)
        award, words, title = self.award, metrics.inset(face, 10, 4), self.label
        if face.width >= metrics.px(_ROOM_FOR_A_PICTURE):
            side = metrics.px(72)
            draw.centred(surface, icon(award.icon, side), (words.left + side // 2, words.centery))
            words = words.move_to(left=words.left + side, width=words.width - side)
        else:
            title = f"[{award.icon}] {title}"
        draw.centred(surface, icon("play", metrics.px(32)), metrics.inset(face, 12, 4).topright)
        holder = text.shorten(self.holder, metrics.px(20), words.width, heavy=True)
        lines = (title, GOLD, 28, 42), (holder, SEATS[award.seat], 26, 36), (award.detail, ink, 24, 52)
        for line, colour, size, height in lines:
            row, px = words.move_to(height=metrics.px(height)), metrics.font_px(size)
            text.write(
                surface, line, row, px, colour, floor=metrics.px(14), heavy=colour != ink, align="centre"
            )
            words.top = row.bottom


def award_tiles(
    metrics: Metrics,
    band: Rect,
    awards: Sequence[Award],
    entrants: Sequence[Entrant],
    replay: Callable[[Award], object],
) -> list[Widget]:
    """In one row, in the middle of `band`."""
    if not awards:
        return []
    row = band.inflate(min(0, metrics.px(_WIDEST * len(awards)) - band.width), 0)
    return [
        AwardTile(
            cell,
            award.title,
            partial(replay, award),
            award,
            f"{seat_mark(award.seat)} {entrants[award.seat].display_name(award.seat)}",
            colour=PANEL,
        )
        for cell, award in zip(grid(row, len(awards), 1, metrics.px(_GAP)), awards, strict=True)
    ]
