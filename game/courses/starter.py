"""Begins a course of the player's own: a copy of the starter, or a generated one."""

import shutil
from collections.abc import Callable
from itertools import count
from pathlib import Path
from xml.etree import ElementTree

from game import paths, storage
from game.courses.errors import CourseError, one_line
from game.courses.generator import Recipe
from game.courses.library import SHIPPED, players_files
from game.i18n import _
from game.names import file_stem

STARTER = paths.MAPS / "starter" / "starter.tmx"


def copy_starter(name: str) -> Path:
    return make_course(name, _fill)


def make_course(name: str, fill: Callable[[Path, str], Path]) -> Path:
    """Have `fill` write a course in a new folder, and return its map. A name that is taken gets a number."""
    try:
        folder, name = _new_folder(name)
        try:
            return fill(folder, name)
        except OSError:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    except OSError as error:
        message = _("The course cannot be saved in {folder}: {reason}.")
        raise CourseError(message.format(folder=paths.courses_folder(), reason=error.strerror)) from None


def _new_folder(name: str) -> tuple[Path, str]:
    paths.courses_folder().mkdir(parents=True, exist_ok=True)
    stem = file_stem(name, "course")
    # A number after the stem must not make it a generated course's id either.
    stem += "-course" * bool(Recipe.from_id(stem) or Recipe.from_id(f"{stem}-2"))
    # The file's name is the course's id, so it must be free in every folder.
    others = [*players_files(), *paths.courses_folder().iterdir()]
    taken = {*SHIPPED, *(path.stem.lower() for path in others)}
    ids = ((f"{stem}-{number}", f"{name} {number}") if number > 1 else (stem, name) for number in count(1))
    course_id, name = next(pair for pair in ids if pair[0] not in taken)
    folder = paths.courses_folder() / course_id
    folder.mkdir()
    return folder, name


def _fill(folder: Path, name: str) -> Path:
    for file in STARTER.parent.iterdir():
        if file.suffix in (".png", ".tsx"):
            shutil.copyfile(file, folder / file.name)  # Not its permissions: an installed game is read-only.
    root = ElementTree.parse(STARTER).getroot()
    for entry in root.iterfind("properties/property[@name='name']"):
        entry.set("value", one_line(name))
    path = folder / f"{folder.name}.tmx"
    storage.write_text(path, ElementTree.tostring(root, "utf-8", xml_declaration=True).decode())
    return path
