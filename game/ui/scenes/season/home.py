"""The Season's home: the one under way, the week's, the history and the collection."""

from datetime import date
from functools import partial

from pygame import Rect

from game.i18n import N_, _
from game.modes.daily import tries
from game.modes.season.career import Career, advance, begin, give_up
from game.modes.season.planning import weekly_season
from game.modes.season.run import Season
from game.modes.season.words import runner_words, season_name, state_words
from game.ui.app import App
from game.ui.art.brand import season_trophy
from game.ui.art.runners import Pose
from game.ui.drawing.palette import GOLD, MINT, MUTED, OUTLINE, WELL
from game.ui.drawing.pen import Pen
from game.ui.scenes.season.archive import CollectionScene, HistoryScene
from game.ui.scenes.season.base import SeasonMenu
from game.ui.scenes.season.chips import lives_marks
from game.ui.scenes.season.end import EndScene, copy_result
from game.ui.scenes.season.kit import KitScene
from game.ui.scenes.season.parts import draw_build_row, draw_road
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.widget import Button, Entry, Widget, buttons

_OWN, _WEEKLY = (60, 370, 1060, 520), (1140, 370, 720, 520)
_STEPS = (
    ("map", N_("Pick a race"), N_("A tougher one pays more. A poor place costs a life.")),
    ("gain-die", N_("Keep a die"), N_("You start every later race with it.")),
    ("perk", N_("Buy perks"), N_("Each bends a rule your way. Find those that work together.")),
    ("trophy", N_("Win the final"), N_("A duel. If you lose, it costs one life, and you can race it again.")),
)


class HomeScene(SeasonMenu):
    heading = N_("The Season")

    def __init__(self, app: App, career: Career) -> None:
        super().__init__(app)
        self.career = career

    @property
    def today(self) -> date:
        return tries.today()

    def build(self) -> list[Widget]:
        app, career, metrics = self.app, self.career, self.metrics
        self._weekly = career.weekly(self.today)
        self._on_offer = self._weekly or weekly_season(self.today)
        widgets: list[Widget] = []
        for area, entries in ((_OWN, self._own_entries()), (_WEEKLY, self._weekly_entries())):
            row = metrics.part(metrics.rect(*area), 28, 400, area[2] - 56, 96)
            for button in buttons(metrics.grid(row, len(entries), 1, 16), entries):
                button.centred = True
                widgets.append(button)
        history, collection = metrics.grid(metrics.rect(460, 912, 1000, 84), 2, 1, 20)
        more = partial(Button, colour=MINT, centred=True)
        return [
            *widgets,
            more(history, _("History"), lambda: app.push(HistoryScene(app, career)), icon="book"),
            more(collection, _("Collection"), lambda: app.push(CollectionScene(app, career)), icon="perk"),
        ]

    def _own_entries(self) -> list[Entry]:
        if season := self.career.under_way:
            return [
                *self._ways_on(season),
                (_("New Season"), "season", partial(self._ask, season, anew=True)),
            ]
        return [(_("New Season"), "season", lambda: self.app.push(KitScene(self.app, self.career)))]

    def _weekly_entries(self) -> list[Entry]:
        app, season = self.app, self._weekly
        if season is None:
            return [(_("Play this week’s"), "calendar", self._ask_to_begin_weekly)]
        if not season.is_over:
            return self._ways_on(season)
        return [
            (_("Copy the result"), "", partial(copy_result, app, season)),
            (_("Details"), "", lambda: app.push(EndScene(app, season, self.career))),
        ]

    def _ways_on(self, season: Season) -> list[Entry]:
        return [
            (_("Continue"), "play", partial(self.app.flow.go_on_with, season)),
            (_("Give up"), "cross", partial(self._ask, season, anew=False)),
        ]

    def _ask(self, season: Season, *, anew: bool) -> None:
        words = _("It ends for good, and goes into your history as given up.")
        if season.week:
            words += " " + _("There is no second try at a weekly Season.")
        give = _("Give up and begin anew") if anew else _("Give up")
        answers: list[Answer] = [(_("Cancel"), None), (give, partial(self._give_up, season, anew))]
        self.app.push(Dialog(self.app, _("Give up the Season under way?"), words, answers))

    def _give_up(self, season: Season, anew: bool) -> None:
        app = self.app
        if app.flow.with_seasons(partial(advance, season, give_up)):
            app.flow.leave_season()
            if anew and isinstance(home := app.scene, HomeScene) and not home.career.under_way:
                app.push(KitScene(app, home.career))

    def _ask_to_begin_weekly(self) -> None:
        def start() -> None:
            if season := self.app.flow.with_seasons(partial(begin, self._on_offer)):
                self.app.flow.go_on_with(season)

        words = _("You have one try. You can leave it and come back whenever you like.")
        answers: list[Answer] = [(_("Start"), start), (_("Not now"), None)]
        self.app.push(Dialog(self.app, season_name(self._on_offer), words, answers))

    def paint(self, pen: Pen) -> None:
        cells = pen.grid(pen.rect(60, 150, 1800, 190), len(_STEPS), 1, 40)
        for cell, (mark, title, words) in zip(cells, _STEPS, strict=True):
            pen.icon(mark, 110, pen.part(cell, 0, 10, 110, 150).center)
            pen.write(
                _(title), pen.part(cell, 122, 6, 298, 56), 36, GOLD, floor=18, heavy=True, outline=OUTLINE
            )
            pen.write(
                _(words), pen.part(cell, 122, 62, 290, 128), 26, floor=18, valign="top", outline=OUTLINE
            )
        self._paint_own(pen, pen.raised_board(pen.rect(*_OWN)))
        self._paint_weekly(pen, pen.raised_board(pen.rect(*_WEEKLY)))

    def _paint_own(self, pen: Pen, board: Rect) -> None:
        if season := self.career.under_way:
            pen.write(state_words(season), pen.part(board, 32, 16, 620, 70), 48, GOLD, floor=20, heavy=True)
            pen.write(runner_words(season), pen.part(board, 32, 84, 620, 44), 30, MUTED, floor=18)
            _draw_holdings(pen, pen.part(board, 660, 16, 368, 70), season)
            draw_road(
                pen, pen.part(board, 28, 190, 1004, 72), season, self.sprite(season.runner, Pose.RUN, 130)
            )
            draw_build_row(pen, pen.part(board, 32, 292, 996, 84), season)
            return
        pen.blit(season_trophy(pen.px(340)), pen.part(board, 30, 30, 0, 0))
        pen.write(
            _("Five races, one runner"), pen.part(board, 400, 40, 630, 80), 48, GOLD, floor=20, heavy=True
        )
        words = _(
            "A run for one player, of about 35 minutes, in which every choice lasts. "
            "It is saved as you go, so leave whenever you like."
        )
        pen.write(words, pen.part(board, 400, 128, 630, 240), 32, floor=20, valign="top")

    def _paint_weekly(self, pen: Pen, board: Rect) -> None:
        season = self._on_offer
        pen.write(
            f"[calendar] {season_name(season)}",
            pen.part(board, 28, 16, 664, 70),
            38,
            GOLD,
            floor=18,
            heavy=True,
        )
        pen.blit(self.sprite(season.runner, Pose.IDLE, 230), pen.part(board, 10, 70, 0, 0))
        pen.write(runner_words(season), pen.part(board, 250, 96, 442, 50), 32, floor=18, heavy=True)
        if self._weekly:
            pen.write(state_words(season), pen.part(board, 250, 150, 442, 60), 32, MUTED, floor=18)
            _draw_holdings(pen, pen.part(board, 250, 214, 330, 64), season)
        else:
            words = _("Everybody gets this runner and the same offers. One try, and a result to copy.")
            pen.write(words, pen.part(board, 250, 150, 442, 140), 28, MUTED, floor=18, valign="top")
        draw_build_row(pen, pen.part(board, 32, 300, 656, 76), season)


def _draw_holdings(pen: Pen, rect: Rect, season: Season) -> None:
    pen.pill(rect, WELL)
    words = f"{lives_marks(season)}  {season.purse}[prize]" + " [hint]" * season.is_hinted
    pen.label(words, pen.inset(rect, 12, 0), 36, floor=18, fixed=True)
