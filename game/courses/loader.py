"""A Tiled file becomes a course, with its warnings and the figures by which its maker judges it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from game.courses import limits
from game.courses.art import Art
from game.courses.errors import CourseError, one_line
from game.courses.grid import Cell
from game.courses.marks import Mark, Marks, whole_number
from game.courses.missing_classes import missing_classes
from game.courses.red_lines import RedLines
from game.courses.space_map import SpaceMap, cell_name
from game.courses.tiled import MapObject, PaintedMark, read_map
from game.courses.vocabulary import RED_LINES_EVERY, TERRAINS, hint, nearest
from game.courses.zones import painted_borders
from game.i18n import _
from game.rules.course import UNREACHABLE, Course, Geometry, Space, Terrain

_LOCAL_NAME = re.compile(r"name-([a-z]{2,3})")
_LONGEST_NAME = 80
_DECIMALS = 3


@dataclass(frozen=True)
class LoadedCourse:
    course: Course
    warnings: tuple[str, ...]
    path: Path
    art: Art
    files: tuple[Path, ...]
    """The map, and every tileset, template and picture that it names, and any folder searched for one."""


def load_course(path: Path, *, even_sized: bool = False, root: Element | None = None) -> LoadedCourse:
    """Read a Tiled map, or raise `CourseError`. `even_sized` rounds its hexagons as old Tiled did.

    `root` is the content of a map that is in no file.
    """
    contents = read_map(path, even_sized=even_sized, root=root)
    classes = contents.painted.classes
    terrains = {cell: TERRAINS[kind] for cell, kind in classes.items() if kind in TERRAINS}
    misnamed = chain(_unknown_tile_classes(classes), contents.painted.warnings)
    try:
        board = SpaceMap(contents.grid, contents.spaces_offset, terrains)
        objects = [_mark(item) for item in contents.objects]
        marks = Marks([*objects, *map(_stamp, contents.painted.marks)], board)
        borders, every = painted_borders(board, contents.painted.zones), _red_lines_every(contents.properties)
        red_lines = RedLines(board, marks.red_lines, borders, marks.shortcuts, every)
        course = _course(path, contents.properties, board, marks, red_lines)
        _check_dry_route(course, board)
    except CourseError as error:
        # A misspelt or misplaced tile leaves a hole in the track, which is often the real cause.
        raise CourseError("\n".join([str(error), *islice(misnamed, 1)])) from None
    # On the largest map these take a quarter of a second, which a race's first frames do not have.
    _cached = course.steps_left, course.stranded
    warnings = chain(
        map(_missing_picture, contents.missing_pictures),
        misnamed,
        marks.warnings,
        () if red_lines.shapes else _misspelt_request_for_lines(contents.properties),
        missing_classes(objects, board, marks, red_lines),
        _layout_warnings(course, board, marks, red_lines),
    )
    return LoadedCourse(course, _first_warnings(warnings), path, contents.art, contents.files)


def _mark(item: MapObject) -> Mark:
    # Rounding makes a turned or shifted object lie exactly where an unturned one would.
    points = tuple((round(x, _DECIMALS), round(y, _DECIMALS)) for x, y in item.points)
    return Mark(
        item.id, item.name, item.kind, item.properties, points, item.is_line, is_tile=item.tile is not None
    )


def _stamp(item: PaintedMark) -> Mark:
    return Mark(0, "", item.kind, item.properties, (item.centre,), False, is_tile=True, layer=item.layer)


def _red_lines_every(properties: dict[str, str]) -> int:
    typed = properties.get(RED_LINES_EVERY, "0")
    every = whole_number(typed)
    if every is None or every == 1 or every > limits.MARK_NUMBER:
        message = _(
            "The map’s “red_lines_every” is “{value}”. In Map Properties, set it to a number of steps "
            "from 2 to {most}, or to 0 for no lines but your own."
        )
        raise CourseError(message.format(value=one_line(typed), most=limits.MARK_NUMBER))
    return every


def _misspelt_request_for_lines(properties: dict[str, str]) -> Iterator[str]:
    for name in () if RED_LINES_EVERY in properties else properties:
        if nearest(name, [RED_LINES_EVERY]):
            message = _(
                "The map has a property “{name}” that the game ignores. Did you mean “red_lines_every”?"
            )
            yield message.format(name=one_line(name))


def _course(
    path: Path, properties: dict[str, str], board: SpaceMap, marks: Marks, red_lines: RedLines
) -> Course:
    laps = whole_number(properties.get("laps", "1"))
    if not laps or laps > limits.LAPS:
        message = _(
            "The map’s “laps” is “{value}”. Set it to a whole number from 1 to {most} in Map Properties."
        )
        raise CourseError(message.format(value=one_line(properties["laps"]), most=limits.LAPS))
    spaces = tuple(
        Space(
            terrain,
            board.neighbours[number],
            lines_behind=0 if red_lines.behind[number] == UNREACHABLE else red_lines.behind[number],
            rewards=tuple(sorted(marks.rewards.get(number, ()), key=lambda reward: reward.kind)),
            jetpack=number in marks.jetpacks,
            shortcuts=tuple(marks.shortcuts.get(number, ())),
        )
        for number, terrain in enumerate(board.terrains)
    )
    geometry = Geometry(
        size=board.grid.size,
        cell_outline=board.grid.outline,
        centres=tuple(tuple(map(board.centre, cells)) for cells in board.cells),
        red_lines=red_lines.shapes,
    )
    local_names = sorted(
        (match[1], one_line(name, _LONGEST_NAME))
        for key, name in properties.items()
        if (match := _LOCAL_NAME.fullmatch(key))
    )
    name = one_line(properties.get("name", path.stem), _LONGEST_NAME)
    return Course(path.stem, name, spaces, geometry, laps, tuple(local_names))


def _check_dry_route(course: Course, board: SpaceMap) -> None:
    steps = course.distances([course.start], swimming=False)
    if steps[course.finish] == UNREACHABLE:
        furthest = max((n for n in range(len(steps)) if steps[n] < UNREACHABLE), key=steps.__getitem__)
        message = _(
            "No dry route leads from the start to the finish at cell {finish}: the track ends at cell {end}. "
            "Join them with track tiles on the “spaces” layer."
        )
        raise CourseError(message.format(finish=board.name_of(course.finish), end=board.name_of(furthest)))


def _missing_picture(path: Path) -> str:
    message = _(
        "The picture “{file}” is missing, or is not a PNG, JPEG, GIF or BMP. "
        "A course that needs it is drawn with plain spaces."
    )
    return message.format(file=one_line(path.name))


def _unknown_tile_classes(classes: dict[Cell, str]) -> Iterator[str]:
    seen = set(TERRAINS)
    for cell, kind in classes.items():
        if kind not in seen:
            seen.add(kind)
            message = _("The tile at cell {cell} has the class “{name}”, so it is no space.")
            yield f"{message.format(cell=cell_name(cell), name=one_line(kind))} {hint(kind, TERRAINS)}"


def _layout_warnings(course: Course, board: SpaceMap, marks: Marks, red_lines: RedLines) -> Iterator[str]:
    for line in red_lines.idle():
        message = _("{object} does not cut the track. Draw the red line from edge to edge, across water too.")
        yield message.format(object=marks.label(line))
    for space in dict.fromkeys(border.space for border in red_lines.idle_borders()):
        message = _(
            "The edge of the zone at cell {cell} does not cut the track. "
            "Paint each zone from edge to edge, across water too, with no gaps."
        )
        yield message.format(cell=board.name_of(space))
    for mark, space in marks.exits:
        if space in course.stranded:
            message = _(
                "{object} leaves a runner stranded at cell {exit}. Move its exit, or add a dry way on."
            )
            yield message.format(object=marks.label(mark), exit=board.name_of(space))
    reported: set[int] = set()
    for space, count in enumerate(red_lines.behind):
        if count == UNREACHABLE and space not in reported:
            reported |= board.island(space)
            message = _("The space at cell {cell} cannot be reached. Join it to the track, or erase it.")
            yield message.format(cell=board.name_of(space))


def _first_warnings(warnings: Iterator[str]) -> tuple[str, ...]:
    first = tuple(islice(warnings, limits.WARNINGS))
    return (*first, _("There are more warnings. Mend these to see them.")) if any(warnings) else first


def figures(loaded: LoadedCourse) -> dict[str, Any]:
    course = loaded.course
    return {
        "name": course.name,
        "spaces": len(course.spaces),
        "water": sum(space.terrain is Terrain.WATER for space in course.spaces),
        "reward_spaces": sum(bool(space.rewards) for space in course.spaces),
        "jetpacks": sum(space.jetpack for space in course.spaces),
        "shortcuts": sum(len(space.shortcuts) for space in course.spaces),
        "red_lines": course.red_lines,
        "shortest_lap": course.distances([course.start], swimming=False)[course.finish],
        "shortest_lap_swimming": course.distances([course.start], swimming=True)[course.finish],
        "warnings": list(loaded.warnings),
    }
