"""The list of races, with a preview of the one in focus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from pygame import Rect

from game.courses.setups import RANDOM, SETUP_IDS, setup_name
from game.errors import InputError
from game.i18n import N_, _
from game.modes.custom.choice import RaceChoice
from game.play.plan import Mode, RacePlan
from game.play.seats.entrant import Entrant
from game.rules import Setup
from game.ui.app import App
from game.ui.drawing.palette import GOLD, MINT, MUTED
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.surprise import SurpriseScene
from game.ui.widgets.card import draw_card_summaries
from game.ui.widgets.menu import BackButton, MenuScene
from game.ui.widgets.previews import (
    RANDOM_RACE_WORDS,
    courses_of,
    draw_courses,
    draw_placeholder,
    length_words,
    route,
)
from game.ui.widgets.widget import Button, Widget

_NOTICES = (
    ("clover", N_("A new course, as long as you like. Race on it once, or keep it.")),
    ("gear", N_("Pick any course, the laps, and a card for each colour.")),
    ("map", N_("Race on a map that you made in Tiled.")),
)


class SetupsScene(MenuScene):
    heading = N_("Choose a race")

    def __init__(self, app: App, current: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        super().__init__(app)
        self._current, self._on_choose = current, on_choose
        self._choices = [RaceChoice(setup_id) for setup_id in SETUP_IDS]
        self._setups = [choice.build() for choice in self._choices]
        other = len(SETUP_IDS) + (current.recipe is None)
        self.focus.index = self._choices.index(current) if current in self._choices else other
        self._shown = self.focus.index

    def build(self) -> list[Widget]:
        metrics, flow, asked = self.metrics, self.app.flow, (self._current, self._on_choose)
        *cells, surprise, custom, own = metrics.grid(
            metrics.rect(60, 140, 440, 860), 1, len(SETUP_IDS) + 3, 6
        )
        more = partial(Button, colour=MINT, size=30)
        return [
            *map(self._button, cells, self._choices),
            more(
                surprise,
                _("Surprise me"),
                lambda: self.app.push(SurpriseScene(self.app, *asked)),
                icon="clover",
            ),
            more(custom, _("Custom race"), partial(flow.custom_race, *asked), icon="gear"),
            more(own, _("Your courses"), partial(flow.own_courses, *asked), icon="map"),
        ]

    def _button(self, rect: Rect, choice: RaceChoice) -> Widget:
        button = Button(rect, setup_name(choice.setup_id), partial(self._on_choose, choice), size=30)
        button.icon = "shuffle" if choice.is_random else "finish"
        if choice == self._current:
            button.icon = "check"
        return button

    def paint(self, pen: Pen) -> None:
        if not isinstance(self.focus.current, BackButton):
            self._shown = self.focus.index
        pen.board(pen.rect(530, 140, 1330, 860))
        title = self.focus.widgets[self._shown].label
        pen.write(title, pen.rect(560, 156, 620, 76), 50, GOLD, heavy=True)
        if self._shown >= len(SETUP_IDS):
            icon, words = _NOTICES[self._shown - len(SETUP_IDS)]
            self._paint_notice(pen, icon, _(words))
        elif self._choices[self._shown].is_random:
            self._paint_notice(pen, "shuffle", _(RANDOM_RACE_WORDS))
        else:
            self._paint_setup(pen, self._setups[self._shown])

    def _paint_setup(self, pen: Pen, setup: Setup) -> None:
        courses = courses_of(setup)
        pen.write(route(setup), pen.rect(560, 230, 620, 84), 32, MUTED, floor=22, valign="top")
        height = 440 if len(courses) == 1 else 590
        pictures = pen.grid(pen.rect(560, 318, 620, height), 1, len(courses), 10)
        facts = length_words(setup)
        pen.write(facts, pen.rect(560, 324 + height, 620, 64), 28, floor=20, align="centre")
        for picture, course in zip(pictures, courses, strict=True):
            draw_courses(pen, picture, [course])
        draw_card_summaries(pen, pen.rect(1200, 156, 640, 828), setup.cards, gap=4)

    def _paint_notice(self, pen: Pen, icon: str, words: str) -> None:
        draw_placeholder(pen, pen.rect(1015, 330, 360, 360), icon)
        pen.write(words, pen.rect(745, 720, 900, 180), 36, align="centre")


def next_race_scene(app: App, after: str, entrants: Sequence[Entrant], mode: Mode | None) -> SetupsScene:
    """The list for another race of the same table, with no lobby between."""

    def start(choice: RaceChoice) -> None:
        seed, seated = app.session.new_seed(), app.session.as_now(entrants)
        as_given = [replace(now, handicap=was.handicap) for now, was in zip(seated, entrants, strict=True)]
        try:
            app.flow.start(RacePlan(choice.build(seed), as_given, seed, mode))
        except InputError as error:
            app.warn(error)

    return SetupsScene(app, RaceChoice(dict(pairwise(SETUP_IDS)).get(after, RANDOM)), start)
