"""Finds courses: the shipped ones, the player's own, and any file."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, islice
from pathlib import Path

from game import i18n, paths
from game.courses import elsewhere
from game.courses.errors import CourseError, one_line
from game.courses.generator import Recipe, generate
from game.courses.loader import LoadedCourse, load_course
from game.courses.tiled import is_another_kind_of_file
from game.i18n import _
from game.rules.course import Course
from game.rules.revisions import REVISION, old_layout

SHIPPED = ("nothing-goes-right", "ahead-of-the-curve", "testing-the-waters", "still-waters-run-deep")
MAP_SUFFIXES = (".tmx", ".tmj", ".json")
_MOST_FOLDERS = 1000


@dataclass(frozen=True)
class BrokenCourse:
    path: Path
    reason: str


FileStates = dict[Path, tuple[int, int] | None]
"""When each file was written and its size, or None if it is missing."""

_loaded: dict[Path, tuple[str, FileStates, LoadedCourse]] = {}
"""The courses loaded so far, by file, each with its warnings' language and the state of its files."""


def find_course(id_or_file: str) -> LoadedCourse:
    """A shipped course, else a generated one, else one in the player's folder, else a file."""
    if id_or_file in SHIPPED:
        return _shipped(id_or_file, None, i18n.language())
    if recipe := Recipe.from_id(id_or_file):
        return generate(recipe)
    for path in _files_named(id_or_file):
        return _load(path)
    path = paths.typed_path(id_or_file)
    if path.suffix or len(path.parts) > 1 or (path.name and _state_of(path)):
        return _load(path)
    choices = ", ".join(dict.fromkeys([*SHIPPED, *(path.stem for path in _players_maps())]))
    message = _("There is no course “{name}”. Give a Tiled map’s file, or one of: {choices}.")
    raise CourseError(message.format(name=one_line(id_or_file), choices=choices))


def shipped_course(course_id: str, revision: int = REVISION) -> Course:
    """A shipped course, as it lay in a revision of the rules."""
    return _shipped(course_id, old_layout(course_id, revision), i18n.language()).course


def is_shipped(course: Course, revision: int) -> bool:
    return course.id in SHIPPED and course == shipped_course(course.id, revision)


@cache
def _shipped(course_id: str, layout: int | None, _language: str) -> LoadedCourse:
    """A shipped course, loaded once: checking its files for every race would slow the simulator."""
    return _load((paths.MAPS / f"revision-{layout}" if layout else paths.MAPS) / f"{course_id}.tmx")


def players_files() -> list[Path]:
    """The files in the courses folder and in the folders inside it, the shallowest first."""
    folders, files = [paths.courses_folder()], []
    seen = {os.path.realpath(folders[0])}  # A link may lead back up.
    for folder in islice(folders, _MOST_FOLDERS):
        for entry in _entries(folder):
            if not os.path.isdir(entry):  # noqa: PTH112 (Path.is_dir raises in a folder that is closed to us)
                files.append(entry)
            elif (real := os.path.realpath(entry)) not in seen:
                seen.add(real)
                folders.append(entry)
    return files


def players_courses() -> list[LoadedCourse | BrokenCourse]:
    return [_load_or_explain(path) for path in _players_maps()]


def source_of(course: Course) -> LoadedCourse | None:
    """The file that gives this very course. None if it has been moved or edited since.

    Where it lies is remembered, for when a race on it is opened in a later run.
    """
    # Copies of one course may differ in their scenery, so the file that it was read from comes first.
    origin = [path for path, (_language, _state, loaded) in _loaded.items() if loaded.course is course]
    if not origin and (recipe := Recipe.from_id(course.id)) and generate(recipe).course == course:
        return generate(recipe)
    opened = [path for path in reversed(_loaded) if path.stem == course.id]
    for path in chain(
        origin, _files_named(course.id), opened, _remembered_named(course.id), _replaced_named(course.id)
    ):
        for loaded in _readings(path):
            if loaded.course == course:
                remember_place(loaded)
                return loaded
    return None


def _readings(path: Path) -> Iterator[LoadedCourse]:
    """The course in a file, then with its hexagons rounded to even sizes, as records of 1.0.0 hold it."""
    with suppress(CourseError):
        yield (loaded := _load(path))
        if replace(loaded.art.grid, even_sized=True).cell_size != loaded.art.grid.cell_size:
            yield load_course(path, even_sized=True)


def remember_place(loaded: LoadedCourse) -> None:
    """Note where a course's file lies, unless the game finds it anyway."""
    path = loaded.path
    is_found = (
        (path.parent == paths.MAPS and (path.stem in SHIPPED or Recipe.from_id(path.stem)))
        or path.parent == paths.MAPS / "tutorial"
        or path in _replaced_named(path.stem)
    )
    if not is_found and not path.is_relative_to(paths.courses_folder().absolute()):
        elsewhere.remember(path)


def _remembered_named(course_id: str) -> Iterator[Path]:
    yield from (path for path in elsewhere.remembered() if path.stem == course_id)


def _replaced_named(course_id: str) -> Iterator[Path]:
    """The maps that earlier releases shipped under this id."""
    yield from (path for path in paths.MAPS.glob("revision-*/*.tmx") if path.stem == course_id)


def _files_named(course_id: str) -> Iterator[Path]:
    if course_id in SHIPPED:
        yield paths.MAPS / f"{course_id}.tmx"
    yield from (path for path in _players_maps() if path.stem == course_id)


def _players_maps() -> list[Path]:
    return [
        path for path in players_files() if path.suffix.lower() in MAP_SUFFIXES and not _is_other_json(path)
    ]


def _entries(folder: Path) -> list[Path]:
    try:
        return sorted(path for path in folder.iterdir() if not path.name.startswith("."))
    except OSError:
        return []


def _is_other_json(path: Path) -> bool:
    """Whether a `.json` file is no map, but a tileset, a template or another program's."""
    return path.suffix.lower() == ".json" and is_another_kind_of_file(path)


def _load_or_explain(path: Path) -> LoadedCourse | BrokenCourse:
    try:
        return _load(path)
    except CourseError as error:
        return BrokenCourse(path, str(error))


def _load(path: Path) -> LoadedCourse:
    """The course in a file, loaded again only when the language or one of its files has changed."""
    path = path.absolute()
    language, states, loaded = _loaded.get(path, ("", {}, None))
    before = states_of([path, *states])
    if loaded and language == i18n.language() and states == before:
        return loaded
    loaded = load_course(path)
    # A file that is saved while it is being read must count as changed.
    states = {file: before.get(file, state) for file, state in states_of(loaded.files).items()}
    _loaded[path] = i18n.language(), states, loaded
    return loaded


def states_of(files: Iterable[Path]) -> FileStates:
    return {file: _state_of(file) for file in dict.fromkeys(files)}


def _state_of(file: Path) -> tuple[int, int] | None:
    try:
        status = file.stat()
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_size
