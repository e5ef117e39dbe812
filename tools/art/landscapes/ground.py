"""Soft shapes for painting the ground."""

import math
from collections.abc import Sequence
from random import Random

from tools.art.landscapes.landscape import MAP_HEIGHT, MAP_WIDTH, OVERHANG
from tools.art.landscapes.sketch import Point, Sketch


def rounded(points: Sequence[Point]) -> str:
    """A closed, smooth path that cuts the corners of a polygon."""
    following = [*points[1:], points[0]]
    middles = [((x + u) / 2, (y + v) / 2) for (x, y), (u, v) in zip(points, following, strict=True)]
    curves = (f"Q{x:.1f} {y:.1f} {u:.1f} {v:.1f}" for (x, y), (u, v) in zip(points, middles, strict=True))
    return f"M{middles[-1][0]:.1f} {middles[-1][1]:.1f} " + " ".join(curves)


def blob(x: float, y: float, rx: float, ry: float, chance: Random, corners: int = 9) -> str:
    angles = [(math.tau * n / corners, chance.uniform(0.85, 1.15)) for n in range(corners)]
    return rounded([(x + rx * r * math.cos(a), y + ry * r * math.sin(a)) for a, r in angles])


def scattered(chance: Random, count: int) -> list[Point]:
    across, down = OVERHANG
    return [
        (chance.randint(-across, MAP_WIDTH + across), chance.randint(-down, MAP_HEIGHT + down))
        for _ in range(count)
    ]


def mottle(sketch: Sketch, chance: Random, colours: Sequence[str], count: int) -> None:
    for x, y in scattered(chance, count):
        size = chance.randint(70, 220)
        sketch.path(blob(x, y, size, size * 0.45, chance), chance.choice(colours), 0)


def speckle(sketch: Sketch, chance: Random, mark: str, colours: Sequence[str], count: int) -> None:
    """Repeats a small relative path all over the ground."""
    for x, y in scattered(chance, count):
        sketch.line(f"M{x} {y} {mark}", chance.choice(colours), 5)


def banded(sketch: Sketch, path: str, bands: Sequence[tuple[str, float]]) -> None:
    """Fills a shape with the last colour, ringed by the others, each as wide as its number says."""
    for colour, reach in bands:
        sketch.line(path + " Z", colour, 2 * reach)
    sketch.path(path, bands[-1][0], 0)


def patch(sketch: Sketch, bands: Sequence[tuple[str, float]]) -> None:
    """One level of an island. It has no outline, so that several run together."""
    banded(sketch, blob(0, -200, 270, 180, Random(6), 11), bands)
