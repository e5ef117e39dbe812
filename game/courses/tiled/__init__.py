"""Brings a map, however Tiled saved it, into one plain form."""

from game.courses.tiled.files import is_part_of_a_map
from game.courses.tiled.plain import PlainMap, read_map

__all__ = ["PlainMap", "is_part_of_a_map", "read_map"]
