"""Each seat's account, as a sum that can be read down its column: from the first chance to the result."""

from collections.abc import Sequence

from pygame import Rect

from game.i18n import _
from game.play.seats.entrant import Entrant
from game.simulate.report import Report
from game.ui.drawing import text
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, NIGHT, PINK, SEATS, STRIPE, Colour
from game.ui.drawing.pen import Pen
from game.ui.scenes.report.badges import draw_bar, signed
from game.ui.scenes.report.plot import WIDTH
from game.ui.widgets.portraits import draw_portrait

_MARGIN, _LABELS, _TOP, _ROW = 18, 300, 48, 48
"""The table's measures, in design units, as are all the places here."""
_NUMBER, _NARROWEST_WITH_BARS = 74, 190
_SHORTEST_SCALE = 50


def _colour_of(change: int) -> Colour:
    return MUTED if not change else MINT if change > 0 else PINK


class Ledger:
    def __init__(self, metrics: Metrics, rect: Rect, report: Report, entrants: Sequence[Entrant]) -> None:
        self._metrics, self._rect, self._winner, self._entrants = metrics, rect, report.winner, entrants
        self._accounts = [account.in_whole(100) for account in report.accounts]
        self._unclear = [account.is_mostly_unexplained for account in report.accounts]
        self._scale = max(_SHORTEST_SCALE, *(abs(c) for _, changes, _ in self._accounts for c in changes))
        self._column = (WIDTH - 2 * _MARGIN - _LABELS) / len(entrants)

    def _box(self, row: int, left: float, width: float, inset: float = 0) -> Rect:
        return self._metrics.part(self._rect, left, _TOP + row * _ROW + inset, width, _ROW - 2 * inset)

    def _write(self, pen: Pen, words: str, box: Rect, colour: Colour, align: text.Align) -> None:
        words = words if pen.fits(words, box, 26, heavy=True) else pen.shorten(words, box, 0)
        pen.write(words, box, 26, colour, floor=0, heavy=True, align=align)

    def draw(self, pen: Pen) -> None:
        caption = pen.part(self._rect, _MARGIN + 14, 4, WIDTH - 2 * _MARGIN - 14, 42)
        words = _("Read down a column: what raised or lowered that runner’s chance to win.")
        if any(self._unclear):
            words = _(
                "[risk] marks a column that leaves more unexplained than it explains. Do not lean on it."
            )
        pen.write(words, caption, 24, GOLD if any(self._unclear) else MUTED, floor=0)
        labels = (
            *(_("Chance at the start"), _("[clover] Own dice"), _("[clover] Rivals’ dice")),
            *(_("[hint] Own mistakes"), _("[hint] Rivals’ mistakes"), _("Unexplained"), _("At the finish")),
        )
        for row, label in enumerate(labels, 1):
            is_total = row in (1, len(labels))
            ground = NIGHT if is_total else STRIPE
            pen.rounded(self._box(row, _MARGIN, WIDTH - 2 * _MARGIN, 2), ground, 12)
            box = self._box(row, _MARGIN + 14, _LABELS - 14)
            self._write(pen, label, box, GOLD if is_total else CREAM, "left")
        for seat in range(len(self._entrants)):
            (self._draw_column if self._column >= _NARROWEST_WITH_BARS else self._draw_figures)(pen, seat)

    def _draw_figures(self, pen: Pen, seat: int) -> None:
        """A column with no room for bars or a name. The board beside it gives each face and mark its name."""
        (start, changes, end), left = self._accounts[seat], _MARGIN + _LABELS + seat * self._column
        middle = left + self._column / 2
        draw_portrait(pen, self._box(0, middle - 42, _ROW - 4, 2), self._entrants[seat].runner, SEATS[seat])
        pen.icon(f"seat-{seat + 1}", 36, self._box(0, middle + 2, 40).center)
        figures = [
            (f"{start}%", GOLD),
            *((signed(change), _colour_of(change)) for change in changes[:-1]),
            ("[risk]" * self._unclear[seat] + signed(changes[-1]), MUTED),
            (f"{end}%", GOLD),
        ]
        for row, (words, colour) in enumerate(figures, 1):
            self._write(pen, words, self._box(row, left + 2, self._column - 4), colour, "centre")

    def _draw_column(self, pen: Pen, seat: int) -> None:
        (start, changes, end), width = self._accounts[seat], self._column - 14
        left = _MARGIN + _LABELS + seat * self._column
        name = self._entrants[seat].marked_name(seat)
        self._write(pen, name, self._box(0, left, width, 6), SEATS[seat], "left")
        self._write(pen, f"{start}%", self._box(1, left, _NUMBER), GOLD, "right")
        for row, change in enumerate(changes, 2):
            colour = MUTED if row == len(changes) + 1 else _colour_of(change)
            self._write(pen, signed(change), self._box(row, left, _NUMBER), colour, "right")
            bar = self._box(row, left + _NUMBER + 10, width - _NUMBER - 10, 14)
            if row == len(changes) + 1 and self._unclear[seat]:
                pen.icon("risk", 42, bar.center)
            else:
                draw_bar(pen, bar, change / self._scale, colour)
        last = len(changes) + 2
        self._write(pen, f"{end}%", self._box(last, left, _NUMBER), GOLD, "right")
        if seat == self._winner:
            self._write(pen, "[trophy]", self._box(last, left + _NUMBER + 10, width - _NUMBER), GOLD, "left")
