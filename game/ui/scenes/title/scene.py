"""The title screen."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import pygame
from pygame import Rect

from game.i18n import _
from game.modes.continuing import search_for_unfinished
from game.ui.app import App
from game.ui.art.brand import logo
from game.ui.audio import Music
from game.ui.drawing import text
from game.ui.drawing.palette import CREAM, GOLD, OUTLINE
from game.ui.drawing.pen import Pen
from game.ui.input.browser_key import asks_for_browser, browser_key
from game.ui.input.intents import Intent
from game.ui.race.rehearsal import load_race_code
from game.ui.race.warming import warm_any_race
from game.ui.scene import Scene
from game.ui.scenes.title.background import TitleBackground
from game.ui.widgets.focus import Focus
from game.ui.widgets.widget import RADIUS, Button


@dataclass(frozen=True)
class _TitleEntry:
    """A button of the title screen. There is room for five large `main` ones, and for seven others."""

    label: str
    icon: str
    action: Callable[[], object]
    main: bool = False


def _entries(app: App, can_continue: bool) -> list[_TitleEntry]:
    flow = app.flow
    resume = _TitleEntry(_("Continue"), "play", flow.continue_latest, main=True)
    return [
        *([resume] if can_continue else []),
        _TitleEntry(_("Race"), "finish", flow.lobby, main=True),
        _TitleEntry(_("Tutorial"), "hint", flow.tutorial, main=True),
        _TitleEntry(_("Tour"), "trophy", flow.tour, main=True),
        _TitleEntry(_("Online"), "globe", flow.online, main=True),
        _TitleEntry(_("Saved races"), "hourglass", flow.saved_races),
        _TitleEntry(_("People"), "person", flow.people),
        _TitleEntry(_("Cards"), "die", flow.cards),
        _TitleEntry(_("Rules"), "book", flow.rules),
        _TitleEntry(_("Settings"), "gear", flow.settings),
        _TitleEntry(_("About"), "fan", flow.credits),
        _TitleEntry(_("Quit"), "cross", app.quit),
    ]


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
        offered = _entries(self.app, can_continue)
        main, others = [e for e in offered if e.main], [e for e in offered if not e.main]
        cells = self._row(len(main), 408, 440, 124) + self._fitted_row([e.label for e in others], 552, 84)
        self.focus.place(
            [
                Button(
                    cell,
                    entry.label,
                    entry.action,
                    colour=GOLD if entry is main[0] else CREAM,
                    size=216 // max(4, len(main)) if entry.main else 32,
                    icon=entry.icon,
                    centred=True,
                )
                for cell, entry in zip(cells, main + others, strict=True)
            ]
        )

    def _row(self, count: int, top: int, width: int, height: int) -> list[Rect]:
        total = min(1820, count * (width + 18) - 18)
        return self.metrics.grid(self.metrics.rect(960 - total / 2, top, total, height), count, 1, 18)

    def _fitted_row(self, labels: list[str], top: int, height: int) -> list[Rect]:
        """A row of buttons sized by their labels. Equal ones would leave the longest too little room."""
        needs = [110 + min(240, text.measure(label, 32, heavy=True)[0]) for label in labels]
        share = (1820 - 18 * (len(labels) - 1)) / sum(needs)
        return [
            self.metrics.rect(50 + sum(needs[:n]) * share + 18 * n, top, need * share, height)
            for n, need in enumerate(needs)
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
        x, y = pen.rect(460, 36, 1000, 270).center
        pen.centred(logo(pen.px(1060)), (x, y + pen.px(6) * math.sin(self._seconds * 1.6)))
        words = _("Push your luck. Win the race.")
        pen.label(words, pen.rect(360, 322, 1200, 66), 42, outline=OUTLINE)
        if key := browser_key(self.app.settings.bindings):
            words = _("With a screen reader? Press the {key} key to race in the browser.").format(
                key=text.quote(key)
            )
            pen.label(words, pen.rect(360, 1026, 1200, 44), 26, outline=OUTLINE)
        for widget in self.focus.widgets:
            pen.shadow(widget.rect, RADIUS, 18)
        self.focus.draw(pen)
