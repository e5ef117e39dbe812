"""The Tours: seven stops on each road, and the way to the hats, the daily race, codes and records."""

from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.modes.single import first_person
from game.modes.tour.standing import Standing
from game.modes.tour.stops import STOPS, TOURS, TourStop
from game.modes.tour.words import feat_words, medal_words, twist_words
from game.play.seats.entrant import Entrant
from game.ui.app import App
from game.ui.art.runners import Pose, runner_sprite
from game.ui.audio import Sound
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.input.intents import DIRECTIONS, Command, Intent
from game.ui.scenes.tour import road
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import LivelyMenu
from game.ui.widgets.portraits import draw_rival, rival_entrant
from game.ui.widgets.previews import route
from game.ui.widgets.widget import Button, Widget

_HEADINGS = (N_("The Tour"), N_("The second Tour"))
_WAYS_OVER = ((N_("Second Tour"), "arrow-right"), (N_("First Tour"), "arrow-left"))


def _host_of(stop: TourStop) -> Entrant:
    return rival_entrant(stop.headliner, stop.levels[-1])


class TourScene(LivelyMenu):
    """Each Tour is a page."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.standing = Standing(app.progress.sync())
        self._furthest = self.standing.open_stops[-1]
        self._setups = {stop.id: stop.setup() for stop in STOPS.values()}
        self.pager.pages = len(TOURS)
        self.pager.page = next(page for page, tour in enumerate(TOURS) if self._furthest in tour)
        self._shown = self.focus.index = self._stops.index(self._furthest)

    @property
    def _stops(self) -> tuple[TourStop, ...]:
        return TOURS[self.pager.page]

    def build(self) -> list[Widget]:
        flow, metrics, page = self.app.flow, self.metrics, self.pager.page
        self.heading, (other, arrow) = _HEADINGS[page], _WAYS_OVER[page]
        self._map = metrics.rect(60, 132, *road.CANVAS)
        daily, code, records = metrics.grid(metrics.rect(1440, 768, 420, 232), 1, 3, 10)
        more = partial(Button, colour=MINT, size=30)
        return [
            *map(self._sign, self._stops, road.SIGNS),
            more(daily, _("Daily race"), flow.daily, icon="calendar"),
            more(code, _("Enter a code"), flow.code_entry, icon="keyboard"),
            more(records, _("Records"), flow.records, icon="chart"),
            more(metrics.rect(1600, 46, 260, 70), _("Hats"), flow.hats, icon="hat"),
            more(metrics.rect(284, 46, 330, 70), _(other), partial(self.pager.turn_to, page + 1), icon=arrow),
        ]

    def hints(self) -> list[Hint]:
        other = _(_WAYS_OVER[self.pager.page][0])
        return [(Command.CONFIRM, _("Choose")), (Command.SWITCH, other), (Command.BACK, _("Back"))]

    def _sign(self, stop: TourStop, place: tuple[int, int, int, int]) -> Widget:
        is_open, earned = stop in self.standing.open_stops, self.standing.feats_at(stop)
        return road.Sign(
            self.metrics.part(self._map, *place),
            _(stop.name),
            partial(self._visit, stop),
            self._setups[stop.id].legs[0],
            _host_of(stop),
            self.standing.progress.best_at(stop.id),
            [feat in earned for feat in stop.feats],
            is_open,
            colour=CREAM if is_open else MUTED,
        )

    def _visit(self, stop: TourStop) -> None:
        if stop in self.standing.open_stops:
            self.app.flow.tour_stop(stop)
        else:
            self.app.refuse(medal_words(stop, self.standing))

    def handle(self, intent: Intent) -> None:
        """Left and right follow the road, though the next sign stands on its other side."""
        if intent.command in (Command.LEFT, Command.RIGHT) and self.focus.index < len(self._stops):
            onward = self.focus.index + DIRECTIONS[intent.command][0]
            if onward >= 0:
                self.focus.index = onward
                self.app.audio.play(Sound.FOCUS)
        else:
            super().handle(intent)

    def paint(self, pen: Pen) -> None:
        standing, stops = self.standing, self._stops
        if self.focus.index < len(stops):
            self._shown = self.focus.index
        country = road.map_picture(self._map.size, at_dusk=bool(self.pager.page))
        pen.framed(country, self._map, 28, 5)
        open_stops = standing.open_stops
        for number, stop in enumerate(stops):
            is_won = standing.has_won(stop)
            road.draw_milestone(pen, self._map, number, is_open=stop in open_stops, is_won=is_won)
        won, feats = sum(map(standing.has_won, stops)), sum(len(standing.feats_at(stop)) for stop in stops)
        prize = "trophy" if standing.has_won(stops[-1]) else "medal-gold"
        tally = f"[{prize}] {won}/{len(stops)}  [feat] {feats}/{sum(len(stop.feats) for stop in stops)}"
        box = pen.rect(1280, 46, 284, 70)
        pen.write(tally, box, 34, GOLD, fixed=True, heavy=True, align="right", outline=OUTLINE)
        self._paint_stop(pen, stops[self._shown])

    def draw(self, pen: Pen) -> None:
        super().draw(pen)
        if self.standing.has_won(self._stops[-1]):
            pose, ahead, (x, y) = Pose.VICTORY, 90, road.MILESTONES[-1]
        elif self._furthest in self._stops:
            pose, ahead, (x, y) = Pose.RUN, -92, road.MILESTONES[self._stops.index(self._furthest)]
        else:
            return
        own = first_person(self.app.settings.lineup)
        sprite = runner_sprite(own.runner, pose, self.seconds, pen.px(136), hat=own.hat)
        pen.blit(sprite, pen.part(self._map, x + ahead - 68, y - 84, 0, 0))

    def _paint_stop(self, pen: Pen, stop: TourStop) -> None:
        board = pen.board(pen.rect(60, 768, 1356, 232))
        title = f"{_(stop.name)} · {route(self._setups[stop.id])}"
        pen.write(title, pen.part(board, 28, 10, 1030, 58), 38, GOLD, floor=18, heavy=True)
        about = twist_words(stop.twist) if stop.twist else f"[cards] {_(stop.about_the_cards)}"
        pen.write(about, pen.part(board, 28, 66, 1030, 48), 28, floor=18)
        pen.write(medal_words(stop, self.standing), pen.part(board, 28, 114, 1030, 48), 28, floor=18)
        earned = self.standing.feats_at(stop)
        cells = pen.grid(pen.part(board, 28, 162, 1030, 56), len(stop.feats), 1, 10)
        for cell, feat in zip(cells, stop.feats, strict=True):
            pen.write(feat_words(feat, feat in earned), cell, 28, floor=18)
        self._paint_host(pen, pen.part(board, 1070, 14, 270, 204), stop)

    def _paint_host(self, pen: Pen, area: Rect, stop: TourStop) -> None:
        host = _host_of(stop)
        draw_rival(pen, (area.centerx, area.top + pen.px(58)), 112, host)
        name, title = pen.grid(pen.part(area, 0, 120, 270, 84), 1, 2)
        pen.label(host.name_and_level(0), name, 28, floor=16)
        pen.write(_(stop.headliner.title), title, 26, MUTED, floor=16, align="centre")
