"""A race made to order: any course, any number of laps, and any card for each colour."""

import random
from collections.abc import Callable
from dataclasses import replace

from pygame import Rect

from game.courses import LoadedCourse
from game.courses.library import SHIPPED, find_course, players_courses
from game.courses.setups import MOST_LAPS
from game.i18n import N_, _
from game.modes.custom.choice import RaceChoice, unbanned
from game.play.words.cards import card_name
from game.rules import COLOURS, Course, Die
from game.ui.app import App
from game.ui.drawing.palette import GOLD, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.scenes.lobby.card_picker import CardPickerScene, CardSlip, in_race
from game.ui.scenes.lobby.choosing import under_bans
from game.ui.scenes.lobby.house_rules import HouseRulesScene
from game.ui.widgets.card import draw_card
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.previews import (
    course_name,
    courses_of,
    draw_courses,
    draw_placeholder,
    laps_words,
    route,
)
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import Button, Widget

_Course = str | Course | None


class CustomRaceScene(MenuScene):
    """Back keeps any changes, as Done does, so that one press too many loses nothing."""

    heading = N_("Custom race")

    def __init__(
        self, app: App, start: RaceChoice, on_choose: Callable[[RaceChoice], None], *, at_cards: bool = False
    ) -> None:
        super().__init__(app)
        self._on_choose, self._at_cards = on_choose, at_cards
        self.chance = random.Random()
        self.choice = self._start = start = start.or_first()
        setup = start.build()
        legs, own = courses_of(setup), (each for each in players_courses() if isinstance(each, LoadedCourse))
        self._courses: dict[_Course, list[Course]] = {name: [find_course(name).course] for name in SHIPPED}
        self._courses |= {str(each.path): [each.course] for each in own}
        legs = [] if start.is_random and not start.course else legs
        self.course = next((key for key, each in self._courses.items() if each == legs), start.course)
        self._courses.setdefault(self.course, legs)
        self._route = route(setup) if legs else _("Any course")
        self.laps = min(MOST_LAPS, setup.legs.count(setup.legs[0]))
        self._shown = COLOURS[0]

    def focus_first(self) -> None:
        if self._at_cards:
            self.focus.move_to(self._slips[0])

    def build(self) -> list[Widget]:
        rect, self._cards = self.metrics.rect, in_race(self.app, self.choice)
        courses = {
            key: course_name(legs[0]) if len(legs) == 1 else self._route
            for key, legs in self._courses.items()
        }
        laps = {count: laps_words(count) for count in range(1, MOST_LAPS + 1)}
        self._slips = [
            *map(self._slip, self.metrics.grid(rect(548, 146, 848, 850), 1, len(COLOURS), 8), COLOURS)
        ]
        return [
            Chooser(rect(80, 480, 420, 110), "", courses, self.course, self._set_course),
            Chooser(rect(80, 600, 420, 72), "", laps, self.laps, self._set_laps),
            Button(rect(80, 700, 420, 80), _("House rules"), self._edit_rules, icon="book", size=30),
            Button(rect(80, 790, 420, 80), _("Shuffle the cards"), self._shuffle, icon="shuffle", size=30),
            Button(rect(80, 880, 420, 100), _("Done"), self._finish, colour=GOLD, icon="check"),
            *self._slips,
        ]

    def _slip(self, rect: Rect, die: Die) -> Widget:
        def pick() -> None:
            self.app.push(CardPickerScene(self.app, self.choice, die, self._take))

        if card := self._cards.get(die):
            return CardSlip(rect, card_name(card), pick, card)
        return Button(rect, _("Any card"), pick, colour=WELL, icon=f"die-{die.id}")

    def hints(self) -> list[Hint]:
        is_on_a_card = self.focus.current in self._slips
        return [
            (Command.CONFIRM, _("Change or ban") if is_on_a_card else _("Choose")),
            (Command.PASS, _("Done")),
        ]

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.PASS:
            self._finish()
        else:
            super().handle(intent)

    def paint(self, pen: Pen) -> None:
        pen.board(pen.rect(60, 140, 460, 860))
        pen.write(_("[map] Course"), pen.rect(84, 150, 412, 62), 36, GOLD, heavy=True)
        draw_courses(pen, pen.rect(80, 216, 420, 252), self._courses[self.course])
        advice = _("Choose a card to change it, to ban it, or to make your own.")
        pen.write(advice, pen.rect(1420, 40, 440, 96), 24, MUTED, floor=18, align="right")
        if self.focus.current in self._slips:
            self._shown = COLOURS[self._slips.index(self.focus.current)]
        if card := self._cards.get(self._shown):
            draw_card(pen, pen.rect(1420, 146, 440, 850), card)
        else:
            draw_placeholder(pen, pen.rect(1420, 146, 440, 850), "shuffle")

    def _take(self, choice: RaceChoice) -> None:
        self.choice = choice

    def _set_course(self, course: _Course) -> None:
        self.course, self.choice = course, replace(self.choice, course=course, laps=self.laps)

    def _set_laps(self, laps: int) -> None:
        self.laps, self.choice = laps, replace(self.choice, laps=laps)

    def _edit_rules(self) -> None:
        self.app.push(HouseRulesScene(self.app, self.choice, self._take))

    def _shuffle(self) -> None:
        bans = under_bans(self.app, self.choice).bans
        cards = tuple(self.chance.choice(unbanned(die, bans)) for die in COLOURS)
        self.choice = replace(self.choice, cards=cards)
        self.layout()

    def back(self) -> None:
        if self.choice == self._start:
            super().back()
        else:
            self._finish()

    def _finish(self) -> None:
        self._on_choose(self.choice)
