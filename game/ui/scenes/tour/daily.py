"""The race of the day."""

from datetime import date
from functools import partial

from pygame import Surface

from game.courses.codes import daily_race
from game.i18n import N_, _
from game.ui import text
from game.ui.app import App
from game.ui.metrics import grid
from game.ui.palette import GOLD, MUTED
from game.ui.result_words import todays_best_words
from game.ui.scenes.tour.casting import entrants_for
from game.ui.scenes.tour.race_card import draw_race_card
from game.ui.widgets.card import draw_card_summary
from game.ui.widgets.menu import MenuScene, draw_board
from game.ui.widgets.widget import Button, Widget


def today() -> date:
    return date.today()


class DailyScene(MenuScene):
    heading = N_("Daily race")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.day = today()
        self._race = daily_race(self.day)
        self._best = app.progress.sync().best_on(self.day)

    def build(self) -> list[Widget]:
        rect = self.metrics.rect(150, 880, 780, 96)
        start = partial(self.app.flow.start_daily, self.day)
        return [Button(rect, _("Start"), start, colour=GOLD, size=48, icon="finish", centred=True)]

    def paint(self, surface: Surface) -> None:
        metrics, setup = self.metrics, self._race.setup
        board = metrics.rect(120, 140, 1680, 860)
        draw_board(surface, metrics, board)
        entrants = entrants_for(self.app, self._race.players)
        draw_race_card(
            surface, metrics, metrics.inset(board, 30, 12), f"[calendar] {self.day}", setup, entrants
        )
        best = self._best
        words = (f"[medal-{best.medal}] " if best and best.medal else "") + todays_best_words(best)
        box = metrics.part(board, 30, 682, 780, 52)
        text.write(
            surface, words, box, metrics.font_px(32), GOLD, floor=metrics.px(20), heavy=True, align="centre"
        )
        same = _("Everyone gets this course, these cards and the same dice today.")
        box = metrics.part(board, 840, 14, 816, 52)
        text.write(surface, same, box, metrics.font_px(26), MUTED, floor=metrics.px(18), align="centre")
        slips = grid(metrics.part(board, 840, 70, 816, 770), 1, len(setup.cards), metrics.px(4))
        for slip, card in zip(slips, setup.cards, strict=True):
            draw_card_summary(surface, metrics, slip, card)
