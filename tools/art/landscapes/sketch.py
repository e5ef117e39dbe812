"""A small SVG sketch pad in the game's style: flat colour inside one dark outline."""

import io
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame
from PIL import Image, ImageColor

Point = tuple[float, float]

INK = "#23213a"
WHITE = "#fffaf0"
OUTLINE = 4.5
SUPERSAMPLING = 2


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def lit(colour: str, share: float = 0.3) -> str:
    return mix(colour, "#fffbe0", share)


def shaded(colour: str, share: float = 0.22) -> str:
    return mix(colour, "#40265c", share)


def through(points: Iterable[Point]) -> str:
    """The SVG path of straight lines through the points."""
    return "M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in points)


class Sketch:
    """Shapes in painting order. A prop is drawn around (0, 0), the point where it meets the ground."""

    def __init__(self, width: int, height: int, origin: Point = (0, 0)) -> None:
        self.size = (width, height)
        self._origin = origin
        self._shapes: list[str] = []

    def _add(self, shape: str, fill: str, edge: float, ink: str = INK, opacity: float = 1) -> None:
        stroke = f'stroke="{ink}" stroke-width="{edge}"' if edge else ""
        self._shapes.append(
            f'<{shape} fill="{fill}" {stroke} opacity="{opacity}" '
            'stroke-linejoin="round" stroke-linecap="round"/>'
        )

    def path(self, path: str, fill: str, edge: float = OUTLINE, opacity: float = 1) -> None:
        self._add(f'path d="{path} Z"', fill, edge, opacity=opacity)

    def polygon(self, points: Iterable[Point], fill: str, edge: float = OUTLINE, opacity: float = 1) -> None:
        self.path(through(points), fill, edge, opacity)

    def line(self, path: str, colour: str = INK, width: float = OUTLINE, opacity: float = 1) -> None:
        self._add(f'path d="{path}"', "none", width, colour, opacity)

    def rod(self, path: str, colour: str, width: float) -> None:
        """A thick line with an outline of its own."""
        self.line(path, INK, width + 2 * OUTLINE - 1)
        self.line(path, colour, width)

    def rect(
        self, x: float, y: float, w: float, h: float, fill: str, radius: float = 0, edge: float = OUTLINE
    ) -> None:
        self._add(f'rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}"', fill, edge)

    def oval(
        self, x: float, y: float, rx: float, ry: float, fill: str, edge: float = OUTLINE, opacity: float = 1
    ) -> None:
        self._add(f'ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}"', fill, edge, opacity=opacity)

    def shadow(self, rx: float, ry: float, x: float = 0, y: float = 0) -> None:
        """A soft pool of shade, pushed away from the light."""
        for size in (1, 0.92, 0.84, 0.76):
            self.oval(x + rx * 0.18, y, rx * size, ry * size, INK, 0, 0.065)

    def block(
        self, x: float, y: float, w: float, h: float, depth: float, colour: str, top: str | None = None
    ) -> None:
        """A rounded box seen from the front and above, standing on (x, y) and lit from the top left."""
        left, roof, radius = x - w / 2, y - h - depth, min(w, h + depth) * 0.17
        self.rect(left, roof, w, h + depth, shaded(colour), radius, 0)
        self.rect(left, roof, w - min(w * 0.2, 18), h + depth, colour, radius, 0)
        self.rect(left, roof, w, depth, top or lit(colour), min(radius, depth / 2), 0)
        self.rect(left, roof, w, h + depth, "none", radius, min(OUTLINE, w / 9))

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, turn: float = 0) -> Iterator[None]:
        self._shapes.append(f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">')
        yield
        self._shapes.append("</g>")

    def picture(self, scale: float = 1) -> Image.Image:
        width, height = self.size
        svg = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="translate({self._origin[0]} {self._origin[1]})">{"".join(self._shapes)}</g></svg>'
        )
        size = (round(width * scale), round(height * scale))
        large = pygame.image.load_sized_svg(
            io.BytesIO(svg.encode()), (size[0] * SUPERSAMPLING, size[1] * SUPERSAMPLING)
        )
        picture = Image.frombytes("RGBA", large.get_size(), pygame.image.tobytes(large, "RGBA"))
        return picture.resize(size, Image.Resampling.BOX)
