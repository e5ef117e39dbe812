"""Finds the stamps on a map's tile layers, and the tiles that seem painted on the wrong layer."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from game.courses import limits
from game.courses.art import TILE_BITS
from game.courses.errors import CourseError, one_line
from game.courses.grid import Cell, Grid
from game.courses.space_map import cell_name
from game.courses.tiled.attributes import filled_in
from game.courses.tiled.objects import of_use
from game.courses.tiled.tilesets import Tilesets
from game.courses.vocabulary import MARKS, MARKS_LAYER, TERRAINS, ZONE, canonical
from game.i18n import _
from game.rules.course import Point


@dataclass(frozen=True, slots=True)
class PaintedMark:
    layer: str
    kind: str
    properties: Mapping[str, str]
    centre: Point


class Painted:
    """What the tile layers hold besides spaces and scenery. Hidden layers count too."""

    def __init__(self, grid: Grid, tilesets: Tilesets, spaces: Sequence[int]) -> None:
        self._grid, self._tilesets = grid, tilesets
        self.marks: list[PaintedMark] = []
        self.zones: dict[Cell, int] = {}
        """The topmost zone tile of each cell."""
        self.warnings: list[str] = []
        kinds, stamps = self._kinds(spaces)
        self.classes = {cell: kinds[tile] for cell, tile in self._cells(spaces) if tile in kinds}
        """The class of each tile on the layer of spaces, by row and then column."""
        for cell, tile in self._cells(spaces) if stamps else ():
            if tile in stamps:
                message = _(
                    "The stamp at cell {cell} is on the layer “spaces”, where it takes the place of a space. "
                    "Paint the space again, and put the stamp on another layer."
                )
                raise CourseError(message.format(cell=cell_name(cell)))

    def add_layer(self, name: str, offset: Point, cells: Sequence[int], objects: int) -> None:
        """Read a layer other than that of the spaces. Its marks share a limit with the map's `objects`."""
        kinds, stamps = self._kinds(cells)
        name, is_warned_of = one_line(name) or "–", False
        for cell, tile in self._cells(cells) if kinds else ():
            if tile not in stamps:
                if tile in kinds and not is_warned_of:
                    is_warned_of = self._warn_if_astray(name, cell, kinds[tile])
            elif kinds[tile] == ZONE:
                self.zones[cell] = tile
            elif len(self.marks) + objects < limits.OBJECTS:
                x, y = self._grid.centre(cell)
                self.marks.append(
                    PaintedMark(name, kinds[tile], stamps[tile], (x + offset[0], y + offset[1]))
                )
            else:
                message = _("With layer “{layer}” the map has over {limit} stamps and objects. Erase some.")
                raise CourseError(message.format(layer=name, limit=limits.OBJECTS))

    def _cells(self, numbers: Sequence[int]) -> Iterator[tuple[Cell, int]]:
        places = product(self._grid.rows, self._grid.columns)
        return (((x, y), n & TILE_BITS) for (y, x), n in zip(places, numbers, strict=True) if n)

    def _kinds(self, numbers: Sequence[int]) -> tuple[dict[int, str], dict[int, dict[str, str]]]:
        """The classes of a layer's tiles, and the properties of those that are stamps."""
        kinds, stamps = {}, {}
        for tile in {number & TILE_BITS for number in set(numbers)}:
            if (found := self._tilesets.find(tile)) and (kind := found[0].class_of(found[1])):
                kinds[tile] = kind
                if found[0].is_stamp(found[1]):
                    stamps[tile] = filled_in(of_use(found[0].properties(found[1])))
        return kinds, stamps

    def _warn_if_astray(self, layer: str, cell: Cell, kind: str) -> bool:
        # A map with no stamps has no layers to mix up, and may well use track or water as scenery.
        if kind in TERRAINS and kind != self.classes.get(cell) and self._tilesets.has_stamps:
            message = _(
                "The “{name}” tile at cell {cell} is on the layer “{layer}”, so it is only scenery. "
                "Erase it, and paint it on the layer “spaces”."
            )
        elif kind in MARKS and canonical(layer) == MARKS_LAYER:
            message = _(
                "The “{name}” tile at cell {cell} of the layer “{layer}” is only scenery. "
                "To make it a stamp, give its tileset the property “stamps”, ticked."
            )
        else:
            return False
        self.warnings.append(message.format(name=kind, cell=cell_name(cell), layer=layer))
        return True
