"""Resolves an object: its template, what it inherits from its tile, and the outline that Tiled shows."""

from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from xml.etree.ElementTree import Element

from game.courses import limits
from game.courses.art import TILE_BITS, Sprite
from game.courses.errors import CourseError, one_line
from game.courses.tiled import by_pytmx
from game.courses.tiled.attributes import (
    LONGEST_VALUE,
    bad_attribute,
    class_of,
    filled_in,
    flag,
    number,
    opacity,
    properties,
    whole,
)
from game.courses.tiled.files import Files, is_ordinary_file
from game.courses.tiled.tilesets import Tileset, Tilesets
from game.courses.vocabulary import MARK_PROPERTIES, MARKS
from game.i18n import _
from game.rules.course import Point

_OTHER_PROPERTIES_KEPT = 4
_INHERITED = ("name", "type", "class", "gid", "width", "height", "rotation", "opacity", "visible")
_SHAPES = ("polyline", "polygon")


@dataclass(frozen=True, slots=True)
class MapObject:
    id: int
    name: str
    kind: str
    """The object's class in Tiled."""
    properties: dict[str, str]
    position: Point
    rotation: float
    outline: list[Point]
    """The corners, measured from its position, before it is turned."""
    is_line: bool
    tile: tuple[Tileset, int] | None
    flips: int
    opacity: float
    visible: bool

    @property
    def points(self) -> list[Point]:
        """The object's outline on the map."""
        return by_pytmx.placed(self.outline, self.position, self.rotation)

    def sprite(self, tile_number: int) -> Sprite:
        (left, top), (right, bottom) = self.outline[0], self.outline[2]
        [centre] = by_pytmx.placed([((left + right) / 2, (top + bottom) / 2)], self.position, self.rotation)
        return Sprite(
            tile_number | self.flips, centre, (right - left, bottom - top), self.rotation, self.opacity
        )


@dataclass(frozen=True, slots=True)
class _Template:
    attributes: dict[str, str]
    properties: dict[str, str]
    shape: Element | None
    tilesets: Tilesets


class ObjectReader:
    def __init__(self, file: Path, files: Files, tilesets: Tilesets) -> None:
        self._file, self._files, self._tilesets = file, files, tilesets
        self._templates = {"": _Template({}, {}, None, tilesets)}
        self._points = 0

    def read(self, instance: Element, offset: Point) -> MapObject:
        """Resolve one object, on a layer that is shifted by `offset`."""
        template = self._template(instance)
        node = Element("object", template.attributes | instance.attrib)
        tile_number = whole(node, "gid", 0)
        tile = self._tile(node, self._tilesets if "gid" in instance.attrib else template.tilesets)
        kind = class_of(instance) or class_of(Element("object", template.attributes))
        inherited: dict[str, str] = {}
        if tile:
            tileset, index = tile
            inherited = of_use(tileset.properties(index))
            # Only a mark's class is inherited: a track tile or a "tree" placed as an object is scenery.
            if tileset.class_of(index) in MARKS or tileset.is_stamp(index):
                kind = kind or tileset.class_of(index)
        shape = _shape(instance)
        shape = None if tile else template.shape if shape is None else shape
        return MapObject(
            id=whole(node, "id", 0),
            name=one_line(node.get("name", "")),
            kind=kind,
            properties=filled_in(inherited | template.properties | of_use(properties(instance))),
            position=(number(node, "x", 0) + offset[0], number(node, "y", 0) + offset[1]),
            rotation=number(node, "rotation", 0),
            outline=_box(node, tile) if shape is None else self._corners(node, shape),
            is_line=shape is not None,
            tile=tile,
            flips=tile_number & ~TILE_BITS,
            opacity=opacity(node),
            visible=flag(node, "visible", default=True),
        )

    def _tile(self, node: Element, tilesets: Tilesets) -> tuple[Tileset, int] | None:
        tile_number = whole(node, "gid", 0) & TILE_BITS
        tile = tilesets.find(tile_number)
        if tile_number and not tile:
            message = _(
                "Object {id} shows tile {tile}, which is in no tileset. Delete or replace it in Tiled."
            )
            raise CourseError(message.format(id=whole(node, "id", 0), tile=tile_number))
        return tile

    def _template(self, instance: Element) -> _Template:
        reference = instance.get("template", "")
        if reference not in self._templates:
            path = self._files.references.find(self._file, reference)
            details = {"id": whole(instance, "id", 0), "file": one_line(reference)}
            if not is_ordinary_file(path):
                message = _(
                    "Object {id} needs the template file “{file}”, which is missing. "
                    "Put it back, or delete the object in Tiled."
                )
                raise CourseError(message.format(**details))
            root = self._files.tree(path, "template")
            node = root.find("object")
            if node is None or "template" in node.attrib or len(self._templates) > limits.FILES:
                message = _(
                    "Object {id} uses the template “{file}”, which is empty, rests on another template "
                    "or is one too many. Use Detach on the object in Tiled."
                )
                raise CourseError(message.format(**details))
            attributes = {
                name: node.attrib[name][:LONGEST_VALUE] for name in _INHERITED if name in node.attrib
            }
            tilesets = self._tilesets.of_template(root, path)
            self._templates[reference] = _Template(
                attributes, of_use(properties(node)), _shape(node), tilesets
            )
        return self._templates[reference]

    def _corners(self, node: Element, shape: Element) -> list[Point]:
        text = shape.get("points", "")
        self._points += max(text.count(","), len(text) // 64)
        if self._points > limits.POINTS:
            message = _("With object {id} the map’s shapes have over {limit} points. Simplify them in Tiled.")
            raise CourseError(message.format(id=whole(node, "id", 0), limit=limits.POINTS))
        node.set("points", text)
        try:
            points = by_pytmx.shape_points(shape)
        except ValueError:
            raise bad_attribute(node, "points") from None
        if not all(abs(value) <= limits.COORDINATE for point in points for value in point):
            raise bad_attribute(node, "points")
        return [*points, points[0]] if shape.tag == "polygon" else points


def _shape(node: Element) -> Element | None:
    return next((child for child in node if child.tag in _SHAPES), None)


def of_use(found: dict[str, str]) -> dict[str, str]:
    """The properties of marks, and a few others in case one is misspelt."""
    return dict(islice(found.items(), _OTHER_PROPERTIES_KEPT)) | {
        name: found[name] for name in sorted(MARK_PROPERTIES) if name in found
    }


def _box(node: Element, tile: tuple[Tileset, int] | None) -> list[Point]:
    width, height = number(node, "width", 0), number(node, "height", 0)
    left = top = 0.0
    if tile:
        tileset, index = tile
        if shown := tileset.tile(index):
            natural = max(shown.area[2], 1), max(shown.area[3], 1)
            width, height = width or natural[0], height or natural[1]
            left, top = shown.offset[0] * width / natural[0], shown.offset[1] * height / natural[1]
        left, top = left - tileset.anchor[0] * width, top - tileset.anchor[1] * height
    return [(left, top), (left + width, top), (left + width, top + height), (left, top + height)]
