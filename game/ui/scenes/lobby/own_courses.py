"""The player's own courses, to race, begin or edit. Each is loaded again as it is saved."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pygame import Rect

from game import paths
from game.courses import CourseError, LoadedCourse
from game.courses.library import BrokenCourse, players_courses, players_files
from game.courses.starter import copy_starter
from game.i18n import N_, _, ngettext
from game.modes.custom.choice import RaceChoice
from game.ui.app import App
from game.ui.desktop import programs
from game.ui.drawing import text
from game.ui.drawing.palette import CORAL, CREAM, GOLD, MINT, MUTED
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.file_watch import FileWatch
from game.ui.widgets.dialog import explain
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.naming import NamingScene
from game.ui.widgets.previews import (
    LONGEST_NAME,
    clipped,
    course_name,
    draw_courses,
    draw_placeholder,
    forget_previews,
    length_words,
)
from game.ui.widgets.widget import Button, Widget

_WARNINGS_SHOWN = 2
_ROWS = 7

Found = LoadedCourse | BrokenCourse


@dataclass(eq=False)
class _CourseButton(Button):
    found: Found


def _name_of(found: Found) -> str:
    return course_name(found.course) if isinstance(found, LoadedCourse) else clipped(found.path.name)


def _files_of(found: Found) -> tuple[Path, ...]:
    return found.files if isinstance(found, LoadedCourse) else (found.path,)


class OwnCoursesScene(MenuScene):
    heading = N_("Your courses")

    def __init__(self, app: App, current: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        super().__init__(app)
        self._current, self._on_choose = current, on_choose
        self._setup = current.build_or_first()
        forget_previews()
        with suppress(OSError):  # The folder should be there for the player to find.
            paths.courses_folder().mkdir(parents=True, exist_ok=True)
        self._found: list[Found] = []
        self._watch = FileWatch(self, self._files, self._reload)
        self._look()
        self._shown = next(iter(self._found), None)

    def close(self) -> None:
        self._watch.close()

    def _files(self) -> list[Path]:
        """All that is in the folder, since a broken course may lack anything, and what lies outside it."""
        used = (file for found in self._found for file in _files_of(found))
        return [paths.courses_folder().absolute(), *map(Path.absolute, players_files()), *used]

    def _look(self) -> None:
        self._trouble = ""
        try:
            os.scandir(paths.courses_folder()).close()
        except OSError as error:
            self._trouble = _("This folder cannot be read: {reason}.").format(reason=error.strerror)
        self._found = players_courses()

    def _reload(self, changed: set[Path]) -> None:
        """Show the map that was saved. If it was another file, stay on the same course."""
        self._look()
        shown = [found for found in self._found if self._shown and found.path == self._shown.path]
        saved = [found for found in shown + self._found if found.path.absolute() in changed]
        if saved and saved[0] not in shown:
            self._go_to(saved[0])
        elif shown and isinstance(self.focus.current, _CourseButton):
            self._go_to(shown[0])
        else:
            self._shown = next(iter(shown + self._found), None)
            self.layout()

    def _go_to(self, found: Found, *, edit: bool = False) -> None:
        edit |= isinstance(self.focus.current, _CourseButton) and self.focus.index % 2 == 1
        self._shown = found
        page, row = divmod(self._found.index(found), _ROWS)
        self.pager.page = page
        self.layout()
        self.focus.index = 2 * row + edit

    def build(self) -> list[Widget]:
        rect = self.metrics.rect
        cells = self.metrics.grid(rect(60, 140, 430, 660), 1, _ROWS, 10)
        listed: list[Widget] = []
        for widget in self.pager.widgets(self._found, cells, self._button, rect(60, 816, 660, 76)):
            listed += [widget, self._edit_button(widget)] if isinstance(widget, _CourseButton) else [widget]
        new = partial(
            self.app.push, NamingScene(self.app, _("Name your course"), self._begin, "", LONGEST_NAME)
        )
        show = partial(programs.show_folder, self.app, paths.courses_folder())
        return [
            *listed,
            Button(rect(60, 910, 260, 90), _("New"), new, colour=GOLD, icon="plus"),
            Button(rect(336, 910, 384, 90), _("Show the folder"), show, size=30),
        ]

    def _button(self, rect: Rect, found: Found) -> Widget:
        px, name = self.metrics.px, _name_of(found)
        if not text.fit(name, (px(310), px(76)), px(20), px(20), heavy=True):
            name = text.shorten(name, px(20), px(310), heavy=True)
        if isinstance(found, BrokenCourse):
            return _CourseButton(rect, name, None, found, icon="cross", size=28)
        choose = partial(self._on_choose, self._current.on_course(found.path))
        return _CourseButton(rect, name, choose, found, icon="risk" if found.warnings else "map", size=28)

    def _edit_button(self, beside: _CourseButton) -> Widget:
        """Each row has its own: on its way to a shared one, the mouse would pick other rows."""
        rect = self.metrics.rect(510, 0, 210, 0)
        rect.top, rect.height = beside.rect.top, beside.rect.height
        edit = partial(programs.edit_in_tiled, self.app, beside.found.path)
        return _CourseButton(rect, _("Edit in Tiled"), edit, beside.found, colour=MINT, size=24)

    def _begin(self, name: str) -> None:
        try:
            path = copy_starter(name)
        except CourseError as error:
            explain(self.app, _("No course was made"), error)
            return
        self._watch.start_again()
        self._look()
        for found in self._found:
            if found.path.absolute() == path.absolute():
                self._go_to(found, edit=True)

    def paint(self, pen: Pen) -> None:
        if isinstance(self.focus.current, _CourseButton):
            self._shown = self.focus.current.found
        pen.board(pen.rect(750, 140, 1110, 860))
        picture = pen.rect(780, 216, 1050, 490)
        if self._shown:
            box = pen.rect(780, 148, 560, 62)
            pen.write(
                pen.shorten(_name_of(self._shown), box, 20),
                box,
                36,
                GOLD,
                floor=20,
                heavy=True,
            )
        if isinstance(self._shown, LoadedCourse):
            lap = replace(self._setup, legs=(self._shown.course,))
            pen.write(length_words(lap), pen.rect(1350, 148, 480, 62), 28, floor=18, align="right")
            draw_courses(pen, picture, lap.legs)
            words, colour = _warning_words(self._shown.warnings), GOLD if self._shown.warnings else CREAM
        elif self._shown:
            draw_placeholder(pen, picture, "cross")
            words, colour = text.quote(self._shown.reason, 480), CORAL
        elif self._trouble:
            draw_placeholder(pen, picture, "risk")
            words, colour = text.quote(self._trouble), CORAL
        else:
            draw_placeholder(pen, picture, "map")
            words, colour = (
                _("There are no courses of your own yet. New makes one to race and to change."),
                CREAM,
            )
        pen.write(words, pen.rect(780, 712, 1050, 180), 30, colour, floor=18, align="centre")
        advice = _("Drop a Tiled map on this window, or put it in this folder:\n{folder}")
        advice = advice.format(folder=text.quote(str(paths.courses_folder())))
        pen.write(advice, pen.rect(780, 896, 1050, 96), 24, MUTED, floor=18, align="centre")


def _warning_words(warnings: tuple[str, ...]) -> str:
    lines = [f"[risk] {text.quote(warning)}" for warning in warnings[:_WARNINGS_SHOWN]]
    if more := len(warnings) - len(lines):
        lines.append(
            ngettext("And {count} more warning.", "And {count} more warnings.", more).format(count=more)
        )
    return "\n".join(lines) or _("[check] Ready to race. What you save in Tiled shows here at once.")
