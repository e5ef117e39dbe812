"""One line of a card, with a control for each choice that applies to it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.i18n import N_, _
from game.play.words.cards import clause_text
from game.rules.own_cards import Design
from game.rules.vocabulary import Clause
from game.ui.app import App
from game.ui.drawing.palette import CREAM, GOLD, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.card_editor import changes, wording
from game.ui.scenes.lobby.card_editor.frame import EditingScene
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import Button, Widget


class LineScene(EditingScene):
    """Edits the line at `index`. `on_change` gets all the card's lines after each change."""

    heading = N_("A line of your card")

    def __init__(
        self, app: App, design: Design, index: int, on_change: Callable[[Sequence[Clause]], object]
    ) -> None:
        super().__init__(app)
        self.design, self._on_change = design, on_change
        self._before, self._after = design.clauses[:index], design.clauses[index + 1 :]
        self.line = design.clauses[index]
        self._wish = self.line
        """All that has been chosen, so that passing over a value that rules some out forgets nothing."""

    def build(self) -> list[Widget]:
        rect, others = self.metrics.rect, self._before + self._after
        values = changes.choices(self.design.die, self.line, others)
        self.about = {}
        for row, field in enumerate(each for each in wording.FIELDS if len(values[each]) > 1):
            chooser = Chooser(
                rect(84, 284 + 78 * row, 1292, 70),
                _(wording.FIELDS[field].name),
                {value: wording.term(field, value).name for value in values[field]},
                getattr(self.line, field),
                partial(self._choose, field),
            )
            self.about[chooser] = wording.about_field(field, self.line)
        done = Button(rect(1150, 882, 230, 92), _("Done"), self.back, colour=GOLD, icon="check", size=30)
        self.about[done] = _("Go back to the whole card.")
        if others:
            remove = Button(rect(846, 882, 284, 92), _("Remove"), self._remove, icon="cross", size=30)
            self.about[remove] = _("Take this line off the card.")
        return [*self.about]

    def paint(self, pen: Pen) -> None:
        super().paint(pen)
        pen.board(pen.rect(60, 140, 1340, 700))
        slip = pen.rect(84, 162, 1292, 106)
        pen.panel(slip, CREAM, 16, OUTLINE, 3)
        words = clause_text(self.design.die, self.line)
        pen.write(words, pen.inset(slip, 18, 6), 36, OUTLINE, floor=20, align="centre")

    def _choose(self, field: str, value: object) -> None:
        self._wish = replace(self._wish, **{field: value})  # type: ignore[arg-type]
        line = changes.nearest_line(self.design.die, self._wish, self._before + self._after)
        assert line, "only a moment that has room is offered"
        self.line, lines = line, (*self._before, line, *self._after)
        self.design = changes.with_lines(self.design, lines)
        self._on_change(lines)
        self.layout()

    def _remove(self) -> None:
        self._on_change(self._before + self._after)
        self.back()
