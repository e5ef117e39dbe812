"""A map's tilesets, embedded or in files of their own, as one table of numbered tiles."""

from bisect import bisect_right, insort
from dataclasses import replace
from operator import itemgetter
from pathlib import Path
from xml.etree.ElementTree import Element

from game.courses import limits
from game.courses.art import TILE_BITS, Picture, Tile
from game.courses.errors import CourseError, one_line
from game.courses.tiled.attributes import class_of, number, properties, whole
from game.courses.tiled.files import Files, is_ordinary_file
from game.courses.tiled.pictures import Pictures
from game.courses.vocabulary import STAMPS, TERRAINS
from game.i18n import _


class Tileset:
    def __init__(self, node: Element, file: Path, pictures: Pictures) -> None:
        self._node = node
        self.has_stamps = properties(node).get(STAMPS, "").lower() in ("true", "yes", "1")
        alignment = node.get("objectalignment", "unspecified")
        alignment = "bottomleft" if alignment == "unspecified" else alignment
        self.anchor = (
            0.0 if "left" in alignment else 1.0 if "right" in alignment else 0.5,
            0.0 if "top" in alignment else 1.0 if "bottom" in alignment else 0.5,
        )
        """The point of a tile object that its position names, in fractions of its size."""
        shift = node.find("tileoffset")
        self._offset = (0.0, 0.0) if shift is None else (number(shift, "x", 0), number(shift, "y", 0))
        self._entries = {whole(tile, "id"): tile for tile in node.iterfind("tile")}
        self._properties = {index: properties(tile) for index, tile in self._entries.items()}
        # Tiled gives a transparent colour to a sheet of tiles, but not to a tile with its own picture.
        self._own_pictures = {
            index: replace(pictures.find(image, file), clear_colour=None)
            for index, tile in self._entries.items()
            if (image := tile.find("image")) is not None
        }
        image = node.find("image")
        self._sheet = None if image is None else pictures.find(image, file)
        self._columns, self._count = self._measure(self._sheet) if self._sheet else (0, 0)
        self._declared = whole(node, "tilecount", 0) if self._sheet else 0
        self._tiles: dict[int, Tile | None] = {}

    def _measure(self, sheet: Picture) -> tuple[int, int]:
        """The columns and tiles that a sheet's picture holds. Tiled too ignores what the file says."""
        self._size = whole(self._node, "tilewidth", least=1), whole(self._node, "tileheight", least=1)
        self._margin, self._spacing = whole(self._node, "margin", 0), whole(self._node, "spacing", 0)
        columns, rows = (
            max(0, (side - self._margin + self._spacing) // (tile + self._spacing))
            for side, tile in zip(sheet.size, self._size, strict=True)
        )
        return columns, columns * rows

    def __contains__(self, index: int) -> bool:
        return index < max(self._count, self._declared) or index in self._entries

    def class_of(self, index: int) -> str:
        return class_of(self._entries[index]) if index in self._entries else ""

    def is_stamp(self, index: int) -> bool:
        return self.has_stamps and self.class_of(index) not in ("", *TERRAINS)

    def properties(self, index: int) -> dict[str, str]:
        return self._properties.get(index, {})

    def tile(self, index: int) -> Tile | None:
        """A tile with its animation, or None if it has nothing to show."""
        if index not in self._tiles:
            tile = self._still(index)
            if tile and index in self._entries:
                listed = self._entries[index].findall("animation/frame")
                if len(listed) > limits.FRAMES:
                    message = _("The animation of tile {tile} has over {limit} frames. Shorten it in Tiled.")
                    raise CourseError(message.format(tile=index, limit=limits.FRAMES))
                frames = (
                    (self._still(whole(frame, "tileid")), whole(frame, "duration", 0)) for frame in listed
                )
                tile = replace(tile, frames=tuple((still, time) for still, time in frames if still and time))
            self._tiles[index] = tile
        return self._tiles[index]

    def _still(self, index: int) -> Tile | None:
        if picture := self._own_pictures.get(index):
            entry = self._entries[index]
            size = whole(entry, "width", picture.size[0]), whole(entry, "height", picture.size[1])
            area = whole(entry, "x", 0), whole(entry, "y", 0), *size
        elif self._sheet and (index < self._count or self._sheet.missing):
            picture = self._sheet
            row, column = divmod(index, self._columns or 1)
            width, height = self._size
            left, top = column * (width + self._spacing), row * (height + self._spacing)
            area = self._margin + left, self._margin + top, width, height
        else:
            return None
        fits = area[0] + area[2] <= picture.size[0] and area[1] + area[3] <= picture.size[1]
        if not picture.missing and not (fits and area[2] and area[3]):
            return None
        fills_cell = self._node.get("tilerendersize") == "grid"
        return Tile(
            picture, area, self._offset, fills_cell, self._node.get("fillmode") == "preserve-aspect-fit"
        )


class Tilesets:
    def __init__(
        self, root: Element, file: Path, files: Files, pictures: Pictures, external: dict[Path, Tileset]
    ) -> None:
        self._files, self._pictures, self._external = files, pictures, external
        self._by_first: list[tuple[int, Tileset]] = []
        nodes = root.findall("tileset")
        if len(nodes) > limits.FILES:
            message = _("The map has over {limit} tilesets. Remove some in Tiled.")
            raise CourseError(message.format(limit=limits.FILES))
        for node in nodes:
            first = whole(node, "firstgid", least=1, most=TILE_BITS)
            insort(self._by_first, (first, self._read(node, file)), key=itemgetter(0))
        self.has_stamps = any(tileset.has_stamps for _first, tileset in self._by_first)

    def of_template(self, root: Element, file: Path) -> "Tilesets":
        """The tilesets of a template, which numbers its tiles in its own way."""
        return Tilesets(root, file, self._files, self._pictures, self._external)

    def _read(self, node: Element, file: Path) -> Tileset:
        if not node.get("source"):
            return Tileset(node, file, self._pictures)
        path = self._files.references.find(file, node.attrib["source"])
        if path not in self._external:
            if not is_ordinary_file(path):
                message = _(
                    "The tileset file “{file}” is missing. Put it back, or use Embed Tileset in Tiled."
                )
                raise CourseError(message.format(file=one_line(node.attrib["source"])))
            self._external[path] = Tileset(self._files.tree(path, "tileset"), path, self._pictures)
        return self._external[path]

    def find(self, tile_number: int) -> tuple[Tileset, int] | None:
        """The tileset that holds a tile, and the tile's index there."""
        position = bisect_right(self._by_first, tile_number & TILE_BITS, key=itemgetter(0))
        if not position:
            return None
        first, tileset = self._by_first[position - 1]
        index = (tile_number & TILE_BITS) - first
        return (tileset, index) if index in tileset else None
