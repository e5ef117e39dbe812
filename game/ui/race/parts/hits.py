"""A seat's hits, and the large totals of what they are worth."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import fields

from pygame import BLEND_RGB_MULT, Rect, Surface

from game.play.words.marks import GAIN_ICONS
from game.play.words.terms import shown_face
from game.rules import Gain, Piece, Setup
from game.ui.art.icons import icon
from game.ui.dice.faces import face_sprite
from game.ui.drawing import text
from game.ui.drawing.metrics import SMALLEST_FONT, Metrics
from game.ui.drawing.palette import CREAM, GOLD, OUTLINE
from game.ui.drawing.pen import Pen

HitSlot = tuple[Rect, Piece, int]
"""Where some like dice lie, one of them, and how many there are."""

_KEPT = ("credits", "fans", "hand_tokens")
_TICK_SECONDS, _GLOW_SECONDS = 0.045, 0.3


class RunningTotals:
    """Totals that count up to their value, and drop to it at once."""

    def __init__(self) -> None:
        self.shown = Gain()
        self._since_tick = math.inf

    @property
    def glows(self) -> bool:
        return self._since_tick < _GLOW_SECONDS

    def update(self, dt: float, goal: Gain) -> bool:
        """Count towards `goal`, and return whether a total rose."""
        self._since_tick += dt
        if goal == self.shown or self._since_tick < _TICK_SECONDS:
            return False
        ticks = max(1.0, dt / _TICK_SECONDS)
        pairs = {
            each.name: (getattr(self.shown, each.name), getattr(goal, each.name)) for each in fields(Gain)
        }
        self.shown = Gain(
            **{name: int(min(to, at + ticks * max(1, (to - at) // 4))) for name, (at, to) in pairs.items()}
        )
        rose = any(to > at for at, to in pairs.values())
        self._since_tick = 0.0 if rose else self._since_tick
        return rose


def hit_slots(metrics: Metrics, well: Rect, pieces: Sequence[Piece]) -> list[HitSlot]:
    """Where each hit lies. Like dice stack, with a count, once they no longer fit apart."""
    area = well.inflate(-metrics.px(12), -well.height // 8)
    side = round(area.height / 1.15)
    stacks = [(piece, 1) for piece in pieces]
    if len(stacks) * side * 1.08 > area.width:
        stacks = list(Counter(pieces).items())
    needed = len(stacks) * side * 1.08
    rows = 2 if needed > 1.7 * area.width and area.height > metrics.px(64) else 1
    across = max(1, math.ceil(len(stacks) / rows))
    pitch = min(side * 1.08 / rows, area.width / across)
    side = max(metrics.px(20), round(pitch / 1.08))
    top = area.centery - side * 1.15 * rows / 2
    return [
        (Rect(area.left + n % across * pitch, top + n // across * side * 1.15, side, side * 1.15), *stack)
        for n, stack in enumerate(stacks)
    ]


def numeral(count: str, px: int) -> Surface:
    """A count that lies on a die."""
    return text.render(count, max(SMALLEST_FONT, px), heavy=True, outline=OUTLINE)


def paint_hits(pen: Pen, setup: Setup, slots: Sequence[HitSlot]) -> None:
    for rect, piece, count in slots:
        picture = face_sprite(piece.die, shown_face(setup, piece.die, piece.face), rect.width)
        if piece.used:
            picture = picture.copy()
            picture.fill((120, 120, 140), special_flags=BLEND_RGB_MULT)
        pen.blit(picture, rect)
        if piece.used or piece.borrowed:
            pen.blit(icon("check" if piece.used else "hourglass", rect.width // 2), rect)
        if count > 1:
            size = max(SMALLEST_FONT, round(rect.width * 0.42))
            number = numeral(f"×{count}" if rect.width > 2 * size else str(count), size)
            pen.place(number, bottomright=(rect.right + 2, rect.bottom + 2))


def listed_totals(totals: Gain, always: Sequence[str]) -> dict[str, int]:
    """The totals that are painted, by name: those above 0, and those in `always`."""
    return {name: amount for name in GAIN_ICONS if (amount := getattr(totals, name)) or name in always}


def paint_totals(
    pen: Pen,
    rect: Rect,
    totals: Gain,
    glows: bool,
    always: Sequence[str],
    *,
    is_stake: bool = False,
    mark: str = "",
) -> None:
    """Paint the totals, after any `mark`. Where room is short, the last give way to "…".

    Credits and fans are kept from round to round, so a stake of them has a plus: it is not all that one has.
    """
    things = [mark] * bool(mark) + [
        f"{'+' * (is_stake and name in _KEPT)}{amount}[{GAIN_ICONS[name]}]"
        for name, amount in listed_totals(totals, always).items()
    ]
    room = rect.inflate(-pen.px(14), 0)
    # Few sizes, since each needs its own icons.
    sizes = [max(SMALLEST_FONT, round(rect.height * share)) for share in (0.72, 0.56, 0.42, 0.32, 0.24)]
    words = " ".join(things)
    while len(things) > 1 and not text.fit(words, room.size, sizes[-1], sizes[-1], heavy=True):
        things.pop()
        words = " ".join(things) + "…"
    size = next((size for size in sizes if text.fit(words, room.size, size, size, heavy=True)), sizes[-1])
    text.write(pen.surface, words, room, size, GOLD if glows else CREAM, heavy=True, align="right")
