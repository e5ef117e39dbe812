"""One screen of the game. `App` keeps a stack of them; the top one is played."""

from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.play.devices import Device
from game.ui.input.intents import Intent
from game.ui.input.typing import TextField
from game.ui.metrics import Metrics

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    overlay = False
    """An overlay is drawn over a dimmed picture of the scene beneath it."""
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

    def layout(self) -> None:
        """Place things: on entry, and after a change of the window's size, the language or the text size."""

    def resume(self) -> None:
        """The scene above has gone, and this one is played again. Settings may have changed."""

    def intercept(self, event: pygame.Event) -> bool:
        """See an SDL event before it becomes an intent, as pasting must. True keeps it from becoming one."""
        return False

    def handle(self, intent: Intent) -> None:
        """Act on one press or movement."""

    def pad_added(self, device: Device) -> None:
        """Every scene on the stack hears of this, covered or not."""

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

    def draw(self, surface: pygame.Surface) -> None:
        """Paint the whole surface, unless this is an overlay."""

    def redraw(self, surface: pygame.Surface) -> list[pygame.Rect]:
        """As `draw`, on a surface that holds this scene's last frame. Returns the parts that changed."""
        self.draw(surface)
        return [surface.get_rect()]

    def why_unsaved(self) -> str | None:
        """Why closing now would lose a race, if it would. The player is asked first."""
        return None

    def close(self) -> None:
        """Called once: on leaving the stack, on quitting, or after an unexpected error."""
