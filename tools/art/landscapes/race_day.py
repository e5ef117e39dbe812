"""What every course has on a race day: fans, stands, flags and a gate."""

from functools import partial
from random import Random

from tools.art.landscapes.landscape import Animation
from tools.art.landscapes.sketch import INK, WHITE, Sketch, lit, shaded

RED, GOLD, SKY, LILAC = "#f0564a", "#ffd23f", "#4fc3f7", "#b98cf5"
PINK, MINT, ORANGE, LIME = "#ff8fc7", "#35d6c0", "#f9983a", "#9bdc55"
WOOD = "#b9783f"
PARTY = (RED, GOLD, SKY, LILAC, PINK, MINT, ORANGE, WHITE, LIME)
SWAY = (0, 1, 0, -1)


def fan(sketch: Sketch, colour: str, beat: int, kind: int) -> None:
    """One spectator. `beat` is how far through a cheer it is; `kind` picks its hat or pennant."""
    beat %= 4
    with sketch.at(0, -(0, 5, 10, 3)[beat]):
        hands = (-12, -32, -43, -24)[beat]
        if kind == 0:
            sketch.line(f"M24 {hands} v-30", INK, 3.5)
            sketch.polygon([(24, hands - 31), (45, hands - 23), (24, hands - 15)], GOLD, 3)
        for side in (-1, 1):
            sketch.line(f"M{side * 17} -17 L{side * 24} {hands}", INK, 4)
            sketch.oval(side * 24, hands, 4.5, 4.5, colour, 2.5)
        if kind == 1:
            for side in (-1, 1):
                sketch.polygon([(side * 16, -37), (side * 14, -52), (side * 3, -38)], colour, 3.5)
        sketch.block(0, 0, 37, 30, 10, colour)
        if kind == 2:
            sketch.polygon([(-9, -37), (0, -57), (9, -37)], WHITE if colour == RED else RED, 3.5)
        for x in (-8, 6):
            sketch.oval(x, -20, 5.2, 5.6, "#ffffff", 0)
            sketch.oval(x, -19, 2.9, 3.4, INK, 0)
        if beat in (1, 2):
            sketch.oval(-1, -8, 4.5, 4, INK, 0)
        else:
            sketch.line("M-5 -10 q4 4 8 0", INK, 2.5)


def row_of_fans(sketch: Sketch, y: float, count: int, frame: int, chance: Random) -> None:
    for seat, colour in enumerate(chance.sample(PARTY, count)):
        with sketch.at((seat - (count - 1) / 2) * 47, y + chance.randint(-2, 2)):
            fan(sketch, colour, frame + seat + chance.randrange(2), chance.randrange(6))


def huddle(sketch: Sketch, frame: int, seed: int) -> None:
    chance = Random(seed)
    sketch.shadow(80, 24, y=-8)
    row_of_fans(sketch, -22, 2, frame, chance)
    row_of_fans(sketch, 0, 3, frame + 2, chance)


def _hoarding(sketch: Sketch, width: float, colour: str) -> None:
    sketch.rect(-width / 2, -28, width, 28, WHITE, 5)
    count = int(width // 34)
    for number in range(count):
        x = (number - (count - 1) / 2) * 33
        sketch.polygon([(x - 13, -26), (x + 13, -26), (x, -7)], (colour, GOLD)[number % 2], 0)
    sketch.rect(-width / 2, -28, width, 28, "none", 5)


def crowd(sketch: Sketch, frame: int, seed: int, colour: str) -> None:
    sketch.shadow(140, 13, x=-14)
    row_of_fans(sketch, -25, 5, frame, Random(seed))
    _hoarding(sketch, 256, colour)


def awning(sketch: Sketch, y: float, width: float, height: float, colour: str, stripes: int) -> None:
    """A striped canopy with a scalloped hem at `y`."""
    step, outline = width / stripes, f"M{-width * 0.43} {y - height} L{-width / 2} {y} "
    scallop = f"a{step / 2} {step * 0.4} 0 0 0 {step} 0 "
    for stripe in range(stripes):
        left, cloth = -width / 2 + stripe * step, (colour, WHITE)[stripe % 2]
        sketch.path(f"M{left} {y} {scallop}", shaded(cloth, 0.14), 0)
        top = y - height
        sketch.polygon(
            [(left, y), (left * 0.86, top), ((left + step) * 0.86, top), (left + step, y)], cloth, 0
        )
    sketch.path(f"{outline}{scallop * stripes}L{width * 0.43} {y - height}", "none")


def pennant(sketch: Sketch, frame: int, colour: str, height: float) -> None:
    bend, tip = 7 * SWAY[frame % 4], 6 * SWAY[(frame + 1) % 4]
    top = -height
    cloth = f"M2 {top + 3} Q26 {top + 4 + bend} 52 {top + 19 + tip} Q26 {top + 28 + bend} 2 {top + 35}"
    sketch.path(cloth, colour, 4)
    sketch.rod(f"M0 0 V{top}", WHITE, 4)
    sketch.oval(0, top - 3, 6, 6, GOLD, 3.5)


def flag(sketch: Sketch, frame: int, colour: str) -> None:
    sketch.shadow(20, 7)
    pennant(sketch, frame, colour, 88)


def grandstand(sketch: Sketch, frame: int, seed: int, colour: str) -> None:
    chance = Random(seed)
    sketch.shadow(172, 22, x=-20, y=-4)
    sketch.rect(-148, -196, 296, 190, shaded(WOOD, 0.62), 6)
    for tier in (2, 1, 0):
        floor = -26 - tier * 45
        sketch.rect(-152, floor - 12, 304, 50 if tier else 30, shaded(lit(WOOD), 0.14 * tier), 4, 3.5)
        row_of_fans(sketch, floor, 5 + (tier + 1) % 2, frame + tier, chance)
    for side in (-1, 1):
        sketch.rod(f"M{side * 152} -10 V-190", WHITE, 7)
        with sketch.at(side * 120, -232, 0.72):
            pennant(sketch, frame + side, GOLD, 62)
    _hoarding(sketch, 320, colour)
    awning(sketch, -190, 330, 48, colour, 9)


def gate(sketch: Sketch, frame: int, colour: str, span: float, *, lights: bool = True) -> None:
    """Two towers of toy blocks under a chequered banner."""
    for side in (-1, 1):
        with sketch.at(side * span / 2, 0):
            sketch.shadow(36, 12, y=-2)
            for storey in range(4):
                sketch.block(0, -storey * 40, 46, 40, 14, (colour, WHITE)[storey % 2])
            with sketch.at(0, -166, 0.85):
                pennant(sketch, frame + side, colour, 58)
    width, squares = span - 46, round((span - 46) / 25)
    sketch.rect(-width / 2, -160, width, 52, WHITE)
    for square in range(squares):
        sketch.rect(
            -width / 2 + square * width / squares, -160 + square % 2 * 26, width / squares, 26, INK, 0, 0
        )
    if lights:
        sketch.rect(-62, -198, 124, 42, "#3a3c6b", 14)
        for number, glow in enumerate((RED, GOLD, LIME)):
            sketch.oval((number - 1) * 37, -177, 13, 13, lit(glow, 0.7) if number + 1 == frame else glow, 3)
    else:
        with sketch.at(0, -160):
            _cup(sketch)
    count = int(width // 30)
    for number in range(count):
        x = (number - (count - 1) / 2) * 30
        tip = (x + 3 * SWAY[(frame + number) % 4], -84)
        sketch.polygon([(x - 12, -107), (x + 12, -107), tip], PARTY[number % 7], 3)


def _cup(sketch: Sketch) -> None:
    sketch.rod("M-18 -48 h-14 q0 20 18 20 M18 -48 h14 q0 20 -18 20", GOLD, 4)
    sketch.path("M-22 -56 h44 q0 34 -17 38 v8 h12 v10 h-34 v-10 h12 v-8 q-17 -4 -17 -38", GOLD)
    sketch.line("M-12 -47 q1 13 6 18", WHITE, 4)


def bridge(sketch: Sketch) -> None:
    for plank in range(-9, 10):
        sag = 12 * (1 - (plank / 9) ** 2)
        sketch.rect(plank * 22 - 10, -30 + sag, 20, 58, lit(WOOD, 0.2 + 0.14 * (plank % 2)), 3, 3.5)
    for y in (-34, 22):
        sketch.rod(f"M-205 {y} Q0 {y + 24} 205 {y}", "#ffe9b8", 3)


def race_day(first: str, second: str, span: float = 230) -> dict[str, Animation]:
    """The whole set, in a course's two colours."""
    return {
        "gate": partial(gate, colour=first, span=span),
        "grandstand": partial(grandstand, seed=1, colour=first),
        "crowd": partial(crowd, seed=2, colour=first),
        "second-crowd": partial(crowd, seed=7, colour=second),
        "huddle": partial(huddle, seed=4),
        "flag": partial(flag, colour=first),
        "second-flag": partial(flag, colour=second),
    }
