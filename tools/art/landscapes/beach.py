"""Testing the Waters: a boardwalk that runs off the sand and out to sea."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from game.courses.generator.landscapes import beach_shore
from tools.art.landscapes import ground, nature
from tools.art.landscapes.landscape import OVERHANG, Landscape
from tools.art.landscapes.race_day import (
    GOLD,
    LILAC,
    MINT,
    PINK,
    RED,
    SKY,
    SWAY,
    bridge,
    fan,
    gate,
    pennant,
    race_day,
)
from tools.art.landscapes.sketch import INK, WHITE, Point, Sketch, lit, shaded
from tools.art.landscapes.tiles import Paving

SAND, SEA, NAVY = "#fdedbb", "#2378cc", "#2f66c4"
SHORE = (
    *((700, -700), (760, -60), (960, 130), (1180, 420), (1700, 440), (1760, 900), (1640, 1200)),
    *((1840, 1400), (2080, 1440), (2300, 1620), (2400, 2100), (3600, 2100), (3600, -700)),
)


def _sand_and_sea(sketch: Sketch, shore: Sequence[Point], is_at_sea: Callable[[float, float], bool]) -> None:
    chance = Random(3)
    ground.mottle(sketch, chance, ("#f9e3a8", "#fff3cb"), 150)
    ground.speckle(sketch, chance, "q13 -8 26 0 t26 0", ("#efd394",), 190)
    ground.speckle(sketch, chance, "h2", ("#e3c283", WHITE), 700)
    shallows = (("#ecd094", 128), (WHITE, 96), ("#8fe3dc", 82), ("#4cc0dc", 54), ("#2f98d8", 24), (SEA, 1))
    ground.banded(sketch, ground.rounded(shore), shallows)
    for x, y in ground.scattered(chance, 420):
        if is_at_sea(x, y):
            sketch.line(f"M{x} {y} h{chance.randint(30, 110)}", chance.choice(("#2f8ad6", "#1e6bc0")), 13)


def _ground(sketch: Sketch) -> None:
    _sand_and_sea(sketch, SHORE, lambda x, y: x > 1060 + max(y, 0) * 0.85)


def _open_ground(sketch: Sketch) -> None:
    """A shore that winds along the line by which the generator tells sand from sea."""

    def deep_water(y: float) -> float:
        return beach_shore(y + OVERHANG[1]) - OVERHANG[0] + 80

    bays = [(deep_water(y) + (-90, 90)[n % 2], y) for n, y in enumerate(range(-900, 2500, 280))]
    _sand_and_sea(sketch, [*bays, (4200, 2500), (4200, -900)], lambda x, y: x > deep_water(y) + 70)


def _hut(sketch: Sketch, colour: str) -> None:
    sketch.shadow(58, 13, y=-3)
    sketch.polygon([(-52, -72), (-52, -98), (0, -134), (0, -104)], lit(colour, 0.2))
    sketch.polygon([(52, -72), (52, -98), (0, -134), (0, -104)], shaded(colour))
    sketch.polygon([(-43, 0), (-43, -76), (0, -106), (43, -76), (43, 0)], WHITE)
    sketch.line("M-30 -8 V-76 M30 -8 V-76", colour, 10)
    sketch.rect(-16, -56, 32, 56, colour, 4, 4)
    sketch.oval(0, -77, 8, 8, SKY, 3.5)


def _parasol(sketch: Sketch, colour: str, bather: str) -> None:
    sketch.shadow(62, 17, y=-6)
    sketch.polygon([(-4, -22), (62, -22), (74, 8), (4, 8)], lit(colour, 0.35), 3.5)
    sketch.line("M22 -19 l8 24 M44 -19 l9 24", WHITE, 6)
    with sketch.at(34, -2, 0.9):
        fan(sketch, bather, 0, 3)
        sketch.line("M-12 -20 h7 M3 -20 h7", INK, 10)
    with sketch.at(-20, 0, 1, -7):
        sketch.rod("M0 0 V-70", WHITE, 3)
        sketch.path("M-58 -60 Q-46 -104 0 -106 Q46 -104 58 -60 Q0 -48 -58 -60", colour)
        sketch.path("M-22 -55 Q-20 -94 0 -106 Q20 -94 22 -55 Q0 -53 -22 -55", WHITE, 3.5)


def _sandcastle(sketch: Sketch) -> None:
    wet = "#edc06e"
    sketch.shadow(70, 14, y=-2)
    with sketch.at(0, -80, 0.6):
        pennant(sketch, 1, RED, 54)
    sketch.block(0, -20, 44, 50, 16, wet)
    sketch.block(0, 0, 84, 30, 12, wet)
    for x in (-44, 44):
        sketch.block(x, 3, 32, 44, 13, wet)
        sketch.line(f"M{x - 2} -30 v8", INK, 5)
    sketch.path("M-10 0 v-12 a10 10 0 0 1 20 0 v12", "#8a5432", 3)


def _surfboards(sketch: Sketch) -> None:
    sketch.shadow(46, 10)
    for x, turn, colour in ((-24, -10, MINT), (24, 10, PINK), (0, 0, GOLD)):
        with sketch.at(x, 0, 1, turn):
            sketch.path("M-11 0 Q-24 -56 0 -88 Q24 -56 11 0", colour, 4)
            sketch.line("M0 -6 V-72", WHITE, 5)


def _shells(sketch: Sketch) -> None:
    sketch.path("M-16 0 l-13 -13 q13 -18 26 0", "#ffc9cf", 3)
    sketch.path("M18 10 l-9 -9 q9 -13 18 0", WHITE, 3)


def _ball(sketch: Sketch) -> None:
    sketch.shadow(26, 8)
    sketch.block(0, 0, 38, 28, 12, WHITE, GOLD)
    sketch.line("M-10 -23 v17", RED, 9)
    sketch.line("M8 -23 v17", NAVY, 9)


def _crab(sketch: Sketch, frame: int) -> None:
    sketch.shadow(34, 8)
    with sketch.at(3 * SWAY[frame], 0):
        for side in (-1, 1):
            claw = -34 + 5 * side * SWAY[frame]
            sketch.line(f"M{side * 16} -8 l{side * 12} 8 M{side * 16} -14 L{side * 32} {claw}", INK, 4)
            sketch.block(side * 33, claw + 6, 18, 12, 5, RED)
        sketch.block(0, -3, 42, 18, 10, RED)
        for x in (-8, 8):
            sketch.oval(x, -33, 6, 6.5, WHITE, 3)
            sketch.oval(x, -33, 2.4, 2.6, INK, 0)


def _lighthouse(sketch: Sketch, frame: int) -> None:
    sketch.shadow(86, 20, y=-4)
    sketch.block(0, 0, 128, 22, 28, "#a9aec7")
    for storey in range(4):
        sketch.block(0, -28 - storey * 42, 92 - storey * 9, 42, 14, (RED, WHITE)[storey % 2])
    sketch.path("M-15 -28 v-18 a13 13 0 0 1 26 0 v18", NAVY, 4)
    sketch.rect(-10, -144, 16, 20, SKY, 5, 3.5)
    glow = (0.5, 0.8, 1, 0.8)[frame]
    sketch.oval(0, -230, 58 * glow, 46 * glow, GOLD, 0, 0.35)
    sketch.rect(-23, -250, 46, 44, lit(GOLD, glow * 0.6), 4)
    sketch.line("M-8 -248 v40 M8 -248 v40", INK, 3)
    sketch.block(0, -196, 86, 9, 9, NAVY)
    sketch.polygon([(-34, -250), (0, -280), (34, -250)], RED)


def _swimmer(sketch: Sketch, frame: int, ring: str, colour: str) -> None:
    nature.ripple(sketch, frame, 46)
    sketch.oval(0, -10, 40, 19, ring)
    with sketch.at(0, -8):
        fan(sketch, colour, (0, 3, 1, 3)[frame], 3)
    sketch.rod("M-30 -10 Q0 10 30 -10", ring, 11)
    sketch.line("M-4 0 h8", WHITE, 10)


def _buoy(sketch: Sketch, frame: int) -> None:
    nature.ripple(sketch, frame, 28)
    with sketch.at(0, 2, 1, 6 * SWAY[frame]):
        for storey, (width, colour) in enumerate(((42, RED), (28, WHITE), (20, RED))):
            sketch.block(0, -storey * 17, width, 15, 7, colour)


LANDSCAPE = Landscape(
    name="beach",
    backdrop=SAND,
    paving=Paving("#efc089", "#9c6b42", "#96603a", "#62cdf7", planks=True),
    ground=_ground,
    still={
        "blue-hut": partial(_hut, colour=SKY),
        "pink-hut": partial(_hut, colour=PINK),
        "green-hut": partial(_hut, colour=MINT),
        "red-parasol": partial(_parasol, colour=RED, bather=SKY),
        "lilac-parasol": partial(_parasol, colour=LILAC, bather=GOLD),
        "palm": partial(nature.palm, leaf="#45b35c", lean=1),
        "rocks": partial(nature.rocks, colour="#a9aec7"),
        "sandcastle": _sandcastle,
        "surfboards": _surfboards,
        "shells": _shells,
        "ball": _ball,
    },
    moving={
        **race_day(NAVY, RED),
        "lighthouse": _lighthouse,
        "crab": _crab,
        "swimmer": partial(_swimmer, ring=PINK, colour=GOLD),
        "second-swimmer": partial(_swimmer, ring=GOLD, colour=LILAC),
        "buoy": _buoy,
        "boat": partial(nature.sailing_boat, hull=RED, sail=GOLD),
        "wave": partial(nature.wave, colour=WHITE),
    },
    open_ground=_open_ground,
    extras={
        "bridge": bridge,
        "shoal": partial(ground.patch, bands=((WHITE, 1),)),
        "sand": partial(ground.patch, bands=((SAND, 1),)),
    },
    moving_extras={"finish-gate": partial(gate, colour=RED, span=230, lights=False)},
)
