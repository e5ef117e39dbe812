"""Nothing Goes Right: a summer fair among fields."""

from functools import partial
from random import Random

from tools.art.landscapes import ground, nature
from tools.art.landscapes.landscape import Landscape
from tools.art.landscapes.race_day import (
    GOLD,
    PINK,
    RED,
    SKY,
    SWAY,
    WOOD,
    awning,
    bridge,
    fan,
    gate,
    grandstand,
    race_day,
)
from tools.art.landscapes.sketch import INK, WHITE, Sketch, lit, shaded
from tools.art.landscapes.tiles import Paving

GRASS, LEAF, STRAW = "#74c157", "#3f9f55", "#f2c94e"


def _ground(sketch: Sketch, *, has_infield: bool = True) -> None:
    chance = Random(1)
    ground.mottle(sketch, chance, ("#7ec95c", "#6ab853", "#84cd60"), 150)
    for x, y, turn, crop, furrow in (
        (40, 90, -24, STRAW, "#dcaa38"),
        (2600, 1440, -24, "#b592e8", "#946fd2"),
    ):
        with sketch.at(x, y, 1, turn):
            sketch.rect(-330, -190, 660, 380, "#5aa84e", 60, 0)
            sketch.rect(-316, -178, 632, 350, crop, 50, 0)
            for row in range(-4, 5):
                sketch.line(f"M-280 {row * 36} H280", furrow, 11)
    if has_infield:
        for stripe in range(14):
            sketch.rect(720 + stripe * 90, 520, 90, 540, ("#8ad365", "#7bc75b")[stripe % 2], 0, 0)
        ground.banded(sketch, ground.blob(1300, 1000, 520, 90, chance), (("#a6cf6b", 14), ("#c9d888", 1)))
    ground.speckle(sketch, chance, "l5 11 l6 -14 l5 14 l6 -9", ("#58a64b", "#98da6c"), 520)
    ground.speckle(sketch, chance, "h2", (WHITE, GOLD), 500)


def _tree(sketch: Sketch, leaf: str, fruit: str | None = None) -> None:
    sketch.shadow(54, 16, x=6, y=-2)
    sketch.block(0, 0, 22, 40, 6, "#9a6238")
    sketch.block(0, -26, 88, 52, 30, leaf)
    sketch.block(-6, -88, 52, 18, 20, lit(leaf, 0.14))
    for x, y in ((-26, -58), (-4, -42), (16, -62)):
        if fruit:
            sketch.rect(x - 6, y - 6, 12, 12, fruit, 4, 2.5)
        else:
            sketch.line(f"M{x - 6} {y} q6 7 12 0", shaded(leaf, 0.3), 3.5)


def _poplar(sketch: Sketch) -> None:
    sketch.shadow(42, 13, x=6, y=-2)
    sketch.block(0, 0, 18, 30, 6, "#9a6238")
    for tier, width in enumerate((76, 56, 34)):
        sketch.block(0, -20 - tier * 36, width, 28, 18, lit("#2c8a58", 0.08 * tier))


def _sheep(sketch: Sketch) -> None:
    sketch.shadow(40, 11)
    sketch.line("M-14 0 v-14 M18 0 v-14", INK, 8)
    sketch.block(4, -9, 58, 26, 17, WHITE)
    sketch.block(-26, -16, 28, 21, 8, "#5b5578")
    for x in (-32, -21):
        sketch.oval(x, -29, 3, 3.4, WHITE, 0)


def _hay(sketch: Sketch) -> None:
    sketch.shadow(62, 14, y=-2)
    for x, y in ((-27, 0), (27, 0), (0, -32)):
        sketch.block(x, y, 54, 27, 16, STRAW)
        sketch.line(f"M{x - 11} {y - 39} v35 M{x + 9} {y - 39} v35", "#c48a2c", 3.5)


def _fence(sketch: Sketch) -> None:
    sketch.shadow(80, 8, x=-8)
    sketch.rod("M-72 -14 H72 M-72 -31 H72", WHITE, 5)
    for x in (-58, 0, 58):
        sketch.block(x, 0, 17, 38, 8, WHITE)


def _barn(sketch: Sketch) -> None:
    sketch.shadow(112, 22, y=-6)
    sketch.polygon([(-88, -82), (-84, -128), (-52, -170), (0, -190), (0, -140)], "#7c86b8")
    sketch.polygon([(88, -82), (84, -128), (52, -170), (0, -190), (0, -140)], "#565b8f")
    sketch.polygon([(-78, 0), (-78, -88), (-50, -128), (0, -148), (50, -128), (78, -88), (78, 0)], "#df4f45")
    sketch.rod("M-86 -80 L-52 -130 L0 -150 L52 -130 L86 -80", WHITE, 7)
    sketch.rect(-38, -68, 76, 68, "#a83640")
    sketch.line("M-32 -62 H32 V-6 H-32 Z L32 -6 M32 -62 L-32 -6", WHITE, 5.5)
    sketch.rect(-15, -118, 30, 28, GOLD, 5)


def _stall(sketch: Sketch) -> None:
    sketch.shadow(76, 15, y=-3)
    sketch.rod("M-52 -30 V-104 M52 -30 V-104", WHITE, 5)
    with sketch.at(0, -46):
        fan(sketch, GOLD, 0, 3)
    sketch.block(0, 0, 122, 38, 14, PINK)
    for x, flavour in ((-32, WHITE), (-2, "#8a5432"), (28, SKY)):
        sketch.polygon([(x - 7, -20), (x + 7, -20), (x, -6)], STRAW, 2.5)
        sketch.rect(x - 8, -33, 16, 14, flavour, 5, 2.5)
    awning(sketch, -106, 140, 34, "#35b8a8", 5)


def _windmill(sketch: Sketch, frame: int) -> None:
    sketch.shadow(78, 19, y=-4)
    sketch.polygon([(-52, 0), (-36, -140), (36, -140), (52, 0)], WHITE)
    sketch.polygon([(28, -3), (19, -138), (34, -138), (49, -3)], shaded(WHITE), 0)
    sketch.path("M-16 0 v-28 a16 16 0 0 1 32 0 v28", WOOD)
    sketch.block(0, -128, 90, 32, 26, RED)
    for sail in range(4):
        with sketch.at(0, -146, 1, sail * 90 + frame * 22.5 + 10):
            sketch.rect(2, -100, 30, 72, "#ffeebb", 3, 4)
            sketch.line("M4 -76 h26 M4 -52 h26", WOOD, 3)
            sketch.rod("M0 0 V-102", WOOD, 4)
    sketch.oval(0, -146, 10, 10, GOLD)


def _balloon(sketch: Sketch, frame: int) -> None:
    sketch.shadow(46, 12, x=14)
    with sketch.at(0, -38 + 2 * SWAY[frame]):
        sketch.line("M-24 -20 L-38 -84 M24 -20 L38 -84", INK, 3.5)
        with sketch.at(0, -24, 0.85):
            fan(sketch, PINK, frame, 3)
        sketch.block(0, 0, 54, 21, 7, WOOD)
        sketch.block(0, -80, 124, 92, 34, "#f9983a")
        for x, y in ((-32, -150), (22, -150), (-5, -126), (-32, -102), (22, -102)):
            sketch.oval(x, y, 10, 10, WHITE, 3)
        sketch.oval(0, -190, 14, 7, WHITE, 3)


LANDSCAPE = Landscape(
    name="meadow",
    backdrop=GRASS,
    paving=Paving("#f6dda6", "#b08a55", "#b9783f", "#4ab4ee"),
    ground=_ground,
    still={
        "oak": partial(_tree, leaf=LEAF),
        "apple-tree": partial(_tree, leaf="#55b04c", fruit=RED),
        "cherry-tree": partial(_tree, leaf="#f9a3c8"),
        "poplar": _poplar,
        "bush": partial(nature.bush, colour=LEAF, berry=PINK),
        "rocks": partial(nature.rocks, colour="#b4b7c9"),
        "daisies": partial(nature.flowers, petal=WHITE, stem="#38894a"),
        "buttercups": partial(nature.flowers, petal=GOLD, stem="#38894a"),
        "sheep": _sheep,
        "hay": _hay,
        "fence": _fence,
        "barn": _barn,
        "stall": _stall,
    },
    moving={
        **race_day(RED, SKY),
        "second-grandstand": partial(grandstand, seed=5, colour="#3f8fe6"),
        "windmill": _windmill,
        "balloon": _balloon,
    },
    open_ground=partial(_ground, has_infield=False),
    extras={"bridge": bridge},
    moving_extras={"finish-gate": partial(gate, colour="#3f8fe6", span=230, lights=False)},
)
