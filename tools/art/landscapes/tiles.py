"""The hexagons: the spaces themselves, and the slab and shadow that lie under them."""

from dataclasses import dataclass

from PIL import Image, ImageFilter

from tools.art.landscapes.sketch import INK, WHITE, Point, Sketch, lit, mix, shaded, through

WIDTH, HEIGHT = 128, 148
FRAMES = 4
THICKNESS = 22
SLAB_MARGIN = 56
"""How far the picture of a slab reaches past its cell on every side."""

START_GREEN = "#7fdc7a"


@dataclass(frozen=True)
class Paving:
    """The colours of one course's track."""

    top: str
    joint: str
    side: str
    water: str
    planks: bool = False


def hexagon(inset: float = 0, drop: float = 0) -> list[Point]:
    scale = 1 - inset / (WIDTH / 2)
    corners = [(0, -74), (64, -37), (64, 37), (0, 74), (-64, 37), (-64, -37)]
    return [(x * scale, y * scale + drop) for x, y in corners]


def _space(colour: str, joint: str, *, sunken: bool = False) -> Sketch:
    sketch = Sketch(WIDTH, HEIGHT, (WIDTH / 2, HEIGHT / 2))
    # The joint runs a little past the cell, so that no seam shows at any scale.
    sketch.polygon(hexagon(-1), joint, 0)
    sketch.polygon(hexagon(2.6), colour, 0)
    rim = hexagon(5.2)
    bright, dark = lit(colour, 0.45), shaded(colour, 0.13)
    sketch.line(through(rim[1:5]), bright if sunken else dark, 5)
    sketch.line(through([*rim[4:], *rim[:2]]), dark if sunken else bright, 5)
    return sketch


def track(paving: Paving, variant: int) -> Image.Image:
    colour = (paving.top, lit(paving.top, 0.16), mix(paving.top, paving.joint, 0.1), paving.top)[variant]
    sketch = _space(colour, paving.joint)
    grain = mix(colour, paving.joint, 0.3)
    if paving.planks:
        for y, reach in ((-36, 50), (-12, 54), (12, 54), (36, 50)):
            sketch.line(f"M{-reach} {y} H{reach}", mix(colour, paving.joint, 0.22), 2.5)
    elif variant == 3:
        for x, y, size in ((-30, 22, 4), (-19, 31, 2.5), (28, -24, 3)):
            sketch.oval(x, y, size * 1.3, size, grain, 0)
    return sketch.picture()


def water(paving: Paving, variant: int, frame: int) -> Image.Image:
    colour = lit(paving.water, 0.08 * variant)
    sketch = _space(colour, mix(paving.water, "#173f8f", 0.6), sunken=True)
    for row, (x, y) in enumerate(((-8, -17), (8, 15))):
        phase = (frame + row * 2 + variant) % FRAMES
        drift, swell = (0, 3, 0, -3)[phase], (11, 8, 5, 8)[phase]
        wave = f"M{x - 27 + drift} {y} " + f"q9 {swell} 18 0 " * 3
        sketch.line(wave, lit(colour, 0.8), 5)
    return sketch.picture()


def start() -> Image.Image:
    sketch = _space(START_GREEN, "#2f8a4c")
    sketch.line(through(hexagon(19)) + " Z", WHITE, 6)
    return sketch.picture()


def finish() -> Image.Image:
    blank = _space(WHITE, INK).picture()
    chequers = Sketch(WIDTH, HEIGHT, (WIDTH / 2, HEIGHT / 2))
    # Four squares to a column and to a row, so that the pattern runs on from cell to cell.
    across, down = WIDTH / 4, HEIGHT * 0.75 / 4
    for row in range(-3, 3):
        for column in range(-2, 2):
            chequers.rect(column * across, row * down, across, down, (INK, WHITE)[(row + column) % 2], 0, 0)
    mask = Sketch(WIDTH, HEIGHT, (WIDTH / 2, HEIGHT / 2))
    mask.polygon(hexagon(2), WHITE, 0)
    return Image.composite(chequers.picture(), blank, mask.picture().getchannel("A"))


def _under_cell() -> Sketch:
    width, height = WIDTH + 2 * SLAB_MARGIN, HEIGHT + 2 * SLAB_MARGIN
    return Sketch(width, height, (width / 2, height / 2))


def slab(paving: Paving) -> Image.Image:
    sketch = _under_cell()
    top, foot = hexagon(-2), hexagon(-2, THICKNESS)
    sketch.polygon([*top[:2], *foot[2:5], top[5]], INK, 7)
    sketch.polygon([top[4], top[3], foot[3], foot[4]], paving.side, 0)
    sketch.polygon([top[2], top[3], foot[3], foot[2]], shaded(paving.side, 0.3), 0)
    sketch.line(through(top[2:5]), INK, 4)
    return sketch.picture()


def slab_shadow() -> Image.Image:
    sketch = _under_cell()
    with sketch.at(12, 30):
        sketch.polygon(hexagon(-5), INK, 0, 0.3)
    picture = Image.new("RGBA", sketch.size, INK)
    picture.putalpha(sketch.picture().getchannel("A").filter(ImageFilter.GaussianBlur(7)))
    return picture
