"""Saving a set-up under a name, and what can be done with one that is saved."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.i18n import _
from game.modes.custom.choice import RaceChoice
from game.modes.custom.shelf import SavedSetup, find_saved, is_same
from game.modes.custom.unsaved import forget
from game.play.seats.seating import HouseRules
from game.rules.own_cards import LONGEST_NAME
from game.ui.app import App
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby.choosing import title_of, under_bans
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.naming import NamingScene
from game.ui.widgets.shelving import keep_on_shelf
from game.ui.widgets.widget import Button, Entry, buttons


def ask_name(app: App, on_name: Callable[[str], object], name: str) -> None:
    app.push(NamingScene(app, _("Name your set-up"), on_name, name, LONGEST_NAME))


def as_a_whole(app: App, choice: RaceChoice) -> RaceChoice:
    """The choice with the player's bans and the table's rules, so that it is the same race at any PC."""
    return replace(under_bans(app, choice), house_rules=choice.house_rules or HouseRules())


def ask_to_save(app: App, choice: RaceChoice, on_saved: Callable[[SavedSetup], object]) -> None:
    """Ask for a name, and before a different set-up of that name is replaced."""

    def done(saved: SavedSetup) -> None:
        forget(choice)
        on_saved(saved)

    def save_as(name: str) -> None:
        named, namesake = replace(as_a_whole(app, choice), name=name), find_saved(name)
        save = partial(keep_on_shelf, app, named, done)
        if namesake is None or is_same(namesake.choice, named):
            save()
            return
        answers: list[Answer] = [(_("Keep both"), save), (_("Replace"), partial(save, namesake))]
        words = _("You already have a different set-up called “{name}”.")
        if namesake == find_saved(choice.name):
            answers.reverse()
            words = _("You have changed “{name}” since it was saved.")
        words = words.format(name=title_of(namesake.choice))
        app.push(Dialog(app, _("Replace it?"), words, [*answers, (_("Cancel"), None)]))

    ask_name(app, save_as, choice.name or "")


class SetupMenu(MenuScene):
    """What can be done with one of the player's set-ups. It closes before an entry's action runs."""

    overlay = True

    def __init__(self, app: App, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self._title, self._entries = title, [*entries, (_("Cancel"), "undo", lambda: None)]

    def build(self) -> list[Button]:
        height = 104 * len(self._entries)
        self._board = self.metrics.rect(610, 460 - height / 2, 700, height + 150)
        cells = self.metrics.grid(
            self.metrics.part(self._board, 50, 120, 600, height), 1, len(self._entries), 14
        )
        return buttons(
            cells, [(label, icon, partial(self._do, action)) for label, icon, action in self._entries]
        )

    def _do(self, action: Callable[[], object]) -> None:
        self.back()
        action()

    def paint(self, pen: Pen) -> None:
        box = pen.part(pen.raised_board(self._board), 30, 20, 640, 86)
        pen.label(pen.shorten(self._title, box, 24), box, 44, GOLD, floor=24)
