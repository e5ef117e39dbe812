"""Surprise me: a generated course, to race on or to keep."""

import secrets
from collections.abc import Callable
from pathlib import Path

from game import i18n
from game.courses import CourseError
from game.courses.generator import LANDSCAPES, LENGTHS, SEEDS, USUAL_LENGTH, Recipe, generate, keep
from game.courses.starter import make_course
from game.i18n import N_, _
from game.modes.custom.choice import RaceChoice
from game.ui.app import App
from game.ui.drawing.palette import GOLD, MINT, MUTED
from game.ui.drawing.pen import Pen
from game.ui.widgets.dialog import explain
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.naming import NamingScene
from game.ui.widgets.previews import LONGEST_NAME, course_name, draw_courses, length_words
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import Button, Widget

_LENGTHS = dict(zip(LENGTHS, (N_("Short lap"), N_("Medium lap"), N_("Long lap")), strict=True))
_PLACES = N_("Any landscape"), N_("Meadow"), N_("Canyon"), N_("Beach"), N_("Lagoon")
_LANDSCAPES = dict(zip((None, *LANDSCAPES), _PLACES, strict=True))


class SurpriseScene(MenuScene):
    """It opens on the lobby's course, if that is a surprise, so that one can keep it after a race."""

    heading = N_("Surprise me")

    def __init__(self, app: App, current: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        super().__init__(app)
        self._current, self._on_choose = current, on_choose
        self._length = current.recipe.length if current.recipe else USUAL_LENGTH
        self._landscape: str | None = None
        self._show(current.recipe or self._new_recipe())

    def build(self) -> list[Widget]:
        rect = self.metrics.rect
        lengths = {length: _(words) for length, words in _LENGTHS.items()}
        landscapes = {landscape: _(words) for landscape, words in _LANDSCAPES.items()}
        keep_words, on_keep = (_("Kept"), None) if self._kept else (_("Keep it"), self._ask_name)
        return [
            Button(
                rect(60, 140, 440, 110), _("Another one"), self._again, colour=MINT, icon="shuffle", size=34
            ),
            Chooser(rect(60, 280, 440, 90), "", lengths, self._length, self._set_length),
            Chooser(rect(60, 386, 440, 90), "", landscapes, self._landscape, self._set_landscape),
            Button(rect(60, 770, 440, 90), keep_words, on_keep, icon="map", size=30),
            Button(
                rect(60, 880, 440, 120), _("Race on it"), self._choose, colour=GOLD, icon="check", size=38
            ),
        ]

    def paint(self, pen: Pen) -> None:
        course = self._setup.legs[0]
        pen.board(pen.rect(530, 140, 1330, 860))
        pen.write(course_name(course), pen.rect(560, 152, 700, 76), 46, GOLD, floor=28, heavy=True)
        pen.write(length_words(self._setup), pen.rect(1270, 152, 560, 76), 28, floor=20, align="right")
        draw_courses(pen, pen.rect(560, 236, 1270, 734), [course])
        advice = _("Keep it to race on it another day, or to change it in Tiled.")
        pen.write(advice, pen.rect(70, 560, 420, 196), 26, MUTED, floor=20, align="centre", valign="bottom")

    def _new_recipe(self) -> Recipe:
        return Recipe.of(secrets.randbelow(SEEDS), self._length, self._landscape)

    def _show(self, recipe: Recipe) -> None:
        self.recipe, self._kept = recipe, False
        self._choice = self._current.on_course(recipe.id)
        self._setup = self._choice.build()

    def _again(self) -> None:
        self._show(self._new_recipe())
        self.layout()

    def _set_length(self, length: str) -> None:
        self._length = length
        self._again()

    def _set_landscape(self, landscape: str | None) -> None:
        self._landscape = landscape
        self._again()

    def _choose(self) -> None:
        self._on_choose(self._choice)

    @property
    def _own_name(self) -> str:
        return generate(self.recipe).course.name_in(i18n.language())

    def _ask_name(self) -> None:
        self.app.push(NamingScene(self.app, _("Name your course"), self._keep, self._own_name, LONGEST_NAME))

    def _keep(self, name: str) -> None:
        try:
            self._choice = self._current.on_course(make_course(name, self._write))
        except CourseError as error:
            explain(self.app, _("No course was made"), error)
            return
        self._setup, self._kept = self._choice.build(), True
        self.app.toast(_("“{name}” is now in Your courses.").format(name=course_name(self._setup.legs[0])))
        self.layout()
        self.focus.index += 1

    def _write(self, folder: Path, name: str) -> Path:
        file = folder / f"{folder.name}.tmx"
        keep(self.recipe, file, "" if name == self._own_name else name)  # Its own is in every language.
        return file
