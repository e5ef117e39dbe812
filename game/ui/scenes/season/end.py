"""How a Season ended, its build, and what it opened."""

from random import Random

from game.i18n import _
from game.modes.season.career import Career
from game.modes.season.offers import champion_of
from game.modes.season.run import Season, Stage
from game.modes.season.words import opened_words, runner_words, season_name, shared_words, state_words
from game.ui.app import App
from game.ui.art.brand import season_trophy
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.desktop.clipboard import copy_text
from game.ui.drawing.palette import CREAM, GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.race.choreography.style import CONFETTI
from game.ui.race.effects import ease
from game.ui.scenes.season.base import StageScene
from game.ui.scenes.season.kit import KitScene
from game.ui.scenes.season.parts import draw_road
from game.ui.widgets.widget import Entry, Widget, buttons

_CONFETTI_SECONDS, _RISE_SECONDS = 0.4, 0.8


def copy_result(app: App, season: Season) -> None:
    copy_text(app, shared_words(season), _("[check] The result is on the clipboard."))


class EndScene(StageScene):
    def __init__(self, app: App, season: Season, career: Career, *, is_news: bool = False) -> None:
        """If it `is_news`, it is the only screen. Otherwise it was opened from another."""
        super().__init__(app, season)
        self._career, self._is_news, self._is_won = career, is_news, season.stage is Stage.WON
        self._next_confetti, self._chance = 0.0, Random(season.seed)
        if is_news:
            app.audio.play(Sound.SEASON_WON if self._is_won else Sound.SEASON_LOST)

    def choices(self) -> list[Widget]:
        self.heading = _("You have won the Season!") if self._is_won else _("The Season is over")
        self._opened = opened_words(self._career, self.season)
        entries: list[Entry] = [(_("Copy the result"), "cards", lambda: copy_result(self.app, self.season))]
        if self._is_news and not (self.season.week or self._career.under_way):
            entries.insert(0, (_("New Season"), "season", self._begin_anew))
        return [
            *buttons(self.metrics.grid(self.metrics.rect(900, 746, 920, 90), len(entries), 1, 20), entries)
        ]

    def _begin_anew(self) -> None:
        self.app.flow.leave_season()
        self.app.push(KitScene(self.app, self._career))

    def back(self) -> None:
        if self._is_news:
            super().back()
        else:
            self.app.pop()

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._is_won and self.seconds > self._next_confetti:
            self._next_confetti = self.seconds + _CONFETTI_SECONDS
            spot = self.metrics.rect(self._chance.uniform(120, 760), self._chance.uniform(160, 460), 0, 0)
            self.effects.burst(spot.topleft, CONFETTI, 26, self.metrics.px(210), 1.6)

    def paint(self, pen: Pen) -> None:
        season = self.season
        if self._is_won:
            risen = 1.0 if self.effects.calm else ease(min(1.0, self.seconds / _RISE_SECONDS))
            pen.place(season_trophy(pen.px(480)), midbottom=pen.rect(590, 950 - 130 * risen, 0, 0).topleft)
        sprite = self.sprite(season.runner, Pose.VICTORY if self._is_won else Pose.BUST, 440)
        pen.place(sprite, midbottom=pen.rect(250 if self._is_won else 450, 860, 0, 0).topleft)
        board = pen.raised_board(pen.rect(860, 140, 1000, 716))
        pen.label(
            state_words(season),
            pen.part(board, 30, 14, 940, 96),
            68,
            GOLD if self._is_won else CREAM,
            floor=36,
        )
        about = f"{season_name(season)} · {runner_words(season)}"
        pen.write(about, pen.part(board, 30, 108, 940, 48), 30, MUTED, floor=18, align="centre")
        draw_road(pen, pen.part(board, 40, 196, 920, 72), season)
        champion = _(champion_of(season).name)
        verdict = (
            _("You beat {rival} in the final.") if self._is_won else _("{rival} keeps the title, for now.")
        )
        lines = [verdict.format(rival=champion), *self._opened]
        for row, line in zip(pen.grid(pen.part(board, 40, 300, 920, 288), 1, 4), lines, strict=False):
            pen.write(line, row, 34, floor=18, align="centre")
