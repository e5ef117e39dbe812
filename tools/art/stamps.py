"""The tileset of stamps: each mark as the game draws it, and the colours for zones."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

import pygame
from pygame import Rect, Surface

from game.courses.grid import Grid
from game.courses.vocabulary import STAMPS, ZONE
from game.rules.course import Reward, RewardKind, Shortcut, Space, Terrain
from game.ui.art import svg
from game.ui.course.badges import draw_badges
from game.ui.course.marks import EXIT_RING
from game.ui.drawing import draw, text
from game.ui.drawing.palette import CREAM, OUTLINE

COLUMNS = 8
_PRICES = (
    *({"money": money} for money in (4, 6, 9)),
    *({"feet": feet} for feet in (2, 4)),
    *({"money": money, "feet": feet} for money, feet in ((6, 4), (10, 6))),
)
_ZONE_COLOURS = (svg.RED, svg.BLUE, svg.GOLD, svg.VIOLET, svg.ORANGE, svg.MINT, svg.PINK, svg.SLATE)


@dataclass(frozen=True)
class Stamp:
    kind: str
    properties: dict[str, int | str] = field(default_factory=dict)


def _stamps() -> Iterator[Stamp]:
    """A player's map holds these by number, but has its own copy of the tileset."""
    yield from (Stamp("credits", {"amount": amount}) for amount in range(1, 11))
    yield from (Stamp("fan"), Stamp("jetpack"))
    yield from (Stamp("lose-die", {"count": count}) for count in (1, 2, 3))
    yield Stamp("gain-die")
    yield from (Stamp("gain-die", {"max_price": price}) for price in range(3, 11))
    for pair in "ABCD":
        yield from (Stamp("shortcut", {"pair": pair, **price}) for price in _PRICES)
        yield Stamp("shortcut-exit", {"pair": pair})
    yield from (Stamp(ZONE) for _colour in _ZONE_COLOURS)


ALL = list(_stamps())


def _space(stamp: Stamp) -> Space:
    """A space with nothing on it but the stamp's mark."""
    numbers = {name: value for name, value in stamp.properties.items() if isinstance(value, int)}
    rewards = {
        "credits": Reward(RewardKind.CREDITS, numbers.get("amount")),
        "fan": Reward(RewardKind.FAN),
        "lose-die": Reward(RewardKind.LOSE_DIE, numbers.get("count")),
        "gain-die": Reward(RewardKind.GAIN_DIE, numbers.get("max_price")),
    }
    return Space(
        Terrain.TRACK,
        (),
        rewards=(rewards[stamp.kind],) if stamp.kind in rewards else (),
        jetpack=stamp.kind == "jetpack",
        shortcuts=(Shortcut(0, **numbers),) if stamp.kind == "shortcut" else (),
    )


def _picture(index: int, grid: Grid) -> Surface:
    stamp, (width, height) = ALL[index], grid.tile_size
    wide = Surface((2 * width, 2 * height), pygame.SRCALPHA)
    if stamp.kind in (ZONE, "shortcut-exit"):
        colour, rim = _ZONE_COLOURS[index % COLUMNS], [(x * 0.84, y * 0.84) for x, y in grid.outline]
        # The rim shows blue on water and gold on sand.
        wash = svg.flat(svg.polygon(grid.outline), colour, 0.35) + svg.line(
            svg.polygon(rim), 6, svg.shaded(colour)
        )
        part = wash if stamp.kind == ZONE else svg.at(0, 0, EXIT_RING, scale=width / 100)
        wide = svg.rasterise(svg.document(*wide.size, 1, svg.at(width, height, part)), wide.size)
    else:
        draw_badges(wide, _space(stamp), (width, height), width, numbered=True)
    if pair := stamp.properties.get("pair"):
        # In place of the arrow that the game draws from one end to the other.
        letter = text.render(str(pair), width // 3, CREAM, heavy=True, outline=OUTLINE)
        aside = 0.3 * width * (stamp.kind == "shortcut")
        draw.centred(wide, letter, (width - aside, height - aside))
    # In the game a price hangs over the next space. A tile cannot, so such a stamp shrinks.
    ink = wide.get_bounding_rect(16)
    reach = max(1, *(2 * abs(x / width - 1) for x in (ink.left, ink.right)), 2 * (ink.bottom / height - 1))
    shown = Rect(0, 0, width * reach, height * reach).move_to(center=(width, height))
    return pygame.transform.smoothscale(wide.subsurface(shown), grid.tile_size)


def add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def add_properties(node: Element, values: dict[str, int | str]) -> None:
    listed = add(node, "properties")
    for name, value in sorted(values.items()):
        kind = {bool: "bool", int: "int", str: "string"}[type(value)]
        add(listed, "property", name=name, type=kind, value=str(value).lower() if kind == "bool" else value)


def tileset(path: Path, pictures: list[Surface], columns: int) -> Element:
    """Save the pictures as one sheet, and return a tileset of it."""
    width, height = pictures[0].size
    sheet = Surface((width * columns, height * -(-len(pictures) // columns)), pygame.SRCALPHA)
    for index, picture in enumerate(pictures):
        sheet.blit(picture, (index % columns * width, index // columns * height))
    pygame.image.save(sheet, path)
    size = {"tilewidth": width, "tileheight": height, "tilecount": len(pictures), "columns": columns}
    root = add(Element("file"), "tileset", name=path.stem, **size, objectalignment="center")
    add(root, "image", source=path.name, width=sheet.width, height=sheet.height)
    return root


def save(root: Element, path: Path) -> None:
    ElementTree.indent(root, " ")
    ElementTree.ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def write(folder: Path, grid: Grid) -> None:
    """Write stamps.tsx and stamps.png, for a map of this grid."""
    pygame.font.init()
    root = tileset(folder / "stamps.png", [_picture(index, grid) for index in range(len(ALL))], COLUMNS)
    add_properties(root, {STAMPS: True})
    for index, stamp in enumerate(ALL):
        tile = add(root, "tile", id=index, type=stamp.kind)
        if stamp.properties:
            add_properties(tile, stamp.properties)
    save(root, folder / "stamps.tsx")
