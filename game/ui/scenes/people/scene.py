"""Everyone who has raced here, with their wins against each other and against each rival."""

from functools import partial

from pygame import Rect

from game.cast import RIVALS, RUNNERS
from game.i18n import N_, _
from game.modes.words import person_name, tally_words
from game.play.seats.regulars import named
from game.records.progress.finishes import Person
from game.records.progress.people import Opponent, Score, by_person, head_to_head
from game.ui.app import App
from game.ui.drawing.palette import CREAM, GOLD, MINT, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.input.intents import DIRECTIONS, Command, Intent
from game.ui.scenes.people.editing import Editor, in_the_lobby
from game.ui.scenes.people.tiles import PersonButton, draw_face, draw_score
from game.ui.widgets.boards import draw_empty
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.pager import Pager
from game.ui.widgets.widget import Button, Widget

_ROWS = 6
_SCORES = 4, 4


class PeopleScene(MenuScene):
    heading = N_("People")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._score_pager = Pager(self.layout)
        self._read(None)

    def _read(self, person: Person | None) -> None:
        self._progress = self.app.progress.sync()
        self._people = by_person(self._progress)
        self.person = person if person in self._people else next(iter(self._people), None)
        self.pager.page = list(self._people).index(self.person) // _ROWS if self.person else 0

    def _edited(self, person: Person | None) -> None:
        self._read(person)
        self.layout()
        self._focus_on_the_chosen()

    def _focus_on_the_chosen(self) -> None:
        for widget in self.focus.widgets:
            if isinstance(widget, PersonButton) and widget.person == self.person:
                self.focus.move_to(widget)

    def _choose(self, person: Person) -> None:
        self.person, self._score_pager.page = person, 0
        self.layout()

    def _runner_of(self, opponent: Opponent) -> str:
        if not isinstance(opponent, Person):
            return ""
        seats = [*in_the_lobby(self.app, opponent), named(self.app.settings.regulars, opponent.name)]
        return next((each.runner for each in seats if each and each.runner in RUNNERS), "")

    def build(self) -> list[Widget]:
        if self.person is None:
            return []
        metrics, people = self.metrics, list(self._people)
        if self.person not in (page := people[self.pager.page * _ROWS :][:_ROWS]):
            self.person = page[0]
        rows = metrics.grid(metrics.rect(60, 140, 480, 720), 1, _ROWS, 14)
        listed = self.pager.widgets(people, rows, self._row, metrics.rect(60, 904, 480, 76))
        return [*listed, *self._tools(self.person), *self._score_pages(self.person)]

    def _row(self, rect: Rect, person: Person) -> Widget:
        about = person, self._runner_of(person), self._people[person]
        colour = CREAM if person == self.person else WELL
        return PersonButton(rect, person_name(person), partial(self._choose, person), *about, colour=colour)

    def _tools(self, person: Person) -> list[Widget]:
        editor = Editor(self.app, person, self._edited)
        records, rename, merge, delete = self.metrics.grid(self.metrics.rect(596, 900, 1238, 80), 4, 1, 20)
        tool = partial(Button, size=30)
        return [
            tool(records, _("Records"), partial(self.app.flow.records, person), colour=MINT),
            tool(rename, _("Rename"), editor.rename),
            tool(merge, _("Merge"), editor.merge if editor.others else None),
            tool(delete, _("Delete"), editor.delete),
        ]

    def _score_pages(self, person: Person) -> list[Widget]:
        """People, then every rival whether met or not, then other bots."""
        met = head_to_head(self._progress, person)
        people = [opponent for opponent in met if isinstance(opponent, Person)]
        scores = [(each, met.get(each, Score())) for each in dict.fromkeys([*people, *RIVALS, *met])]
        pager, each_page = self._score_pager, _SCORES[0] * _SCORES[1]
        pager.pages = -(-len(scores) // each_page)
        pager.page = min(pager.page, pager.pages - 1)
        self._scores = scores[pager.page * each_page :][:each_page]
        return [pager.chooser(self.metrics.rect(1414, 186, 420, 70))] if pager.pages > 1 else []

    def handle(self, intent: Intent) -> None:
        """Keys choose as they move along the list. The mouse must click, or it would choose in passing."""
        was_in_the_list = isinstance(self.focus.current, PersonButton)
        super().handle(intent)
        if intent.command in DIRECTIONS and isinstance(row := self.focus.current, PersonButton):
            if intent.command is Command.LEFT and not was_in_the_list:
                self._focus_on_the_chosen()
            elif row.person != self.person:
                self._choose(row.person)

    def paint(self, pen: Pen) -> None:
        if self.person is None:
            words = _(
                "Nobody has finished a race yet.\n"
                "Take a name in the lobby, and your results are kept under it."
            )
            draw_empty(pen, "person", words)
            return
        board = pen.board(pen.rect(570, 140, 1290, 860))
        draw_face(pen, pen.part(board, 26, 20, 124, 124), self._runner_of(self.person))
        pen.write(person_name(self.person), pen.part(board, 170, 16, 660, 76), 56, GOLD, floor=20, heavy=True)
        pen.write(tally_words(self._people[self.person]), pen.part(board, 170, 90, 660, 52), 32, floor=20)
        key = _("Against each: races finished ahead : behind")
        pen.write(key, pen.part(board, 26, 152, 1238, 44), 26, MUTED, floor=20)
        cells = pen.grid(pen.part(board, 26, 202, 1238, 540), *_SCORES, 10)
        for cell, (opponent, score) in zip(cells, self._scores, strict=False):
            draw_score(pen, cell, opponent, self._runner_of(opponent), score)
