"""Keeps the lobby's race in step with its map, as that is saved in Tiled."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.courses import CourseError, LoadedCourse
from game.courses.generator import Recipe
from game.courses.library import SHIPPED, find_course
from game.i18n import _
from game.ui.drawing import text
from game.ui.scene import Scene
from game.ui.scenes.lobby.file_watch import FileWatch
from game.ui.widgets.previews import course_name


class ChosenMap:
    """`on_reload` is called when the map has changed and can be raced."""

    def __init__(self, lobby: Scene, on_reload: Callable[[], None]) -> None:
        self._app, self._on_reload = lobby.app, on_reload
        self._loaded: LoadedCourse | None = None
        self._watch = FileWatch(lobby, self._files, self._reload)

    def follow(self, course: str | None) -> None:
        """Watch this course from now on, if it is the player's own."""
        self._loaded = None
        if course and course not in SHIPPED and not Recipe.from_id(course):
            with suppress(CourseError):
                self._loaded = find_course(course)
        self._watch.start_again()

    def close(self) -> None:
        self._watch.close()

    def _files(self) -> list[Path]:
        """With the folder, where a missing tileset would turn up."""
        return [*self._loaded.files, self._loaded.path.parent] if self._loaded else []

    def _reload(self, _changed: set[Path]) -> None:
        assert self._loaded
        try:
            loaded = find_course(str(self._loaded.path))
        except CourseError as error:
            self._app.refuse(f"[cross] {text.quote(str(error), 480)}")
            return
        if loaded is not self._loaded:
            self._loaded = loaded
            news = _("“{name}” has been loaded again.").format(name=course_name(loaded.course))
            self._app.toast(
                "\n".join([news, *(f"[risk] {text.quote(each)}" for each in loaded.warnings[:1])])
            )
            self._on_reload()
