"""Plants, stones and boats that more than one landscape uses."""

from tools.art.landscapes.race_day import GOLD, SWAY, WOOD
from tools.art.landscapes.sketch import INK, WHITE, Sketch, lit, shaded


def rocks(sketch: Sketch, colour: str) -> None:
    sketch.shadow(52, 14, y=-2)
    outline = [(-30, 0), (-33, -26), (-16, -48), (16, -50), (31, -30), (29, -2), (4, 5)]
    for x, y, size in ((-8, -4, 1), (28, 4, 0.58)):
        with sketch.at(x, y, size):
            sketch.polygon(outline, colour, 0)
            sketch.polygon([*outline[1:5], (2, -24)], lit(colour, 0.35), 0)
            sketch.polygon([*outline[4:], (2, -24)], shaded(colour), 0)
            sketch.polygon(outline, "none", 4.2 / size)


def bush(sketch: Sketch, colour: str, berry: str) -> None:
    sketch.shadow(52, 14, y=-2)
    sketch.block(14, -6, 50, 30, 20, shaded(colour, 0.1))
    sketch.block(-16, 2, 46, 24, 18, colour)
    for x, y in ((-27, -12), (-10, -8), (20, -26), (-16, -31)):
        sketch.oval(x, y, 4.5, 4.5, berry, 0)


def flowers(sketch: Sketch, petal: str, stem: str) -> None:
    for x, y in ((-18, -4), (4, -14), (20, 2)):
        sketch.line(f"M{x} {y} v-14", stem, 4)
        for dx, dy in ((-6, 0), (6, 0), (0, -6), (0, 6)):
            sketch.oval(x + dx, y - 20 + dy, 5, 5, petal, 0)
        sketch.oval(x, y - 20, 4, 4, "#f9983a" if petal == GOLD else GOLD, 0)


def palm(sketch: Sketch, leaf: str, lean: int) -> None:
    sketch.shadow(48, 13, x=10)
    for joint in range(5):
        sketch.block(
            lean * joint * joint * 1.1, -joint * 21, 27 - joint, 20, 7, lit(WOOD, 0.15 * (joint % 2))
        )
    with sketch.at(lean * 20, -116):
        for turn, side in ((-58, 1), (58, -1), (24, 1), (-24, -1), (-16, 1), (16, -1)):
            with sketch.at(0, 0, 1, turn):
                colour = lit(leaf, 0.2) if side < 0 else leaf
                frond = [(0, 0), (16, -21), (48, -21), (74, 8), (52, 1), (47, -6), (41, 3), (26, 0)]
                sketch.polygon([(side * x, y) for x, y in frond], colour, 4)
        for x, y in ((-9, 12), (9, 14)):
            sketch.block(x, y, 17, 11, 5, "#8a5432")


def ripple(sketch: Sketch, frame: int, width: float) -> None:
    """The wake around something that floats."""
    spread = width + 4 * frame
    sketch.oval(6, 2, width, width * 0.2, INK, 0, 0.18)
    sketch.line(f"M{-spread} -2 a{spread} {spread * 0.22} 0 0 0 {2 * spread} 0", WHITE, 4, 0.8 - 0.16 * frame)


def wave(sketch: Sketch, frame: int, colour: str) -> None:
    for row, (x, y) in enumerate(((-44, -16), (-14, 2))):
        phase = (frame + row) % 4
        sketch.line(
            f"M{x + 4 * SWAY[phase]} {y} q11 12 22 0 q11 12 22 0 q11 12 22 0",
            colour,
            5,
            (0.5, 0.9, 0.7, 0.35)[phase],
        )


def sailing_boat(sketch: Sketch, frame: int, hull: str, sail: str) -> None:
    ripple(sketch, frame, 68)
    with sketch.at(0, 0, 1, 2.5 * SWAY[frame]):
        sketch.rod("M0 -20 V-128", WOOD, 4)
        sketch.path("M7 -124 Q52 -90 58 -38 H7", WHITE)
        sketch.path("M7 -76 H47 L53 -58 H7", sail, 3)
        sketch.path("M-7 -108 Q-40 -80 -48 -38 H-7", sail)
        sketch.path("M-62 -28 H64 L46 4 H-48", hull)
        sketch.line("M-52 -18 H52", WHITE, 5)
