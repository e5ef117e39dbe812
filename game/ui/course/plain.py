"""A course without its scenery: plain spaces in a meadow, drawn from the course's geometry alone."""

import math
from functools import lru_cache
from itertools import product
from random import Random

import numpy as np
import pygame
from pygame import Rect, Surface

from game.paths import MAPS
from game.rules.course import Course, Point, Terrain
from game.ui.art import svg
from game.ui.course.viewport import Viewport, cell_width, index_of
from game.ui.drawing.palette import Colour

GRASS: Colour = (0x6A, 0xB8, 0x5A)

_FILLS = {
    Terrain.TRACK: "#efd6a0",
    Terrain.WATER: "#49aeea",
    Terrain.START: "#a4e58f",
    Terrain.FINISH: "#f7f5f0",
}
_EARTH = "#8a6638"
_DEPTH = 0.1
_SMALLEST_WITH_SHAPE = 12
_THINGS = (
    *("oak", "apple-tree", "cherry-tree", "poplar", "bush", "bush", "rocks", "sheep", "huddle"),
    *("daisies", "buttercups") * 2,
)
_DRAWN_FOR = 128
"""The width of a cell that the pictures were made for."""
_SMALLEST_CELL = 12
_PLOT = 0.9
"""The side of a plot, in cells. A plot holds one thing or none."""
_GROWTH, _SIZE = 0.45, 0.8


def plain_spaces(course: Course, scale: float, area: Rect) -> Surface:
    view = Viewport(course.geometry, scale, area)
    picture = Surface(area.size)
    picture.fill(GRASS)
    _plant_meadow(picture, course, view)
    outline = [(x * scale, y * scale) for x, y in course.geometry.cell_outline]
    size = round(2 * max(x for x, _y in outline)) + 4, round(2 * max(y for _x, y in outline)) + 4
    faces = {terrain: _drawn(size, space_face(terrain, outline, view.cell)) for terrain in Terrain}
    side = _drawn(size, svg.flat(svg.polygon(outline), _EARTH), svg.line(svg.polygon(outline), 1.5, _EARTH))
    cells = [
        (faces[course.spaces[space].terrain], round(x - size[0] / 2), round(y - size[1] / 2))
        for space, centre in index_of(course).cells_in(view.near)
        for x, y in [view.point(centre)]
    ]
    picture.fblits([(side, (x, y + round(view.cell * _DEPTH))) for _face, x, y in cells])
    picture.fblits([(face, (x, y)) for face, x, y in cells])
    return picture


def rough_spaces(picture: Surface, course: Course, scale: float, area: Rect, ground: Colour = GRASS) -> None:
    """Draw the spaces in flat colours alone, which are quick to draw however many spaces there are."""
    view = Viewport(course.geometry, scale, area)
    picture.fill(ground)
    if view.cell < _SMALLEST_WITH_SHAPE:
        _specks(picture, course, view)
        return
    outline = [pygame.Vector2(corner) * scale for corner in course.geometry.cell_outline]
    middle = pygame.Vector2(max(x for x, _y in outline), max(y for _x, y in outline))
    faces = [Surface(middle * 2) for _terrain in Terrain]
    for terrain, face in zip(Terrain, faces, strict=True):
        pygame.draw.polygon(face, _FILLS[terrain], [corner * 0.95 + middle for corner in outline])
        face.set_colorkey(0, pygame.RLEACCEL)
    left, top = area.left + middle.x, area.top + middle.y
    cells = index_of(course).cells_in(view.near)
    picture.fblits(
        [(faces[course.spaces[n].terrain], (x * scale - left, y * scale - top)) for n, (x, y) in cells]
    )


def _specks(picture: Surface, course: Course, view: Viewport) -> None:
    """A square of pixels for each cell."""
    index, side = index_of(course), int(view.cell) + 1
    fills = [picture.map_rgb(pygame.Color(_FILLS[terrain])) for terrain in Terrain]
    colours = np.array(fills).astype(np.uint32)[index.terrains]
    xs = (index.xs * view.scale - view.area.left - side / 2).astype(int)
    ys = (index.ys * view.scale - view.area.top - side / 2).astype(int)
    shown = (xs >= 0) & (xs <= picture.width - side) & (ys >= 0) & (ys <= picture.height - side)
    pixels, xs, ys, colours = pygame.surfarray.pixels2d(picture), xs[shown], ys[shown], colours[shown]
    for across, down in np.ndindex(side, side):
        pixels[xs + across, ys + down] = colours


def _drawn(size: tuple[int, int], *parts: str) -> Surface:
    return svg.rasterise(svg.document(*size, 1, svg.at(size[0] / 2, size[1] / 2, *parts)), size)


def space_face(terrain: Terrain, outline: list[Point], cell: float) -> str:
    """One space around the origin, as SVG. Each terrain has a pattern of its own as well as a colour."""
    fill = _FILLS[terrain]
    edge = svg.shaded(fill, 0.2)
    inner = [(x * 0.93, y * 0.93) for x, y in outline]
    lit = [(x * 0.9, y * 0.9 + cell * 0.015) for x, y in outline]
    return (
        svg.flat(svg.polygon(outline), edge)
        + svg.line(svg.polygon(outline), 1.5, edge)
        + svg.flat(svg.polygon(inner), svg.lit(fill))
        + svg.flat(svg.polygon(lit), fill)
        + svg.at(0, 0, _pattern(terrain), scale=cell / 100)
    )


def _pattern(terrain: Terrain) -> str:
    """A terrain's pattern, drawn for a cell 100 wide."""
    if terrain is Terrain.WATER:
        return "".join(svg.line(f"M-24 {y}q8 -9 16 0t16 0t16 0", 4.5, svg.WHITE, 0.85) for y in (-9, 13))
    if terrain is Terrain.START:
        return svg.line(svg.disc(0, 0, 22), 6, svg.WHITE) + svg.flat(svg.disc(0, 0, 9), svg.WHITE)
    if terrain is Terrain.FINISH:
        squares = ((x, y) for x in range(4) for y in range(4) if (x + y) % 2)
        return svg.flat("".join(svg.box(15 * x - 30, 15 * y - 30, 15, 15) for x, y in squares))
    return ""


@lru_cache(maxsize=64)
def _picture(name: str, scale: float) -> Surface:
    return pygame.transform.smoothscale_by(pygame.image.load(MAPS / "meadow" / f"{name}.png"), scale)


def _plant_meadow(picture: Surface, course: Course, view: Viewport) -> None:
    """Draw trees and flowers where no space lies. A plot depends on its place alone, so areas meet."""
    if view.cell < _SMALLEST_CELL:
        return
    side, outline = _PLOT * cell_width(course.geometry), course.geometry.cell_outline
    near = view.near.inflate(2 * side, 2 * side)
    reach_x, reach_y = (0.7 * max(axis) for axis in zip(*outline, strict=True))

    def plots(low: float, high: float) -> range:
        return range(math.floor(low / side), math.floor(high / side) + 1)

    taken = {
        plot
        for _space, (x, y) in index_of(course).cells_in(near.inflate(2 * side, 2 * side))
        for plot in product(plots(y - reach_y, y + reach_y), plots(x - reach_x, x + reach_x))
    }
    for row, column in product(plots(near.top, near.bottom), plots(near.left, near.right)):
        if (row, column) not in taken and (rng := Random(row * 7919 + column)).random() < _GROWTH:
            thing = _picture(rng.choice(_THINGS), _SIZE * view.cell / _DRAWN_FOR)
            x, y = view.point(((column + rng.uniform(0.3, 0.7)) * side, (row + rng.uniform(0.3, 0.7)) * side))
            picture.blit(thing, (math.floor(x) - thing.width // 2, math.floor(y) - thing.height // 2))
