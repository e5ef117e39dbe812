"""A small SVG vocabulary, kept to what SDL's rasteriser draws: paths, groups, transforms and gradients.

`disc`, `box`, `polygon` and `star` make path data, which may be added together. `shape`, `flat`, `line` and
`tube` paint path data, and the rest arrange what has been painted.
"""

import io
import math
from collections.abc import Iterable

import pygame

from game.ui.drawing import palette


def web(colour: palette.Colour) -> str:
    return f"#{bytes(colour).hex()}"


INK = web(palette.OUTLINE)
CREAM = web(palette.CREAM)
GOLD = web(palette.GOLD)
CORAL = web(palette.CORAL)
MINT = web(palette.MINT)
PINK = web(palette.PINK)
WHITE = "#ffffff"
RED = "#e8453c"
ORANGE = "#f9962f"
AMBER = "#eda21c"
GREEN = "#55c262"
SKY = "#5cc5f7"
BLUE = "#3f8fe6"
VIOLET = "#a673e6"
BROWN = "#a06a3d"
STEEL = "#cfd5e6"
SLATE = "#565a86"


def blend(colour: str, other: str, amount: float) -> str:
    red, green, blue = pygame.Color(colour).lerp(other, amount)[:3]
    return web((red, green, blue))


def lit(colour: str, amount: float = 0.35) -> str:
    return blend(colour, "#fffdf0", amount)


def shaded(colour: str, amount: float = 0.22) -> str:
    """A colour in shade, which leans to plum, as black would make warm colours muddy."""
    return blend(colour, "#4a2160", amount)


def disc(x: float, y: float, radius: float, tall: float | None = None) -> str:
    arc = f"a{radius:.2f} {tall or radius:.2f} 0 1 0"
    return f"M{x - radius:.2f} {y:.2f}{arc} {2 * radius:.2f} 0{arc} {-2 * radius:.2f} 0Z"


def box(x: float, y: float, width: float, height: float, corner: float = 0) -> str:
    across, down, r = width - 2 * corner, height - 2 * corner, f"{corner:g}"
    if not corner:
        return f"M{x:g} {y:g}h{width:g}v{height:g}h{-width:g}Z"
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{x + corner:g} {y:g}h{across:g}{arc} {r} {r}v{down:g}{arc} -{r} {r}"
        f"h{-across:g}{arc} -{r} -{r}v{-down:g}{arc} {r} -{r}Z"
    )


def polygon(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def star(x: float, y: float, radius: float, waist: float = 0.52, points: int = 5) -> str:
    corners = ((radius * (waist if i % 2 else 1), math.pi * i / points) for i in range(2 * points))
    return polygon((x + reach * math.sin(angle), y - reach * math.cos(angle)) for reach, angle in corners)


def shape(path: str, fill: str, outline: float | None = None) -> str:
    """A path, filled, inside the dark outline."""
    width = "" if outline is None else f' stroke-width="{outline:g}"'
    return f'<path d="{path}" fill="{fill}"{width}/>'


def flat(path: str, fill: str = INK, opacity: float = 1) -> str:
    """A path, filled, with no outline."""
    faded = "" if opacity == 1 else f' fill-opacity="{opacity:.2f}"'
    return f'<path d="{path}" fill="{fill}" stroke="none"{faded}/>'


def line(path: str, width: float, colour: str = INK, opacity: float = 1) -> str:
    faded = "" if opacity == 1 else f' stroke-opacity="{opacity:.2f}"'
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width:g}"{faded}/>'


def tube(path: str, width: float, colour: str, outline: float = 3) -> str:
    """A thick line inside the dark outline."""
    return line(path, width + 2 * outline) + line(path, width, colour)


def solid(path: str, fill: str, *markings: str) -> str:
    """A shape whose markings run up to its edge and under its outline."""
    return flat(path, fill) + "".join(markings) + shape(path, "none")


def at(x: float, y: float, *parts: str, turn: float = 0, scale: float = 1, tall: float | None = None) -> str:
    """Put the parts' origin at (x, y). `tall` is the vertical scale, where it differs."""
    move = f"translate({x:.2f} {y:.2f})"
    if turn:
        move += f" rotate({turn:.1f})"
    if scale != 1 or tall is not None:
        move += f" scale({scale:.5g} {scale if tall is None else tall:.5g})"
    return f'<g transform="{move}">{"".join(parts)}</g>'


def pair(*parts: str, axis: float = 0) -> str:
    """The parts and their mirror image."""
    return "".join(parts) + at(2 * axis, 0, *parts, scale=-1, tall=1)


def outlined(width: float, *parts: str) -> str:
    return f'<g stroke-width="{width:g}">{"".join(parts)}</g>'


def wash(path: str, top: float, bottom: float, *colours: str) -> str:
    """A path, filled with a gradient that runs down the picture."""
    name = "w" + "".join(colours).replace("#", "") + f"{top:g}"
    stops = "".join(
        f'<stop offset="{i / (len(colours) - 1):.2f}" stop-color="{colour}"/>'
        for i, colour in enumerate(colours)
    )
    span = f'gradientUnits="userSpaceOnUse" x1="0" y1="{top:g}" x2="0" y2="{bottom:g}"'
    return f'<defs><linearGradient id="{name}" {span}>{stops}</linearGradient></defs>' + flat(
        path, f"url(#{name})"
    )


def document(width: float, height: float, outline: float, *parts: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:g}" height="{height:g}" '
        f'viewBox="0 0 {width:g} {height:g}">\n'
        f'<g stroke="{INK}" stroke-width="{outline:g}" stroke-linejoin="round" stroke-linecap="round">\n'
        + "\n".join(parts)
        + "\n</g></svg>\n"
    )


def rasterise(source: str, size: tuple[int, int]) -> pygame.Surface:
    """Draw a document at exactly `size`, centred, in the pixel layout that blits fastest."""
    size = max(1, size[0]), max(1, size[1])
    drawn = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
    drawn.set_alpha(None)  # To copy takes a fraction of the time of blending.
    picture = pygame.Surface(size, pygame.SRCALPHA)
    picture.blit(drawn, drawn.get_rect(center=picture.get_rect().center))
    return picture


def cover(source: str, canvas: tuple[int, int], size: tuple[int, int], focus: float) -> pygame.Surface:
    """Draw an opaque document so that it fills `size`, keeping the part that is `focus` of the way down."""
    width, height = max(1, size[0]), max(1, size[1])
    # Two pixels to spare keep the drawing's own soft edge out of the crop.
    scale = max((width + 2) / canvas[0], (height + 2) / canvas[1])
    spare = canvas[1] * scale - height
    top = min(max(1, canvas[1] * scale * focus - height / 2), spare - 1)
    drawing = source[source.index(">") + 1 : source.rindex("</svg>")]
    cropped = document(width, height, 1, at((width - canvas[0] * scale) / 2, -top, drawing, scale=scale))
    picture = pygame.Surface((width, height), depth=32)
    picture.blit(pygame.image.load_sized_svg(io.BytesIO(cropped.encode()), (width, height)))
    return picture
