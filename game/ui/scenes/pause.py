"""The menu over a race."""

from collections.abc import Callable, Sequence
from functools import partial

from game.i18n import _
from game.play.words.house_rules import bulleted, setup_differences
from game.rules import Numbers, Setup
from game.ui.app import App
from game.ui.drawing import text
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MUTED
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command
from game.ui.widgets.hints import Hint
from game.ui.widgets.menu import MenuScene, PauseEntry
from game.ui.widgets.widget import Button, Entry, buttons


class PauseScene(MenuScene):
    """The race's `setup` gives the cards to show first and what differs from the box.

    The cards and the rules are shown with `numbers`, which perks may have made the reader's own.
    """

    overlay = True

    def __init__(
        self,
        app: App,
        extras: Sequence[PauseEntry] = (),
        setup: Setup | None = None,
        name: Callable[[], str] = str,
        numbers: Numbers | None = None,
    ) -> None:
        super().__init__(app)
        self._extras, self._setup, self._name, self._numbers = extras, setup, name, numbers

    def build(self) -> list[Button]:
        flow, metrics, setup = self.app.flow, self.metrics, self._setup
        entries: list[Entry] = [
            (_("Resume"), "arrow-right", self.back),
            *((extra.label(), extra.icon, partial(self._run, extra)) for extra in self._extras),
            (_("Cards"), "die", partial(flow.cards, setup.cards if setup else (), self._numbers)),
            (_("Rules"), "book", partial(flow.rules, self._numbers)),
            (_("Settings"), "gear", flow.settings),
            (_("Leave the race"), "finish", flow.leave_race),
        ]
        height = min(800, 108 * len(entries))
        self._board = metrics.rect(590, 445 - height / 2, 740, height + 170)
        cells = metrics.grid(metrics.part(self._board, 44, 130, 652, height), 1, len(entries), 16)
        column = buttons(cells, entries)
        host = self.app.session.host
        self._is_saved = host is not None and host.why_unsaved() is None
        if not self._is_saved:
            column[-1].colour = CORAL
        return column

    def hints(self) -> list[Hint]:
        return [(Command.CONFIRM, _("Choose")), (Command.MENU, _("Resume"))]

    def paint(self, pen: Pen) -> None:
        pen.raised_board(self._board)
        name = self._name()
        title = pen.part(self._board, 44, 8 if name else 28, 652, 76)
        heading = _("The race goes on") if any(scene.runs_on for scene in self.app.stack) else _("Paused")
        pen.label(heading, title, 54, floor=36)
        pen.write(name, pen.part(self._board, 44, 80, 652, 42), 28, MUTED, align="centre")
        if self._is_saved:
            foot = pen.part(self._board, 20, 0, 700, 38).move_to(bottom=self._board.bottom - pen.px(4))
            pen.write(
                _("The race is saved, so you can continue it later."),
                foot,
                24,
                MUTED,
                floor=18,
                align="centre",
            )
        if self._setup and (lines := bulleted(setup_differences(self._setup))):
            self._paint_house_rules(pen, lines)

    def _paint_house_rules(self, pen: Pen, lines: str) -> None:
        room = pen.rect(1374, 140, 502, 810)
        size = text.fit(lines, room.size, pen.font_px(28), pen.px(16)) or pen.px(16)
        room = room.move_to(height=text.measure(lines, size, room.width)[1], centery=room.centery)
        heading = room.move_to(height=pen.px(64), bottom=room.top)
        pen.raised_board(room.union(heading).inflate(pen.px(48), pen.px(44)))
        pen.write(_("House rules"), heading, 38, GOLD, floor=0, heavy=True, valign="top")
        text.write(pen.surface, lines, room, size, CREAM, valign="top")

    def _run(self, extra: PauseEntry) -> None:
        self.app.pop()
        extra.action()
