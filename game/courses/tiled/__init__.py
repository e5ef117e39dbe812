"""Reads a map, however Tiled saved it."""

from game.courses.tiled.files import is_another_kind_of_file
from game.courses.tiled.objects import MapObject
from game.courses.tiled.painted import PaintedMark
from game.courses.tiled.reader import MapContents, read_map

__all__ = ["MapContents", "MapObject", "PaintedMark", "is_another_kind_of_file", "read_map"]
