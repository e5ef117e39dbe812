"""A generated course as a Tiled map, in the layers that the shipped ones have."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from game import paths
from game.courses.art import FLIP_X, FLIP_Y
from game.courses.generator.board import GATE_SIZE, GRID, Board, Box
from game.courses.generator.marks import Mark
from game.courses.generator.red_lines import Line
from game.courses.generator.scenery import Prop
from game.courses.grid import Cell
from game.courses.tiled.references import PICTURES_FOLDER
from game.rules.course import Point, Terrain

_TILES = {Terrain.TRACK: (1, 2, 3, 4), Terrain.START: (5,), Terrain.FINISH: (6,), Terrain.WATER: (7, 11)}
_TILESETS = ("spaces", "slabs", "scenery", "extras")
_SLAB, _SHADOW = 15, 16
_WIDE = 16 / 9


class Tilesets:
    """A landscape's tilesets, to go inside a map: it then needs no other file to be raced."""

    def __init__(self, landscape: str) -> None:
        self.elements: list[Element] = []
        self.numbers: dict[str, int] = {}
        self.sizes: dict[str, Point] = {}
        self._stamps: dict[tuple[str, frozenset[tuple[str, str]]], int] = {}
        first = 1
        for file in (*(f"{landscape}/{name}" for name in _TILESETS), "starter/stamps"):
            tileset = ElementTree.parse(paths.MAPS / f"{file}.tsx").getroot()
            tileset.attrib.pop("version", None)
            tileset.set("firstgid", str(first))
            for tile in tileset.iterfind("tile"):
                number = first + int(tile.attrib["id"])
                if (image := tile.find("image")) is not None:
                    name = PurePosixPath(image.attrib["source"]).stem
                    self.numbers[name] = number
                    self.sizes[name] = int(image.attrib["width"]), int(image.attrib["height"])
                else:
                    values = frozenset(
                        (each.attrib["name"], each.attrib["value"]) for each in tile.iter("property")
                    )
                    self._stamps[tile.attrib["type"], values] = number
            for image in tileset.iter("image"):
                image.set("source", f"{PICTURES_FOLDER}/{PurePosixPath(file).parent}/{image.get('source')}")
            self.elements.append(tileset)
            first += int(tileset.attrib["tilecount"])
        # The stamps are drawn for a smaller cell, in whose corner Tiled would put them.
        width, height = (int(tileset.attrib[key]) for key in ("tilewidth", "tileheight"))
        offset = {"x": (GRID.tile_size[0] - width) // 2, "y": (height - GRID.tile_size[1]) // 2}
        tileset.insert(0, _element("tileoffset", **offset))

    def stamp(self, kind: str, properties: Mapping[str, object]) -> int:
        return self._stamps[kind, frozenset((name, str(value)) for name, value in properties.items())]


tilesets_of = cache(Tilesets)


class MapWriter:
    """A map of about 16:9, with a margin round the spaces. Its layers are added from the bottom up."""

    def __init__(self, board: Board, tilesets: Tilesets) -> None:
        spaces = board.spaces
        self._spaces, self._tilesets = spaces, tilesets
        columns, rows = zip(*spaces, strict=True)
        across, down = GRID.pitch
        above_gates = int((min(y for _, y in board.gates) - GATE_SIZE[1] - 10) // down)
        self._rows = range(min(min(rows) - 1, above_gates), max(rows) + 2)
        margin = max(
            1, round((len(self._rows) * down * _WIDE / across - (max(columns) - min(columns) + 1)) / 2)
        )
        self._columns = range(min(columns) - margin, max(columns) + margin + 1)
        left, top = self._columns.start * across, self._rows.start * down
        self.frame = Box(left, top, self._columns.stop * across + across // 2, self._rows.stop * down + 37)
        self._layers: list[Element] = []
        self._objects = 0

    def add_props(self, name: str, props: Iterable[Prop]) -> None:
        layer = self._layer("objectgroup", name)
        if name == "ground":
            layer.attrib |= {"locked": "1", "draworder": "index"}
        for prop in props:
            number = self._tilesets.numbers[prop.picture] | FLIP_X * prop.flips[0] | FLIP_Y * prop.flips[1]
            width, height = map(round, prop.box.size)
            turn = {"rotation": prop.rotation} if prop.rotation else {}
            self._object(
                layer, (prop.box.left, prop.box.bottom), gid=number, width=width, height=height, **turn
            )

    def add_track(self, variants: Mapping[Cell, int]) -> None:
        self._add_tiles("track shadow", dict.fromkeys(self._spaces, _SHADOW))
        self._add_tiles("track slab", dict.fromkeys(self._spaces, _SLAB))
        tiles = {
            cell: _TILES[kind][variants[cell] % len(_TILES[kind])] for cell, kind in self._spaces.items()
        }
        self._add_tiles("spaces", tiles)

    def add_red_lines(self, lines: Iterable[Sequence[Line]]) -> None:
        layer = self._layer("objectgroup", "red lines", color="#e5322d")
        for number, pieces in enumerate(lines, 1):
            for piece in pieces:
                points = " ".join(f"{x - piece[0][0]:g},{y - piece[0][1]:g}" for x, y in piece)
                _add(
                    self._object(layer, piece[0], name=f"line {number}", type="red-line"),
                    "polyline",
                    points=points,
                )

    def add_marks(self, marks: Iterable[Mark]) -> None:
        stamp, tiles = self._tilesets.stamp, {}
        for mark in marks:
            pair = {"pair": "A"} if mark.exit else {}
            tiles[mark.cell] = stamp(mark.kind, {**mark.properties, **pair})
            if mark.exit:
                tiles[mark.exit] = stamp("shortcut-exit", pair)
        self._add_tiles("marks", tiles)

    def finish(self, backdrop: str, properties: Mapping[str, str]) -> Element:
        root = _element(
            "map",
            version="1.8",
            tiledversion="1.8.2",
            orientation="hexagonal",
            renderorder="right-down",
            width=len(self._columns),
            height=len(self._rows),
            tilewidth=GRID.tile_size[0],
            tileheight=GRID.tile_size[1],
            infinite=0,
            hexsidelength=GRID.hex_side,
            staggeraxis="y",
            staggerindex="even" if GRID.is_staggered(self._rows.start) else "odd",
            backgroundcolor=backdrop,
            nextlayerid=len(self._layers) + 1,
            nextobjectid=self._objects + 1,
        )
        listed = _add(root, "properties")
        for name, value in properties.items():
            _add(listed, "property", name=name, value=value)
        root.extend(self._tilesets.elements + self._layers)
        ElementTree.indent(root, " ")
        return root

    def _layer(self, tag: str, name: str, **attributes: object) -> Element:
        self._layers.append(_element(tag, id=len(self._layers) + 1, name=name, **attributes))
        return self._layers[-1]

    def _add_tiles(self, name: str, tiles: Mapping[Cell, int]) -> None:
        layer = self._layer("layer", name, width=len(self._columns), height=len(self._rows))
        rows = (",".join(str(tiles.get((column, row), 0)) for column in self._columns) for row in self._rows)
        _add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def _object(self, layer: Element, point: Point, **attributes: object) -> Element:
        self._objects += 1
        x, y = round(point[0] - self.frame.left), round(point[1] - self.frame.top)
        return _add(layer, "object", id=self._objects, x=x, y=y, **attributes)


def _element(tag: str, **attributes: object) -> Element:
    return Element(tag, {name: str(value) for name, value in attributes.items()})


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    parent.append(child := _element(tag, **attributes))
    return child
