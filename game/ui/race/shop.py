"""The race's eight cards, with the dice that are left of each."""

from functools import partial

from pygame import Rect, Surface

from game.i18n import _
from game.play.shown import Shown
from game.rules import COLOURS, Card, Die
from game.ui import draw, text
from game.ui.art.cards import card_picture
from game.ui.art.icons import icon
from game.ui.dice.faces import face_sprite
from game.ui.metrics import SMALLEST_FONT, Metrics
from game.ui.palette import CREAM, DICE, NIGHT, OUTLINE, SEATS, WELL, mix
from game.ui.race.layer import Layer

_SOLD_OUT = mix(CREAM, WELL, 0.3)
_SHADES = {Die.WHITE: 0.1, Die.RED: 0.18, Die.PURPLE: 0.18, Die.BLUE: 0.28}
"""Headings are a little darker than these dice, so that their names read well."""


def paint_shop(
    layer: Layer, metrics: Metrics, rects: tuple[Rect, ...], shown: Shown, focus: list[Die | None]
) -> None:
    for die, rect in zip(COLOURS, rects, strict=True):
        left = shown.supply[die]
        seats = tuple(seat for seat, card in enumerate(focus) if card is die)
        layer.part(rect, (left, seats), partial(_paint_card, metrics, rect, shown, die, seats), NIGHT)


def _paint_heading(surface: Surface, metrics: Metrics, band: Rect, card: Card) -> None:
    px, colour = metrics.px, mix(DICE[card.die], OUTLINE, _SHADES.get(card.die, 0))
    surface.fill(colour, band)
    picture = card_picture(card.id, card.die, (round(band.height * 1.2), band.height))
    surface.blit(picture, band)
    surface.fill(OUTLINE, (band.left + picture.width, band.top, px(2), band.height))
    surface.fill(OUTLINE, (band.left, band.bottom, band.width, px(2)))
    name = Rect(band.left + picture.width + px(9), band.top, band.width - picture.width - px(18), band.height)
    text.write(surface, _(card.name), name, metrics.font_px(26), draw.ink(colour), floor=px(18), heavy=True)


def _paint_card(
    metrics: Metrics, rect: Rect, shown: Shown, die: Die, seats: tuple[int, ...], surface: Surface
) -> None:
    px, card, left = metrics.px, shown.setup.card(die), shown.supply[die]
    surface.fill(CREAM if left else _SOLD_OUT, rect)
    band = Rect(rect.topleft, (rect.width, round(rect.height * 0.34)))
    _paint_heading(surface, metrics, band, card)

    foot = Rect(rect.left + px(9), rect.bottom - px(38), rect.width - px(16), px(32))
    brief = Rect(foot.left, band.bottom + px(2), foot.width + px(2), foot.top - band.bottom - px(2))
    text.write(surface, _(card.brief), brief, metrics.font_px(26), OUTLINE, floor=max(SMALLEST_FONT, px(18)))
    side = px(23)
    for n, face in enumerate(shown.setup.numbers.faces[die]):
        surface.blit(face_sprite(die, face, side), (foot.left + n * (side + px(1)), foot.top + px(4)))
    coin = Rect(0, 0, px(40), px(40))
    coin.bottomright = foot.right + px(2), foot.bottom + px(4)
    surface.blit(icon("coin", coin.width), coin)
    draw.centred(
        surface, text.render(str(card.price), max(SMALLEST_FONT, px(24)), OUTLINE, heavy=True), coin.center
    )
    stock = Rect(foot.left + 6 * (side + px(1)), foot.top, 0, foot.height)
    stock.width = coin.left - stock.left
    text.write(surface, f"×{left}", stock, metrics.font_px(22), OUTLINE, floor=SMALLEST_FONT, align="centre")

    # A frame in the table's colour rounds off the square corners of the picture.
    draw.outline(surface, rect.inflate(px(16), px(16)), NIGHT, px(22), px(8) + 1)
    if seats:
        draw.outline(surface, rect, OUTLINE, px(14), px(7))
        draw.outline(surface, rect, SEATS[seats[0]], px(14), px(5))
    for n, seat in enumerate(seats):
        surface.blit(
            icon(f"seat-{seat + 1}", px(32)), (rect.left + n % 2 * px(30), rect.top + n // 2 * px(26))
        )
