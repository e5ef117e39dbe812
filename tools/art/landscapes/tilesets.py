"""Writes pictures with the Tiled tilesets that name them. Maps refer to tiles by number: only append."""

import xml.etree.ElementTree as ET
from collections.abc import Sequence
from pathlib import Path

from PIL import Image

from tools.art.landscapes import tiles
from tools.art.landscapes.tiles import FRAMES, HEIGHT, SLAB_MARGIN, WIDTH, Paving

FRAME_MS = 240


def _element(parent: ET.Element, tag: str, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def _tileset(name: str, size: tuple[int, int], count: int, columns: int) -> ET.Element:
    figures = {"tilewidth": size[0], "tileheight": size[1], "tilecount": count, "columns": columns}
    return ET.Element(
        "tileset", {key: str(value) for key, value in figures.items()}, version="1.8", name=name
    )


def _add_picture(parent: ET.Element, picture: Image.Image, path: Path) -> None:
    picture.save(path)
    _element(parent, "image", source=path.name, width=picture.width, height=picture.height)


def _add_sheet(tileset: ET.Element, pictures: Sequence[Image.Image], path: Path) -> None:
    width, height = pictures[0].size
    sheet = Image.new("RGBA", (width * len(pictures), height))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, (number * width, 0))
    _add_picture(tileset, sheet, path)


def _animate(tile: ET.Element, first: int) -> None:
    animation = _element(tile, "animation")
    for frame in range(FRAMES):
        _element(animation, "frame", tileid=first + frame, duration=FRAME_MS)


def _save(tileset: ET.Element, folder: Path) -> None:
    ET.indent(tileset, " ")
    text = ET.tostring(tileset, encoding="UTF-8", xml_declaration=True)
    (folder / f"{tileset.get('name')}.tsx").write_bytes(text + b"\n")


def write_spaces(folder: Path, paving: Paving) -> None:
    spaces = [("track", tiles.track(paving, variant)) for variant in range(4)]
    spaces += [("start", tiles.start()), ("finish", tiles.finish())]
    first_water = len(spaces)
    spaces += [("water", tiles.water(paving, variant, n)) for variant in range(2) for n in range(FRAMES)]
    tileset = _tileset("spaces", (WIDTH, HEIGHT), len(spaces), len(spaces))
    _add_sheet(tileset, [picture for _, picture in spaces], folder / "spaces.png")
    for number, (kind, _) in enumerate(spaces):
        tile = _element(tileset, "tile", id=number, type=kind)
        if number in (first_water, first_water + FRAMES):
            _animate(tile, number)
    _save(tileset, folder)


def write_slabs(folder: Path, paving: Paving) -> None:
    pictures = [tiles.slab(paving), tiles.slab_shadow()]
    tileset = _tileset("slabs", pictures[0].size, len(pictures), len(pictures))
    _element(tileset, "tileoffset", x=-SLAB_MARGIN, y=SLAB_MARGIN)
    _add_sheet(tileset, pictures, folder / "slabs.png")
    _save(tileset, folder)


def write_scenery(folder: Path, title: str, props: dict[str, list[Image.Image]]) -> None:
    """An image collection. Each prop is one picture, or the frames of its animation."""
    pictures = [picture for frames in props.values() for picture in frames]
    largest = (max(picture.width for picture in pictures), max(picture.height for picture in pictures))
    tileset = _tileset(title, largest, len(pictures), 0)
    number = 0
    for name, frames in props.items():
        for frame, picture in enumerate(frames):
            tile = _element(tileset, "tile", id=number)
            _add_picture(tile, picture, folder / (f"{name}-{frame + 1}.png" if frame else f"{name}.png"))
            if frame == 0 and len(frames) > 1:
                _animate(tile, number)
            number += 1
    _save(tileset, folder)
