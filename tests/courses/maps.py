"""Small maps for tests, and the sample course that `saves/` holds in many forms."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pytest

from game.courses import CourseError, load_course
from game.courses.starter import STARTER
from tools.art.stamps import ALL, Stamp

SAVES = Path(__file__).parent / "saves"
EXPECTED = json.loads((SAVES / "expected.json").read_text(encoding="utf-8"))
LETTERS = ".twsf"


def sample(name="plain.tmx"):
    return ElementTree.parse(SAVES / name).getroot()


def add(parent, tag, **attributes):
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def set_properties(node, **values):
    listed = node.find("properties")
    listed = add(node, "properties") if listed is None else listed
    for name, value in values.items():
        for old in listed.findall(f"property[@name='{name}']"):
            listed.remove(old)
        if value is not None:
            add(listed, "property", name=name, value=value)


def cells_of(layer):
    return [int(number) for number in layer.find("data").text.split(",")]


def set_cells(layer, cells):
    layer.find("data").text = ",".join(map(str, cells))


def sketch(*rows, **attributes):
    """An orthogonal map of 10 px cells, one letter of LETTERS to a cell."""
    size = {"width": len(rows[0]), "height": len(rows)}
    defaults = {"orientation": "orthogonal", "tilewidth": 10, "tileheight": 10}
    root = add(Element("file"), "map", **size | defaults | attributes)
    root.append(sample().find("tileset"))
    layer = add(root, "layer", name="spaces", **size)
    add(layer, "data", encoding="csv")
    set_cells(layer, [LETTERS.index(letter) for row in rows for letter in row])
    add(root, "objectgroup", name="marks")
    return root


def mark(root, kind, column, row, **properties):
    """An object in the middle of a sketch's cell. Its id is its place in the layer, from 1."""
    layer = root.find("objectgroup")
    node = add(layer, "object", id=len(layer) + 1, type=kind, x=column * 10 + 5, y=row * 10 + 5)
    set_properties(node, **properties)
    return node


def red_line(root, points):
    node = mark(root, "red-line", -0.5, -0.5)
    add(node, "polyline", points=points)
    return node


def paint(root, name, *rows, **stamps):
    """A tile layer of the starter's stamps. Each letter of `rows` is named with its class and properties."""
    if root.find("tileset[@firstgid='100']") is None:
        add(root, "tileset", firstgid=100, source=STARTER.with_name("stamps.tsx"))
    numbers = {letter: stamp_number(*stamp) for letter, stamp in stamps.items()} | {".": 0}
    numbers |= {str(colour + 1): stamp_number("zone") + colour for colour in range(8)}
    layer = add(root, "layer", name=name, width=len(rows[0]), height=len(rows))
    add(layer, "data", encoding="csv")
    set_cells(layer, [numbers[letter] for row in rows for letter in row])
    return layer


def stamp_number(kind, properties=None):
    return 100 + ALL.index(Stamp(kind, properties or {}))


def write(root, folder, name="course.tmx"):
    folder.mkdir(parents=True, exist_ok=True)
    if not (folder / "spaces.png").exists():
        shutil.copy(SAVES / "spaces.png", folder)
    ElementTree.ElementTree(root).write(folder / name, encoding="utf-8", xml_declaration=True)
    return folder / name


def refusal(path):
    with pytest.raises(CourseError) as caught:
        load_course(path)
    return str(caught.value)
