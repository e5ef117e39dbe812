"""A podium's steps, with a runner on each."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, transform

from game.i18n import _
from game.play.seats.entrant import Entrant
from game.play.words.terms import position_words
from game.rules.numbers import BOX_SEATS
from game.ui.art.icons import icon
from game.ui.art.runners import Pose, runner_sprite
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import NIGHT, OUTLINE, SEATS, WELL
from game.ui.drawing.pen import Pen
from game.ui.widgets.medal import draw_hint_badge

MEDALS = ("medal-gold", "medal-silver", "medal-bronze")
_HEIGHTS, _CROWDED_HEIGHTS = (270, 230, 204, 184), (276, 250, 232, 218, 212, 206, 201, 196)
_FLOOR, _ROW = 770, 110
_WIDEST, _NARROW, _GAP = 368, 320, 12
_LARGEST_MEDAL = 130


class Podium:
    """Where the steps stand, in design units. Its front has `rows` of tiles, and a second lifts the floor."""

    def __init__(self, standings: Sequence[int], rows: int = 1) -> None:
        is_crowded = len(standings) > BOX_SEATS
        self.floor = _FLOOR - _ROW * (rows - 1)
        self.front = 60, self.floor + 16, 1800, 914 - self.floor
        self.heights = _CROWDED_HEIGHTS if is_crowded else _HEIGHTS
        pitch = min(_WIDEST + _GAP, (1800 + _GAP) / len(standings))
        self.width = pitch - _GAP
        self.runner_size = round(min(270, pitch))
        self.winner_size = 350 if rows == 1 and pitch > 300 else 280
        # The winner stands in the middle, with the second on the left. A crowd falls away to both sides.
        on_the_left = standings[1::2] if is_crowded else standings[1:2]
        order = [*reversed(on_the_left), *(seat for seat in standings if seat not in on_the_left)]
        self.lefts = {seat: 960 + pitch * (n - len(order) / 2) + _GAP / 2 for n, seat in enumerate(order)}

    def draw_stage(self, pen: Pen) -> None:
        pen.button(pen.rect(40, self.floor - 6, 1840, 958 - self.floor), WELL, 26, 8)

    def step(self, metrics: Metrics, seat: int, height: float) -> Rect:
        return metrics.rect(self.lefts[seat], self.floor - height, self.width, height)


@dataclass(frozen=True)
class PodiumStep:
    rect: Rect
    seat: int
    entrant: Entrant
    position: int
    caption: str
    is_hinted: bool = False

    def draw(self, pen: Pen) -> None:
        face = pen.button(self.rect, SEATS[self.seat], 22, 12)
        is_narrow = face.width < pen.px(_NARROW)
        plate = Rect(0, 0, face.width - pen.px(12 if is_narrow else 24), pen.px(104 if is_narrow else 96))
        plate.midbottom = face.centerx, face.bottom - pen.px(6 if is_narrow else 10)
        pen.rounded(plate, NIGHT, 14)
        words = pen.inset(plate, 8, 4)
        name = words.move_to(height=pen.px(40 if is_narrow else 44))
        caption = words.move_to(top=name.bottom, height=words.height - name.height)
        pen.label(pen.shorten(self.entrant.marked_name(self.seat), name, 18), name, 32, floor=18)
        about = self.caption.replace(" · ", "\n") if is_narrow else self.caption
        pen.write(about, caption, 24 if is_narrow else 28, floor=18, align="centre")
        room = Rect(face.left, face.top, face.width, plate.top - face.top)
        self._draw_place(pen, room)
        if self.is_hinted:
            self._draw_hint_mark(pen, room, with_words=not is_narrow and room.height >= pen.px(72))

    def _draw_hint_mark(self, pen: Pen, room: Rect, *, with_words: bool) -> None:
        corner = pen.part(room, 4, 4, 124 if with_words else 44, 38)
        draw_hint_badge(pen, 38, corner.center)
        if with_words:
            words = corner.move_to(top=corner.bottom, height=pen.px(30))
            pen.label(_("With hints"), words, 22, OUTLINE, floor=0, fixed=True)

    def _draw_place(self, pen: Pen, room: Rect) -> None:
        side = round(min(pen.px(_LARGEST_MEDAL), room.height * 0.86))
        if self.position <= len(MEDALS):
            # It is scaled, or the icons' cache would fill with every size of a step that rises.
            medal = icon(MEDALS[self.position - 1], pen.px(_LARGEST_MEDAL))
            pen.centred(transform.smoothscale(medal, (side, side)), room.center)
        else:
            words = position_words(self.position)
            pen.label(words, room, 44, OUTLINE, fixed=True)

    def draw_runner(self, pen: Pen, pose: Pose, seconds: float, size: int, lift: float = 0) -> None:
        """Draw the runner facing the middle, `lift` pixels above the step."""
        facing_left = self.rect.left > pen.surface.width / 2
        sprite = runner_sprite(self.entrant.runner, pose, seconds, size, facing_left, self.entrant.hat)
        pen.blit(sprite, (self.rect.centerx - size // 2, self.rect.top - round(size * 0.87 + lift)))
