"""The race's eight cards: whole in the shop, as tiles beneath the course, and as rows beneath a lone tray."""

from dataclasses import dataclass

from pygame import BLEND_RGB_MULT, Rect

from game.i18n import _
from game.play.words.cards import card_name
from game.play.words.terms import card_words, seat_mark, shown_face
from game.rules import Card, Die, Face, Setup
from game.ui.art.cards import card_picture
from game.ui.art.icons import icon
from game.ui.dice.faces import face_sprite
from game.ui.drawing import draw
from game.ui.drawing.palette import CREAM, DICE, NIGHT, OUTLINE, SEATS, WELL, Colour, mix
from game.ui.drawing.pen import Pen
from game.ui.widgets.card import briefs, draw_price, fitting

_SHADES = {Die.WHITE: 0.06, Die.RED: 0.18, Die.PURPLE: 0.18, Die.BLUE: 0.28}
"""How much darker than these dice their cards' headings are, so that the names read well."""
_LIST_ROW, _TILE, _LOW = 110, 200, 232
"""The heights up to which a card is a row of a list, is a tile, and gives its name a larger share."""


@dataclass(frozen=True)
class Shopper:
    seat: int
    owned: int
    can_afford: bool
    has_in_focus: bool = False
    is_choosing: bool = False


@dataclass(frozen=True)
class CardState:
    left: int
    shoppers: tuple[Shopper, ...]

    @property
    def is_lit(self) -> bool:
        return self.left > 0 and (not self.shoppers or any(each.can_afford for each in self.shoppers))


def paint_card(pen: Pen, rect: Rect, setup: Setup, die: Die, state: CardState) -> None:
    if rect.height <= pen.px(_LIST_ROW):
        _paint_row(pen, rect, setup.card(die), state)
    else:
        _paint_whole(pen, rect, setup, setup.card(die), state)
    focus = [each.seat for each in state.shoppers if each.has_in_focus]
    if focus:
        width = 7 if rect.height <= pen.px(_TILE) else 12
        for colour, share in ((OUTLINE, 1), (draw.WHITE, 0.8), (SEATS[focus[0]], 0.5)):
            pen.outline(rect, colour, 16, width * share)
    for n, seat in enumerate(focus if len(state.shoppers) > 1 else ()):
        side = pen.px(30)
        pen.blit(icon(f"seat-{seat + 1}", side), (rect.left + n % 2 * side, rect.top + n // 2 * side))


def _colour(card: Card, state: CardState) -> Colour:
    shade, amount = (OUTLINE, _SHADES.get(card.die, 0)) if state.is_lit else (NIGHT, 0.72)
    return mix(DICE[card.die], shade, amount)


def _paint_picture(pen: Pen, rect: Rect, card: Card, is_lit: bool) -> None:
    pen.framed(card_picture(card.picture_id, card.die, rect.size), rect, 10, 2)
    if not is_lit:
        pen.fill((130, 130, 150), rect, special_flags=BLEND_RGB_MULT)


def _paint_row(pen: Pen, rect: Rect, card: Card, state: CardState) -> None:
    """Paint the face that sets a card off, and what it then does."""
    colour, inner = _colour(card, state), pen.inset(rect, 6, 2)
    ink, side = draw.ink(colour), pen.px(44)
    pen.rounded(rect, colour, 10)
    face = pen.place(face_sprite(card.die, Face.SYMBOL, side), topleft=inner.topleft)
    draw_price(pen, (face.centerx, inner.bottom - pen.px(17)), card.price, 34)
    words = inner.move_to(left=face.right + pen.px(8), width=inner.width - side - pen.px(8))
    heading = words.move_to(height=pen.px(28))
    name = card_name(card) if state.left else f"{_('Sold out')} · {card_name(card)}"
    pen.write(fitting(pen, heading, name, heavy=True), heading, 22, ink, floor=0, heavy=True)
    body = words.move_to(top=heading.bottom, height=words.height - heading.height)
    pen.write(fitting(pen, body, *briefs(card)), body, 26, ink, floor=0)


def _paint_whole(pen: Pen, rect: Rect, setup: Setup, card: Card, state: CardState) -> None:
    colour, is_tile = _colour(card, state), rect.height <= pen.px(_TILE)
    ink, inner = draw.ink(colour), pen.inset(rect, 5 if is_tile else 8)
    pen.rounded(rect, colour, 16)
    band = inner.move_to(height=round(inner.height * (0.33 if rect.height < pen.px(_LOW) else 0.29)))
    picture = band.move_to(width=round(band.height * (1 if is_tile else 1.2)))
    _paint_picture(pen, picture, card, state.is_lit)
    margin = pen.px(10 if is_tile else 14)  # Clear of the focus ring.
    name = band.move_to(left=picture.right + pen.px(6), width=band.width - picture.width - margin)
    body = inner.move_to(top=band.bottom + pen.px(4), height=inner.height - band.height - pen.px(4))
    paper = CREAM if state.is_lit else mix(CREAM, WELL, 0.26)
    pen.rounded(body, paper, 10)
    words = pen.inset(body, 7, 2)
    foot = words.move_to(height=pen.px(32 if is_tile else 46), bottom=words.bottom)
    words.height -= foot.height
    units = 38 if is_tile else 50
    draw_price(
        pen, (foot.right - pen.px(units / 2 - 4), foot.bottom - pen.px(units / 2 - 2)), card.price, units
    )
    foot.width -= pen.px(units)

    if is_tile:
        _paint_shoppers(pen, foot, state)
    else:
        stock = name.move_to(height=pen.px(26), bottom=name.bottom)
        name.height -= stock.height
        pen.write(_stock_words(state), stock, 21, ink, floor=0)
        side = min(round(foot.height / 1.2), foot.width // 6 - pen.px(2))
        for n, face in enumerate(setup.numbers.faces[card.die]):
            sprite = face_sprite(card.die, shown_face(setup, card.die, face), side)
            pen.place(sprite, midleft=(foot.left + n * (side + pen.px(2)), foot.centery))
    title = card_name(card).replace("-", "-\N{ZERO WIDTH SPACE}")
    pen.write(fitting(pen, name, title, heavy=True), name, 24 if is_tile else 30, ink, floor=0, heavy=True)
    does = card_words(setup, card.die)
    if is_tile or not pen.fits(does, words, 26, floor=19):
        does = fitting(pen, words, *briefs(card))
    pen.write(does, words, 26, OUTLINE, floor=0)


def _stock_words(state: CardState) -> str:
    left = _("{count} left").format(count=state.left) if state.left else _("Sold out")
    if len(state.shoppers) != 1:
        return left
    return _("You own {count}").format(count=state.shoppers[0].owned) + f" · {left}"


def _paint_shoppers(pen: Pen, foot: Rect, state: CardState) -> None:
    """Paint how many each owner and shopper has, on a tag that is bright if they can take one now."""
    if not state.left:
        pen.write(_("Sold out"), foot, 22, OUTLINE, floor=0, heavy=True)
        return
    tagged = [each for each in state.shoppers if each.owned or (each.is_choosing and each.can_afford)]
    cells = pen.grid(pen.inset(foot, 0, 2), max(3, len(tagged)), 1, 2)
    for cell, each in zip(cells, tagged, strict=False):
        if each.is_choosing and each.can_afford:
            pen.rounded(cell, mix(SEATS[each.seat], CREAM, 0.55), 8)
        pen.label(f"{seat_mark(each.seat)}{each.owned}", cell, 20, OUTLINE, floor=0, fixed=True)
