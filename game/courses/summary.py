"""The figures by which a course's maker judges it."""

from typing import Any

from game.courses.loader import LoadedCourse
from game.rules.course import Terrain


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
