"""The Tour: seven stops on a road, and the way to the daily race, codes and records."""

from functools import partial

from pygame import Surface

from game.courses.setups import build_setup, setup_name
from game.i18n import N_, _
from game.records.progress import TOUR
from game.ui import draw, text
from game.ui.app import App
from game.ui.art.runners import Pose, runner_sprite
from game.ui.audio import Sound
from game.ui.input.intents import DIRECTIONS, Command, Intent
from game.ui.metrics import grid
from game.ui.palette import CREAM, GOLD, MINT, MUTED, OUTLINE
from game.ui.result_words import result_words
from game.ui.scenes.tour import road
from game.ui.scenes.tour.casting import person, tour_entrants
from game.ui.widgets.card import draw_card_tile
from game.ui.widgets.menu import MenuScene, draw_board
from game.ui.widgets.previews import route
from game.ui.widgets.widget import Button, Widget

_STOPS = tuple(TOUR)


class TourScene(MenuScene):
    heading = N_("The Tour")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.progress = app.progress.sync()
        self._open = self.progress.open_stops()
        self._setups = [build_setup(stop) for stop in _STOPS]
        self._shown = self.focus.index = len(self._open) - 1
        self._seconds = 0.0

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion

    @property
    def _is_complete(self) -> bool:
        return self.progress.has_won(_STOPS[-1])

    def build(self) -> list[Widget]:
        flow, metrics = self.app.flow, self.metrics
        self._map = metrics.rect(60, 132, *road.CANVAS)
        daily, code, records = grid(metrics.rect(1440, 768, 420, 232), 1, 3, metrics.px(10))
        more = partial(Button, colour=MINT, size=30)
        return [
            *map(self._sign, range(len(_STOPS))),
            more(daily, _("Daily race"), flow.daily, icon="calendar"),
            more(code, _("Enter a code"), flow.code_entry, icon="keyboard"),
            more(records, _("Records"), flow.records, icon="chart"),
        ]

    def _sign(self, number: int) -> Widget:
        stop = _STOPS[number]
        best, is_open = self.progress.best_at(stop), stop in self._open
        return road.Sign(
            self.metrics.part(self._map, *road.SIGNS[number]),
            setup_name(stop),
            partial(self._start, number),
            self._setups[number].legs[0],
            tour_entrants(self.app, stop)[1:],
            best.medal if best else None,
            is_open,
            colour=CREAM if is_open else MUTED,
        )

    def _start(self, number: int) -> None:
        if _STOPS[number] in self._open:
            self.app.flow.start_tour_stop(_STOPS[number])
        else:
            self.app.audio.play(Sound.REFUSE)
            self.app.toast(self._status(number))

    def _status(self, number: int) -> str:
        stop = _STOPS[number]
        if stop not in self._open:
            return _("[lock] Win {race} to open this one.").format(race=setup_name(_STOPS[number - 1]))
        best = self.progress.best_at(stop)
        if best is None:
            return (
                _("[trophy] Win to complete the Tour.")
                if stop == _STOPS[-1]
                else _("[medal-gold] A win opens the next race.")
            )
        mark = f"[medal-{best.medal}] " if best.medal else ""
        return mark + _("Your best: {result}").format(result=result_words(best))

    def handle(self, intent: Intent) -> None:
        """Left and right follow the road, though the next sign stands on its other side."""
        if intent.command in (Command.LEFT, Command.RIGHT) and self.focus.index < len(_STOPS):
            onward = self.focus.index + DIRECTIONS[intent.command][0]
            if onward >= 0:
                self.focus.index = onward
                self.app.audio.play(Sound.FOCUS)
        else:
            super().handle(intent)

    def update(self, dt: float) -> None:
        if not self.still:
            self._seconds += dt

    def paint(self, surface: Surface) -> None:
        metrics = self.metrics
        if self.focus.index < len(_STOPS):
            self._shown = self.focus.index
        draw.framed(surface, road.map_picture(self._map.size), self._map, metrics.px(28), metrics.px(5))
        for number, stop in enumerate(_STOPS):
            is_won = self.progress.has_won(stop)
            road.draw_milestone(
                surface, metrics, self._map, number, is_open=stop in self._open, is_won=is_won
            )
        won = sum(map(self.progress.has_won, _STOPS))
        tally = _("[trophy] Tour won!") if self._is_complete else f"[medal-gold] {won} / {len(_STOPS)}"
        box, px = metrics.rect(1500, 46, 360, 70), metrics.font_px(40)
        text.write(
            surface, tally, box, px, GOLD, floor=metrics.px(24), heavy=True, align="right", outline=OUTLINE
        )
        self._paint_stop(surface, self._shown)

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        x, y = road.MILESTONES[len(self._open) - 1]
        pose, ahead = (Pose.VICTORY, 90) if self._is_complete else (Pose.RUN, -92)
        sprite = runner_sprite(person(self.app).runner, pose, self._seconds, self.metrics.px(136))
        surface.blit(sprite, self.metrics.part(self._map, x + ahead - 68, y - 84, 0, 0))

    def _paint_stop(self, surface: Surface, number: int) -> None:
        metrics, setup = self.metrics, self._setups[number]
        board = metrics.rect(60, 768, 1356, 232)
        draw_board(surface, metrics, board)
        title = f"{setup_name(setup.id)} · {route(setup)}"
        box = metrics.part(board, 28, 12, 940, 58)
        text.write(surface, title, box, metrics.font_px(38), GOLD, floor=metrics.px(24), heavy=True)
        text.write(surface, self._status(number), metrics.part(board, 28, 68, 940, 48), metrics.font_px(30))
        tiles = grid(metrics.part(board, 28, 124, 940, 88), len(setup.cards), 1, metrics.px(8))
        for tile, card in zip(tiles, setup.cards, strict=True):
            draw_card_tile(surface, metrics, tile, card)
        rivals = tour_entrants(self.app, setup.id)[1:]
        for seat, row in enumerate(grid(metrics.part(board, 1000, 16, 336, 200), 1, len(rivals), 0)):
            road.draw_entrant(surface, metrics, row, rivals[seat], seat + 1)
