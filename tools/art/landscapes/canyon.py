"""Ahead of the Curve: hairpins between red mesas."""

from collections.abc import Sequence
from functools import partial
from random import Random

from tools.art.landscapes import ground, nature
from tools.art.landscapes.landscape import Landscape
from tools.art.landscapes.race_day import GOLD, PINK, WOOD, awning, bridge, gate, race_day, row_of_fans
from tools.art.landscapes.sketch import INK, WHITE, Point, Sketch, lit, shaded, through
from tools.art.landscapes.tiles import Paving

CLAY, ROCK, CACTUS, TEAL = "#e8935a", "#cf5f43", "#4faa62", "#22b3ab"
WATER = "#45bfe6"
STRATA = ("#cf5f43", "#e07d50", "#b34e42", "#c25f48", "#8f4046", "#733846", "#57304a")
# The far rims of the chasms under the two bridges. Their ends and near sides lie under the track.
GORGES = (
    ((540, 760), (600, 600), (670, 566), (716, 584), (770, 560), (860, 600), (900, 760)),
    ((1620, 860), (1760, 650), (1830, 610), (1890, 632), (1950, 604), (2010, 626), (2110, 600), (2130, 860)),
)


def _ground(sketch: Sketch, gorges: Sequence[Sequence[Point]] = GORGES) -> None:
    chance = Random(2)
    ground.mottle(sketch, chance, ("#eea064", "#e08652", "#f1ab6c"), 170)
    ground.speckle(sketch, chance, "q16 -9 32 0 t32 0", ("#d67b4c", "#f5b87b"), 230)
    ground.speckle(sketch, chance, "h4", ("#c4673f", "#fbd19a"), 600)
    for rim in gorges:
        _gorge(sketch, rim)


def _gorge(sketch: Sketch, rim: Sequence[Point]) -> None:
    """A chasm, seen as the bands of its far wall, which darken with depth."""
    sketch.line(through(rim), "#f9c68b", 26)
    for depth, colour in enumerate(STRATA):
        wall = [(x, y + depth * 24) for x, y in rim]
        sketch.polygon([*wall, (rim[-1][0], rim[-1][1] + 200), (rim[0][0], rim[0][1] + 200)], colour, 0)
    for x, y in rim[1:-1]:
        sketch.line(f"M{x} {y} v{len(STRATA) * 24 - 30}", STRATA[-1], 5, 0.35)
    sketch.line(through(rim), "#7d3b46", 6)


def _cliff(sketch: Sketch, x: float, y: float, width: float, height: float, depth: float) -> None:
    """A flat-topped rock with three faces, in bands, wider at its foot."""
    front = ((-0.5, -0.42), (-0.27, 0), (0.22, -0.06), (0.5, -0.5))
    back = ((0.3, -1), (-0.3, -0.94))

    def ring(corners: Sequence[Point], share: float) -> list[Point]:
        return [(x + a * width * (1.08 - 0.2 * share), y + b * depth - height * share) for a, b in corners]

    bands = max(2, round(height / 19))
    for band in range(bands):
        colour = (ROCK, "#e37d50", ROCK, "#b9503f")[band % 4]
        for face, tone in enumerate((lit(colour, 0.2), colour, shaded(colour, 0.3))):
            edge = front[face : face + 2]
            sketch.polygon([*ring(edge, band / bands), *reversed(ring(edge, 1))], tone, 0)
    sketch.polygon(ring(front + back, 1), "#f9c488", 0)
    sketch.polygon([*ring(front, 0), *ring((front[-1], *back, front[0]), 1)], "none")


def _mesa(sketch: Sketch) -> None:
    sketch.shadow(140, 28, y=-6)
    _cliff(sketch, 34, -16, 150, 130, 52)
    _cliff(sketch, -54, 0, 120, 76, 44)
    _cliff(sketch, 84, 6, 66, 36, 26)
    with sketch.at(40, -168, 0.55):
        _cactus(sketch)


def _butte(sketch: Sketch) -> None:
    sketch.shadow(70, 18, y=-4)
    _cliff(sketch, -12, -6, 66, 128, 24)
    _cliff(sketch, 28, 0, 50, 70, 20)
    _cliff(sketch, -26, 8, 58, 28, 22)


def _ledge(sketch: Sketch) -> None:
    sketch.shadow(96, 18, y=-4)
    _cliff(sketch, -20, -4, 124, 48, 38)
    _cliff(sketch, 52, 4, 60, 26, 24)


def _cactus(sketch: Sketch) -> None:
    sketch.shadow(32, 9, x=6)
    sketch.rod("M-6 -34 H-28 V-62 M6 -46 H28 V-74", CACTUS, 14)
    sketch.block(0, 0, 29, 84, 13, CACTUS)
    sketch.line("M-4 -70 v12 M-4 -44 v12 M-4 -20 v8", shaded(CACTUS, 0.4), 3)
    sketch.oval(5, -99, 7, 6, PINK, 3)


def _barrel_cactus(sketch: Sketch) -> None:
    sketch.shadow(36, 10)
    for x, y, size in ((-10, -2, 36), (18, 4, 25)):
        sketch.block(x, y, size, size * 0.7, size * 0.4, lit(CACTUS, 0.12))
        sketch.oval(x, y - size * 1.05, 6, 5, GOLD, 3)


def _scrub(sketch: Sketch) -> None:
    sketch.line("M0 0 v-26 M-5 0 l-11 -20 M5 0 l12 -21 M-9 1 l-16 -8 M9 1 l17 -9", "#8f8a3f", 4.5)


def _fossil(sketch: Sketch) -> None:
    sketch.shadow(104, 14, x=-14)
    sketch.rod("M-44 -30 Q10 -74 60 -28 Q78 -10 98 -16", WHITE, 7)
    for x, top in ((-18, -45), (4, -50), (26, -47), (46, -38)):
        sketch.rod(f"M{x} {top} q-11 22 -2 {-top - 6}", WHITE, 6)
    sketch.block(-68, 0, 62, 34, 15, WHITE)
    sketch.oval(-58, -23, 7, 7, INK, 0)
    sketch.line("M-97 -12 l6 6 l6 -6 l6 6 l6 -6 l6 6", INK, 3)


def _saloon(sketch: Sketch) -> None:
    sketch.shadow(104, 18, y=-4)
    sketch.block(0, -96, 96, 46, 10, TEAL)
    sketch.block(0, 0, 164, 112, 14, TEAL)
    sketch.rect(-44, -134, 84, 32, "#ffe9b8", 7)
    sketch.line("M-12 -110 q-8 -16 10 -16 q18 0 10 16", "#a94840", 5.5)
    sketch.rect(-19, -54, 38, 54, "#4a2f45")
    sketch.rect(-19, -38, 38, 22, WOOD, 3, 3)
    for x in (-52, 50):
        sketch.rect(x - 14, -48, 28, 28, GOLD, 3, 4)
    awning(sketch, -70, 184, 24, "#e0473d", 7)


def _wagon(sketch: Sketch) -> None:
    sketch.shadow(72, 12)
    sketch.block(0, -40, 112, 40, 22, "#fff0d0")
    sketch.line("M-20 -98 v54 M16 -98 v54", "#d9b98c", 4)
    sketch.rect(-62, -46, 124, 26, WOOD, 4)
    for x in (-36, 36):
        sketch.oval(x, -18, 19, 19, GOLD)
        sketch.line(f"M{x - 17} -18 h34 M{x} -35 v34", INK, 3)


def _lookout(sketch: Sketch, frame: int) -> None:
    sketch.shadow(118, 24, y=-6)
    _cliff(sketch, 0, 0, 224, 70, 76)
    chance = Random(9)
    row_of_fans(sketch, -122, 3, frame, chance)
    row_of_fans(sketch, -94, 4, frame + 2, chance)


def _waterfall(sketch: Sketch, frame: int) -> None:
    sketch.oval(0, 8, 104, 46, "#8fb457", 0)
    sketch.oval(0, 8, 84, 34, shaded(WATER, 0.2))
    nature.ripple(sketch, frame, 56)
    _cliff(sketch, 0, -4, 190, 112, 48)
    sketch.path("M-20 -150 h40 l10 30 V0 h-60 V-120", WATER, 4)
    for x, start in ((-17, 0), (0, 26), (17, 12)):
        for streak in range(2):
            top = -124 + (start + streak * 52 + frame * 13) % 104
            sketch.line(f"M{x} {top} v17", lit(WATER, 0.8), 5)
    for number, x in enumerate((-34, 34, -12, 12)):
        size = 14 + 3 * ((frame + number) % 2)
        sketch.oval(x, -2, size, size * 0.8, WHITE, 3)


def _wind_pump(sketch: Sketch, frame: int) -> None:
    sketch.shadow(46, 11)
    sketch.line("M-27 -8 L18 -52 L-11 -92 M27 -8 L-18 -52 L11 -92", INK, 4)
    sketch.rod("M-30 0 L-5 -130 M30 0 L5 -130", WOOD, 5)
    for blade in range(8):
        with sketch.at(0, -136, 1, blade * 45 + frame * 22.5):
            sketch.polygon([(0, 0), (-12, -48), (12, -48)], (WHITE, TEAL)[blade % 2], 3.5)
    sketch.oval(0, -136, 8, 8, GOLD, 3.5)


LANDSCAPE = Landscape(
    name="canyon",
    backdrop=CLAY,
    paving=Paving("#fce9c8", "#bd8f6c", "#b0573f", WATER),
    ground=_ground,
    still={
        "mesa": _mesa,
        "butte": _butte,
        "ledge": _ledge,
        "cactus": _cactus,
        "barrel-cactus": _barrel_cactus,
        "scrub": _scrub,
        "rocks": partial(nature.rocks, colour="#c9694b"),
        "fossil": _fossil,
        "saloon": _saloon,
        "wagon": _wagon,
        "bridge": bridge,
    },
    moving={
        **race_day(TEAL, "#9b5fd6", span=330),
        "finish-gate": partial(gate, colour="#9b5fd6", span=330, lights=False),
        "lookout": _lookout,
        "waterfall": _waterfall,
        "wind-pump": _wind_pump,
    },
    open_ground=partial(_ground, gorges=()),
    extras={},
    moving_extras={},
)
