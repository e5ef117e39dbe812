"""The winner's dice: when each kind came, what it cost and what it paid."""

from collections.abc import Sequence

from pygame import Rect

from game.i18n import _, ngettext
from game.play.seats.entrant import Entrant
from game.play.shown.purchases import Investment
from game.play.shown.state import summed
from game.play.words.cards import card_brief
from game.play.words.marks import MARKS
from game.play.words.terms import die_mark, die_name, gain_marks
from game.records import Record
from game.rules import Gain, Setup
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, OUTLINE, STRIPE, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.widgets.card import draw_card_tile, fitting

_BEST_SHOWN, _MOST_COLUMNS = 3, 14
_TALLEST_ROW, _ROOMY_ROW = 136, 100
_ROUNDS_LEFT, _ROUNDS_WIDTH, _SUMS_LEFT, _SUMS_WIDTH = 440, 980, 1434, 326


def best_dice(setup: Setup, dice: Sequence[Investment]) -> list[Investment]:
    """The coloured kinds that paid most, with a foot at its price; then those whose cards acted most."""

    def worth(each: Investment) -> tuple[int, int]:
        paid = each.paid
        return setup.numbers.foot_price * (paid.feet + paid.water_feet) + paid.coins + paid.credits, len(
            each.acted
        )

    useful = [each for each in dice if each.die in setup.card_of and any(worth(each))]
    return sorted(useful, key=worth, reverse=True)[:_BEST_SHOWN]


def _cost_words(each: Investment) -> str:
    return _("Cost {price}[money]").format(price=each.spent) if each.spent else _("Cost nothing")


def _paid_words(each: Investment) -> str:
    if things := gain_marks(each.paid):
        return _("Earned {things}").format(things=things)
    if count := len(each.acted):
        return ngettext("Acted in {count} round", "Acted in {count} rounds", count).format(count=count)
    return _("Earned nothing")


def _draw_kind(pen: Pen, row: Rect, width: float, setup: Setup, each: Investment) -> Rect:
    """Draw a row's picture, and its name within `width`. Returns the room beneath the name."""
    pen.rounded(row, STRIPE, 16)
    tile = pen.inset(row.move_to(width=row.height), 6)
    if card := setup.card_of.get(each.die):
        draw_card_tile(pen, tile, card)
    else:
        pen.icon(f"die-{each.die.id}", 0.8 * tile.height / pen.metrics.scale, tile.center)
    words = pen.inset(row.move_to(left=tile.right, width=pen.px(width) - row.height), 10, 3)
    name = words.move_to(height=round(words.height * (0.4 if row.height >= pen.px(_ROOMY_ROW) else 0.5)))
    title = fitting(pen, name, f"{len(each.purchases)} × {die_name(setup, each.die)}", heavy=True)
    pen.write(title, name, 28, floor=0, heavy=True)
    return words.move_to(top=name.bottom, height=words.height - name.height)


def draw_best_dice(pen: Pen, rect: Rect, setup: Setup, dice: Sequence[Investment]) -> None:
    pen.board(rect)
    pen.write(_("The winner’s best dice"), pen.part(rect, 26, 10, 600, 54), 32, GOLD, floor=0, heavy=True)
    area, best = pen.part(rect, 14, 68, 622, 372), best_dice(setup, dice)
    if not best:
        pen.write(_("No coloured die did anything for the winner."), area, 30, MUTED, align="centre")
    for row, each in zip(pen.grid(area, 1, _BEST_SHOWN, 6), best, strict=False):
        below = _draw_kind(pen, row, 622, setup, each)
        pen.write(f"{_cost_words(each)} · {_paid_words(each)}", below, 28, MINT, floor=0)


class DicePage:
    """A row for each kind, and a column for each round. The rounds of a long race share columns."""

    def __init__(self, record: Record, entrants: Sequence[Entrant], dice: Sequence[Investment]) -> None:
        assert record.winner is not None
        self._setup, self._dice = record.setup.for_seat(record.winner), dice
        self._winner = entrants[record.winner].marked_name(record.winner)
        is_sprint = any(not purchase.round for each in dice for purchase in each.purchases)
        rounds = range(0 if is_sprint else 1, record.rounds + 1)
        span = -(-len(rounds) // _MOST_COLUMNS)
        self._columns = [rounds[first : first + span] for first in range(0, len(rounds), span)]

    def draw(self, pen: Pen) -> None:
        board = pen.board(pen.rect(60, 228, 1800, 776))
        if not self._dice:
            pen.write(_("{name} won with no new dice.").format(name=self._winner), board, 36, align="centre")
            return
        title = _("The dice that {name} added, and what they earned").format(name=self._winner)
        pen.write(title, pen.part(board, 26, 10, 880, 54), 32, GOLD, floor=0, heavy=True)
        key = _("Gold: a new die. Beneath it: what that kind earned. A symbol alone: its card acted.")
        pen.write(key, pen.part(board, 920, 8, 856, 58), 22, MUTED, floor=0, align="right")
        heading = pen.part(board, 14, 66, 1772, 36)
        pen.write(_("Round"), heading.move_to(width=pen.px(_ROUNDS_LEFT - 12)), 22, MUTED, align="right")
        for cell, rounds in zip(self._cells(pen, heading), self._columns, strict=True):
            label = f"{rounds[0]}–{rounds[-1]}" if len(rounds) > 1 else str(rounds[0])
            pen.write(
                label if pen.fits(label, cell, 22) else f"{rounds[0]}–", cell, 22, floor=0, align="centre"
            )
        area = pen.part(board, 14, 104, 1772, min(660, _TALLEST_ROW * len(self._dice)))
        for row, each in zip(pen.grid(area, 1, len(self._dice), 4), self._dice, strict=True):
            self._draw_row(pen, row, each)

    def _cells(self, pen: Pen, row: Rect) -> list[Rect]:
        rounds = row.move_to(left=row.left + pen.px(_ROUNDS_LEFT), width=pen.px(_ROUNDS_WIDTH))
        return pen.grid(rounds, len(self._columns), 1, 3)

    def _draw_row(self, pen: Pen, row: Rect, each: Investment) -> None:
        below, card = _draw_kind(pen, row, _ROUNDS_LEFT, self._setup, each), self._setup.card_of.get(each.die)
        had_some = each.die in self._setup.numbers.starting_dice
        about = card_brief(card) if card and not had_some else _("With those from the start")
        if whole := next((one for one in (about, about.replace("\n", " ")) if pen.fits(one, below, 22)), ""):
            pen.write(whole, below, 22, MUTED, floor=0)
        for cell, rounds in zip(self._cells(pen, pen.inset(row, 0, 3)), self._columns, strict=True):
            _draw_cell(pen, cell, each, rounds)
        sums = row.move_to(left=row.left + pen.px(_SUMS_LEFT), width=pen.px(_SUMS_WIDTH))
        cost, paid = pen.grid(pen.inset(sums, 0, 2), 1, 2)
        pen.write(_cost_words(each), cost, 26, floor=0)
        pen.write(
            _paid_words(each),
            paid,
            28,
            MINT if each.acted or each.paid != Gain() else MUTED,
            floor=0,
            heavy=True,
        )


def _draw_cell(pen: Pen, cell: Rect, each: Investment, rounds: range) -> None:
    pen.rounded(cell, mix(STRIPE, WELL, 0.45), 8)
    chip = cell.move_to(height=min(pen.px(42), cell.height // 2))
    if count := sum(purchase.round in rounds for purchase in each.purchases):
        pen.rounded(chip, GOLD, 8)
        pen.label(f"+{count if count > 1 else ''}{die_mark(each.die)}", chip, 26, OUTLINE, floor=0)
    rest = cell.move_to(top=chip.bottom, height=cell.height - chip.height)
    things = gain_marks(summed(each.payouts[number - 1] for number in rounds if number)).split()
    if not things and set(each.acted) & set(rounds):
        things = [f"[{MARKS[each.die]}]"]
    # Feet come first. What a crowded cell leaves out is still in the row's sum.
    options = (" ".join(things[:kept]) + "…" * (kept < len(things)) for kept in range(len(things), 0, -1))
    if words := next((one for one in options if pen.fits(one, rest, 26, heavy=True)), ""):
        pen.label(words, rest, 26, CREAM, floor=0)
