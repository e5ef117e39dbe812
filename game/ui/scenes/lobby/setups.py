"""The list of races, with a preview of the one in focus."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.courses.setups import SETUP_IDS, setup_name
from game.i18n import N_, _
from game.ui import text
from game.ui.app import App
from game.ui.metrics import grid
from game.ui.palette import CREAM, GOLD, MINT, MUTED
from game.ui.scenes.lobby.custom_race import CustomRaceScene
from game.ui.scenes.lobby.own_courses import OwnCoursesScene
from game.ui.scenes.lobby.previews import courses_of, draw_courses, draw_placeholder, route
from game.ui.scenes.lobby.race_choice import RaceChoice
from game.ui.widgets.card import draw_card_summary
from game.ui.widgets.menu import MenuScene, draw_board
from game.ui.widgets.widget import Button, Widget

SURPRISE = N_("Any course, and any card of each colour. You find out as the race starts.")


class SetupsScene(MenuScene):
    heading = N_("Choose a race")

    def __init__(self, app: App, current: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        super().__init__(app)
        self._current, self._on_choose = current, on_choose
        self._choices = [RaceChoice(setup_id) for setup_id in SETUP_IDS]
        self._setups = [choice.build() for choice in self._choices]
        self.focus.index = self._choices.index(current) if current in self._choices else len(SETUP_IDS)
        self._shown = self.focus.index

    def build(self) -> list[Widget]:
        app, current, choose = self.app, self._current, self._on_choose
        *cells, custom, own = grid(
            self.metrics.rect(60, 140, 440, 860), 1, len(SETUP_IDS) + 2, self.metrics.px(7)
        )
        button = partial(Button, size=30)
        return [
            *(
                button(
                    cell,
                    setup_name(choice.setup_id),
                    partial(choose, choice),
                    colour=GOLD if choice == current else CREAM,
                    icon="check" if choice == current else "shuffle" if choice.is_surprise else "finish",
                )
                for cell, choice in zip(cells, self._choices, strict=True)
            ),
            button(
                custom,
                _("Custom race"),
                lambda: app.push(CustomRaceScene(app, current, choose)),
                colour=MINT,
                icon="gear",
            ),
            button(
                own,
                _("Your courses"),
                lambda: app.push(OwnCoursesScene(app, current, choose)),
                colour=MINT,
                icon="map",
            ),
        ]

    def paint(self, surface: Surface) -> None:
        metrics = self.metrics
        if self.focus.index < len(SETUP_IDS) + 2:
            self._shown = self.focus.index
        draw_board(surface, metrics, metrics.rect(530, 140, 1330, 860))
        text.write(
            surface,
            self.focus.widgets[self._shown].label,
            metrics.rect(560, 156, 740, 76),
            metrics.font_px(50),
            GOLD,
            heavy=True,
        )
        if self._shown == len(SETUP_IDS):
            self._paint_notice(surface, "gear", _("Pick any course, the laps, and a card for each colour."))
        elif self._shown > len(SETUP_IDS):
            self._paint_notice(surface, "map", _("Race on a map that you made in Tiled."))
        elif self._choices[self._shown].is_surprise:
            self._paint_notice(surface, "shuffle", _(SURPRISE))
        else:
            setup = self._setups[self._shown]
            text.write(
                surface,
                route(setup),
                metrics.rect(560, 230, 730, 84),
                metrics.font_px(32),
                MUTED,
                floor=metrics.px(22),
                valign="top",
            )
            courses = courses_of(setup)
            for cell, course in zip(
                grid(metrics.rect(560, 318, 730, 652), 1, len(courses), metrics.px(10)), courses, strict=True
            ):
                draw_courses(surface, metrics, cell, [course])
            slips = grid(metrics.rect(1310, 156, 530, 828), 1, len(setup.cards), metrics.px(4))
            for slip, card in zip(slips, setup.cards, strict=True):
                draw_card_summary(surface, metrics, slip, card)

    def _paint_notice(self, surface: Surface, icon: str, words: str) -> None:
        metrics = self.metrics
        draw_placeholder(surface, metrics, metrics.rect(1015, 330, 360, 360), icon)
        text.write(surface, words, metrics.rect(745, 720, 900, 180), metrics.font_px(36), align="centre")
