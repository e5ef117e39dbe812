"""Writes maps/starter: the small course that New copies, with its tilesets."""

from collections.abc import Mapping
from pathlib import Path
from xml.etree.ElementTree import Element

import pygame

from game.courses.grid import Cell, Grid
from game.courses.vocabulary import MARKS_LAYER, SPACES_LAYER, TERRAINS
from game.paths import MAPS
from game.ui.art import svg
from game.ui.course.plain import GRASS, space_face
from tools.art import stamps
from tools.art.stamps import Stamp, add, add_properties

# One letter a cell: track, water, start and finish, and then scenery.
LAYOUT = [
    "O...*..P....A",
    "..ttttttttt..",
    ".tttwwttttt.*",
    ".tttwwwwtttt.",
    ".tt..C.wwtt..",
    ".tttS.*.Bttt.",
    ".tttfsttwtt..",
    "..ttfstttttt.",
    "A...HH...+..O",
]
_SPACES = "twsf"
_SCENERY = {
    **{"O": "oak", "A": "apple-tree", "C": "cherry-tree", "P": "poplar", "B": "bush", "R": "rocks"},
    **{"S": "sheep", "Y": "hay", "H": "huddle", "F": "flag", "*": "daisies", "+": "buttercups"},
}
"""Pictures of the meadow."""
_TILES = [*_SPACES, *_SCENERY]
# There is room for a course of full size, since resizing a map of hexagons can shear it.
GRID = Grid(range(23), range(15), (112, 128), "y", stagger_even=True, hex_side=64)
_CORNER = 5, 2
"""Where the layout lies on the grid. Its row is even."""

MARKS: dict[Cell, Stamp] = {
    (9, 5): Stamp("shortcut", {"pair": "A", "money": 6, "feet": 4}),
    (5, 1): Stamp("shortcut-exit", {"pair": "A"}),
    (8, 7): Stamp("credits", {"amount": 1}),
    (11, 7): Stamp("lose-die", {"count": 1}),
    (11, 3): Stamp("jetpack"),
    (10, 1): Stamp("credits", {"amount": 3}),
    (7, 1): Stamp("fan"),
    (2, 1): Stamp("gain-die", {"max_price": 5}),
    (1, 5): Stamp("credits", {"amount": 5}),
}


def _pictures() -> list[pygame.Surface]:
    width, height = GRID.tile_size
    faces = (space_face(terrain, list(GRID.outline), width) for terrain in TERRAINS.values())
    documents = (svg.document(width, height, 4, svg.at(width / 2, height / 2, face)) for face in faces)
    pictures = [svg.rasterise(document, GRID.tile_size) for document in documents]
    for name in _SCENERY.values():
        thing = pygame.image.load(MAPS / "meadow" / f"{name}.png")
        thing = pygame.transform.smoothscale_by(thing, min(1, width / thing.width, height / thing.height))
        pictures.append(tile := pygame.Surface(GRID.tile_size, pygame.SRCALPHA))
        tile.blit(thing, thing.get_rect(center=tile.get_rect().center))
    return pictures


def _laid_out(letters: str) -> dict[Cell, int]:
    cells = ((x, y, letter) for y, row in enumerate(LAYOUT) for x, letter in enumerate(row))
    return {(x, y): _TILES.index(letter) + 1 for x, y, letter in cells if letter in letters}


def _add_layer(root: Element, name: str, tiles: Mapping[Cell, int]) -> None:
    number = len(root.findall("layer")) + 1
    layer = add(root, "layer", id=number, name=name, width=len(GRID.columns), height=len(GRID.rows))
    left, top = _CORNER
    rows = (",".join(str(tiles.get((x - left, y - top), 0)) for x in GRID.columns) for y in GRID.rows)
    add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"


def write(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    width, height = GRID.tile_size
    root = add(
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
        nextobjectid=1,
    )
    add_properties(root, {"laps": 1, "name": "My First Course", "red_lines_every": 4})
    tiles = stamps.tileset(folder / "tiles.png", _pictures(), len(_SPACES))
    tiles.set("firstgid", "1")
    for index, kind in enumerate(TERRAINS):
        add(tiles, "tile", id=index, type=kind)
    root.append(tiles)
    stamps.write(folder, GRID)
    first = len(_TILES) + 1
    add(root, "tileset", firstgid=first, source="stamps.tsx")
    _add_layer(root, SPACES_LAYER, _laid_out(_SPACES))  # Tiled opens a map on its bottom layer.
    _add_layer(root, "scenery", _laid_out("".join(_SCENERY)))
    _add_layer(root, "zones", {})
    _add_layer(root, MARKS_LAYER, {cell: first + stamps.ALL.index(stamp) for cell, stamp in MARKS.items()})
    stamps.save(root, folder / "starter.tmx")
