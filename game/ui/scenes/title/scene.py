"""The title screen."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.i18n import N_, _
from game.modes.continuing import search_for_unfinished
from game.ui.app import App
from game.ui.art.brand import logo
from game.ui.art.icons import icon
from game.ui.audio import Music
from game.ui.drawing import text
from game.ui.drawing.palette import GOLD, NIGHT, OUTLINE, PANEL
from game.ui.drawing.pen import Pen
from game.ui.input.browser_key import asks_for_browser, browser_key
from game.ui.input.intents import Intent
from game.ui.race.rehearsal import load_race_code
from game.ui.race.warming import warm_any_race
from game.ui.scene import Scene
from game.ui.scenes.title.background import TitleBackground
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import Button, Entry

_BOARD_TOP, _BOARD_HEIGHT = 418, 300
_BOARDS = (
    (60, 620, "person", N_("Play alone")),
    (700, 600, "pad", N_("Play together")),
    (1320, 540, "globe", N_("Play online")),
)
"""The left and the width of each, with its icon and its heading."""


@dataclass(eq=False)
class _WayToPlay(Button):
    """A large button, with a few words on what it leads to."""

    about: str

    def draw(self, pen: Pen, focused: bool) -> None:
        face, ink = self.draw_key(pen, focused)
        is_tall = face.height > pen.px(150)
        side = min(pen.px(130), round(face.height * (0.8 if is_tall else 0.7)))
        pen.place(icon(self.icon, side), midleft=pen.inset(face, 18, 0).midleft)
        left = face.left + side + pen.px(34)
        words = pen.inset(face, 0, 8 if is_tall else 2).move_to(
            left=left, width=face.right - left - pen.px(10)
        )
        name = words.move_to(height=words.height * (0.48 if is_tall else 0.6))
        pen.write(self.label, name, 64 if is_tall else 48, ink, floor=28, heavy=True, valign="bottom")
        about = words.move_to(top=name.bottom, height=words.height - name.height)
        pen.write(self.about, about, 26, ink, floor=18, valign="top")


class TitleScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = Focus(app.audio)
        self._seconds = 0.0
        self._search: Iterator[bool] | None = None
        """The steps that are left of looking for a race to continue. Each frame takes one."""
        app.chores += load_race_code(), warm_any_race(app.metrics)

    @property
    def is_loading(self) -> bool:
        return True

    @property
    def still(self) -> bool:
        return self.app.settings.reduced_motion and self._search is None

    def layout(self) -> None:
        # Not in `__init__`: the race that this replaces has yet to close then, and may stop the music.
        self.app.audio.music(Music.TITLE)
        self.app.audio.crowd(0)
        self._background = TitleBackground(self.metrics)
        self._search = search_for_unfinished()
        self._offer(can_continue=next(self._search, False))

    def _offer(self, *, can_continue: bool) -> None:
        """Continue takes the place of the motto, so that no other button moves for it."""
        flow, metrics, self._can_continue = self.app.flow, self.metrics, can_continue
        alone, together, online = (
            metrics.rect(left + 18, _BOARD_TOP + 66, width - 36, 216) for left, width, *_words in _BOARDS
        )
        tour, tutorial = metrics.part(alone, 0, 118, 356, 98), metrics.part(alone, 368, 118, 216, 98)
        race, season = (
            _("With friends at this screen, on phones, or against bots"),
            _("Five linked races: keep dice, buy perks"),
        )
        buttons: list[Button] = [
            _WayToPlay(together, _("Race"), flow.lobby, race, icon="finish"),
            _WayToPlay(
                alone.move_to(height=metrics.px(108)), _("Season"), flow.season, season, icon="season"
            ),
            _WayToPlay(tour, _("Tour"), flow.tour, _("Single races for medals"), icon="trophy"),
            Button(tutorial, _("Tutorial"), flow.tutorial, centred=True),
            _WayToPlay(online, _("Online"), flow.online, _("Host a race, or join a friend’s"), icon="globe"),
        ]
        if can_continue:
            cell = metrics.rect(718, 306, 564, 96)
            buttons.insert(
                0, Button(cell, _("Continue"), flow.continue_latest, size=48, icon="play", centred=True)
            )
        buttons[0].colour = GOLD
        self.focus.place([*buttons, *self._small_buttons()])

    def _small_buttons(self) -> list[Button]:
        """A row of them, sized by their labels. Equal ones would leave the longest too little room."""
        flow = self.app.flow
        entries: list[Entry] = [
            (_("Saved races"), "hourglass", flow.saved_races),
            (_("People"), "person", flow.people),
            (_("Cards"), "die", flow.cards),
            (_("Rules"), "book", flow.rules),
            (_("Settings"), "gear", flow.settings),
            (_("About"), "fan", flow.credits),
            (_("Quit"), "cross", self.app.quit),
        ]
        needs = [90 + min(220, text.measure(label, 26, heavy=True)[0]) for label, *_rest in entries]
        share = (1600 - 12 * (len(entries) - 1)) / sum(needs)
        cells = (
            self.metrics.rect(160 + sum(needs[:n]) * share + 12 * n, 734, need * share, 62)
            for n, need in enumerate(needs)
        )
        return [
            Button(cell, label, action, colour=PANEL, size=26, icon=mark, centred=True)
            for cell, (label, mark, action) in zip(cells, entries, strict=True)
        ]

    def resume(self) -> None:
        self.layout()

    def intercept(self, event: pygame.Event) -> bool:
        if asks_for_browser(event, self.app.settings.bindings):
            self.app.flow.browser()
        return False

    def handle(self, intent: Intent) -> None:
        """Pass an intent to the buttons. Back does nothing, so one press too many cannot quit the game."""
        self.focus.handle(intent)

    def file_dropped(self, path: Path) -> bool:
        if self.app.scene is not self:
            return False
        self.app.flow.lobby()
        return self.app.scene.file_dropped(path)

    def update(self, dt: float) -> None:
        if not self.app.settings.reduced_motion:
            self._seconds += dt
        found = next(self._search, None) if self._search else None
        if found is None:
            self._search = None
        elif found:
            # Continue comes in before the others, and must not take a press that was meant for one.
            index = self.focus.index
            self._offer(can_continue=True)
            self.focus.index = index + 1

    def draw(self, pen: Pen) -> None:
        self._background.draw_sky(pen, self._seconds)
        self._background.draw_race(pen, self._seconds)
        x, y = pen.rect(460, 22, 1000, 270).center
        pen.centred(logo(pen.px(1000)), (x, y + pen.px(6) * math.sin(self._seconds * 1.6)))
        if not self._can_continue:
            pen.label(_("Push your luck. Win the race."), pen.rect(360, 318, 1200, 66), 42, outline=OUTLINE)
        for left, width, mark, heading in _BOARDS:
            board = pen.board(pen.rect(left, _BOARD_TOP, width, _BOARD_HEIGHT), border=OUTLINE)
            pen.label(f"[{mark}] {_(heading)}", pen.part(board, 18, 6, width - 36, 58), 36, floor=24)
        if key := browser_key(self.app.settings.bindings):
            words = _("With a screen reader? Press the {key} key to race in the browser.").format(
                key=text.quote(key)
            )
            strip = pen.metrics.screen.move_to(height=pen.px(52), bottom=pen.surface.height)
            pen.fill(NIGHT, strip)
            pen.label(words, strip, 26)
        self.focus.draw(pen)
