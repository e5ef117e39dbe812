"""What lasts from Season to Season: the history, and the collection of perks."""

from dataclasses import dataclass
from functools import lru_cache, partial

from pygame import BLEND_RGB_ADD, BLEND_RGB_MULT, Rect, Surface

from game.i18n import N_, _
from game.modes.season.career import Career
from game.modes.season.perks import WARES, Ware
from game.modes.season.run import Season, Stage
from game.modes.season.words import FAMILY_NAMES, places_words, runner_words, season_name, state_words
from game.play.words.perks import perk_name, perk_text
from game.ui.app import App
from game.ui.art.perks import perk_picture
from game.ui.art.runners import runner_portrait
from game.ui.drawing.palette import CREAM, GOLD, MUTED, NIGHT, OUTLINE, WELL
from game.ui.drawing.pen import Pen
from game.ui.scenes.season.base import SeasonMenu
from game.ui.scenes.season.end import EndScene
from game.ui.scenes.season.parts import draw_build_row
from game.ui.widgets.boards import draw_empty
from game.ui.widgets.widget import Button, Widget

_ROWS = 6
_COLUMNS, _SHELVES = 13, 4


class _Archive(SeasonMenu):
    def __init__(self, app: App, career: Career) -> None:
        super().__init__(app)
        self.career = career

    @property
    def still(self) -> bool:
        return True


@dataclass(eq=False)
class SeasonRow(Button):
    season: Season

    def draw(self, pen: Pen, focused: bool) -> None:
        season, part = self.season, partial(pen.part, self.rect)
        is_won = season.stage is Stage.WON
        pen.board(self.rect, border=GOLD if is_won else WELL)
        pen.centred(runner_portrait(season.runner, pen.px(96)), part(14, 10, 96, 96).center)
        pen.write(self.label, part(124, 10, 440, 52), 34, floor=18, heavy=True)
        day = f" · {season.began.astimezone():%Y-%m-%d}" if season.began else ""
        pen.write(season_name(season) + day, part(124, 62, 440, 44), 24, MUTED, floor=18)
        end = "[trophy] " * is_won + state_words(season)
        pen.write(end, part(570, 10, 360, 52), 32, GOLD if is_won else CREAM, floor=18, heavy=True)
        pen.write(places_words(season), part(570, 62, 360, 44), 24, MUTED, floor=18)
        draw_build_row(pen, part(940, 22, 670, 72), season)
        if season.is_hinted:
            pen.label(f"[hint]\n{_('Hinted')}", part(1610, 10, 176, 96), 24, MUTED, floor=18)


class HistoryScene(_Archive):
    heading = N_("History")

    def build(self) -> list[Widget]:
        rect = self.metrics.rect
        cells = self.metrics.grid(rect(60, 140, 1800, 760), 1, _ROWS, 12)
        return self.pager.widgets(self.career.history, cells, self._row, rect(680, 920, 560, 74))

    def _row(self, rect: Rect, season: Season) -> Widget:
        return SeasonRow(
            rect, runner_words(season), lambda: self.app.push(EndScene(self.app, season, self.career)), season
        )

    def paint(self, pen: Pen) -> None:
        if not self.career.history:
            draw_empty(pen, "season", _("No Season has ended yet.\nEach is kept here, with its build."))


@lru_cache(maxsize=_COLUMNS * _SHELVES + 1)
def _silhouette(perk_id: str, size: int) -> Surface:
    """The badge in shadow, so that its shape can be guessed at."""
    picture = perk_picture(perk_id, size).copy()
    picture.fill((26, 26, 30), special_flags=BLEND_RGB_MULT)
    picture.fill(NIGHT, special_flags=BLEND_RGB_ADD)
    return picture


@dataclass(eq=False)
class Exhibit(Button):
    ware: Ware
    is_met: bool
    has_won: bool

    def picture(self, size: int) -> Surface:
        return (perk_picture if self.is_met else _silhouette)(self.ware.perk.id, size)

    def draw(self, pen: Pen, focused: bool) -> None:
        pen.centred(self.picture(self.rect.width - pen.px(8)), self.rect.center)
        if self.has_won:
            pen.icon("trophy", 46, pen.inset(self.rect, 20).bottomright)


class CollectionScene(_Archive):
    heading = N_("Collection")
    _shown: Exhibit

    def build(self) -> list[Widget]:
        rect, met, won = self.metrics.rect, self.career.perks_met, self.career.perks_won_with
        words = _("[perk] Met: {met} of {all}    [trophy] Won with: {won}")
        self._tally = words.format(met=len(met), won=len(won), all=len(WARES))

        def exhibit(cell: Rect, ware: Ware) -> Widget:
            name = perk_name(ware.perk) if ware.perk.id in met else _("A perk yet to be met")
            return Exhibit(cell, name, None, ware, ware.perk.id in met, ware.perk.id in won)

        cells = self.metrics.grid(rect(84, 220, 1752, 540), _COLUMNS, _SHELVES, 12)
        widgets = self.pager.widgets(list(WARES.values()), cells, exhibit, rect(1460, 46, 400, 70))
        assert isinstance(widgets[0], Exhibit)
        self._shown = widgets[0]
        return widgets

    def paint(self, pen: Pen) -> None:
        board = pen.board(pen.rect(60, 140, 1800, 640), WELL, OUTLINE)
        pen.label(self._tally, pen.part(board, 24, 12, 1752, 60), 32, floor=18)
        if isinstance(self.focus.current, Exhibit):
            self._shown = self.focus.current
        shown, board = self._shown, pen.board(pen.rect(260, 796, 1400, 204))
        ware = shown.ware
        pen.blit(shown.picture(pen.px(170)), pen.part(board, 18, 17, 0, 0))
        pen.write(shown.label, pen.part(board, 210, 12, 640, 60), 42, GOLD, floor=18, heavy=True)
        facts = _(FAMILY_NAMES[ware.family]) + f" · {ware.price}[prize]" * shown.is_met
        facts += f" · [trophy] {_('Won with')}" * shown.has_won
        pen.write(facts, pen.part(board, 850, 12, 524, 60), 26, MUTED, floor=18, align="right")
        words = (
            perk_text(ware.perk) if shown.is_met else _("It joins the collection once a shop has offered it.")
        )
        pen.write(words, pen.part(board, 210, 76, 1164, 116), 32, floor=18, valign="top")
