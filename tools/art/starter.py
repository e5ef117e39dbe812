"""Writes maps/starter: a small course to copy, and its tileset. Run `python -m tools.art.starter`."""

from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame

from game.courses.grid import Cell, Grid
from game.courses.vocabulary import TERRAINS
from game.paths import MAPS
from game.rules.course import Point
from game.ui.art import svg
from game.ui.course.plain import GRASS, space_face

# One letter a cell: track, water, start, finish, and the tree, which is scenery.
LAYOUT = [
    "^...........^",
    "..ttttttttt..",
    ".tttwwttttt..",
    ".tttwwwwtttt.",
    ".tt..^.wwtt..",
    ".ttt^...^ttt.",
    ".tttfsttwtt..",
    "..ttfstttttt.",
    "^...........^",
]
LETTERS = "twsf^"
GRID = Grid(range(len(LAYOUT[0])), range(len(LAYOUT)), (112, 128), "y", stagger_even=True, hex_side=64)

MARKS: list[tuple[str, Cell, dict[str, int]]] = [
    ("", (5, 1), {}),
    ("shortcut", (9, 5), {"to": 1, "money": 6, "feet": 4}),
    ("credits", (8, 7), {"amount": 1}),
    ("lose-die", (11, 7), {}),
    ("jetpack", (11, 3), {}),
    ("credits", (10, 1), {"amount": 3}),
    ("fan", (7, 1), {}),
    ("gain-die", (2, 1), {"max_price": 5}),
    ("credits", (1, 5), {"amount": 5}),
]
# Each line begins at a corner of a cell (0 is the top, then clockwise) and follows edges by the compass.
RED_LINES: list[tuple[Cell, int, str]] = [
    ((7, 6), 5, "s sw s"),
    ((7, 4), 5, "ne se ne se ne se ne se"),
    ((6, 1), 5, "s sw s sw s"),
    ((1, 4), 5, "ne se ne se"),
]
_EDGES = {"s": (0, 64), "se": (56, 32), "sw": (-56, 32), "ne": (56, -32)}


def _tree() -> str:
    return (
        svg.flat(svg.disc(8, 44, 30, 10), svg.INK, 0.2)
        + svg.shape(svg.box(-7, 10, 14, 34, 4), svg.BROWN)
        + svg.shape(svg.box(-30, -40, 60, 60, 14), svg.shaded(svg.GREEN))
        + svg.flat(svg.box(-26, -36, 52, 36, 11), svg.GREEN)
        + svg.line("M-18 -20v-3q0 -5 5 -5h8", 4, svg.lit(svg.GREEN, 0.6))
    )


def _sheet() -> pygame.Surface:
    width, height = GRID.tile_size
    faces = [*(space_face(terrain, list(GRID.outline), width) for terrain in TERRAINS.values()), _tree()]
    sheet = pygame.Surface((width * len(faces), height), pygame.SRCALPHA)
    for index, face in enumerate(faces):
        document = svg.document(width, height, 4, svg.at(width / 2, height / 2, face))
        sheet.blit(svg.rasterise(document, GRID.tile_size), (index * width, 0))
    return sheet


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _add_object(layer: Element, number: int, kind: str, position: Point) -> Element:
    return _add(layer, "object", id=number, type=kind, x=round(position[0]), y=round(position[1]))


def _add_tiles(root: Element, number: int, name: str, letters: str) -> None:
    layer = _add(root, "layer", id=number, name=name, width=len(GRID.columns), height=len(GRID.rows))
    rows = (
        ",".join(str(LETTERS.index(cell) + 1 if cell in letters else 0) for cell in row) for row in LAYOUT
    )
    _add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def _add_marks(root: Element) -> None:
    layer = _add(root, "objectgroup", id=3, name="marks")
    for number, (kind, cell, properties) in enumerate(MARKS, start=1):
        mark = _add_object(layer, number, kind, GRID.centre(cell))
        mark.set("name", kind or "exit")
        listed = _add(mark, "properties")
        for name, value in properties.items():
            _add(listed, "property", name=name, type="object" if name == "to" else "int", value=value)
        _add(mark, "point")
    layer = _add(root, "objectgroup", id=4, name="red lines", color="#e22b2b")
    for number, (cell, corner, edges) in enumerate(RED_LINES, start=len(MARKS) + 1):
        (x, y), (across, down) = GRID.centre(cell), GRID.outline[corner]
        points = [(0, 0)]
        for edge in edges.split():
            points.append((points[-1][0] + _EDGES[edge][0], points[-1][1] + _EDGES[edge][1]))
        line = _add_object(layer, number, "red-line", (x + across, y + down))
        _add(line, "polyline", points=" ".join(f"{x},{y}" for x, y in points))


def _map() -> Element:
    width, height = GRID.tile_size
    root = _add(
        Element("file"),
        "map",
        version="1.8",
        orientation="hexagonal",
        renderorder="right-down",
        width=len(GRID.columns),
        height=len(GRID.rows),
        tilewidth=width,
        tileheight=height,
        hexsidelength=GRID.hex_side,
        staggeraxis="y",
        staggerindex="even",
        backgroundcolor=svg.web(GRASS),
        nextlayerid=5,
        nextobjectid=len(MARKS) + len(RED_LINES) + 1,
    )
    properties = _add(root, "properties")
    _add(properties, "property", name="laps", type="int", value=1)
    _add(properties, "property", name="name", value="My First Course")
    count = len(LETTERS)
    tileset = _add(root, "tileset", firstgid=1, name="starter", tilewidth=width, tileheight=height)
    tileset.attrib.update(tilecount=str(count), columns=str(count))
    _add(tileset, "image", source="tiles.png", width=width * count, height=height)
    for index, kind in enumerate(TERRAINS):
        _add(tileset, "tile", id=index, type=kind)
    _add_tiles(root, 1, "spaces", "twsf")
    _add_tiles(root, 2, "scenery", "^")
    _add_marks(root)
    return root


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(_sheet(), folder / "tiles.png")
    tree = ElementTree.ElementTree(_map())
    ElementTree.indent(tree, " ")
    tree.write(folder / "starter.tmx", encoding="UTF-8", xml_declaration=True)


if __name__ == "__main__":
    write(MAPS / "starter")
