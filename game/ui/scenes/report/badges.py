"""Small marks and controls that several parts of the report share."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.i18n import _
from game.ui.drawing import draw, text
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, OUTLINE, SEATS, WELL, Colour
from game.ui.drawing.pen import Pen
from game.ui.widgets.pager import Pager
from game.ui.widgets.widget import Button

LETTERS = "ABC"
"""For the costliest decisions. A number would read as a seat or a round."""


def draw_letter(pen: Pen, centre: tuple[int, int], letter: str, seat: int) -> None:
    """Draw the letter or icon that ties a decision's card to the chart."""
    radius, px = pen.px(23), pen.px(24)
    draw.disc(pen.surface, centre, radius, OUTLINE)
    draw.disc(pen.surface, centre, radius - pen.px(2), SEATS[seat])
    draw.disc(pen.surface, centre, radius - pen.px(6), CREAM)
    pen.centred(text.render(letter, px, OUTLINE, heavy=True), centre)


def signed(points: int) -> str:
    return f"{points:+d}".replace("-", "−") if points else "0"


def draw_bar(pen: Pen, rect: Rect, share: float, colour: Colour) -> None:
    """Draw a bar: a gain grows to the right of the middle, and a loss to the left."""
    pen.rounded(rect, WELL, 7)
    inner = pen.inset(rect, 3)
    length = round(abs(share) * inner.width / 2)
    bar = Rect(inner.centerx - length * (share < 0), inner.top, length, inner.height)
    pen.rounded(bar, colour, 4)
    middle = Rect(0, 0, pen.px(3), rect.height + pen.px(4))
    middle.center = inner.center
    pen.fill(MUTED, middle)


def tabs(pager: Pager, cells: Sequence[Rect], titles: Sequence[tuple[str, str]]) -> list[Button]:
    """A button for each page, from its title and icon. It sets the number of pages."""
    pager.pages = len(titles)
    return [
        Button(
            cell,
            title,
            partial(pager.turn_to, page),
            colour=GOLD if page == pager.page else WELL,
            size=26,
            icon=picture,
            centred=True,
        )
        for page, (cell, (title, picture)) in enumerate(zip(cells, titles, strict=True))
    ]


def retry_button(rect: Rect, action: Callable[[], object]) -> Button:
    return Button(rect, _("Try again from here"), action, colour=MINT, size=28, icon="undo", centred=True)
