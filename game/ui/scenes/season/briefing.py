"""One offered race in full, before it is picked: its rivals, its stakes and its cards."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect, Surface

from game.i18n import _
from game.modes.season.choices import PickRace
from game.modes.season.offers import Opponent, offers
from game.modes.season.perks import WARES
from game.modes.season.planning import plan_race
from game.modes.season.run import Season
from game.modes.season.words import GRADE_NAMES, NO_TWIST, hint_cost
from game.modes.single import first_person
from game.play.words.cards import card_name, card_text
from game.play.words.perks import perk_name, perk_text
from game.rules import Card
from game.ui.app import App
from game.ui.art.perks import perk_picture
from game.ui.art.runners import Pose, runner_sprite
from game.ui.drawing.palette import GOLD, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.scenes.season.base import StageScene
from game.ui.scenes.season.chips import Chip
from game.ui.scenes.season.parts import draw_badged, draw_rule, draw_stakes, rivals_dice
from game.ui.widgets.card import draw_card_summary, draw_corner_mark
from game.ui.widgets.portraits import draw_rival, rival_entrant
from game.ui.widgets.previews import draw_courses, route
from game.ui.widgets.widget import RADIUS, Button, Widget


@dataclass(eq=False)
class CardChip(Chip):
    card: Card
    is_kept: bool

    def draw(self, pen: Pen, focused: bool) -> None:
        draw_card_summary(pen, self.rect, self.card)
        if self.is_kept:
            draw_corner_mark(pen, self.rect, side=30)


class BriefingScene(StageScene):
    shows_the_build = False

    def __init__(self, app: App, season: Season, place: int) -> None:
        super().__init__(app, season)
        self._place, self._offer = place, offers(season)[place]
        self._plan = plan_race(replace(season, offer=place), first_person(app.settings.lineup))
        self.heading = GRADE_NAMES[self._offer.grade]
        self.opening_work = lambda: self.paint(Pen(Surface(self.metrics.size), self.metrics))

    def choices(self) -> list[Widget]:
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
        top = 206 if opponents[1:] else 732
        rows = self.metrics.grid(self.metrics.rect(72, top, 564, 988 - top), 1, len(opponents), 6)
        return list(zip(rows, opponents, strict=True))

    def _rivals_perks(self) -> Iterator[Widget]:
        for row, opponent in self._rivals_rows():
            for place, perk in enumerate(opponent.perks):
                cell = self.metrics.part(row, 176 + 76 * place, 178, 70, 70)
                about = _("For {rival}: “{rule}”").format(rival=_(opponent.rival.name), rule=perk_text(perk))
                yield Chip(cell, perk_name(perk), None, about, picture=partial(perk_picture, perk.id))

    def _start(self) -> None:
        self.choose(PickRace(self._place))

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
            sprite = runner_sprite(opponents[0].rival.runner, Pose.IDLE, self.seconds, pen.px(500), True)
            pen.place(sprite, midtop=(board.centerx, board.top + pen.px(64)))
        for row, opponent in self._rivals_rows():
            _draw_opponent(pen, row, opponent)

    def _paint_race(self, pen: Pen, board: Rect) -> None:
        offer, setup = self._offer, self._plan.setup
        pen.label(route(setup), pen.part(board, 16, 8, 556, 56), 28, floor=18)
        top = 360 if offer.prize_perk else 480
        draw_courses(pen, pen.part(board, 16, 66, 556, top - 76), setup.legs[:1])
        twist = pen.part(board, 16, top, 556, 116)
        if offer.twist:
            draw_rule(pen, twist, offer.twist, title=_("Twist: {name}"))
        else:
            pen.write(_(NO_TWIST), twist, 26, MUTED, align="centre")
        if offer.prize_perk:
            perk, row = WARES[offer.prize_perk].perk, pen.part(board, 16, 480, 556, 116)
            title = _("Win {perk}").format(perk=perk_name(perk))
            draw_badged(pen, row, perk_picture(perk.id, pen.px(76)), title, perk_text(perk))
        draw_stakes(pen, pen.part(board, 14, 602, 560, 54), offer)
        if not self.season.is_hinted:
            pen.write(
                hint_cost(self.season), pen.part(board, 16, 660, 556, 80), 22, MUTED, floor=18, align="centre"
            )


def _draw_opponent(pen: Pen, rect: Rect, opponent: Opponent) -> None:
    who = rival_entrant(opponent.rival, opponent.level)
    pen.rounded(rect, WELL, RADIUS)
    draw_rival(pen, pen.part(rect, 12, 0, 148, 256).center, 148, who)
    top = 4 if opponent.perks else 40
    pen.write(who.name_and_level(0), pen.part(rect, 176, top, 378, 48), 30, GOLD, floor=18, heavy=True)
    pen.write(_(opponent.rival.style), pen.part(rect, 176, top + 46, 378, 80), 26, floor=18)
    dice = rivals_dice(opponent) or _("Only grey dice")
    pen.write(dice, pen.part(rect, 176, top + 126, 378, 46), 32 if opponent.dice else 24, MUTED, floor=18)
