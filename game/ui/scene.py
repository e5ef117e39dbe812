"""One screen of the game. `App` keeps a stack of them; the top one is played."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Surface

from game import i18n
from game.play.seats.devices import Device
from game.ui.drawing import draw
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Intent
from game.ui.input.typing import TextField

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    heading = ""
    """The screen's title, marked with `N_`. It is translated when it is drawn, and toasts keep off it."""
    overlay = False
    """An overlay is drawn over a dimmed picture of the scene beneath it."""
    is_a_race = False
    """Nothing slow that can wait for a menu, such as collecting garbage, is done as a race opens."""
    opening_work: Callable[[], object] | None = None
    """What the main loop gives to `App.load` before it first shows the scene. Nothing may rely on it."""
    chores_until = 0.012
    """Seconds into a frame after which no further work ahead is begun."""

    def __init_subclass__(cls) -> None:
        # An inherited shortcut knows nothing of what a new `draw` adds.
        if "draw" in vars(cls) and "redraw" not in vars(cls):
            cls.redraw = Scene.redraw  # type: ignore[method-assign]

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def metrics(self) -> Metrics:
        return self.app.metrics

    @property
    def still(self) -> bool:
        """Whether nothing moves until the next input, so that the game may sleep."""
        return False

    @property
    def watched(self) -> bool:
        """Whether it shows something that people watch with their hands still. The screen stays awake."""
        return False

    @property
    def is_loading(self) -> bool:
        """Whether work ahead gets more of each frame, without which a slow machine would never be ready."""
        return False

    @property
    def runs_on(self) -> bool:
        """Whether it is updated also while it is covered or minimised, since people elsewhere play on."""
        return False

    @property
    def text_field(self) -> TextField | None:
        """The one that the keyboard types into, while this scene is on top."""
        return None

    @property
    def today(self) -> date | None:
        """The date, if what the scene shows depends on it. It is laid out again at midnight, even asleep."""
        return None

    def layout(self) -> None:
        """Place things: on entry, and after a change of the window's size, the language or the text size."""

    def resume(self) -> None:
        """The scene above has gone, and this one is played again. Settings may have changed."""

    def intercept(self, event: pygame.Event) -> bool:
        """See an SDL event before it becomes an intent, as pasting must. True keeps it from becoming one."""
        return False

    def handle(self, intent: Intent) -> None:
        """Act on one press or movement."""

    def pad_lost(self, device: Device) -> None:
        """Every scene on the stack hears of this, covered or not."""

    def file_dropped(self, path: Path) -> bool:
        """A file was dropped on the window. False passes it to the scene beneath."""
        return False

    def update(self, dt: float) -> None:
        """Move on by `dt` real seconds; the animation speed is the scene's to apply."""

    def work_ahead(self) -> bool:
        """Do a little of what would otherwise hold up a later frame. False if none is left."""
        return False

    def draw(self, pen: Pen) -> None:
        """Paint the whole surface, unless this is an overlay."""

    def redraw(self, pen: Pen) -> list[pygame.Rect]:
        """As `draw`, on a surface that holds this scene's last frame. Returns the parts that changed."""
        self.draw(pen)
        return [pen.surface.get_rect()]

    def why_unsaved(self) -> str | None:
        """Why closing now would lose a race, if it would. The player is asked first."""
        return None

    def close(self) -> None:
        """Called once: on leaving the stack, on quitting, or after an unexpected error."""


FADE_SECONDS = 0.16


@dataclass
class _Entry:
    scene: Scene
    laid_out_for: tuple[Metrics, str, date | None] | None = None
    behind: Surface | None = None

    @property
    def wanted(self) -> tuple[Metrics, str, date | None]:
        return self.scene.metrics, i18n.language(), self.scene.today

    def refresh(self) -> None:
        if (wanted := self.wanted) != self.laid_out_for:
            self.laid_out_for, self.behind = wanted, None
            self.scene.layout()


class Stack:
    def __init__(self) -> None:
        self._entries: list[_Entry] = []
        self._last_frame = Surface((0, 0))
        """Kept between fades, since fresh memory of this size takes longer to get than to fill."""
        self._fade_left = 0.0

    def __iter__(self) -> Iterator[Scene]:
        """From the bottom up."""
        return iter([entry.scene for entry in self._entries])

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def top(self) -> Scene:
        return self._entries[-1].scene

    @property
    def fading(self) -> bool:
        return self._fade_left > 0

    @property
    def is_out_of_date(self) -> bool:
        """Whether the top scene has to be laid out again."""
        return self._entries[-1].wanted != self._entries[-1].laid_out_for

    def add(self, scene: Scene) -> None:
        self._entries.append(_Entry(scene))
        self.refresh()

    def remove(self) -> None:
        self._entries.pop().scene.close()

    def refresh(self) -> None:
        """Lay the top scene out again if it is out of date. Those beneath wait until they are seen."""
        if self._entries:
            self._entries[-1].refresh()

    def keep(self, frame: Surface) -> None:
        if self._last_frame.size == frame.size:
            self._last_frame.blit(frame)
        else:
            self._last_frame = frame.copy()

    def fade_from(self, frame: Surface) -> None:
        self.keep(frame)
        self._fade_left = FADE_SECONDS

    def update(self, dt: float) -> None:
        self._fade_left -= dt
        for entry in self._entries[:-1]:
            if entry.scene.runs_on:
                entry.refresh()
                entry.scene.update(dt)
        self.top.update(dt)

    def draw(self, pen: Pen) -> None:
        self._draw_entry(pen, len(self._entries) - 1)
        if self.fading and self._last_frame.size == pen.surface.size:
            self._last_frame.set_alpha(round(255 * (self._fade_left / FADE_SECONDS) ** 2))
            pen.blit(self._last_frame)

    def _draw_entry(self, pen: Pen, index: int) -> None:
        entry = self._entries[index]
        entry.refresh()
        if entry.scene.overlay and index:
            if entry.behind is None:
                self._draw_entry(pen, index - 1)
                entry.behind = draw.dimmed(pen.surface)
            pen.blit(entry.behind)
        entry.scene.draw(pen)
