"""A daily race's result to copy, and its record to send."""

from datetime import date
from pathlib import Path

import regex

from game import paths
from game.errors import InputError
from game.i18n import _
from game.modes.daily.streaks import streak_to, streak_words
from game.modes.daily.tries import tries_words
from game.records import write_record
from game.records.saves.library import record_begun_at
from game.ui.app import App
from game.ui.desktop import programs
from game.ui.desktop.clipboard import copy_text
from game.ui.drawing import text
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MINT, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.widget import Button, buttons


class SharingScene(MenuScene):
    overlay = True

    def __init__(self, app: App, day: date) -> None:
        super().__init__(app)
        progress = app.progress.sync()
        self._day, self._result = day, progress.first_try(day) or progress.best_later_try(day)
        lines = [f"Cubitos · {_('Daily race')} · {day}", *tries_words(progress, day)]
        if len(streak := streak_to(progress, day)) > 1:
            lines.append(streak_words(streak))
        self._words = "\n".join(lines)
        self._saved: Path | None = None
        self._trouble = ""

    def build(self) -> list[Button]:
        cells = self.metrics.grid(self.metrics.rect(360, 770, 1200, 90), 3, 1, 24)
        copy, back = (_("Copy the result"), "", self._copy), (_("Back"), "", self.back)
        show, save = (_("Open the folder"), "", self._show), (_("Save the record"), "", self._save)
        return buttons(cells, [copy, show if self._saved else save, back], size=30)

    def _copy(self) -> None:
        copy_text(self.app, self._words, _("[check] The result is on the clipboard."))

    def _save(self) -> None:
        record = record_begun_at(self._result.began) if self._result else None
        if not (self._result and record):
            self._trouble = _("The record of that race is no longer among your saved races.")
            return
        name = regex.findall(r"\w+", self._result.person.name)
        path = paths.sending_folder() / ("-".join(["cubitos", str(self._day), *name]) + ".json")
        try:
            write_record(record, path)
        except (OSError, InputError) as error:
            reason = error.strerror if isinstance(error, OSError) else None
            self._trouble = text.quote(
                _("The record cannot be saved: {reason}.").format(reason=reason or error)
            )
        else:
            self._saved, self._trouble = path, ""
            self.layout()

    def _show(self) -> None:
        programs.show_folder(self.app, paths.sending_folder())

    def paint(self, pen: Pen) -> None:
        board = pen.raised_board(pen.rect(310, 180, 1300, 720))
        pen.label(_("Share your daily race"), pen.part(board, 50, 24, 1200, 90), 48, GOLD)
        ticket = pen.part(board, 50, 124, 1200, 210)
        pen.panel(ticket, CREAM, 18, OUTLINE, 4)
        pen.label(self._words, pen.inset(ticket, 24, 8), 38, OUTLINE, floor=24)
        how = _("Send a friend the record. They drop it on their window, and race your ghost.")
        pen.write(how, pen.part(board, 50, 350, 1200, 100), 30, align="centre")
        saved = f"[check] {text.quote(str(self._saved))}" if self._saved else ""
        box, colour = pen.part(board, 50, 452, 1200, 126), CORAL if self._trouble else MINT
        pen.write(self._trouble or saved, box, 28, colour, floor=18, align="centre")
