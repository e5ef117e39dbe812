"""Notices that a course's files have been saved."""

from collections.abc import Callable, Iterable
from pathlib import Path

from game.courses.library import states_of
from game.ui.scene import Scene
from game.ui.widgets.previews import forget_previews

_LOOK_EVERY = 0.4
"""Seconds."""


class FileWatch:
    """A background task, since a menu sleeps while its player is in Tiled. Its scene must `close` it.

    `on_change` gets the files that have changed, once the scene is on top and two looks have found them
    the same: a file that is still being written is left alone.
    """

    def __init__(
        self, scene: Scene, files: Callable[[], Iterable[Path]], on_change: Callable[[set[Path]], None]
    ) -> None:
        self._scene, self._files, self._on_change = scene, files, on_change
        self._looked_at = scene.app.devices.now
        self.start_again()
        scene.app.background_tasks.append(self)

    def start_again(self) -> None:
        """Take the files as they are now for unchanged."""
        self._seen = self._told = states_of(self._files())

    def advance(self) -> bool:
        app = self._scene.app
        if app.devices.now < self._looked_at + _LOOK_EVERY or not app.stack or app.scene is not self._scene:
            return False
        before, self._seen, self._looked_at = self._seen, states_of(self._files()), app.devices.now
        if self._seen != before or self._seen == self._told:
            return False
        changed = {file for file, _state in self._seen.items() ^ self._told.items()}
        self._told = self._seen
        forget_previews()
        self._on_change(changed)
        return True

    def close(self) -> None:
        if self in self._scene.app.background_tasks:
            self._scene.app.background_tasks.remove(self)
