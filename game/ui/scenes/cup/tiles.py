"""The races of a cup as tiles: those on offer, and those that have been run."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.modes.cup.planning import RaceAhead
from game.modes.cup.standings import Cup
from game.modes.cup.words import course_words
from game.modes.custom.preview import race_title
from game.play.seats.entrant import Entrant
from game.rules import COLOURS
from game.ui.art.icons import icon
from game.ui.art.runners import runner_portrait
from game.ui.drawing import draw
from game.ui.drawing.palette import CREAM, DICE, GOLD, MUTED, PANEL, SEATS
from game.ui.drawing.pen import Pen
from game.ui.widgets.card import draw_card_picture
from game.ui.widgets.race_sheet import draw_race_picture
from game.ui.widgets.widget import Button

_WIDEST_HEAT = 330


@dataclass(eq=False)
class OfferTile(Button):
    race: RaceAhead
    length: str

    def draw(self, pen: Pen, focused: bool) -> None:
        face, race, ink = pen.button(self.rect, self.colour, 18, 7), self.race, draw.ink(self.colour)
        draw_race_picture(pen, pen.part(face, 12, 12, 260, 150), race.preview, race.legs)
        title_ink = GOLD if ink == CREAM else ink
        title = pen.part(face, 286, 8, 282, 62)
        pen.write(pen.shorten(self.label, title, 18), title, 38, title_ink, floor=0, heavy=True)
        pen.write(course_words(race), pen.part(face, 286, 66, 282, 56), 26, ink, floor=0)
        pen.write(self.length, pen.part(face, 286, 122, 282, 42), 26, ink, floor=18, heavy=True)
        cells = pen.grid(pen.part(face, 12, 174, 554, 74), len(COLOURS), 1, 4)
        for cell, card in zip(cells, race.preview.known_cards, strict=False):
            draw_card_picture(pen, cell, card, DICE[card.die])


def draw_heats(pen: Pen, band: Rect, cup: Cup, entrants: Sequence[Entrant]) -> None:
    """Each race with its winner, in a row."""
    row = band.inflate(min(0, pen.px(_WIDEST_HEAT * len(cup.heats)) - band.width), 0)
    for cell, heat in zip(pen.grid(row, len(cup.heats), 1, 10), cup.heats, strict=True):
        seat = heat.positions.index(1)
        pen.panel(cell, PANEL, 18, SEATS[seat], 3)
        race, face, winner = pen.grid(pen.inset(cell, 8, 4), 1, 3)
        pen.write(
            pen.shorten(race_title(heat.setup_id, heat.name), race, 16),
            race,
            26,
            MUTED,
            floor=16,
            align="centre",
        )
        side = face.height
        pen.centred(icon("medal-gold", side), face.move(-0.65 * side, 0).center)
        portrait = runner_portrait(entrants[seat].runner, round(side * 1.3))
        pen.centred(portrait, face.move(0.5 * side, 0).center)
        pen.label(pen.shorten(entrants[seat].display_name(seat), winner, 16), winner, 26, floor=16)
