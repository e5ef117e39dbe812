"""The Season's trophy, and the paddock at dusk where its runners wait between races."""

from random import Random

from game.ui.art.brand import BACKDROP_CANVAS
from game.ui.art.cube import cube
from game.ui.art.svg import (
    AMBER,
    BLUE,
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    INK,
    MINT,
    PINK,
    RED,
    SKY,
    SLATE,
    VIOLET,
    WHITE,
    at,
    blend,
    box,
    disc,
    document,
    flat,
    line,
    outlined,
    pair,
    shaded,
    shape,
    solid,
    star,
    tube,
    wash,
)
from tools.art.icons.season import wreath
from tools.art.race_day import hills, tree

WIDTH, HEIGHT = BACKDROP_CANVAS
_LAMP = "#ffe9a0"


def trophy() -> str:
    """On a square of 200: a die in a cup, with a star on the plinth for each race."""
    pips = flat(disc(-9, -33, 4.6) + disc(3, -22, 4.6) + disc(15, -11, 4.6))
    return document(
        200,
        200,
        4,
        at(100, 92, outlined(2, wreath(GREEN)), scale=1.85),
        pair(tube("M66 80Q36 66 40 92Q43 112 76 118", 6, GOLD, 4), axis=100),
        at(101, 63, outlined(3.8, cube(CREAM, pips)), turn=12, scale=1.05),
        shape("M92 126H108Q106 148 124 156H76Q94 148 92 126Z", AMBER),
        solid(
            "M60 70H140Q140 132 100 132Q60 132 60 70Z",
            GOLD,
            flat("M124 70H140Q140 132 100 132Q126 118 124 70Z", AMBER),
        ),
        line("M72 84Q73 100 80 110", 5, WHITE),
        shape(box(54, 62, 92, 12, 6), "#ffe680"),
        shape(star(100, 100, 17, 0.72, 4), RED, 3),
        flat("M100 86L92 92L86 100H100Z", CORAL),
        shape(box(84, 130, 32, 9, 4.5), GOLD, 3.5),
        solid(box(56, 156, 88, 30, 4), VIOLET, flat(box(132, 156, 12, 30), shaded(VIOLET))),
        *(shape(star(x, 171, 8 if x == 100 else 6.4), GOLD, 1.8) for x in range(70, 131, 15)),
        shape(box(46, 184, 108, 12, 4), SLATE),
        *(shape(star(x, y, size, 0.38, 4), WHITE, 2.5) for x, y, size in ((58, 18, 12), (152, 14, 9))),
    )


def _dusky(colour: str) -> str:
    """Cream words can be read over it."""
    return blend(colour, "#26255a", 0.62)


def _sky(chance: Random) -> str:
    stars = "".join(
        star(x + chance.randrange(60), chance.randrange(15, 470), chance.uniform(2, 6), 0.4, 4)
        for x in range(0, WIDTH, 26)
    )
    craters = flat(disc(-16, -16, 8) + disc(0, 0, 8) + disc(16, 16, 8), "#66639f")
    moon = at(2190, 170, flat(box(-38, -38, 76, 76, 18), "#7d79b3"), craters, turn=14)
    return (
        wash(box(0, 0, WIDTH, 720), 0, 680, "#1c1d44", "#27286a", "#45358a", "#8a4a8f")
        + flat(stars, CREAM, 0.4)
        + flat(disc(2190, 170, 96), CREAM, 0.04)
        + flat(disc(2190, 170, 72), CREAM, 0.04)
        + moon
    )


def _stadium() -> str:
    """Far off, with its floodlights on for the final."""
    masts = "".join(
        flat(f"M{x - 16} -170L{x * 0.1 - 90} -40H{x * 0.1 + 90}L{x + 16} -170Z", _LAMP, 0.08)
        + line(f"M{x} 60V-170", 5, "#2e2a63")
        + flat(box(x - 22, -190, 44, 26, 5), "#2e2a63")
        + flat("".join(disc(x + i, y, 4) for i in (-12, 0, 12) for y in (-183, -172)), _LAMP)
        for x in (-280, -105, 105, 280)
    )
    arches = "".join(f"M{x} -12v-20a9 9 0 0 1 18 0v20Z" for x in range(-205, 200, 28))
    flags = "".join(f"M{x} -50v-52l20 7l-17 7v38Z" for x in range(-210, 211, 70))
    return (
        masts
        + flat(flags, "#2e2a63")
        + flat("M-222 60L-250-78Q0-48 250-78L222 60Z", "#37316f")
        + flat(arches, AMBER, 0.45)
    )


def _tent(colour: str) -> str:
    roof = "M0-190Q40-130 120-100a20 14 0 0 1-40 0" + "a20 14 0 0 1-40 0" * 5 + "Q-40-130 0-190Z"
    stripes = "".join(
        f"M0-190Q{x * 0.35:g}-130 {x}-100a20 14 0 0 0 40 0Q{x * 0.35 + 14:g}-130 0-190Z"
        for x in (-120, -40, 40)
    )
    return (
        flat("M-34 0H34L90 70H-90Z", _LAMP, 0.08)
        + line("M0-190v-34", 3)
        + shape("M0-224l34 10l-34 10Z", _dusky(GOLD))
        + shape("M-104-100H104L112 0H-112Z", _dusky(shaded(colour)))
        + shape("M0-84Q6-30 36 0H-36Q-6-30 0-84Z", blend(AMBER, INK, 0.25))
        + solid(roof, _dusky(colour), flat(stripes, _dusky(CREAM)))
    )


def _lanterns(left: float, right: float) -> str:
    sag, colours = 46, (GOLD, CORAL, MINT, PINK, SKY)
    bulbs = "".join(
        at(
            left + (right - left) * t,
            636 + 4 * sag * t * (1 - t),
            flat(disc(0, 0, 17), colours[i % 5], 0.12),
            shape(box(-6, -6, 12, 12, 3), blend(colours[i % 5], INK, 0.15), 2),
        )
        for i in range(9)
        for t in ((i + 1) / 10,)
    )
    return line(f"M{left} 630Q{(left + right) / 2} {630 + 2 * sag} {right} 630", 2.4) + bulbs


def paddock() -> str:
    chance = Random(5)
    left, right = (280, 680, 1080), (2120, 2520, 2920)
    tufts = "".join(
        f"M{x + chance.randrange(50)} {chance.randrange(770, HEIGHT)}m-7-8l4 8l3-12l3 12l4-8"
        for x in range(0, WIDTH, 45)
    )
    return document(
        WIDTH,
        HEIGHT,
        3,
        _sky(chance),
        hills(640, 70, 420, 130, "#4d3a80"),
        at(1600, 672, _stadium()),
        hills(684, 36, 520, 380, "#2c3a68"),
        wash(box(0, 716, WIDTH, HEIGHT - 716), 716, HEIGHT, "#24465f", "#1c2c4a"),
        line(tufts, 2.4, "#2f5f6c"),
        *(tree(x + 200, 770, 1.0, "#27606a") for x in (*left, *right, -120, 1720)),
        *(_lanterns(x, x + 400) for x in (-120, *left[:-1], *right)),
        *(
            at(x, 810, _tent(colour), scale=0.95)
            for x, colour in zip((*left, *right), (MINT, VIOLET, RED, BLUE, PINK, GREEN), strict=True)
        ),
    )
