"""Still Waters Run Deep: an atoll round a volcano, at sunset."""

from functools import partial
from random import Random

from tools.art.landscapes import ground, nature
from tools.art.landscapes.landscape import Landscape
from tools.art.landscapes.race_day import (
    GOLD,
    ORANGE,
    PINK,
    RED,
    SWAY,
    WOOD,
    bridge,
    gate,
    huddle,
    row_of_fans,
)
from tools.art.landscapes.sketch import INK, WHITE, Sketch, lit, mix, shaded
from tools.art.landscapes.tiles import Paving

DEEP, JUNGLE, SAND, THATCH, BASALT = "#2c3f8c", "#2f9a5f", "#fbc981", "#f0b653", "#7d5580"
LAVA = "#ff6a3d"
SUNSET = (DEEP, "#54489c", "#93519f", "#d4628f", "#f78a70", "#ffb562", "#ffdc82")


def _ground(sketch: Sketch, *, has_island: bool = True) -> None:
    chance = Random(4)

    def glow(x: float, y: float, lift: float = 0) -> str:
        """The colour of the sea, which is warmest under the sun at the top left."""
        warmth = 1 - abs(complex((x - 120) / 3000, (y + 40) / 1700)) + lift
        step, share = divmod(min(max(warmth, 0), 0.999) * (len(SUNSET) - 1), 1)
        return mix(SUNSET[int(step)], SUNSET[int(step) + 1], share)

    for ring in range(28, 0, -1):
        size = ring / 28
        sketch.oval(120, -40, 3000 * size, 1700 * size, glow(120 + 3000 * size, -40), 0)
    for x, y in ground.scattered(chance, 1300):
        streak = glow(x, y, chance.choice((-0.07, 0.06, 0.12)))
        sketch.line(f"M{x} {y} h{chance.randint(20, 130)}", streak, chance.choice((7, 12, 18)))
    if has_island:
        ground.banded(sketch, ground.blob(1290, 760, 500, 420, chance), ((SAND, 1),))
        ground.banded(sketch, ground.blob(1290, 690, 300, 210, chance, 13), (("#a9bd5c", 12), ("#5cad58", 1)))


def _islet(sketch: Sketch) -> None:
    sketch.oval(0, -4, 104, 36, "#5fd6cf", 0, 0.55)
    sketch.oval(0, -6, 86, 27, WHITE, 0)
    sketch.path("M-72 -6 Q-56 -42 0 -42 Q56 -42 72 -6 Q50 12 0 12 Q-50 12 -72 -6", SAND)
    sketch.line("M-6 2 Q36 2 54 -9", shaded(SAND, 0.15), 8)
    with sketch.at(-22, -14, 0.85):
        nature.palm(sketch, JUNGLE, 1)
    with sketch.at(34, -14, 0.6):
        nature.bush(sketch, JUNGLE, PINK)


def _reef(sketch: Sketch) -> None:
    nature.ripple(sketch, 0, 54)
    nature.rocks(sketch, BASALT)


def _stilt_hut(sketch: Sketch) -> None:
    nature.ripple(sketch, 0, 66)
    sketch.rod("M-44 0 v-26 M0 4 v-26 M44 0 v-26", shaded(WOOD), 7)
    sketch.block(0, -18, 124, 9, 14, WOOD)
    sketch.block(0, -32, 86, 50, 6, lit(WOOD, 0.25))
    sketch.rect(-28, -68, 24, 36, GOLD, 4, 3.5)
    sketch.rect(8, -66, 20, 18, GOLD, 4, 3.5)
    sketch.polygon([(-66, -74), (-22, -128), (22, -128), (66, -74)], THATCH)
    sketch.line("M-38 -80 l16 -26 M-12 -80 l5 -30 M14 -80 l-5 -26 M40 -80 l-18 -30", shaded(THATCH, 0.3), 3.5)


def _idol(sketch: Sketch) -> None:
    stone = "#9d8fb5"
    sketch.shadow(38, 11)
    sketch.block(0, 0, 56, 66, 18, stone)
    sketch.line("M-19 -50 h12 M5 -50 h12 M-12 -14 h22", INK, 5.5)
    sketch.rect(-8, -46, 14, 22, lit(stone), 3, 3)


def _volcano(sketch: Sketch, frame: int) -> None:
    sketch.shadow(170, 28, x=-20, y=-8)
    cone = [
        (-152, -14),
        (-104, -78),
        (-78, -132),
        (-52, -198),
        (52, -198),
        (82, -124),
        (112, -74),
        (152, -14),
    ]
    cone += [(70, 6), (-60, 8)]
    sketch.polygon(cone, BASALT, 0)
    sketch.polygon([*cone[:4], (-26, -190), (-52, -96), (-78, 2)], mix(BASALT, ORANGE, 0.45), 0)
    sketch.polygon([(24, -190), *cone[4:9], (58, -84)], shaded(BASALT, 0.4), 0)
    sketch.polygon(cone, "none")
    sketch.path(
        "M-52 -198 L-62 -166 q8 14 20 -4 q6 -8 8 6 v30 q10 18 20 0 v-20 q6 -14 12 0 l8 78 q12 22 22 0 "
        "l-2 -66 q4 -12 12 0 q12 16 22 -12 L52 -198",
        LAVA,
        4,
    )
    sketch.oval(0, -198, 52, 15, LAVA)
    for x, y in ((-104, 6), (108, 6), (-52, 14), (58, 14)):
        with sketch.at(x, y, 0.8):
            nature.bush(sketch, JUNGLE, PINK)
    sketch.line(f"M{-20 + 4 * SWAY[frame]} -198 h40", GOLD, 7)
    for x, y in ((-24, -172), (13, -164), (16, -122)):
        sketch.line(f"M{x} {y + frame * 8} v9", GOLD, 5)
    for puff in range(3):
        age = puff + frame / 4
        size = 44 - abs(age - 1.7) * 17
        sketch.block(age * 30, -208 - age * 13, size, size * 0.65, size * 0.3, "#ffe0d2")


def _torch(sketch: Sketch, frame: int) -> None:
    sketch.shadow(16, 6)
    sketch.oval(0, -80, 27 + 2 * SWAY[frame], 27 + 2 * SWAY[frame], GOLD, 0, 0.3)
    sketch.rod("M0 0 V-54", WOOD, 5)
    tip = 6 * SWAY[frame]
    sketch.path(f"M-9 -66 Q-18 -82 {tip} {-102 + frame % 2 * 5} Q18 -82 9 -66", ORANGE, 3.5)
    sketch.oval(0, -74, 4.5, 7, GOLD, 0)
    sketch.block(0, -50, 24, 12, 6, THATCH)


def _canoe(sketch: Sketch, frame: int, seed: int, colour: str) -> None:
    nature.ripple(sketch, frame, 112)
    with sketch.at(0, 0, 1, SWAY[frame]):
        row_of_fans(sketch, -20, 4, frame, Random(seed))
        sketch.path(
            "M-124 -48 Q-112 -24 -90 -24 H90 Q112 -24 124 -48 Q124 4 84 4 H-84 Q-124 4 -124 -48", colour
        )
        sketch.line("M-88 -6 " + "l11 -9 l11 9 " * 8, WHITE, 3.5)


def _whale(sketch: Sketch, frame: int) -> None:
    skin = "#69a7ea"
    nature.ripple(sketch, frame, 84)
    with sketch.at(56, -6, 1, 6 * SWAY[frame]):
        sketch.path("M-14 4 Q14 -4 12 -30 L-4 -50 L20 -42 L42 -52 L32 -28 Q36 4 10 6", skin)
    sketch.block(-12, 6, 112, 44, 26, skin)
    sketch.oval(-42, -22, 5, 6, INK, 0)
    sketch.line("M-64 -8 q18 8 36 -2", INK, 3.5)
    rise = (16, 26, 34, 26)[frame]
    sketch.line(f"M-24 -56 q0 {-rise - 14} -20 {-rise} M-24 -56 q0 {-rise - 14} 20 {-rise}", "#d5f6ff", 7)


LANDSCAPE = Landscape(
    name="lagoon",
    backdrop=DEEP,
    paving=Paving("#ffe3ab", "#c4935c", "#c47c48", "#3fcfd4"),
    ground=_ground,
    still={
        "palm": partial(nature.palm, leaf=JUNGLE, lean=1),
        "second-palm": partial(nature.palm, leaf="#6db648", lean=-1),
        "hibiscus": partial(nature.bush, colour=JUNGLE, berry=RED),
        "flowers": partial(nature.flowers, petal=PINK, stem=JUNGLE),
        "rocks": _reef,
        "islet": _islet,
        "stilt-hut": _stilt_hut,
        "idol": _idol,
    },
    moving={
        "gate": partial(gate, colour="#e8508c", span=230),
        "volcano": _volcano,
        "torch": _torch,
        "canoe": partial(_canoe, seed=3, colour=WOOD),
        "second-canoe": partial(_canoe, seed=8, colour="#d9534f"),
        "huddle": partial(huddle, seed=6),
        "whale": _whale,
        "boat": partial(nature.sailing_boat, hull=WOOD, sail="#e8508c"),
        "wave": partial(nature.wave, colour="#ffe7b0"),
    },
    open_ground=partial(_ground, has_island=False),
    extras={
        "bridge": bridge,
        "shoal": partial(ground.patch, bands=(("#5fd6cf", 14), ("#a9efe2", 1))),
        "sand": partial(ground.patch, bands=((SAND, 1),)),
        "jungle": partial(ground.patch, bands=(("#5cad58", 1),)),
    },
    moving_extras={"finish-gate": partial(gate, colour="#3f8fe6", span=230, lights=False)},
)
