"""A race made to order: any course, any number of laps, and any card for each colour."""

import random
from collections.abc import Callable

from game.courses import LoadedCourse
from game.courses.library import SHIPPED, find_course, players_courses
from game.courses.setups import MOST_LAPS
from game.i18n import N_, _
from game.modes.custom.choice import RaceChoice
from game.rules import Card, Course
from game.rules.cards import FAMILIES
from game.ui.app import App
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.widgets.card import CardTile, card_tiles, draw_card
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.previews import course_name, draw_courses, laps_words
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import Button, Widget


class CustomRaceScene(MenuScene):
    heading = N_("Custom race")

    def __init__(self, app: App, start: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        super().__init__(app)
        self._on_choose = on_choose
        self.chance = random.Random()
        setup = start.build_or_first()
        own = {
            str(found.path): found.course for found in players_courses() if isinstance(found, LoadedCourse)
        }
        self._courses: dict[str, Course] = {**{name: find_course(name).course for name in SHIPPED}, **own}
        known = (name for name, course in self._courses.items() if course == setup.legs[0])
        self.course = next(known, start.map_name or SHIPPED[0])
        self._courses.setdefault(self.course, setup.legs[0])
        self.laps = min(MOST_LAPS, setup.legs.count(setup.legs[0]))
        self.cards = dict(setup.card_of)
        self._shown = setup.cards[0]

    def build(self) -> list[Widget]:
        rect = self.metrics.rect
        courses = {name: course_name(course) for name, course in self._courses.items()}
        laps = {count: laps_words(count) for count in range(1, MOST_LAPS + 1)}
        chosen = self.cards.values()
        return [
            Chooser(rect(80, 520, 420, 110), "", courses, self.course, self._set_course),
            Chooser(rect(80, 644, 420, 76), "", laps, self.laps, self._set_laps),
            Button(rect(80, 780, 420, 86), _("Shuffle the cards"), self._shuffle, icon="shuffle", size=30),
            Button(rect(80, 880, 420, 100), _("Done"), self._finish, colour=GOLD, icon="check"),
            *card_tiles(rect(544, 146, 852, 850), self.metrics, chosen, self._pick),
        ]

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Choose")), (Command.PASS, _("Done")), (Command.BACK, _("Back"))]

    def handle(self, intent: Intent) -> None:
        if intent.command is Command.PASS:
            self._finish()
        else:
            super().handle(intent)

    def paint(self, pen: Pen) -> None:
        pen.board(pen.rect(60, 140, 460, 860))
        pen.write(_("[map] Course"), pen.rect(84, 150, 412, 62), 36, GOLD, heavy=True)
        draw_courses(pen, pen.rect(80, 216, 420, 290), [self._courses[self.course]])
        if isinstance(self.focus.current, CardTile):
            self._shown = self.focus.current.card
        draw_card(pen, pen.rect(1420, 146, 440, 850), self._shown)

    def _set_course(self, course: str) -> None:
        self.course = course

    def _set_laps(self, laps: int) -> None:
        self.laps = laps

    def _pick(self, card: Card) -> None:
        self.cards[card.die] = card
        self.layout()

    def _shuffle(self) -> None:
        self.cards = {family[0].die: self.chance.choice(family) for family in FAMILIES}
        self._shown = self.cards[self._shown.die]
        self.layout()

    def _finish(self) -> None:
        cards = tuple(card.id for card in self.cards.values())
        self._on_choose(RaceChoice(course=self.course, laps=self.laps, cards=cards))
