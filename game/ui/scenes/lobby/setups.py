"""The list of races, published and the player's own, with a preview of the one in focus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from pygame import Rect

from game import paths
from game.courses.setups import RANDOM, SETUP_IDS, build_setup
from game.errors import InputError
from game.i18n import N_, _
from game.modes.custom import shelf, unsaved
from game.modes.custom.choice import RaceChoice
from game.modes.custom.length import minutes
from game.modes.custom.shelf import BrokenSetup, SavedSetup
from game.modes.single import plan_choice
from game.play.plan import Mode
from game.play.seats.entrant import Entrant
from game.play.seats.seating import HouseRules
from game.play.seats.words import rules_words
from game.ui.app import App
from game.ui.desktop import programs
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD, MINT, MUTED, WELL
from game.ui.drawing.pen import Pen
from game.ui.scenes.lobby import saving
from game.ui.scenes.lobby.choosing import (
    as_shown,
    notes_on,
    people_here,
    title_of,
    under_bans,
)
from game.ui.scenes.lobby.custom_race import CustomRaceScene
from game.ui.scenes.lobby.setup_preview import SetupPreview
from game.ui.scenes.lobby.surprise import SurpriseScene
from game.ui.widgets.dialog import Answer, Dialog, tell
from game.ui.widgets.menu import MenuScene
from game.ui.widgets.previews import (
    clipped,
    write_or_shorten,
)
from game.ui.widgets.shelving import keep_on_shelf
from game.ui.widgets.widget import Button, Entry, Widget

_OWN_ROWS = 9

_Own = SavedSetup | BrokenSetup | RaceChoice
"""One of the player's races. A bare choice is not saved."""


@dataclass(eq=False)
class _ListButton(Button):
    preview: SetupPreview
    length: str = ""

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        words = pen.inset(face, 12, 0)
        if self.length:
            right = pen.write(self.length, words, 20, ink, fixed=True, align="right")
            words.width -= right.width + pen.px(6)
        mark = pen.icon(self.icon, 34, (words.left + pen.px(17), words.centery))
        words = words.move_to(left=mark.right + pen.px(8), width=words.right - mark.right - pen.px(8))
        write_or_shorten(pen, self.label, words, self.size, ink, heavy=True)


@dataclass(eq=False)
class _MoreButton(_ListButton):
    def draw(self, pen: Pen, focused: bool) -> None:
        pen.icon("menu", 36, self.draw_key(pen, focused)[0].center)


class SetupsScene(MenuScene):
    heading = N_("Choose a race")

    def __init__(self, app: App, current: RaceChoice, on_choose: Callable[[RaceChoice], None]) -> None:
        super().__init__(app)
        self._current, self._on_choose = current, on_choose
        self._published = [current.with_rules_on(setup_id) for setup_id in SETUP_IDS]
        self._shown: SetupPreview | None = None
        self._look()

    def _look(self) -> None:
        current, left = self._current, unsaved.unsaved_races()
        if not (
            shelf.is_saved(current, self.app.settings.bans) or any(map(self._is_current, self._published))
        ):
            left = [current, *(each for each in left if not self._is_current(each))]
        self._own: list[_Own] = [*left, *shelf.saved_setups()]

    def _is_current(self, choice: RaceChoice) -> bool:
        bans, current = self.app.settings.bans, self._current
        return choice.name == current.name and shelf.is_same(choice.with_bans(bans), current.with_bans(bans))

    def focus_first(self) -> None:
        if self._current.recipe and not self._current.name:
            self.focus.index = len(SETUP_IDS)
        elif ticked := [each for each in self._own if self._is_ticked(each)]:
            self._go_to(ticked[0])
        else:
            self.focus.index = SETUP_IDS.index(self._current.setup_id)

    def _is_ticked(self, own: _Own) -> bool:
        return not isinstance(own, BrokenSetup) and self._is_current(_choice_of(own))

    def _go_to(self, own: _Own) -> None:
        page, row = divmod(self._own.index(own), _OWN_ROWS)
        self.pager.turn_to(page)
        self.focus.index = len(SETUP_IDS) + 3 + 2 * row

    def build(self) -> list[Widget]:
        metrics, flow, asked = self.metrics, self.app.flow, (self._current, self._on_choose)
        *cells, surprise, custom, own = metrics.grid(
            metrics.rect(60, 140, 360, 860), 1, len(SETUP_IDS) + 3, 6
        )

        def more(rect: Rect, label: str, icon: str, words: str, action: Callable[[], object]) -> Widget:
            return _ListButton(
                rect, label, action, SetupPreview(label, icon, words), colour=MINT, size=28, icon=icon
            )

        return [
            *map(self._button, cells, self._published),
            more(
                surprise,
                _("Surprise me"),
                "clover",
                _("A new course, as long as you like. Race on it once, or keep it."),
                lambda: self.app.push(SurpriseScene(self.app, *asked)),
            ),
            more(
                custom,
                _("Custom race"),
                "gear",
                _("Pick any course, the laps, and a card for each colour."),
                partial(flow.custom_race, *asked),
            ),
            more(
                own,
                _("Your courses"),
                "map",
                _("Race on a map that you made in Tiled."),
                partial(flow.own_courses, *asked),
            ),
            *self._own_widgets(),
        ]

    def _own_widgets(self) -> list[Widget]:
        metrics, widgets = self.metrics, []
        cells = metrics.grid(metrics.rect(452, 206, 322, 700), 1, _OWN_ROWS, 6)
        listed = self.pager.widgets(self._own, cells, self._own_button, metrics.rect(452, 918, 392, 68))
        for widget, own in zip(listed, [*self._own[self.pager.page * _OWN_ROWS :], None], strict=False):
            widgets.append(widget)
            if own and isinstance(widget, _ListButton):
                side = metrics.rect(780, 0, 64, 0).move_to(top=widget.rect.top, height=widget.rect.height)
                menu = saving.SetupMenu(self.app, widget.preview.title, self._entries(own))
                widgets.append(
                    _MoreButton(side, _("More"), partial(self.app.push, menu), widget.preview, colour=WELL)
                )
        return widgets

    def _button(
        self, rect: Rect, choice: RaceChoice, icon: str = "finish", *, is_saved: bool = True
    ) -> Widget:
        title = title_of(choice, is_saved=is_saved)
        try:
            setup = as_shown(self.app, choice)
        except InputError as error:
            return _broken_button(rect, title, str(error))
        notes = [*notes_on(self.app, choice, setup), *rules_words(choice.house_rules or HouseRules())]
        return _ListButton(
            rect,
            title,
            partial(self._choose, choice),
            SetupPreview(title, setup=setup, notes=notes),
            _("{minutes} min").format(minutes=minutes(setup, people_here(self.app))),
            size=28,
            icon="check" if self._is_current(choice) else "shuffle" if choice.is_random else icon,
        )

    def _own_button(self, rect: Rect, own: _Own) -> Widget:
        if isinstance(own, BrokenSetup):
            return _broken_button(rect, clipped(own.path.name), own.reason)
        is_saved = isinstance(own, SavedSetup)
        return self._button(rect, _choice_of(own), "cards" if is_saved else "gear", is_saved=is_saved)

    def _choose(self, choice: RaceChoice) -> None:
        unsaved.set_aside(self._current, choice, self.app.settings.bans)
        self._on_choose(choice)

    # What can be done with one's own

    def _entries(self, own: _Own) -> list[Entry]:
        delete: Entry = (_("Delete"), "cross", partial(self._ask_to_delete, own))
        if isinstance(own, RaceChoice):
            save = partial(saving.ask_to_save, self.app, own, partial(self._follow, own))
            return [(_("Save"), "plus", save), *[delete] * (not self._is_current(own))]
        show: Entry = (_("Show the file"), "globe", partial(self._show_file, own.path))
        if isinstance(own, BrokenSetup):
            return [show, delete]
        return [
            (_("Edit"), "gear", partial(self._edit, own)),
            (_("Rename"), "keyboard", partial(self._rename, own)),
            show,
            delete,
        ]

    def _follow(self, was: RaceChoice, saved: SavedSetup) -> None:
        """Show a set-up that has just been written. If it was the lobby's race, it still is."""
        if self._is_current(was):
            self._on_choose(saved.choice)
        else:
            self.file_dropped(saved.path)

    def file_dropped(self, path: Path) -> bool:
        if path.parent != paths.setups_folder():
            return False
        self._look()
        self.layout()
        for own in self._own:
            if isinstance(own, SavedSetup) and own.path == path:
                self._go_to(own)
        return True

    def _edit(self, saved: SavedSetup) -> None:
        def finish(choice: RaceChoice) -> None:
            whole = saving.as_a_whole(self.app, choice)
            save = partial(keep_on_shelf, self.app, whole, lambda now: self._choose(now.choice), saved)
            answers: list[Answer] = [(_("Save"), save), (_("Do not save"), self.app.pop)]
            if shelf.is_same(whole, under_bans(self.app, saved.choice)):
                self.app.pop()
            else:
                self.app.push(Dialog(self.app, _("Save the changes?"), title_of(saved.choice), answers))

        start = replace(saved.choice, house_rules=saved.choice.house_rules or HouseRules())
        self.app.push(CustomRaceScene(self.app, start, finish))

    def _rename(self, saved: SavedSetup) -> None:
        def rename(name: str) -> None:
            keep_on_shelf(
                self.app, replace(saved.choice, name=name), partial(self._follow, saved.choice), saved
            )

        saving.ask_name(self.app, rename, saved.name)

    def _show_file(self, path: Path) -> None:
        programs.show_folder(self.app, path.parent)
        words = _("Send this file to a friend, who drops it on the game’s window:\n{file}")
        words = words.format(file=text.quote(str(path)))
        tell(self.app, _("The set-up’s file"), words)

    def _ask_to_delete(self, own: _Own) -> None:
        def delete() -> None:
            try:
                if isinstance(own, RaceChoice):
                    unsaved.forget(own)
                else:
                    shelf.delete_setup(own)
            except InputError as error:
                self.app.warn(error)
            self._shown = None
            self._look()
            self.layout()

        name = clipped(own.path.name) if isinstance(own, BrokenSetup) else title_of(_choice_of(own))
        words = _("“{name}” will be gone for good. Saved races that used it stay.").format(name=name)
        self.app.push(
            Dialog(self.app, _("Delete this set-up?"), words, [(_("Cancel"), None), (_("Delete"), delete)])
        )

    def paint(self, pen: Pen) -> None:
        pen.board(pen.rect(436, 140, 424, 860))
        pen.label(_("Your set-ups"), pen.rect(452, 146, 392, 56), 32, GOLD, floor=22)
        if not self._own:
            words = _("Save a race in the lobby, or drop a friend’s file on this window, and it stands here.")
            pen.write(words, pen.rect(466, 220, 364, 400), 26, MUTED, floor=20, align="centre", valign="top")
        if isinstance(self.focus.current, _ListButton):
            self._shown = self.focus.current.preview
        pen.board(pen.rect(876, 140, 984, 860))
        if self._shown:
            self._shown.draw(pen, people_here(self.app))


def _choice_of(own: SavedSetup | RaceChoice) -> RaceChoice:
    return own.choice if isinstance(own, SavedSetup) else own


def _broken_button(rect: Rect, title: str, reason: str) -> Widget:
    return _ListButton(
        rect, title, None, SetupPreview(title, "cross", text.quote(reason, 480)), size=28, icon="cross"
    )


def next_race_scene(app: App, after: str, entrants: Sequence[Entrant], mode: Mode | None) -> SetupsScene:
    """The list for another race of the same table, with no lobby between. The last race's rules go on."""

    def start(choice: RaceChoice) -> None:
        seed, seated = app.session.new_seed(), app.session.as_now(entrants)
        as_given = [replace(now, handicap=was.handicap) for now, was in zip(seated, entrants, strict=True)]
        try:
            plan = plan_choice(under_bans(app, choice), as_given, seed)
            app.flow.start(replace(plan, mode=mode or plan.mode, rules=choice.house_rules))
        except InputError as error:
            app.warn(error)

    record = app.session.last_record
    raced = record.setup if record else build_setup()
    last = replace(RaceChoice.of(raced), house_rules=app.session.seats.state.rules)
    return SetupsScene(app, last.with_rules_on(dict(pairwise(SETUP_IDS)).get(after, RANDOM)), start)
