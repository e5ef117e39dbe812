"""The plain form of a map: one finite CSV layer of spaces and one of objects, which pytmx reads rightly.

The scenery is set aside as `Art`, since pytmx loses the order of layers, their groups and a hexagon's turns.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.courses.art import Art, Style
from game.courses.errors import CourseError, one_line
from game.courses.grid import Grid
from game.courses.tiled.attributes import colour, flag, properties
from game.courses.tiled.files import Files, is_ordinary_file
from game.courses.tiled.layers import flat_layers
from game.courses.tiled.objects import MapObject, ObjectReader
from game.courses.tiled.pictures import Pictures
from game.courses.tiled.scenery import SceneryCollector
from game.courses.tiled.tile_layers import read_grid, unpack_layers
from game.courses.tiled.tilesets import Tilesets
from game.courses.vocabulary import SPACES_LAYER, canonical
from game.i18n import _
from game.rules.course import Point


@dataclass(frozen=True)
class PlainMap:
    tmx: Element
    grid: Grid
    spaces_offset: Point
    """How far the layer of spaces is shifted from the grid."""
    art: Art
    missing_pictures: list[Path]
    files: tuple[Path, ...]


def read_map(path: Path) -> PlainMap:
    if not is_ordinary_file(path):
        raise CourseError(_("There is no map file at “{file}”.").format(file=one_line(path, 200)))
    files, pictures = Files(), Pictures()
    root = files.tree(path, "map")
    grid = read_grid(root)
    layers = flat_layers(root)
    spaces_layer, spaces_style = _spaces_layer(layers)
    tilesets = Tilesets(root, path, files, pictures, {})
    images = {
        node: pictures.find(image, path)
        for node, _style in layers
        if node.tag == "imagelayer" and (image := node.find("image")) is not None and image.get("source")
    }
    tile_layers = [node for node, _style in layers if node.tag == "layer"]
    columns, rows, cells = unpack_layers(tile_layers, None if flag(root, "infinite") else grid, tilesets)
    grid = replace(grid, columns=columns, rows=rows)

    tmx = Element("map", width=str(len(columns)), height=str(len(rows)))
    _write_properties(tmx, properties(root))
    _write_spaces(tmx, cells[spaces_layer], tilesets)
    marks = SubElement(tmx, "objectgroup", name="marks")
    reader, scenery = ObjectReader(path, files, tilesets), SceneryCollector(tilesets)
    for node, style in layers:
        # Cells are placed from the map's corner already; all else is still in Tiled's pixels.
        shifted = replace(style, offset=(style.offset[0] - grid.origin[0], style.offset[1] - grid.origin[1]))
        if node in cells:
            scenery.add_tiles(style, cells[node])
        elif node in images:
            scenery.add_image(shifted, images[node], (flag(node, "repeatx"), flag(node, "repeaty")))
        elif node.tag == "objectgroup":
            objects = [reader.read(instance) for instance in node.iterfind("object")]
            marks.extend(_plain_object(item, shifted.offset) for item in objects)
            scenery.add_objects(shifted, objects, top_down=node.get("draworder") != "index")
    background, order = colour(root, "backgroundcolor"), root.get("renderorder", "right-down")
    art = Art(grid, tuple(scenery.layers), scenery.tiles, background, order)
    return PlainMap(tmx, grid, spaces_style.offset, art, pictures.missing, (*files.paths, *pictures.paths))


def _spaces_layer(layers: list[tuple[Element, Style]]) -> tuple[Element, Style]:
    tile_layers = [(node, style) for node, style in layers if node.tag == "layer"]
    named = [pair for pair in tile_layers if canonical(pair[0].get("name", "")) == SPACES_LAYER]
    if not named:
        message = _(
            "The map has no tile layer named “spaces” (it has: {names}). Rename the track’s layer in Tiled."
        )
        names = ", ".join(f"“{node.get('name', '')}”" for node, _style in tile_layers)
        raise CourseError(message.format(names=one_line(names) or "–"))
    if len(named) > 1:
        raise CourseError(_("The map has several tile layers named “spaces”. Merge or rename them in Tiled."))
    return named[0]


def _write_properties(parent: Element, values: dict[str, str]) -> None:
    listed = SubElement(parent, "properties")
    for name, value in values.items():
        if value:
            SubElement(listed, "property", name=name, value=value)


def _write_spaces(tmx: Element, cells: Sequence[int], tilesets: Tilesets) -> None:
    """One tile for each class in use, unflipped."""
    classes = {
        number: found[0].class_of(found[1]) for number in set(cells) if (found := tilesets.find(number))
    }
    plain_numbers = {kind: n for n, kind in enumerate(sorted(set(classes.values()) - {""}), start=1)}
    tileset = SubElement(tmx, "tileset", firstgid="1", name=SPACES_LAYER)
    for kind, number in plain_numbers.items():
        SubElement(tileset, "tile", id=str(number - 1), type=kind)
    written = {number: str(plain_numbers.get(kind, 0)) for number, kind in classes.items()}
    layer = SubElement(tmx, "layer", tmx.attrib, name=SPACES_LAYER)
    SubElement(layer, "data", encoding="csv").text = ",".join([written.get(number, "0") for number in cells])


def _plain_object(item: MapObject, offset: Point) -> Element:
    """A line stays a polyline, and any other shape becomes the polygon of its box."""
    x, y = item.position[0] + offset[0], item.position[1] + offset[1]
    node = Element("object", id=str(item.id), name=item.name, type=item.kind, x=repr(x), y=repr(y))
    node.set("rotation", repr(item.rotation))
    if item.kind:
        _write_properties(node, item.properties)
    points = " ".join(f"{x!r},{y!r}" for x, y in item.outline)
    SubElement(node, "polyline" if item.is_line else "polygon", points=points)
    return node
