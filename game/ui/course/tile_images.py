"""Tiles scaled, flipped, turned and tinted, ready to blit. Premultiplied alpha keeps their edges clean."""

import math

import pygame
from pygame import Rect, Surface

from game.courses.art import WHITE, Art, Picture, Tile
from game.ui.course.placements import Look, Placement

_LARGEST_SIDE = 2048
"""The size past which a tile, if larger than its own picture too, is enlarged only where it is in view."""
_LARGEST_ON_A_CHUNK = 640
"""The same size for a small canvas, where scaling a large tile whole would take most of the time."""
_CACHED_PIXELS = 2_000_000

Blit = tuple[Surface, tuple[int, int], None, int]


class TileImages:
    def __init__(self, art: Art) -> None:
        """Load a map's pictures. Raises pygame.error or OSError if one cannot be read."""
        self._sheets = {picture: _load(picture) for picture in art.pictures}
        self._hexagonal = art.grid.stagger_axis is not None
        self._cell_size = art.grid.cell_size
        self._cache: dict[tuple[Tile, Look, int, int], Surface] = {}
        self._cached_pixels = 0

    def blit_of(self, placement: Placement, tile: Tile, zoom: float, canvas: Rect) -> Blit:
        """The arguments that draw `tile`, or a frame of it, on a canvas over part of the zoomed map."""
        look = placement.look
        bleed = 0.5 if zoom != 1 and self._must_overlap(placement) else 0.0
        x, y = placement.x * zoom, placement.y * zoom
        reach_x, reach_y = look.size[0] * zoom / 2 + bleed, look.size[1] * zoom / 2 + bleed
        if look.rotation % 180 == 90:
            reach_x, reach_y = reach_y, reach_x
        # Rounding edges, not sizes, makes neighbours meet exactly.
        left, top = math.floor(x - reach_x + 0.5), math.floor(y - reach_y + 0.5)
        width, height = math.floor(x + reach_x + 0.5) - left, math.floor(y + reach_y + 0.5) - top
        excess = max(width, height) / max(_LARGEST_SIDE, *tile.area[2:])
        is_plain = not (look.flip_x or look.flip_y or look.rotation) and look.tint == WHITE
        if is_plain and (excess > 1 or max(canvas.size) < _LARGEST_ON_A_CHUNK < min(width, height)):
            return _part(
                self._sheets[tile.picture].subsurface(tile.area), Rect(left, top, width, height), canvas
            )
        if excess > 1:
            image = self._image(tile, look, round(width / excess), round(height / excess))
            across, down = image.width * excess, image.height * excess
            return _part(image, Rect(x - across / 2, y - down / 2, across, down), canvas)
        image = self._image(tile, look, width, height)
        corner = (
            left + (width - image.width) // 2 - canvas.left,
            top + (height - image.height) // 2 - canvas.top,
        )
        return image, corner, None, pygame.BLEND_PREMULTIPLIED

    def _must_overlap(self, placement: Placement) -> bool:
        """Whether a tile overlaps its neighbours, lest the layer beneath show between soft edges."""
        look = placement.look
        return (
            self._hexagonal and look.is_ground and look.tint[3] == 255 and look.size[0] >= self._cell_size[0]
        )

    def _image(self, tile: Tile, look: Look, width: int, height: int) -> Surface:
        key = tile, look, width, height
        if key not in self._cache:
            if self._cached_pixels > _CACHED_PIXELS:
                self._cache.clear()
                self._cached_pixels = 0
            image = self._cache[key] = self._make(tile, look, (max(1, width), max(1, height)))
            self._cached_pixels += image.width * image.height
        return self._cache[key]

    def _make(self, tile: Tile, look: Look, size: tuple[int, int]) -> Surface:
        source = self._sheets[tile.picture].subsurface(tile.area)
        image = pygame.transform.smoothscale(source, size[::-1] if look.rotation % 180 == 90 else size)
        if look.flip_x or look.flip_y:
            image = pygame.transform.flip(image, look.flip_x, look.flip_y)
        if look.tint != WHITE:
            image.fill(pygame.Color(look.tint).premul_alpha(), special_flags=pygame.BLEND_RGBA_MULT)
        if look.rotation % 90:
            return _turned(image, look.rotation)
        return pygame.transform.rotate(image, -look.rotation) if look.rotation else image


def _turned(image: Surface, degrees: float) -> Surface:
    """A picture turned at twice the size and halved. `rotozoom` is as smooth, but lands off centre."""
    # The corners that a turn uncovers take the colour of the first pixel, which must be clear.
    doubled = _padded(pygame.transform.scale_by(image, 2), 2 * image.width + 2, 2 * image.height + 2)
    turned = pygame.transform.rotate(doubled, -degrees)
    # Growing by an even number of pixels keeps the centre where it was.
    width, height = (
        own + (side // 2 - own + 2) // 2 * 2 for side, own in zip(turned.size, image.size, strict=True)
    )
    return pygame.transform.smoothscale(_padded(turned, 2 * width, 2 * height), (width, height))


def _padded(picture: Surface, width: int, height: int) -> Surface:
    padded = Surface((width, height), pygame.SRCALPHA)
    padded.blit(picture, picture.get_rect(center=padded.get_rect().center), None, pygame.BLEND_PREMULTIPLIED)
    return padded


def _load(picture: Picture) -> Surface:
    loaded = pygame.image.load(picture.path)
    if loaded.size != picture.size:
        raise pygame.error(f"{picture.path} has changed")
    sheet = Surface(loaded.size, pygame.SRCALPHA)
    sheet.blit(loaded)
    if picture.clear_colour:
        # A colour key would replace the picture's own, miss a palette's twins and darken half-clear pixels.
        pixels = pygame.surfarray.pixels2d(sheet)
        pixels[pixels == sheet.map_rgb(picture.clear_colour[:3]) & 0xFFFFFFFF] = 0
    return sheet.premul_alpha()


def _part(source: Surface, whole: Rect, canvas: Rect) -> Blit:
    """The part of a picture that falls on the canvas, when it is stretched over `whole`."""
    across, down = whole.width / source.width, whole.height / source.height
    left, top = (canvas.left - whole.left) // across - 1, (canvas.top - whole.top) // down - 1
    part = Rect(left, top, canvas.width // across + 4, canvas.height // down + 4).clip(source.get_rect())
    x, y = round(part.left * across), round(part.top * down)
    shown = Rect(x, y, round(part.right * across) - x, round(part.bottom * down) - y)
    shown = shown.move(whole.left - canvas.left, whole.top - canvas.top)
    shown = shown.clip(Rect((0, 0), canvas.size).inflate(_LARGEST_SIDE // 4, _LARGEST_SIDE // 4))
    if not shown:
        return Surface((0, 0)), (0, 0), None, 0
    picture = pygame.transform.smoothscale(source.subsurface(part), shown.size)
    return picture, shown.topleft, None, pygame.BLEND_PREMULTIPLIED
