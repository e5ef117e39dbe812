"""One offered race in full, before it is picked: its rivals, its stakes and its cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import Rect, Surface

from game.i18n import _
from game.modes.season.choices import PickRoute
from game.modes.season.offers import Opponent, offers
from game.modes.season.planning import plan_race
from game.modes.season.run import Season
from game.modes.season.words import LOST_FINAL, NO_TWIST, hint_cost, offer_name, rivals_perk_words
from game.modes.single import first_person
from game.play.words.cards import card_name, card_text
from game.play.words.perks import perk_name
from game.rules import Card
from game.rules.perks import Perk
from game.ui.app import App
from game.ui.art.perks import perk_picture
from game.ui.art.runners import Pose, runner_sprite
from game.ui.drawing.palette import GOLD, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.scenes.season.base import StageScene
from game.ui.scenes.season.chips import Chip
from game.ui.scenes.season.parts import draw_badged, draw_prize, draw_rule, draw_stakes, rivals_dice
from game.ui.widgets.card import draw_card_summary, draw_corner_mark
from game.ui.widgets.portraits import draw_rival, rival_entrant
from game.ui.widgets.previews import draw_courses, route
from game.ui.widgets.widget import RADIUS, Button, Widget

_ROW, _PERK_LINE = 256, 50
"""The height of a rival's row, and of each perk at its foot."""


@dataclass(eq=False)
class CardChip(Chip):
    card: Card
    is_kept: bool

    def draw(self, pen: Pen, focused: bool) -> None:
        draw_card_summary(pen, self.rect, self.card)
        if self.is_kept:
            draw_corner_mark(pen, self.rect, side=30)


@dataclass(eq=False)
class RivalsPerk(Chip):
    """Its badge and its name, and its text too where there is room."""

    perk: Perk

    def draw(self, pen: Pen, focused: bool) -> None:
        if self.rect.height > pen.px(2 * _PERK_LINE):
            badge = perk_picture(self.perk.id, pen.px(76))
            draw_badged(pen, pen.inset(self.rect, 8, 0), badge, self.label, self.about)
        else:
            badge = perk_picture(self.perk.id, self.rect.height - pen.px(4))
            pen.place(badge, midleft=self.rect.midleft)
            pen.write(self.label, pen.part(self.rect, 56, 0, 322, _PERK_LINE), 26, floor=18, heavy=True)


class BriefingScene(StageScene):
    shows_the_build = False

    def __init__(self, app: App, season: Season, place: int) -> None:
        super().__init__(app, season)
        self._place, self._offer = place, offers(season)[place]
        self._plan = plan_race(replace(season, offer=place), first_person(app.settings.lineup))
        self.opening_work = lambda: self.paint(Pen(Surface(self.metrics.size), self.metrics))

    def choices(self) -> list[Widget]:
        self.heading = offer_name(self._offer.grade, self._place)
        rect, cards = self.metrics.rect, self._plan.setup.cards
        cells = self.metrics.grid(rect(1281, 218, 568, 770), 1, len(cards), 2)
        start = Button(
            rect(690, 884, 540, 96),
            _("Start"),
            self._start,
            colour=GOLD,
            size=48,
            icon="finish",
            centred=True,
        )
        chips = (
            CardChip(cell, card_name(card), None, card_text(card), card, card.id in self.season.kept)
            for cell, card in zip(cells, cards, strict=True)
        )
        return [start, *self._rivals_perks(), *chips]

    def _rivals_rows(self) -> list[tuple[Rect, Opponent]]:
        opponents = self._offer.opponents
        area = (72, 206, 564, 782) if opponents[1:] else (72, 376, 564, 172)
        rows = self.metrics.grid(self.metrics.rect(*area), 1, len(opponents), 6)
        return list(zip(rows, opponents, strict=True))

    def _rivals_perks(self) -> Iterator[Widget]:
        metrics = self.metrics
        for row, opponent in self._rivals_rows():
            count = len(opponent.perks)
            for place, perk in enumerate(opponent.perks):
                if self.season.is_at_final:
                    cell = metrics.grid(metrics.rect(72, 554, 564, 438), 1, count)[place]
                else:
                    cell = metrics.part(row, 176, _ROW - 6 - _PERK_LINE * (count - place), 378, _PERK_LINE)
                about = rivals_perk_words(_(opponent.rival.name), perk)
                yield RivalsPerk(cell, perk_name(perk), None, about, perk)

    def _start(self) -> None:
        self.choose(PickRoute(self._place))

    def back(self) -> None:
        self.app.pop()

    def work_ahead(self) -> bool:
        return self.app.flow.rehearsal.work_on(self._plan.setup, self._plan.entrants)

    def close(self) -> None:
        self.app.flow.rehearsal.drop()

    def paint(self, pen: Pen) -> None:
        rivals, race, cards = map(pen.board, pen.grid(pen.rect(60, 140, 1800, 860), 3, 1, 16))
        self._paint_rivals(pen, rivals)
        self._paint_race(pen, race)
        about = _("[check] A die that you keep brings its card along.")
        pen.write(about, pen.part(cards, 16, 8, 556, 66), 24, MUTED, floor=18, align="centre")

    def _paint_rivals(self, pen: Pen, board: Rect) -> None:
        opponents = self._offer.opponents
        about = (
            _("Your rivals, with their dice and perks")
            if opponents[1:]
            else _("Beat the champion to win the Season")
        )
        pen.write(about, pen.part(board, 16, 8, 556, 56), 24, MUTED, floor=18, align="centre")
        if not opponents[1:]:
            sprite = runner_sprite(opponents[0].rival.runner, Pose.IDLE, self.seconds, pen.px(200), True)
            pen.place(sprite, midtop=(board.centerx, board.top + pen.px(40)))
        for row, opponent in self._rivals_rows():
            _draw_opponent(pen, row, opponent, 0 if self.season.is_at_final else len(opponent.perks))

    def _paint_race(self, pen: Pen, board: Rect) -> None:
        offer, setup = self._offer, self._plan.setup
        pen.label(route(setup), pen.part(board, 16, 8, 556, 56), 28, floor=18)
        top = 360 if offer.prize_perk or self.season.is_at_final else 480
        draw_courses(pen, pen.part(board, 16, 66, 556, top - 76), setup.legs[:1])
        twist = pen.part(board, 16, top, 556, 116)
        if offer.twist:
            draw_rule(pen, twist, offer.twist, title=_("Twist: {name}"))
        else:
            pen.write(_(NO_TWIST), twist, 26, MUTED, align="centre")
        if offer.prize_perk:
            draw_prize(pen, pen.part(board, 16, 480, 556, 116), offer.prize_perk)
        elif self.season.is_at_final:
            pen.write(_(LOST_FINAL), pen.part(board, 16, 480, 556, 116), 26, floor=18, align="centre")
        draw_stakes(pen, pen.part(board, 14, 602, 560, 54), offer)
        if not self.season.is_hinted:
            pen.write(
                hint_cost(self.season), pen.part(board, 16, 660, 556, 80), 22, MUTED, floor=18, align="centre"
            )


def _draw_opponent(pen: Pen, rect: Rect, opponent: Opponent, perk_lines: int) -> None:
    """Its style is left out where its perks need the room."""
    who = rival_entrant(opponent.rival, opponent.level)
    pen.rounded(rect, WELL, RADIUS)
    draw_rival(pen, (rect.left + pen.px(86), rect.centery), 148, who)
    room = rect.height / pen.metrics.scale - 8 - _PERK_LINE * perk_lines - 84
    style = min(80, room) if room > 56 else 0
    top = 2 + (room - style) / 2
    pen.write(who.name_and_level(0), pen.part(rect, 176, top, 378, 44), 30, GOLD, floor=18, heavy=True)
    if style:
        pen.write(_(opponent.rival.style), pen.part(rect, 176, top + 44, 378, style), 26, floor=18)
    dice, line = rivals_dice(opponent) or _("Only grey dice"), pen.part(rect, 176, top + 44 + style, 378, 40)
    pen.write(dice, line, 30 if opponent.dice else 24, MUTED, floor=18)
