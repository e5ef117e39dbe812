"""The board that sets each player's luck apart from their choices."""

from collections.abc import Sequence

from pygame import Rect

from game.i18n import _, pgettext
from game.play.seats.entrant import Entrant
from game.play.words.terms import seat_mark
from game.rules.numbers import BOX_SEATS
from game.simulate.report import Report
from game.simulate.report.figures import NOTICEABLE
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, PINK, SEATS, STRIPE, Colour
from game.ui.drawing.pen import Pen
from game.ui.scenes.report.badges import draw_bar, signed
from game.ui.widgets.portraits import draw_portrait

_COLUMNS, _COLUMN_WIDTH = (104, 364), 246
_ROW = 88
_SLIM_COLUMNS, _SLIM_WIDTH = (262, 442), 174
_SHORTEST_SCALE, _NOTICEABLE = 50, round(100 * NOTICEABLE)


def _luck_words(points: int) -> tuple[str, Colour]:
    if abs(points) < _NOTICEABLE:
        return pgettext("dice", "Fair"), CREAM
    return (pgettext("dice", "Lucky"), MINT) if points > 0 else (pgettext("dice", "Unlucky"), PINK)


def _choice_words(points: int) -> tuple[str, Colour]:
    if abs(points) < _NOTICEABLE:
        return pgettext("choices", "Even"), CREAM
    return (pgettext("choices", "Sharper"), MINT) if points > 0 else (pgettext("choices", "Costlier"), PINK)


def draw_balance(pen: Pen, rect: Rect, report: Report, entrants: Sequence[Entrant]) -> None:
    pen.board(rect)
    pen.write(_("Luck or skill?"), pen.part(rect, 26, 12, 600, 52), 36, GOLD, heavy=True)
    words = _("Points of winning chance, against the rivals")
    pen.write(words, pen.part(rect, 26, 62, 604, 44), 24, MUTED, floor=0)
    is_slim = len(entrants) > BOX_SEATS
    columns, width = (_SLIM_COLUMNS, _SLIM_WIDTH) if is_slim else (_COLUMNS, _COLUMN_WIDTH)
    for left, heading in zip(columns, (_("[clover] The dice"), _("[hint] Choices")), strict=True):
        pen.label(heading, pen.part(rect, 14 + left, 110, width, 40), 28, floor=0)
    points = [account.in_whole(100)[1] for account in report.accounts]
    luck, choices = [sum(each[:2]) for each in points], [sum(each[2:4]) for each in points]
    # One scale for both columns, so that the longer bar is what mattered more.
    scale = max(_SHORTEST_SCALE, *map(abs, luck + choices))
    for seat, row in enumerate(
        pen.grid(pen.part(rect, 14, 154, 622, 372), 1, len(entrants), 3 if is_slim else 6)
    ):
        pen.rounded(row, STRIPE, 16)
        cells = (luck[seat], *_luck_words(luck[seat])), (choices[seat], *_choice_words(choices[seat]))
        if is_slim:
            _draw_slim_row(
                pen, row, seat, entrants[seat], report.accounts[seat].is_mostly_unexplained, cells, scale
            )
            continue
        # Fewer seats leave each more room, which goes to the bars and the gaps.
        spare = min(60, row.height / pen.metrics.scale - _ROW)
        row = row.inflate(0, pen.px(_ROW + spare) - row.height)
        draw_portrait(pen, pen.part(row, 12, 5 + spare / 2, 78, 78), entrants[seat].runner, SEATS[seat])
        name = entrants[seat].marked_name(seat)
        box = pen.part(row, _COLUMNS[0], 1, 504, 33 + spare / 3)
        if report.accounts[seat].is_mostly_unexplained:
            box, note = pen.grid(box, 2, 1, 4)
            name = pen.shorten(name, box, 22)
            pen.write(_("[risk] Mostly unexplained"), note, 22, GOLD, floor=0, align="right")
        pen.write(name, box, 26 + spare / 10, SEATS[seat], floor=0, heavy=True)
        for left, (change, word, colour) in zip(_COLUMNS, cells, strict=True):
            box = pen.part(row, left + 8, 31 + spare / 3, _COLUMN_WIDTH - 16, 33 + spare / 4)
            pen.write(f"{word} {signed(change)}", box, 26, colour, floor=0, align="centre")
            bar = pen.part(row, left, 65 + spare * 0.6, _COLUMN_WIDTH, 17 + spare / 4)
            draw_bar(pen, bar, change / scale, colour)


def _draw_slim_row(
    pen: Pen,
    row: Rect,
    seat: int,
    entrant: Entrant,
    is_unclear: bool,
    cells: Sequence[tuple[int, str, Colour]],
    scale: int,
) -> None:
    """The name beside the two bars, not above them."""
    row = row.inflate(0, pen.px(44) - row.height)
    draw_portrait(pen, pen.part(row, 6, 2, 40, 40), entrant.runner, SEATS[seat])
    box = pen.part(row, 50, 0, _SLIM_COLUMNS[0] - 54 - 32 * is_unclear, 44)
    pen.write(
        pen.shorten(seat_mark(seat) + entrant.display_name(seat), box, 18),
        box,
        26,
        SEATS[seat],
        floor=0,
        heavy=True,
    )
    if is_unclear:
        pen.icon("risk", 30, (box.right + pen.px(16), box.centery))
    for left, (change, word, colour) in zip(_SLIM_COLUMNS, cells, strict=True):
        box = pen.part(row, left, 0, _SLIM_WIDTH, 30)
        pen.write(f"{word} {signed(change)}", box, 22, colour, floor=0, align="centre")
        draw_bar(pen, pen.part(row, left, 30, _SLIM_WIDTH, 12), change / scale, colour)
