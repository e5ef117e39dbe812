"""One offered race in full, before it is picked: its rivals, its stakes and its cards."""

from dataclasses import replace

from pygame import Rect, Surface

from game.i18n import _
from game.modes.season.choices import PickRace
from game.modes.season.offers import Opponent, offers
from game.modes.season.perks import WARES
from game.modes.season.planning import plan_race
from game.modes.season.run import Season
from game.modes.season.words import GRADE_NAMES, NO_TWIST, hint_cost
from game.modes.single import first_person
from game.play.seats.entrant import Entrant
from game.play.words.perks import perk_name, perk_text
from game.play.words.terms import dice_marks
from game.ui.app import App
from game.ui.art.perks import perk_picture
from game.ui.art.runners import Pose, runner_sprite
from game.ui.drawing.palette import GOLD, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.scenes.season.base import StageScene
from game.ui.scenes.season.parts import draw_badged, draw_kept_mark, draw_rule, draw_stakes
from game.ui.widgets.card import draw_card_summary
from game.ui.widgets.previews import draw_courses, draw_rival, route
from game.ui.widgets.widget import RADIUS, Button, Widget


class BriefingScene(StageScene):
    shows_the_build = False

    def __init__(self, app: App, season: Season, place: int) -> None:
        super().__init__(app, season)
        self._place, self._offer = place, offers(season)[place]
        self._plan = plan_race(replace(season, offer=place), first_person(app.settings.lineup))
        self.heading = GRADE_NAMES[self._offer.grade]
        self.opening_work = lambda: self.paint(Pen(Surface(self.metrics.size), self.metrics))

    def choices(self) -> list[Widget]:
        start = self.metrics.rect(690, 884, 540, 96)
        return [Button(start, _("Start"), self._start, colour=GOLD, size=48, icon="finish", centred=True)]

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
        setup = self._plan.setup
        for cell, card in zip(
            pen.grid(pen.part(cards, 10, 78, 568, 770), 1, len(setup.cards), 2), setup.cards, strict=True
        ):
            draw_card_summary(pen, cell, card)
            if card.id in self.season.kept:
                draw_kept_mark(pen, cell)

    def _paint_rivals(self, pen: Pen, board: Rect) -> None:
        opponents, top = self._offer.opponents, 66
        about = (
            _("Your rivals, with their dice and perks")
            if opponents[1:]
            else _("Beat the champion to win the Season")
        )
        pen.write(about, pen.part(board, 16, 8, 556, 56), 24, MUTED, floor=18, align="centre")
        if not opponents[1:]:
            sprite = runner_sprite(opponents[0].rival.runner, Pose.IDLE, self.seconds, pen.px(300), True)
            pen.place(sprite, midtop=(board.centerx, board.top + pen.px(50)))
            top = 350
        rows = pen.grid(pen.part(board, 12, top, 564, 848 - top), 1, len(opponents), 6)
        for row, opponent in zip(rows, opponents, strict=True):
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
    who = Entrant(opponent.rival.at(opponent.level), runner=opponent.rival.runner)
    pen.rounded(rect, WELL, RADIUS)
    draw_rival(pen, pen.part(rect, 8, 6, 56, 56).center, 56, who)
    pen.write(who.name_and_level(0), pen.part(rect, 74, 6, 270, 56), 28, GOLD, floor=18, heavy=True)
    pen.write(
        dice_marks(opponent.dice), pen.part(rect, 344, 6, 210, 56), 28, floor=18, heavy=True, align="right"
    )
    below = pen.part(rect, 10, 64, 546, 0).move_to(height=rect.height - pen.px(68))
    count = len(opponent.perks)
    rows = pen.grid(below, 1, max(2, count + (count < 3)))
    if count < 3:
        pen.write(_(opponent.rival.style), rows.pop(0), 26, MUTED, floor=18)
    for row, perk in zip(rows, opponent.perks, strict=False):
        draw_badged(pen, row, perk_picture(perk.id, pen.px(52)), perk_name(perk), f"“{perk_text(perk)}”")
