"""Each runner's perks in a race: what they do, and what they have paid."""

from collections.abc import Sequence

from pygame import Rect

from game.i18n import N_, _
from game.play.seats.entrant import Entrant
from game.play.shown.perks import payouts_so_far, perks_of
from game.play.shown.state import Shown, summed
from game.play.words.perks import payout_words, perk_name, perk_text
from game.play.words.terms import gain_marks
from game.rules import Gain
from game.rules.perks import Perk
from game.ui.app import App
from game.ui.art.perks import perk_picture
from game.ui.drawing.palette import GOLD, MINT, MUTED, STRIPE
from game.ui.drawing.pen import Pen
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import Widget

_COLUMNS, _ROWS = 2, 6


class RacePerksScene(MenuScene):
    """A page for each runner, or more if their perks need it. It opens on the page of `seat`."""

    heading = N_("Perks")

    def __init__(self, app: App, shown: Shown, entrants: Sequence[Entrant], seat: int) -> None:
        super().__init__(app)
        self._shown, self._entrants, each = shown, entrants, _COLUMNS * _ROWS
        self._pages = [
            (at, perks[first : first + each])
            for at, perks in enumerate(perks_of(shown.setup, at) for at in range(len(entrants)))
            for first in range(0, max(1, len(perks)), each)
        ]
        self.pager.pages = len(self._pages)
        self.pager.page = [at for at, _perks in self._pages].index(seat)

    def build(self) -> list[Widget]:
        names = {page: self._entrants[seat].marked_name(seat) for page, (seat, _p) in enumerate(self._pages)}
        return [Chooser(self.metrics.rect(84, 152, 760, 68), "", names, self.pager.page, self.pager.turn_to)]

    def paint(self, pen: Pen) -> None:
        board, (seat, perks) = pen.board(pen.rect(60, 140, 1800, 864)), self._pages[self.pager.page]
        payouts, area = payouts_so_far(self._shown, seat), pen.part(board, 14, 92, 1772, 760)
        if things := gain_marks(summed(gain for paid in payouts.values() for gain in paid)):
            words = _("In all: {things}").format(things=things)
            pen.write(words, pen.part(board, 820, 12, 950, 68), 36, MINT, floor=0, heavy=True, align="right")
        if not perks:
            pen.label(_("This runner has no perks."), area, 36, MUTED)
        rows = max(4, -(-len(perks) // _COLUMNS))
        for perk, cell in zip(perks, pen.grid(area, _COLUMNS, rows, 8), strict=False):
            _paint_perk(pen, cell, perk, payouts.get(perk, []))


def _paint_perk(pen: Pen, cell: Rect, perk: Perk, paid: Sequence[Gain]) -> None:
    pen.rounded(cell, STRIPE, 16)
    picture = pen.place(perk_picture(perk.id, pen.px(100)), midleft=(cell.left + pen.px(10), cell.centery))
    words = pen.inset(cell.move_to(left=picture.right, width=cell.right - picture.right), 12, 3)
    head = words.move_to(height=pen.px(40))
    name, earned = pen.grid(head, 2, 1)
    pen.write(pen.shorten(perk_name(perk), name, 20), name, 30, GOLD, floor=0, heavy=True)
    pen.write(payout_words(perk, paid), earned, 28, MINT if paid else MUTED, floor=0, align="right")
    pen.write(perk_text(perk), words.clip(words.move(0, head.height)), 28, floor=0, valign="top")
