"""The country that the Tour runs through, from a meadow by way of a lake to the sands."""

from itertools import pairwise
from random import Random

from game.ui.art.svg import (
    AMBER,
    BROWN,
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    INK,
    MINT,
    ORANGE,
    PINK,
    SKY,
    WHITE,
    at,
    box,
    disc,
    document,
    flat,
    line,
    lit,
    shaded,
    shape,
    star,
    tube,
)
from game.ui.scenes.tour.road import CANVAS, MILESTONES, SIGNS
from tools.art.race_day import balloon, tree

WIDTH, HEIGHT = CANVAS
_GRASS, _SAND, _CLAY = "#8fd877", "#f6dd9c", "#e87c56"


def _ground() -> str:
    sands = f"M1330 0C1420 120 1230 220 1300 330S1420 500 1330 {HEIGHT}H{WIDTH}V0Z"
    mown = "".join(flat(f"M{x} 0h70l-160 {HEIGHT}h-70Z", WHITE, 0.1) for x in range(60, 1500, 140))
    river = "M880-20C980 90 830 170 790 270S900 400 900 470 930 580 880 650"
    ripples = "".join(f"M{x} {y}q8-8 16 0t16 0" for x, y in ((888, 50), (862, 130), (884, 470), (886, 560)))
    return (
        flat(box(0, 0, WIDTH, HEIGHT), _GRASS)
        + mown
        + line(sands.partition("H")[0], 26, shaded(_GRASS, 0.12))
        + flat(sands, _SAND)
        + line(river, 104, _SAND)
        + line(river, 80, lit(SKY))
        + line(river, 62, SKY)
        + line(ripples, 4, WHITE, 0.8)
    )


def _specks(chance: Random) -> str:
    specks = []
    for _speck in range(170):
        x, y = chance.randrange(WIDTH), chance.randrange(HEIGHT)
        if x > 1400:
            specks.append(flat(disc(x, y, 5, 3), shaded(_SAND, 0.15)))
        elif not 720 < x < 990 and x < 1260:
            petals = chance.choice((WHITE, PINK, GOLD))
            specks.append(flat(star(x, y, 8, 0.7), petals) + flat(disc(x, y, 2.4), AMBER))
    return "".join(specks)


def _road() -> str:
    points = [(-60, 334), *MILESTONES, (1860, 334)]
    bends = "".join(f"C{x + 120} {y} {u - 120} {v} {u} {v}" for (x, y), (u, v) in pairwise(points))
    path = f"M{points[0][0]} {points[0][1]}{bends}"
    lanes = "".join(at(0, shift, line(path, 3, CREAM, 0.75)) for shift in (-12, 12))
    squares = "".join(
        flat(box(12 * column, 12 * row - 36, 12, 12), INK if (row + column) % 2 else WHITE)
        for row in range(6)
        for column in range(3)
    )
    return (
        at(5, 9, line(path, 88, INK, 0.18))
        + tube(path, 82, CREAM, 4)
        + line(path, 72, _CLAY)
        + lanes
        + at(1745, 311, squares, turn=14)
    )


def _posts() -> str:
    """They join each sign to its milestone."""
    return "".join(
        tube(f"M{x} {y}V{top + height // 2}", 14, BROWN)
        for (x, y), (_left, top, _width, height) in zip(MILESTONES, SIGNS, strict=True)
    )


def _cactus(x: float, y: float) -> str:
    arms = "M0 0V-78M0-30H-24V-56M0-42H24V-66"
    return at(x, y, flat(disc(8, 4, 34, 9), INK, 0.15), tube(arms, 17, GREEN), shape(star(0, -90, 11), PINK))


def country() -> str:
    trees = (
        (400, 130, GREEN),
        (462, 214, PINK),
        (60, 480, GREEN),
        (180, 540, ORANGE),
        (90, 600, PINK),
        (620, 500, GREEN),
        (692, 590, MINT),
        (1100, 490, PINK),
        (1170, 590, GREEN),
    )
    return document(
        WIDTH,
        HEIGHT,
        3,
        _ground(),
        _specks(Random(7)),
        _road(),
        _posts(),
        *(tree(x, y, 0.9, colour) for x, y, colour in trees),
        *(_cactus(x, y) for x, y in ((1610, 520), (1730, 585), (1400, 225))),
        balloon(1376, 76, 0.9, CORAL),
    )
