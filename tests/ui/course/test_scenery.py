"""Scenery is what Tiled's own rasteriser draws, at any scale and in any part."""

from dataclasses import replace
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest
from pygame import Rect

from game.courses.library import find_course
from game.ui.course.picture import moving_parts, still
from game.ui.course.plain import GRASS
from game.ui.course.scenery import Scenery, frame_at
from tests.courses import tiled
from tests.courses.maps import add, sample, set_cells, sketch, write

HEXAGONS = {"orientation": "hexagonal", "hexsidelength": 20, "tilewidth": 40, "tileheight": 40}
GRIDS = {
    "squares": {"tilewidth": 40, "tileheight": 40},
    "squares-left-up": {"tilewidth": 40, "tileheight": 40, "renderorder": "left-up"},
    "odd-sizes": HEXAGONS | {"tilewidth": 41, "tileheight": 43, "hexsidelength": 21, "tiledversion": "1.8.2"},
    **{
        f"{axis}-{index}": HEXAGONS | {"staggeraxis": axis, "staggerindex": index}
        for axis in "xy"
        for index in ("odd", "even")
    },
}


def pixels(surface):
    return pygame.surfarray.array3d(surface).astype(int)


def course_at(path):
    return find_course(str(path)).course


def share_unlike_tiled(path, folder):
    """The share of 4 × 4 blocks that differ plainly. Turned edges are smoothed differently."""
    # Tiled shows marks as pins and lines, which the game draws in its own way.
    hidden = [
        f"--hide-layer={layer.get('name')}"
        for layer in ElementTree.parse(path).iter("objectgroup")
        if any("gid" not in item.attrib for item in layer.iter("object"))
    ]
    hidden.append("--hide-layer=marks")  # Stamps too.
    tiled.run("tmxrasterizer", *hidden, path, folder / "tiled.png", folder=folder)
    loaded = find_course(str(path))
    raster = pygame.image.load(folder / "tiled.png")
    theirs = pygame.Surface(raster.size)
    theirs.fill(loaded.art.background or GRASS)
    theirs.blit(raster)
    # The rasteriser widens its picture by the layers' offsets.
    corner = [min(0, *(layer.style.offset[axis] for layer in loaded.art.layers)) for axis in (0, 1)]
    ours = Scenery(loaded.course).render(1, Rect(corner, raster.size))
    small = raster.width // 4, raster.height // 4
    ours, theirs = (pixels(pygame.transform.smoothscale(picture, small)) for picture in (ours, theirs))
    return (np.abs(ours - theirs).max(axis=2) > 48).mean()


def lopsided_sheet(folder):
    """Two tiles of 40 × 56 that look different under every flip and turn, with a margin and a gap."""
    sheet = pygame.Surface((88, 60), pygame.SRCALPHA)
    for left, colour in ((2, "red"), (46, "blue")):
        sheet.fill(colour, (left, 2, 40, 56))
        sheet.fill("white", (left, 2, 20, 20))
        sheet.fill("black", (left + 20, 38, 20, 20))
        sheet.fill("magenta", (left, 46, 12, 12))
    pygame.image.save(sheet, folder / "sheet.png")


def busy_map(folder, grid):
    random = Random(1)
    lopsided_sheet(folder)
    root = sketch("sttttttf", *["........"] * 7, backgroundcolor="#204060", **grid)
    for first, alignment in ((10, "unspecified"), (20, "center"), (30, "topright")):
        size = {"tilewidth": 40, "tileheight": 56, "margin": 2, "spacing": 4}
        tileset = add(root, "tileset", firstgid=first, name=alignment, objectalignment=alignment, **size)
        add(tileset, "tileoffset", x=first - 20, y=6)
        add(
            tileset,
            "image",
            source="sheet.png",
            width=88,
            height=60,
            **({"trans": "ff00ff"} if first > 10 else {}),
        )
    add(add(root, "imagelayer", offsetx=200, offsety=0, opacity=0.5), "image", source="sheet.png")
    group = add(root, "group", offsetx=0, offsety=12, tintcolor="#80ffc0", opacity=0.8)
    for parent in (root, group, add(root, "group", visible=0)):
        for order in ("topdown", "index"):
            objects = add(parent, "objectgroup", draworder=order)
            for _object in range(5):
                place = {"x": random.randrange(300), "y": random.randrange(300), "width": 60, "height": 42}
                number = random.choice([10, 21, 30]) | random.getrandbits(2) << 30
                turn = random.choice([0, 90, 30, -135])
                add(objects, "object", gid=number, rotation=turn, visible=int(random.random() < 0.8), **place)
        layer = add(parent, "layer", width=8, height=8)
        add(layer, "data", encoding="csv")
        flips = [random.getrandbits(4) << 28 for _cell in range(64)]
        set_cells(layer, [random.choice([10, 21]) | flip if random.random() < 0.3 else 0 for flip in flips])
    return write(root, folder)


@pytest.mark.parametrize("path", tiled.EVERY_MAP, ids=lambda path: path.stem)
def test_each_map_is_drawn_as_tiled_draws_it(tmp_path, path):
    assert share_unlike_tiled(path, tmp_path) < 0.001


@pytest.mark.parametrize("grid", GRIDS)
def test_flips_turns_offsets_tints_and_order_are_tileds(tmp_path, grid):
    assert share_unlike_tiled(busy_map(tmp_path, GRIDS[grid]), tmp_path) < 0.003


@pytest.mark.parametrize("grid", ["squares", "y-even", "x-odd"])
@pytest.mark.parametrize("scale", [0.37, 0.83, 1.41, 3.3])
def test_no_seam_shows_between_tiles(tmp_path, grid, scale):
    root = sketch("stttttt", *["ttttttt"] * 5, "ttttttf", backgroundcolor="#000000", **GRIDS[grid])
    root.find("tileset").attrib.update(tilewidth="40", tileheight="40")
    outline = course_at(write(root, tmp_path, "outline.tmx")).geometry.cell_outline
    sheet = pygame.Surface((160, 40), pygame.SRCALPHA)
    for left in range(0, 160, 40):
        pygame.draw.polygon(
            sheet.subsurface(left, 0, 40, 40), "white", [(x + 20, y + 20) for x, y in outline]
        )
    pygame.image.save(sheet, tmp_path / "spaces.png")
    inside = Rect(40 * scale, 40 * scale, 150 * scale, 150 * scale)
    assert pixels(Scenery(course_at(write(root, tmp_path))).render(scale, inside)).min() >= 225


def test_a_part_is_the_same_as_that_part_of_the_whole(tmp_path):
    scenery = Scenery(course_at(busy_map(tmp_path, GRIDS["y-odd"])))
    whole = scenery.render(0.73, Rect(-50, -50, 400, 400))
    part = scenery.render(0.73, Rect(61, 37, 90, 70))
    assert np.array_equal(pixels(part), pixels(whole.subsurface(111, 87, 90, 70)))
    assert whole.get_at((0, 399))[:3] == (0x20, 0x40, 0x60)


def test_a_repeating_image_layer_reaches_past_the_map(tmp_path):
    lopsided_sheet(tmp_path)
    root = sketch("stf")
    add(add(root, "imagelayer", repeatx=1), "image", source="sheet.png")
    picture = Scenery(course_at(write(root, tmp_path))).render(1, Rect(-880, 0, 88, 120))
    assert (picture.get_at((30, 10))[:3], picture.get_at((30, 70))[:3]) == ((255, 0, 0), GRASS)


CLEAR, BLUE, HAZE, PINK_HAZE = (106, 184, 90), (0, 0, 255), (53, 92, 173), (181, 92, 173)


@pytest.mark.parametrize("use", ["image layer", "sheet"])
@pytest.mark.parametrize(
    "picture", sorted((Path(__file__).parent / "pictures").iterdir()), ids=lambda p: p.name
)
def test_a_transparent_colour_clears_that_colour_and_changes_nothing_else(tmp_path, picture, use):
    """Each picture has stripes of magenta, magenta, blue, blue, clear, magenta and grey.

    The second and third are half clear where the format allows. The results are tmxrasterizer's.
    """
    root = sketch("stttttf", backgroundcolor="#6ab85a")
    root.find("layer").set("visible", "0")
    if use == "sheet":
        holder = add(root, "tileset", firstgid=9, tilewidth=70, tileheight=10)
        add(root.find("objectgroup"), "object", gid=9, y=10)
    else:
        holder = add(root, "imagelayer")
    add(holder, "image", source=picture, trans="ff00ff")
    drawn = pixels(Scenery(course_at(write(root, tmp_path))).render(1, Rect(0, 0, 70, 10)))[5::10, 5]
    second, third = (PINK_HAZE, HAZE) if "alpha" in picture.name else (CLEAR, BLUE)
    assert np.abs(drawn - [CLEAR, second, third, BLUE, CLEAR, CLEAR, (128, 128, 128)]).max() <= 1


@pytest.mark.parametrize(
    ("template", "own", "layer", "red"),
    [(1, 0.5, 1, 128), (1, 0.5, 0.5, 64), (0.25, None, 1, 64), (0.25, 1, 1, 255)],
)
def test_an_objects_opacity_is_its_own_or_its_templates_times_its_layers(tmp_path, template, own, layer, red):
    lopsided_sheet(tmp_path)
    (tmp_path / "ghost.tx").write_text(f'<template><object opacity="{template}"/></template>')
    root = sketch("stf", backgroundcolor="#000000")
    add(add(add(root, "tileset", firstgid=9), "tile", id=0), "image", source="sheet.png")
    opacity = {} if own is None else {"opacity": own}
    add(add(root, "objectgroup", opacity=layer), "object", template="ghost.tx", gid=9, y=60, **opacity)
    drawn = Scenery(course_at(write(root, tmp_path))).render(1, Rect(0, 0, 88, 60))
    assert drawn.get_at((30, 25))[:3] == pytest.approx((red, 0, 0), abs=1)


def test_a_vast_object_is_enlarged_only_where_it_shows(tmp_path):
    lopsided_sheet(tmp_path)
    root = sketch("stf")
    add(add(add(root, "tileset", firstgid=9), "tile", id=0), "image", source="sheet.png")
    add(root.find("objectgroup"), "object", gid=9, x=-300_000, y=500_000, width=880_000, height=600_000)
    red, green, blue = (
        Scenery(course_at(write(root, tmp_path))).render(2, Rect(0, 0, 50, 50)).get_at((25, 25))[:3]
    )
    assert red > 250 and green == blue == 0


def animated_sample(folder, *frames):
    root = sample()
    animation = add(root.find("tileset/tile[@type='water']"), "animation")
    for tile, milliseconds in frames:
        add(animation, "frame", tileid=tile, duration=milliseconds)
    add(root.find("objectgroup"), "object", gid=4, x=130, y=130, width=50, height=50, rotation=20)
    return course_at(write(root, folder))


@pytest.mark.parametrize(("seconds", "tile"), [(0.05, 1), (0.1, 2), (0.399, 2), (0.4, 1), (40.2, 2)])
def test_an_animation_shows_its_frame_under_later_layers_and_marks(tmp_path, seconds, tile):
    area = Rect(-13, -7, 450, 260)
    moving = Scenery(animated_sample(tmp_path / "moving", (1, 100), (2, 300)))
    target = still(moving, 0.8, area)
    for patch in moving_parts(moving, 0.8, area):
        target.blit(patch.frame({timing: frame_at(timing, seconds) for timing in patch.timings}), patch.rect)
    fixed = still(Scenery(animated_sample(tmp_path / "fixed", (tile, 100))), 0.8, area)
    assert np.abs(pixels(target) - pixels(fixed)).max() <= 2


@pytest.mark.parametrize("damage", ["edited", "picture missing", "picture cut off"])
def test_plain_spaces_stand_in_for_scenery_that_is_gone(tmp_path, damage):
    course = course_at(write(sample(), tmp_path))
    picture = tmp_path / "spaces.png"
    if damage == "edited":
        course = replace(course, laps=2)
    elif damage == "picture missing":
        picture.unlink()
    else:
        picture.write_bytes(picture.read_bytes()[:60])
    scenery = Scenery(course)
    drawn = scenery.render(1, Rect(0, 0, 532, 304))
    assert not list(scenery.animated_patches(1, drawn.get_rect()))
    colours = {
        (s.terrain, drawn.get_at((x + 20, y))[:3])
        for s, [(x, y), *_] in zip(course.spaces, course.geometry.centres, strict=True)
    }
    assert len(colours) == len({colour for _terrain, colour in colours} - {GRASS}) == 4
