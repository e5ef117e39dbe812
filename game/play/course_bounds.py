"""The most that a course may hold when it comes as data, from a host or a set-up file, and not from a map."""

import math
from itertools import chain, pairwise

from game.courses import limits
from game.records.errors import require
from game.rules import Course
from game.rules.course import Geometry, RewardKind, Space

_WORDS = 300
_LANGUAGES = 100
_NEIGHBOURS = 6
_MARKS_ON_A_SPACE = 20
_STRETCH = 16
"""A cell's long side, in short sides."""


def check_bounds(course: Course) -> None:
    """Raise `Flaw` for a course that is past the limits of a map."""
    words = [course.id, course.name, *chain.from_iterable(course.local_names)]
    require(len(course.local_names) <= _LANGUAGES and max(map(len, words)) <= _WORDS, "name")
    require(1 <= course.laps <= limits.LAPS, "laps")
    centres, lines = course.geometry.centres, len(course.geometry.red_lines)
    require(sum(map(len, centres)) <= limits.MAP_SIDE**2, "centres")
    for number, space in enumerate(course.spaces):
        require(len(space.neighbours) <= _NEIGHBOURS * len(centres[number]), "neighbours")
        require(space.lines_behind <= min(lines * len(course.spaces), limits.RED_LINE_CELLS), "lines_behind")
        require(_has_sound_marks(space), "spaces")
    require(
        sum(len(each.rewards) + len(each.shortcuts) for each in course.spaces) <= limits.OBJECTS, "spaces"
    )
    _check_geometry(course.geometry)


def _has_sound_marks(space: Space) -> bool:
    tolls = [[toll for toll in (cut.money, cut.feet) if toll is not None] for cut in space.shortcuts]
    amounts = [reward.amount for reward in space.rewards if reward.amount is not None]
    is_counted = all(
        reward.amount is not None or reward.kind is RewardKind.GAIN_DIE for reward in space.rewards
    )
    is_small = max([*amounts, *chain.from_iterable(tolls)], default=0) <= limits.MARK_NUMBER
    return is_counted and is_small and all(tolls) and len(tolls) + len(space.rewards) <= _MARKS_ON_A_SPACE


def _check_geometry(geometry: Geometry) -> None:
    outline = geometry.cell_outline
    require(len(outline) in (4, 6) and all((-x, -y) in outline for x, y in outline), "cell_outline")
    sides = [2 * max(axis) for axis in zip(*outline, strict=True)]
    require(1 <= min(sides) <= max(sides) <= min(limits.PICTURE_SIDE, _STRETCH * min(sides)), "cell_outline")
    width, height = geometry.size
    require(width <= (limits.MAP_SIDE + 1) * sides[0] and height <= (limits.MAP_SIDE + 1) * sides[1], "size")
    cells = list(chain.from_iterable(geometry.centres))
    require(
        all(0 <= x <= width and 0 <= y <= height for x, y in cells) and len(set(cells)) == len(cells),
        "centres",
    )
    require(sum(map(len, geometry.red_lines)) <= limits.POINTS, "red_lines")
    length = sum(math.dist(*ends) for line in geometry.red_lines for ends in pairwise(line))
    require(length <= limits.RED_LINE_CELLS * max(sides), "red_lines")
    points = chain.from_iterable(geometry.red_lines)
    require(all(abs(value) <= limits.COORDINATE for point in points for value in point), "red_lines")
