"""Takes from a map what a course is made of: its spaces, its objects and its scenery."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element

from game.courses import limits
from game.courses.art import WHITE, Art, LayerStyle
from game.courses.errors import CourseError, one_line
from game.courses.grid import Grid
from game.courses.tiled.attributes import colour, filled_in, flag, number, opacity, properties
from game.courses.tiled.files import Files, is_ordinary_file
from game.courses.tiled.objects import MapObject, ObjectReader
from game.courses.tiled.painted import Painted
from game.courses.tiled.pictures import Pictures
from game.courses.tiled.scenery import SceneryCollector
from game.courses.tiled.tile_layers import read_grid, unpack_layers
from game.courses.tiled.tilesets import Tilesets
from game.courses.vocabulary import SPACES_LAYER, canonical
from game.i18n import _
from game.rules.course import Point

_LAYER_TAGS = ("layer", "objectgroup", "imagelayer", "group")


@dataclass(frozen=True)
class MapContents:
    properties: dict[str, str]
    grid: Grid
    painted: Painted
    spaces_offset: Point
    """How far the layer of spaces is shifted from the grid."""
    objects: list[MapObject]
    art: Art
    missing_pictures: list[Path]
    files: tuple[Path, ...]


def read_map(path: Path, *, even_sized: bool, root: Element | None = None) -> MapContents:
    if root is None and not is_ordinary_file(path):
        raise CourseError(_("There is no map file at “{file}”.").format(file=one_line(path, 200)))
    files = Files()
    pictures = Pictures(files.references)
    root = files.tree(path, "map") if root is None else root
    grid = read_grid(root)
    grid = replace(grid, even_sized=grid.even_sized or even_sized)
    layers = _flat_layers(root)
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

    objects: list[MapObject] = []
    reader, scenery = ObjectReader(path, files, tilesets), SceneryCollector(tilesets)
    for node, style in layers:
        # Cells are placed from the map's corner already; all else is still in Tiled's pixels.
        shifted = replace(style, offset=(style.offset[0] - grid.origin[0], style.offset[1] - grid.origin[1]))
        if node in cells:
            scenery.add_tiles(style, cells[node])
        elif node in images:
            scenery.add_image(shifted, images[node], (flag(node, "repeatx"), flag(node, "repeaty")))
        elif node.tag == "objectgroup":
            found = [reader.read(instance, shifted.offset) for instance in node.iterfind("object")]
            objects += found
            scenery.add_objects(style, found, top_down=node.get("draworder") != "index")
    painted = Painted(grid, tilesets, cells[spaces_layer])
    for node, style in layers:
        if node in cells and node is not spaces_layer:
            painted.add_layer(node.get("name", ""), style.offset, cells[node], len(objects))
    background, order = colour(root, "backgroundcolor"), root.get("renderorder", "right-down")
    return MapContents(
        properties=filled_in(properties(root)),
        grid=grid,
        painted=painted,
        spaces_offset=spaces_style.offset,
        objects=objects,
        art=Art(grid, tuple(scenery.layers), scenery.tiles, background, order),
        missing_pictures=pictures.missing,
        files=(*files.paths, *pictures.paths, *files.references.searched),
    )


def _spaces_layer(layers: list[tuple[Element, LayerStyle]]) -> tuple[Element, LayerStyle]:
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


def _flat_layers(root: Element) -> list[tuple[Element, LayerStyle]]:
    """All layers, out of their groups, each with the style that it inherits."""
    layers = list(islice(_walk(root, LayerStyle(), 0), limits.LAYERS + 1))
    if len(layers) > limits.LAYERS:
        message = _("The map has over {limit} layers. Merge or remove some in Tiled.")
        raise CourseError(message.format(limit=limits.LAYERS))
    if sum(len(node.findall("object")) for node, _style in layers) > limits.OBJECTS:
        message = _("The map has over {limit} objects. Delete some in Tiled, or paint them on a tile layer.")
        raise CourseError(message.format(limit=limits.OBJECTS))
    return layers


def _walk(parent: Element, outer: LayerStyle, depth: int) -> Iterator[tuple[Element, LayerStyle]]:
    if depth > limits.GROUP_DEPTH:
        message = _("Group “{name}” lies over {limit} groups deep. Move it up in Tiled’s Layers view.")
        raise CourseError(message.format(name=one_line(parent.get("name", "")), limit=limits.GROUP_DEPTH))
    for node in parent:
        if node.tag in _LAYER_TAGS:
            style = _inherit(node, outer)
            yield node, style
            if node.tag == "group":
                yield from _walk(node, style, depth + 1)


def _inherit(node: Element, outer: LayerStyle) -> LayerStyle:
    tint = colour(node, "tintcolor") or WHITE
    red, green, blue, alpha = (ours * theirs / 255 for ours, theirs in zip(tint, outer.tint, strict=True))
    return LayerStyle(
        offset=(outer.offset[0] + number(node, "offsetx", 0), outer.offset[1] + number(node, "offsety", 0)),
        tint=(round(red), round(green), round(blue), round(alpha * opacity(node))),
        visible=outer.visible and flag(node, "visible", default=True),
    )
