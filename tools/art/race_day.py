"""The landscape behind the title: 3200 by 900, of which a 16:10 window shows the middle 1440."""

import math
from random import Random

from game.ui.art.brand import BACKDROP_CANVAS
from game.ui.art.cube import cube
from game.ui.art.svg import (
    AMBER,
    BLUE,
    BROWN,
    CORAL,
    CREAM,
    GOLD,
    GREEN,
    INK,
    MINT,
    ORANGE,
    PINK,
    RED,
    SKY,
    VIOLET,
    WHITE,
    at,
    box,
    disc,
    document,
    flat,
    line,
    lit,
    outlined,
    pair,
    shaded,
    shape,
    solid,
    star,
    wash,
)

WIDTH, HEIGHT = BACKDROP_CANVAS
TRACK_TOP = 720
_PARTY = (CORAL, GOLD, MINT, SKY, PINK, VIOLET, ORANGE, GREEN)
_STANDS = (420, 1130, 2070, 2780)


def _sky() -> str:
    x, y = 1010, 130
    return (
        wash(box(0, 0, WIDTH, 660), 0, 560, "#3aa5f0", "#84d3fb", "#e6f9f4")
        + "".join(flat(disc(x, y, radius), "#fff8cf", 0.22) for radius in (128, 96))
        + at(
            x,
            y,
            flat(box(-54, -54, 108, 108, 26), "#ffe066"),
            flat(box(-46, -46, 84, 84, 20), "#fff2a8"),
            turn=-14,
        )
    )


def hills(top: float, swell: float, span: int, shift: int, colour: str) -> str:
    waves = f"M{-shift} {top}q{span / 2} {-swell} {span} 0" + f"t{span} 0" * (WIDTH // span + 1)
    return flat(f"{waves}V{TRACK_TOP}H{-shift}Z", colour)


def _mountains(chance: Random) -> str:
    peaks = []
    for x in range(40, WIDTH, 260):
        y = chance.randrange(350, 440)
        peaks.append(
            at(
                x,
                y,
                flat("M-240 220L-14 8Q0-4 14 8L240 220Z", "#b0d3f2"),
                flat("M0 2Q7 2 14 8L240 220H50Z", "#98bfe9"),
                flat("M-52 44L-14 8Q0-4 14 8L52 44L26 40L9 58L-16 40Z", "#f7fcff"),
            )
        )
    return "".join(peaks)


def tree(x: float, y: float, scale: float, colour: str) -> str:
    fruit = flat(disc(-10, -14, 3.4) + disc(14, -28, 3.4) + disc(12, -9, 3.4), lit(colour, 0.7))
    crown = (
        at(1, -52, cube(lit(colour, 0.15)), scale=0.7, turn=-6)
        + at(-14, -24, cube(shaded(colour, 0.1)), scale=0.75, turn=-10)
        + at(14, -20, cube(colour, fruit), scale=0.8, turn=7)
    )
    trunk = shape("M-8 0Q-3-12-5-30H6Q4-12 9 0Z", BROWN, 2.2)
    return at(x, y, flat(disc(8, 0, 30, 6), INK, 0.15), trunk, crown, scale=scale)


def _far_tree(x: float, y: float) -> str:
    crown = flat(box(-16, -44, 32, 32, 8), "#55b56e") + flat(box(-16, -44, 26, 24, 8), "#6fca7c")
    return at(x, y, flat(box(-3, -14, 6, 14), "#8f8560"), crown, scale=(y - 480) / 110)


def balloon(x: float, y: float, scale: float, colour: str) -> str:
    stripes = flat(box(-11, -44, 9, 44) + box(8, -44, 9, 44), CREAM)
    basket = line("M-22-4L-10 20M18 0L6 20", 1.5) + shape(box(-12, 19, 20, 13, 3), BROWN)
    return at(x, y, outlined(2, basket, cube(colour, stripes)), scale=scale, turn=4)


def _fan(x: float, y: float, chance: Random) -> str:
    colour = chance.choice(_PARTY)
    cheering = chance.random() < 0.5
    arms = line("M-12-10l-6-16M12-10l6-16", 2.6) if cheering else ""
    flag = (
        shape("M18-26V-46l16 6l-16 6", chance.choice(_PARTY), 2) if cheering and chance.random() < 0.4 else ""
    )
    mouth = flat("M-4-9H4A4 5 0 0 1-4-9Z") if cheering else line("M-3-8q3 3 6 0", 1.6)
    return at(
        x,
        y - 4 * cheering,
        arms + flag,
        shape(box(-13, -27, 26, 27, 5), colour, 2.2),
        flat(box(-11, -25.4, 22, 4.6, 2), lit(colour, 0.5)),
        flat(disc(-5, -14, 2, 2.6) + disc(5, -14, 2, 2.6)),
        mouth,
        turn=chance.uniform(-8, 8),
    )


def _grandstand(x: float, colour: str, chance: Random) -> str:
    rows = "".join(
        "".join(
            _fan(seat + row % 2 * 17, -112 + row * 35, chance) for seat in range(-221, 222 - row % 2 * 17, 34)
        )
        + shape(box(-246, -114 + row * 35, 492, 9), "#dfe3f7", 2.2)
        for row in range(3)
    )
    awning = "".join(
        flat(f"M{i * 38} -222h38L{(i + 1) * 45} -178a22.5 15 0 0 1-45 0Z", CREAM if i % 2 else colour)
        + flat(f"M{i * 45} -178a22.5 15 0 0 0 45 0Z", INK, 0.14)
        for i in range(-6, 6)
    )
    edge = "M-228-222H228L270-178" + "a22.5 15 0 0 1-45 0" * 12 + "Z"
    flags = "".join(
        line(f"M{pole} -222v-50", 4)
        + shape(f"M{pole} -272q14-7 24 2t24 6q-12 12-24 10t-24 4Z", chance.choice(_PARTY))
        for pole in (-220, 0, 220)
    )
    posts = pair(shape(box(240, -180, 12, 180), CREAM))
    inside = flat(box(-246, -180, 492, 180), "#6f74b8") + flat(box(-246, -180, 492, 32), "#565a9a")
    return at(x, 682, inside, rows, posts, flags, awning, shape(edge, "none"))


def _bunting(left: float, right: float, y: float, sag: float) -> str:
    count = round((right - left) / 34)
    flags = "".join(
        at(
            left + (right - left) * t,
            y + 4 * sag * t * (1 - t),
            shape("M-12 0H12L0 27Z", _PARTY[i % len(_PARTY)], 2.2),
            turn=math.degrees(math.atan(4 * sag * (1 - 2 * t) / (right - left))),
        )
        for i in range(count)
        for t in ((i + 0.5) / count,)
    )
    return line(f"M{left} {y}Q{(left + right) / 2} {y + 2 * sag} {right} {y}", 2.6) + flags


def _hoardings() -> str:
    signs = (
        flat("".join(star(x, 19, 11) for x in (45, 80, 115)), CREAM),
        line("M48 10l11 9l-11 9M74 10l11 9l-11 9M100 10l11 9l-11 9", 5, CREAM),
    )
    return "".join(
        at(i * 160, 648, shape(box(0, 0, 160, 38, 4), (BLUE, CORAL, "#27b5a3", AMBER)[i % 4]), signs[i % 2])
        for i in range(WIDTH // 160)
    )


def _track(chance: Random) -> str:
    flowers = "".join(
        flat(star(x, y, 6, 0.7), chance.choice((WHITE, PINK, GOLD))) + flat(disc(x, y, 1.8), AMBER)
        for x, y in ((x + chance.randrange(50), chance.randrange(696, 708)) for x in range(0, WIDTH, 70))
    )
    grit = "".join(disc(chance.randrange(WIDTH), chance.randrange(730, HEIGHT), 4, 1.6) for _ in range(220))
    kerb = "".join(box(x, TRACK_TOP - 6, 40, 10) for x in range(0, WIDTH, 80))
    return (
        flat(box(0, 684, WIDTH, 8), INK, 0.15)
        + flowers
        + flat(box(0, TRACK_TOP, WIDTH, HEIGHT - TRACK_TOP), "#e57a55")
        + flat(grit, "#c95f45", 0.6)
        + flat(
            "".join(box(0, y, WIDTH, thick) for y, thick in ((758, 3.5), (802, 4.5), (852, 5.5))), CREAM, 0.9
        )
        + solid(box(-9, TRACK_TOP - 6, WIDTH + 18, 10), CREAM, flat(kerb, RED))
    )


def landscape() -> str:
    chance = Random(7)
    far_trees = (
        _far_tree(x + chance.randrange(50), chance.randrange(552, 600)) for x in range(20, WIDTH, 75)
    )
    trees = (
        tree(x, y, scale, colour)
        for x, y, scale, colour in (
            (70, 660, 1.6, GREEN),
            (770, 660, 1.7, "#3fae66"),
            (1440, 650, 1.15, "#3fae66"),
            (1530, 652, 0.9, PINK),
            (1745, 650, 1.25, GREEN),
            (2430, 660, 1.7, PINK),
            (3130, 660, 1.6, GREEN),
        )
    )
    gaps = zip((-290, *_STANDS), (*_STANDS, WIDTH + 290), strict=True)
    return document(
        WIDTH,
        HEIGHT,
        3,
        _sky(),
        _mountains(chance),
        balloon(2210, 250, 1.7, CORAL),
        balloon(2090, 340, 0.8, VIOLET),
        balloon(500, 230, 1.4, MINT),
        balloon(2900, 180, 1.1, GOLD),
        hills(530, 70, 420, 130, "#b4e59a"),
        hills(575, 50, 520, 380, "#8fd578"),
        *far_trees,
        flat(box(0, 620, WIDTH, 100), "#6cc45c"),
        *trees,
        *(_bunting(left + 262, right - 262, 500, (right - left) / 22) for left, right in gaps),
        *(
            _grandstand(x, colour, chance)
            for x, colour in zip(_STANDS, (VIOLET, RED, BLUE, ORANGE), strict=True)
        ),
        _hoardings(),
        _track(chance),
    )
