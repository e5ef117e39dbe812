"""The road ahead, and the races to pick from."""

from dataclasses import dataclass
from functools import cached_property, partial

from pygame import Rect, Surface

from game.i18n import _
from game.modes.season.offers import Opponent, RouteOffer, champion_of, final_twist, offers, setup_of
from game.modes.season.perks import WARES
from game.modes.season.run import RACES, Season
from game.modes.season.words import FINALS, NO_TWIST, offer_name
from game.play.words.perks import perk_name
from game.rules import CARDS, Setup
from game.ui.app import App
from game.ui.art.perks import perk_picture
from game.ui.art.runners import Pose
from game.ui.drawing.palette import CREAM, DICE, GOLD, OUTLINE, WELL, mix
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.race.effects import ease
from game.ui.scenes.season.base import StageScene
from game.ui.scenes.season.briefing import BriefingScene
from game.ui.scenes.season.parts import (
    GRADE_COLOURS,
    draw_prize,
    draw_road,
    draw_rule,
    draw_stakes,
    rivals_dice,
)
from game.ui.widgets.card import draw_card_picture, draw_corner_mark
from game.ui.widgets.hints import Hint
from game.ui.widgets.portraits import draw_rival, rival_entrant
from game.ui.widgets.previews import course_name, draw_courses, laps_words, length_words
from game.ui.widgets.widget import Button, Widget

_WIDTH, _GAP = 584, 24
_ARRIVING_SECONDS = 1.2


@dataclass(eq=False)
class OfferTile(Button):
    season: Season
    offer: RouteOffer
    favours: str = ""
    """It stands in place of a final's twist, which the screen gives above."""

    @cached_property
    def _setup(self) -> Setup:
        """The race on offer. It is kept, since generating its course takes many frames."""
        return setup_of(self.season, self.offer)

    def draw(self, pen: Pen, focused: bool) -> None:
        offer, setup = self.offer, self._setup
        pen.shadow(self.rect, 18, 16)
        face = pen.button(self.rect, mix(CREAM, GOLD, 0.25 * focused), 18, 7)
        part = partial(pen.part, face)
        band = part(8, 8, 560, 52)
        pen.rounded(band, GRADE_COLOURS[offer.grade], 14)
        pen.write(
            self.label, part(22, 8, 240 if offer.prize_perk else 532, 52), 32, OUTLINE, floor=18, heavy=True
        )
        if offer.prize_perk:
            words = _("Prize: {perk}").format(perk=perk_name(WARES[offer.prize_perk].perk))
            pen.write(words, part(266, 8, 244, 52), 24, OUTLINE, floor=18, align="right")
            pen.place(perk_picture(offer.prize_perk, pen.px(50)), midright=pen.inset(band, 4).midright)
        draw_courses(pen, part(8, 66, 236, 134), setup.legs[:1])
        pen.write(course_name(setup.legs[0]), part(256, 64, 312, 62), 28, OUTLINE, floor=18, heavy=True)
        length = f"{laps_words(offer.laps)} · " + length_words(setup).replace("   ", "\n")
        pen.write(length, part(256, 126, 312, 74), 24, OUTLINE, floor=18)
        for cell, card in zip(
            pen.grid(part(8, 208, 560, 66), len(offer.cards), 1, 4), offer.cards, strict=True
        ):
            draw_card_picture(pen, cell, CARDS[card], DICE[CARDS[card].die])
            if card in self.season.kept:
                draw_corner_mark(pen, cell, side=30)
        rows = pen.grid(part(8, 280, 560, 132), 1, len(offer.opponents))
        for row, opponent in zip(rows, offer.opponents, strict=True):
            _draw_opponent(pen, row, opponent)
        pen.fill(mix(CREAM, OUTLINE, 0.2), part(16, 414, 544, 2))
        if self.favours:
            pen.label(self.favours, part(8, 416, 560, 88), 30, OUTLINE, floor=18)
        elif offer.twist:
            draw_rule(pen, part(8, 416, 560, 88), offer.twist, OUTLINE)
        else:
            pen.write(_(NO_TWIST), part(8, 416, 560, 88), 26, WELL, align="centre")
        draw_stakes(pen, part(6, 506, 564, 50), offer)


def _draw_opponent(pen: Pen, row: Rect, opponent: Opponent) -> None:
    """In one line, or with the room of a final, in two."""
    who = rival_entrant(opponent.rival, opponent.level)
    side = min(110, round(row.height / pen.metrics.scale) - 2)
    draw_rival(pen, (row.left + pen.px(side / 2), row.centery), side, who)
    rest = row.move_to(left=row.left + pen.px(side + 8), width=row.width - pen.px(side + 8))
    if side > 60:
        (name, holds), size = pen.grid(rest, 1, 2), 32
    else:
        (name, holds), size = pen.grid(rest, 2, 1, 8), 26
        name.width -= pen.px(24)
        holds = holds.union(holds.move(-pen.px(24), 0))
    pen.write(who.name_and_level(0), name, size, OUTLINE, floor=18, heavy=True)
    badge = min(holds.height, pen.px(56)) - pen.px(6)
    for place, perk in enumerate(reversed(opponent.perks)):
        pen.place(perk_picture(perk.id, badge), midright=(holds.right - place * badge, holds.centery))
    dice = holds.move_to(width=holds.width - badge * len(opponent.perks) - pen.px(12))
    pen.write(rivals_dice(opponent), dice, 28, OUTLINE, floor=18, heavy=True)


class RouteScene(StageScene):
    def __init__(self, app: App, season: Season) -> None:
        super().__init__(app, season)
        self._offers = offers(season)
        self.opening_work = self._load_courses

    def _load_courses(self) -> None:
        """Drawing them once is what loads them, and their scenery."""
        pen = Pen(Surface(self.metrics.size), self.metrics)
        for tile in self.focus.widgets[: len(self._offers)]:
            tile.draw(pen, False)

    def choices(self) -> list[Widget]:
        season, count = self.season, len(self._offers)
        words = _("Pick the final’s course") if season.is_at_final else _("Pick race {number} of {total}")
        self.heading = words.format(number=season.number, total=RACES)
        left = 960 - (count * (_WIDTH + _GAP) - _GAP) / 2
        return [
            OfferTile(
                self.metrics.rect(left + place * (_WIDTH + _GAP), 278, _WIDTH, 578),
                offer_name(offer.grade, place),
                partial(self._look_at, place),
                season,
                offer,
                _(FINALS[place][1]) if season.is_at_final else "",
            )
            for place, offer in enumerate(self._offers)
        ]

    def _look_at(self, place: int) -> None:
        self.app.push(BriefingScene(self.app, self.season, place))

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Look closer")), (Command.BACK, _("Leave for now"))]

    def paint(self, pen: Pen) -> None:
        season, champion = self.season, champion_of(self.season)
        arrived = 1.0 if self.app.settings.reduced_motion else min(1.0, self.seconds / _ARRIVING_SECONDS)
        runner = self.sprite(season.runner, Pose.RUN if arrived < 1 else Pose.IDLE, 130)
        draw_road(pen, pen.rect(60, 176, 980, 72), season, runner, ease(arrived))
        board = pen.board(pen.rect(1060, 130, 800, 134), border=GOLD)
        if isinstance(tile := self.focus.current, OfferTile) and tile.offer.prize_perk:
            # The tile has room only for its prize's name.
            draw_prize(pen, pen.inset(board, 20, 8), tile.offer.prize_perk)
            return
        who = rival_entrant(champion, "master")
        draw_rival(pen, pen.part(board, 12, 12, 110, 110).center, 110, who)
        title = _("In the final: {rival}").format(rival=who.name_and_level(0))
        pen.write(title, pen.part(board, 134, 6, 650, 42), 30, GOLD, floor=18, heavy=True)
        draw_rule(pen, pen.part(board, 134, 48, 654, 78), final_twist(season))
