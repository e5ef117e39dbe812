"""What one course's look is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFilter

from tools.art.landscapes.sketch import Sketch
from tools.art.landscapes.tiles import FRAMES, Paving

MAP_WIDTH, MAP_HEIGHT = 2624, 1480
OVERHANG = (400, 260)
"""How far the ground reaches past the map, to fill windows of other shapes."""
GROUND_SCALE = 0.5
"""The ground has no outlines, so it bears stretching, and loads four times as fast."""

Drawing = Callable[[Sketch], None]
Animation = Callable[[Sketch, int], None]


@dataclass(frozen=True)
class Landscape:
    name: str
    backdrop: str
    """The map's background colour, into which the ground fades."""
    paving: Paving
    ground: Drawing
    still: dict[str, Drawing]
    moving: dict[str, Animation]
    open_ground: Drawing
    """The ground of a generated course, which suits any layout."""
    extras: dict[str, Drawing]
    moving_extras: dict[str, Animation]
    """With `extras`, the props that only generated courses need."""

    def scenery(self) -> dict[str, list[Image.Image]]:
        return {"ground": [self._ground(self.ground)], **_props(self.still, self.moving)}

    def extra_scenery(self) -> dict[str, list[Image.Image]]:
        return {"open-ground": [self._ground(self.open_ground)], **_props(self.extras, self.moving_extras)}

    def _ground(self, drawing: Drawing) -> Image.Image:
        sketch = Sketch(MAP_WIDTH + 2 * OVERHANG[0], MAP_HEIGHT + 2 * OVERHANG[1], OVERHANG)
        drawing(sketch)
        painted = sketch.picture(GROUND_SCALE)
        backdrop = Image.new("RGBA", painted.size, self.backdrop)
        fade = Image.new("L", painted.size)
        ImageDraw.Draw(fade).rectangle((36, 36, fade.width - 36, fade.height - 36), 255)
        fade = fade.filter(ImageFilter.GaussianBlur(12))
        return Image.composite(Image.alpha_composite(backdrop, painted), backdrop, fade).convert("RGB")


def _props(still: dict[str, Drawing], moving: dict[str, Animation]) -> dict[str, list[Image.Image]]:
    props = {}
    for name, drawing in still.items():
        sketch = _prop_sketch()
        drawing(sketch)
        props[name] = _trimmed([sketch])
    for name, animation in moving.items():
        sketches = [_prop_sketch() for _ in range(FRAMES)]
        for frame, sketch in enumerate(sketches):
            animation(sketch, frame)
        props[name] = _trimmed(sketches)
    return props


def _prop_sketch() -> Sketch:
    return Sketch(640, 560, (320, 480))


def _trimmed(sketches: list[Sketch]) -> list[Image.Image]:
    """The frames, cut alike to the smallest box that holds them all."""
    frames = [sketch.picture() for sketch in sketches]
    lefts, tops, rights, bottoms = zip(*(box for frame in frames if (box := frame.getbbox())), strict=True)
    box = (min(lefts) - 2, min(tops) - 2, max(rights) + 2, max(bottoms) + 2)
    return [frame.crop(box) for frame in frames]
