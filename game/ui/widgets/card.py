"""A card, drawn large with all of its text or small as a tile, and the grid of every card's tile."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain

from pygame import Rect

from game.i18n import ngettext
from game.play.words.cards import card_brief, card_name, card_text
from game.play.words.marks import MARKS
from game.rules import Card
from game.rules.cards import FAMILIES
from game.rules.dice import FACES, Face
from game.ui.art.cards import card_picture
from game.ui.art.icons import icon
from game.ui.dice.faces import face_sprite
from game.ui.drawing import draw, text
from game.ui.drawing.metrics import SMALLEST_FONT, Metrics
from game.ui.drawing.palette import CREAM, DICE, GOLD, OUTLINE, WELL, Colour
from game.ui.drawing.pen import Pen
from game.ui.widgets.widget import Button

_BREAK = re.compile("[ \n\N{ZERO WIDTH SPACE}]")


def draw_price(pen: Pen, centre: tuple[int, int], price: int, units: int) -> None:
    coin = Rect(0, 0, pen.px(units), pen.px(units)).move_to(center=centre)
    draw.panel(pen.surface, coin, GOLD, coin.width, OUTLINE, pen.px(3))
    px = max(SMALLEST_FONT, pen.px(units * 0.56))
    text.write(pen.surface, str(price), coin, px, OUTLINE, heavy=True, align="centre")


def fitting(pen: Pen, rect: Rect, *wordings: str, heavy: bool = False) -> str:
    """The first wording that fits in the smallest type, or else as much of the last as does, and “…”.

    A player's own card can have a longer name and text than any that a layout was made for.
    """
    ends = reversed([found.start() for found in _BREAK.finditer(wordings[-1])])
    cuts = (wordings[-1][:end] + "…" for end in ends)
    for words in chain(wordings, cuts):
        if text.fit(words, rect.size, SMALLEST_FONT, SMALLEST_FONT, heavy):
            return words
    return text.shorten(wordings[-1], SMALLEST_FONT, rect.width, heavy)


def briefs(card: Card) -> tuple[str, str]:
    """A card's brief text in its two lines, and run together."""
    return card_brief(card), card_brief(card).replace(",\n", ", ").replace(":\n", ": ").replace("\n", " · ")


def _write_name(pen: Pen, card: Card, rect: Rect, size: int, colour: Colour, floor: int) -> None:
    name = fitting(pen, rect, card_name(card), heavy=True)
    pen.write(name, rect, size, colour, floor=0 if card.is_own else floor, heavy=True)


def draw_card_picture(pen: Pen, rect: Rect, card: Card, border: Colour = OUTLINE) -> None:
    pen.framed(card_picture(card.picture_id, card.die, rect.size), rect, 16, 4, border)


def draw_corner_mark(pen: Pen, rect: Rect, mark: str = "check", side: int = 44) -> None:
    """Draw an icon on a small plate, at the top left of a card's tile or slip."""
    plate = pen.part(rect, -3, -3, side, side)
    pen.panel(plate, CREAM, side / 3, OUTLINE, 3)
    pen.icon(mark, side * 0.73, plate.center)


def draw_card(pen: Pen, rect: Rect, card: Card, dice: Sequence[Sequence[Face]] = FACES) -> None:
    """Draw a card's name, picture, price, full text and faces, in 440 × 850 design units or more."""
    colour, pad = DICE[card.die], pen.px(18)
    pen.panel(rect, colour, 26, OUTLINE, 4)
    inner = rect.inflate(-2 * pad, -2 * pad)
    header = Rect(inner.left, rect.top + pen.px(8), inner.width, pen.px(84))
    mark = pen.blit(icon(MARKS[card.die], pen.px(60)), pen.part(header, 0, 12, 60, 60))
    name = header.move_to(left=mark.right + pad // 2, width=inner.right - mark.right - pad // 2)
    _write_name(pen, card, name, 38, draw.ink(colour), floor=24)

    picture = Rect(inner.left, header.bottom, inner.width, min(inner.width * 2 // 3, inner.height * 0.38))
    draw_card_picture(pen, picture, card)
    draw_price(pen, pen.inset(picture, 46).bottomright, card.price, 72)

    sheet = Rect(inner.left, picture.bottom + pad // 2, inner.width, inner.bottom - picture.bottom - pad // 2)
    pen.panel(sheet, CREAM, 16, OUTLINE, 4)
    words = sheet.inflate(-2 * pad, -pad)
    faces = words.move_to(height=words.width // 6 + pen.px(8), bottom=words.bottom)
    for cell, face in zip(pen.grid(faces, 6, 1, 6), dice[card.die], strict=True):
        pen.centred(face_sprite(card.die, face, cell.width), cell.center)
    hits = sum(face is not Face.BLANK for face in dice[card.die])
    odds = ngettext("Hits on {count} face of 6", "Hits on {count} faces of 6", hits).format(count=hits)
    caption = faces.move_to(height=pen.px(40), bottom=faces.top)
    pen.write(odds, caption, 24, WELL, floor=18, align="centre")
    words.height = caption.top - words.top
    does = fitting(pen, words, card_text(card), *briefs(card))
    pen.write(does, words, 38, OUTLINE, floor=0 if card.is_own else 26, align="centre")


def draw_card_tile(pen: Pen, rect: Rect, card: Card) -> None:
    """Draw the picture and the price, in a frame of the card's colour."""
    draw_card_picture(pen, rect, card, DICE[card.die])
    draw_price(pen, pen.inset(rect, 23).bottomright, card.price, 38)


def draw_card_summary(pen: Pen, rect: Rect, card: Card) -> None:
    """Draw a wide slip with the picture, the name and the brief text."""
    pen.panel(rect, CREAM, 16, OUTLINE, 2)
    tile = rect.move_to(width=rect.height)
    draw_card_tile(pen, tile, card)
    words = pen.inset(rect.move_to(left=tile.right, width=rect.width - tile.width), 12, 4)
    name = words.move_to(height=pen.px(40))
    _write_name(pen, card, name, 28, OUTLINE, floor=20)
    brief = words.move_to(top=name.bottom, height=words.height - name.height)
    pen.write(fitting(pen, brief, briefs(card)[1]), brief, 26, OUTLINE, floor=0 if card.is_own else 20)


def draw_card_slip(pen: Pen, rect: Rect, card: Card) -> None:
    """Draw a wide slip with the picture, the name, the faces and the full text, in 890 × 170 design units."""
    pen.panel(rect, CREAM, 16, OUTLINE, 2)
    tile = rect.move_to(width=pen.px(150))
    draw_card_tile(pen, tile, card)
    words = pen.inset(rect.move_to(left=tile.right, width=rect.width - tile.width), 12, 4)
    top = words.move_to(height=pen.px(44))
    faces = top.move_to(width=pen.px(250), right=top.right)
    for cell, face in zip(pen.grid(faces, 6, 1, 4), FACES[card.die], strict=True):
        pen.centred(face_sprite(card.die, face, cell.width), cell.center)
    _write_name(pen, card, top.move_to(width=top.width - faces.width), 32, OUTLINE, floor=20)
    below = words.move_to(top=top.bottom, height=words.height - top.height)
    does = fitting(pen, below, card_text(card), *briefs(card))
    pen.write(does, below, 28, OUTLINE, floor=0 if card.is_own else 20, valign="top")


def draw_card_tiles(pen: Pen, row: Rect, cards: Sequence[Card], gap: int) -> None:
    for cell, card in zip(pen.grid(row, len(cards), 1, gap), cards, strict=True):
        draw_card_tile(pen, cell, card)


def draw_card_summaries(pen: Pen, column: Rect, cards: Sequence[Card], gap: int) -> None:
    for cell, card in zip(pen.grid(column, 1, len(cards), gap), cards, strict=True):
        draw_card_summary(pen, cell, card)


@dataclass(eq=False)
class CardTile(Button):
    card: Card
    ticked: bool

    def draw(self, pen: Pen, focused: bool) -> None:
        draw_card_tile(pen, self.rect, self.card)
        if self.ticked:
            draw_corner_mark(pen, self.rect)


def card_tiles(
    area: Rect, metrics: Metrics, ticked: Collection[Card], on_pick: Callable[[Card], object] | None = None
) -> list[CardTile]:
    """A tile for every card. A ticked one is shown as it is given, which may be an old revision."""
    given = {card.id: card for card in ticked}
    columns = max(map(len, FAMILIES))
    cells = metrics.grid(area, columns, len(FAMILIES), 12)
    return [
        CardTile(
            cell,
            card_name(card),
            on_pick and partial(on_pick, card),
            given.get(card.id, card),
            card.id in given,
        )
        for row, family in enumerate(FAMILIES)
        for cell, card in zip(cells[row * columns :], family, strict=False)
    ]
