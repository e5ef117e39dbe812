"""Who sits in a seat, and what they keep from round to round."""

from pygame import Rect

from game.i18n import ngettext
from game.play.words.terms import position_words
from game.ui.art.icons import icon
from game.ui.art.runners import runner_portrait
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, GOLD, NIGHT, OUTLINE, SEATS
from game.ui.drawing.pen import Pen

COUNTERS = ("finish", "hand", "credit", "fan")
"""A seat's counters, by the name of each one's icon."""
_WORDY, _WITH_POSITION = 640, 320
"""The widths from which the counters say what they count, and repeat the position that the strip gives."""


def paint_name(pen: Pen, rect: Rect, seat: int, runner: str, name: str, badge: str) -> None:
    side = rect.height
    pen.blit(runner_portrait(runner, side), rect)
    if badge:
        picture = icon(badge, round(side * 0.72))
        pen.place(picture, bottomright=(rect.left + side, rect.bottom))
    mark = icon(f"seat-{seat + 1}", round(side * 0.56))
    left = pen.place(mark, midleft=(rect.left + side, rect.centery)).right + pen.px(4)
    room = rect.move_to(left=left, width=rect.right - left - pen.px(4))
    size = 34 if side > pen.px(44) else 27
    pen.write(pen.shorten(name, room, 18), room, size, SEATS[seat], floor=18, heavy=True)


def paint_roller(pen: Pen, rect: Rect, seat: int, runner: str, words: str) -> None:
    """Say whose dice a panel shows in place of its own."""
    pen.rounded(rect, SEATS[seat], 18)
    face = pen.place(
        runner_portrait(runner, min(rect.height, pen.px(72))), midleft=(rect.left + pen.px(8), rect.centery)
    )
    room = rect.move_to(left=face.right, width=rect.right - face.right - pen.px(12))
    pen.label(words, room, 30 if rect.height > pen.px(44) else 26, OUTLINE, floor=0)


def counter_rects(metrics: Metrics, counters: Rect) -> dict[str, Rect]:
    row = counters.move_to(
        height=min(counters.height - metrics.px(4), metrics.px(40)), centery=counters.centery
    )
    if counters.width < metrics.px(_WORDY):
        marks = COUNTERS[counters.width < metrics.px(_WITH_POSITION) :]
        return dict(zip(marks, metrics.grid(row, len(marks), 1, 4), strict=True))
    first, gap = row.move_to(width=metrics.px(90)), metrics.px(4)
    rest = row.move_to(left=first.right + gap, width=row.width - first.width - gap)
    return dict(zip(COUNTERS, [first, *metrics.grid(rest, len(COUNTERS) - 1, 1, 4)], strict=True))


def paint_counters(pen: Pen, counters: Rect, figures: tuple[int, int, int, int], has_start_die: bool) -> None:
    position, limit, credits, fans = figures
    labels = [
        position_words(position) if position else "",
        f"{limit}+[die-start]" if has_start_die else f"{limit}[hand]",
        f"{credits}[credit]",
        f"{fans}[fan]",
    ]
    is_wordy = counters.width >= pen.px(_WORDY)
    if is_wordy:
        labels[1:] = [
            ngettext("[hand] {count} die", "[hand] {count} dice", limit).format(count=limit)
            + " + [die-start]" * has_start_die,
            ngettext("[credit] {count} credit", "[credit] {count} credits", credits).format(count=credits),
            ngettext("[fan] {count} fan", "[fan] {count} fans", fans).format(count=fans),
        ]
    for mark, rect in counter_rects(pen.metrics, counters).items():
        if label := labels[COUNTERS.index(mark)]:
            pen.pill(rect, NIGHT)
            colour = GOLD if mark == "finish" and position == 1 else CREAM
            pen.label(label, pen.inset(rect, 10 * is_wordy, 0), 26, colour, floor=0)
