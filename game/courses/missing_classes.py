"""Warns of objects that have no class, and so are notes, but seem meant as marks."""

from collections.abc import Iterator

from game.courses.errors import CourseError
from game.courses.marks import Mark, Marks
from game.courses.red_lines import RedLines
from game.courses.space_map import SpaceMap
from game.courses.vocabulary import MARKS, canonical
from game.i18n import _


def missing_classes(objects: list[Mark], board: SpaceMap, marks: Marks, red_lines: RedLines) -> Iterator[str]:
    notes = [note for note in objects if not note.kind and not marks.is_exit(note)]
    cutting = {id(line) for line in _cutting(notes, board, marks, red_lines)}
    for note in notes:
        if meant := "red-line" if id(note) in cutting else _suggested_by(note):
            message = _("{object} is only a note. If it is meant as a mark, give it the class “{name}”.")
            yield message.format(object=marks.label(note), name=meant)


def _cutting(notes: list[Mark], board: SpaceMap, marks: Marks, red_lines: RedLines) -> list[Mark]:
    """The lines that would count, if they were red. An arrow along the track would not."""
    lines = [note for note in notes if note.is_line and len(note.points) > 1]
    if not lines:
        return []
    painted = [] if red_lines.are_automatic else red_lines.borders
    try:
        imagined = RedLines(board, marks.red_lines + lines, painted, {})
    except CourseError:
        return []  # They are past the limit on red lines, which notes need not keep.
    if imagined.behind[board.finish] == (0 if red_lines.are_automatic else red_lines.behind[board.finish]):
        return []
    idle = {id(line) for line in imagined.idle()}
    return [line for line in lines if id(line) not in idle]


def _suggested_by(note: Mark) -> str | None:
    """The class that its properties belong to, or that was typed as its name."""
    if note.is_tile:
        return None  # Scenery, which may well be called “fan”.
    owners = (kind for kind, names in MARKS.items() if not note.properties.keys().isdisjoint(names))
    return canonical(note.name) if canonical(note.name) in MARKS else next(owners, None)
