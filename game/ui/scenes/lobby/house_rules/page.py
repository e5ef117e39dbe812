"""What the pages of the house rules share: a row for each rule, with the box's value beside it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from pygame import Rect

from game.i18n import _
from game.modes.custom.choice import RaceChoice
from game.rules import Numbers
from game.ui.app import App
from game.ui.drawing.palette import CREAM, GOLD, MUTED, NIGHT, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.values import Chooser, Row
from game.ui.widgets.widget import ACTIVATE, RADIUS, Button, Widget

RESET = Command.EXPLAIN
BOX = Numbers()


@dataclass(eq=False)
class RuleRow(Row):
    """A rule with its value, and at the right the box's, which a click or `RESET` brings back."""

    about: str
    boxed_words: str
    reset: Callable[[], object] | None
    """None while the rule is as in the box."""

    def _column(self, start: float, share: float) -> Rect:
        return self.rect.move_to(left=self.rect.left + self.rect.width * start, width=self.rect.width * share)

    @property
    def control(self) -> Rect:
        return self._column(0.42, 0.36)

    @property
    def _box(self) -> Rect:
        return self._column(0.79, 0.205).inflate(0, -self.rect.height // 6)

    def react(self, intent: Intent) -> bool:
        is_on_box = intent.position is not None and intent.position[0] >= self._box.left
        if intent.command is not RESET and not (is_on_box and intent.command is Command.CLICK):
            return self.edit(intent)
        if self.reset:
            self.reset()
        return self.reset is not None

    def edit(self, intent: Intent) -> bool:
        return False

    def draw(self, pen: Pen, focused: bool) -> None:
        Row.draw(self, pen, focused)
        if self.reset:
            pen.panel(self.control.inflate(0, -self.rect.height // 6), NIGHT, RADIUS - 4, GOLD, 3)
            face = pen.button(self._box, CREAM, RADIUS - 4, 5)
            pen.label(f"[undo] {self.boxed_words}", pen.inset(face, 4, 0), 24, OUTLINE, floor=18)
        else:
            pen.write(self.boxed_words, self._box, 24, MUTED, floor=18, align="centre")

    def write_value(self, pen: Pen, value: str, rect: Rect, size: int = 30) -> None:
        pen.label(value, rect, size, GOLD if self.reset else CREAM, floor=18)


@dataclass(eq=False)
class NumberRow(RuleRow):
    chooser: Chooser[int]

    def edit(self, intent: Intent) -> bool:
        is_on_label = intent.position is not None and intent.position[0] < self.control.left
        return not is_on_label and self.chooser.react(intent)

    def draw(self, pen: Pen, focused: bool) -> None:
        super().draw(pen, focused)
        self.chooser.draw_arrows(pen, focused)
        self.write_value(pen, self.chooser.options[self.chooser.value], pen.inset(self.control, 42, 0))


@dataclass(eq=False)
class PageRow(RuleRow):
    """A rule that has a page of its own."""

    words: str
    open_page: Callable[[], object]

    takes_sideways = False

    def edit(self, intent: Intent) -> bool:
        if intent.command in ACTIVATE:
            self.open_page()
        return intent.command in ACTIVATE

    def draw(self, pen: Pen, focused: bool) -> None:
        super().draw(pen, focused)
        pen.icon("gear", 32, pen.inset(self.control, 25, 0).midright)
        self.write_value(pen, self.words, pen.inset(self.control, 42, 0))


def number_row(
    rect: Rect,
    label: str,
    about: str,
    values: tuple[int, int],
    options: Mapping[int, str],
    on_change: Callable[[int], object],
    boxed_words: str | None = None,
) -> NumberRow:
    """`values` are the rule's own and the box's."""
    value, boxed = values
    reset = None if value == boxed else lambda: on_change(boxed)
    chooser = Chooser(rect, "", options, value, on_change)
    row = NumberRow(rect, label, about, boxed_words or options[boxed], reset, chooser)
    chooser.rect = row.control
    return row


def counted(values: Iterable[int], mark: str) -> dict[int, str]:
    return {value: f"{value}{mark}" for value in values}


class RulesPage(MenuScene):
    """Rows at the left, and at the right what the one in focus means. `on_change` hears of each change."""

    about = ""
    """What the page is for, marked with `N_`."""

    def __init__(self, app: App, choice: RaceChoice, on_change: Callable[[RaceChoice], object]) -> None:
        super().__init__(app)
        self.choice, self._on_change = choice, on_change
        self._explained: RuleRow | None = None

    def rows(self) -> list[Widget]:
        raise NotImplementedError

    def as_boxed(self) -> RaceChoice:
        """The choice with the box's value for all that this page holds."""
        raise NotImplementedError

    def summary(self) -> str:
        """What stands beneath the explanation."""
        return ""

    def cells(self, count: int) -> list[Rect]:
        return self.metrics.grid(self.metrics.rect(80, 196, 1180, min(788, 100 * count)), 1, count, 6)

    def change(self, choice: RaceChoice) -> None:
        self.choice = choice
        self._on_change(choice)
        self.layout()

    def set_numbers(self, numbers: Numbers) -> None:
        self.change(replace(self.choice, numbers=numbers))

    def build(self) -> list[Widget]:
        rect, boxed = self.metrics.rect, self.as_boxed()
        reset = None if boxed == self.choice else lambda: self.change(boxed)
        return [
            *self.rows(),
            Button(rect(1304, 900, 556, 100), _("Done"), self.back, colour=GOLD, icon="check", centred=True),
            Button(rect(1304, 812, 556, 76), _("Reset all"), reset, size=30, icon="undo", centred=True),
        ]

    def hints(self) -> list[Hint]:
        row = self.focus.current
        reset = [(RESET, _("As in the box"))] if isinstance(row, RuleRow) and row.reset else []
        return [(Command.CONFIRM, _("Change")), *reset, (Command.PASS, _("Done"))]

    def handle(self, intent: Intent) -> None:
        super().handle(replace(intent, command=Command.BACK) if intent.command is Command.PASS else intent)

    def paint(self, pen: Pen) -> None:
        pen.board(pen.rect(60, 140, 1220, 860))
        rows = [widget for widget in self.focus.widgets if isinstance(widget, RuleRow)]
        for words, left, width in ((_("At this table"), 576, 425), (_("In the box"), 1012, 242)):
            box = pen.rect(left, 0, width, 46).move_to(bottom=rows[0].rect.top - pen.px(2))
            pen.label(words, box, 24, MUTED, floor=18)
        if isinstance(self.focus.current, RuleRow):
            self._explained = self.focus.current
        row = self._explained or rows[0]
        pen.board(pen.rect(1304, 140, 556, 656))
        pen.write(row.label, pen.rect(1328, 152, 508, 64), 36, GOLD, floor=22, heavy=True)
        pen.write(row.about, pen.rect(1328, 218, 508, 190), 28, floor=20, valign="top")
        if summary := self.summary():
            pen.rounded(box := pen.rect(1320, 414, 524, 366), NIGHT, RADIUS)
            pen.write(summary, pen.inset(box, 14, 10), 26, MUTED, floor=18, valign="top")
