"""Reads a map, however Tiled saved it."""

from game.courses.tiled.files import is_part_of_a_map
from game.courses.tiled.objects import MapObject
from game.courses.tiled.reader import MapContents, read_map

__all__ = ["MapContents", "MapObject", "is_part_of_a_map", "read_map"]
