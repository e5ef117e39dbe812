"""Renaming, merging and deleting a person, each after a question."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.i18n import _
from game.modes.words import person_name, tally_words
from game.play.seats.entrant import Entrant
from game.play.seats.regulars import as_regulars
from game.records.progress.finishes import Person
from game.records.progress.people import by_person
from game.ui.app import App
from game.ui.drawing.palette import GOLD, WELL
from game.ui.drawing.pen import Pen
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.naming import NamingScene
from game.ui.widgets.widget import Button, Widget

_MOST_ROWS = 6


def in_the_lobby(app: App, person: Person) -> list[Entrant]:
    """Their seats in the last line-up."""
    seated = enumerate(app.settings.lineup)
    return [each for seat, each in seated if each.is_human and Person.of(each.name, seat) == person]


class Editor:
    """`on_change` gets who the person now is, or None."""

    def __init__(self, app: App, person: Person, on_change: Callable[[Person | None], object]) -> None:
        self._app, self._person, self._on_change = app, person, on_change
        self._people = by_person(app.progress.sync())
        self._name = person_name(person)
        self.others = [other for other in self._people if other.name and other != person]
        """Those whom this one can be merged into."""

    def rename(self) -> None:
        def ask(name: str) -> None:
            if name != self._person.name:
                self._ask_about(Person(name))

        title = _("A new name for {name}").format(name=self._name)
        self._app.push(NamingScene(self._app, title, ask, self._person.name))

    def merge(self) -> None:
        title = _("Who is {name} really?").format(name=self._name)
        self._app.push(ChoosingScene(self._app, title, self.others, self._ask_about))

    def delete(self) -> None:
        title = _("Delete {name} for good?").format(name=self._name)
        lost = _("Their results go, with their records, medals and feats. Saved races stay.")
        self._ask(title, f"{tally_words(self._people[self._person])}\n{lost}", _("Delete"), None)

    def _ask_about(self, new: Person) -> None:
        names = {"name": self._name, "other": person_name(new)}
        if new in self.others:
            title = _("Merge {name} into {other}?").format(**names)
            how = _("All their results will be under the name {other}. They cannot be parted again.")
            self._ask(title, how.format(**names), _("Merge"), new)
        else:
            title = _("Rename {name} to {other}?").format(**names)
            self._ask(title, _("All their results go with them."), _("Rename"), new)

    def _ask(self, title: str, message: str, yes: str, new: Person | None) -> None:
        answers = [(_("Cancel"), None), (yes, partial(self._become, new))]
        self._app.push(Dialog(self._app, title, message, answers))

    def _become(self, new: Person | None) -> None:
        app = self._app
        if new:
            app.progress.rename(self._person, new.name)
        else:
            app.progress.delete(self._person)
        # Else the next race would bring the old name back.
        name = new.name if new else ""
        own = in_the_lobby(app, self._person) + in_the_lobby(app, new or self._person)
        app.settings.lineup = [
            replace(each, name=name) if each in own else each for each in app.settings.lineup
        ]
        # Of two who are merged, the one who sat down later keeps their runner, hat and head start.
        app.settings.regulars = as_regulars(
            replace(each, name=name) if Person(each.name) in (self._person, new) else each
            for each in app.settings.regulars
        )
        app.session.seats.regulars.passing.clear()
        app.apply_settings()
        self._on_change(new)


class ChoosingScene(MenuScene):
    """A question that is answered with one of these people."""

    overlay = True

    def __init__(
        self, app: App, title: str, people: Sequence[Person], on_answer: Callable[[Person], object]
    ) -> None:
        super().__init__(app)
        self._title, self._people, self._on_answer = title, people, on_answer

    def build(self) -> list[Widget]:
        rows = min(_MOST_ROWS, -(-len(self._people) // 2))
        height = 240 + 94 * rows + 86 * (len(self._people) > 2 * _MOST_ROWS)
        self._board = self.metrics.rect(510, 545 - height / 2, 900, height)
        part = partial(self.metrics.part, self._board)
        cells = self.metrics.grid(part(50, 120, 800, 94 * rows - 14), 2, rows, 14)
        cancel = Button(part(290, height - 106, 320, 76), _("Cancel"), self.back, colour=WELL, size=30)
        return [*self.pager.widgets(self._people, cells, self._button, part(170, 692, 560, 70)), cancel]

    def _button(self, cell: Rect, person: Person) -> Widget:
        return Button(cell, person_name(person), partial(self._answer, person), size=30)

    def _answer(self, person: Person) -> None:
        self.app.pop()
        self._on_answer(person)

    def paint(self, pen: Pen) -> None:
        pen.raised_board(self._board)
        pen.label(self._title, pen.part(self._board, 30, 16, 840, 90), 44, GOLD, floor=24)
