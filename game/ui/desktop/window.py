"""The real window. It is drawn at its real size, unless that is very small or very large."""

import ctypes
import math
import os

import pygame

from game.errors import InputError
from game.ui.art.brand import app_icon
from game.ui.desktop import sdl
from game.ui.drawing.metrics import DESIGN_HEIGHT, DESIGN_WIDTH, Metrics

TITLE = "Cubitos"
SMALLEST_SIZE = (1280, 720)
_SMALLEST_LAID_OUT = (960, 540)
"""The size below which a larger picture is shrunk to fit. Tiling window managers ignore `SMALLEST_SIZE`."""
_LARGEST_SCALE = 1.6
"""Times 1080p. A larger window shows each pixel as a block, which stays sharp as no smoothing would."""
_HINTS = {
    # Without this, Windows stretches the window by its display scaling: blurred, and off the screen.
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Text fields have keys of their own on the screen, which a Steam Deck would cover with its keyboard.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
    # Let an input method show its list of candidates.
    "SDL_IME_SHOW_UI": "1",
}
_STEADY_MS, _POLL_MS = 250, 10
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_NO_DISPLAY = "There is no display to open a window on.\nTo race bots without one, use `cubitos simulate`."


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """A 16:9 window with room around it for a title bar and a task bar, and never past the desktop."""
    whole = min(desktop[0] / DESIGN_WIDTH, desktop[1] / DESIGN_HEIGHT)
    scale = min(whole, max(whole * 5 / 6, SMALLEST_SIZE[0] / DESIGN_WIDTH))
    return round(DESIGN_WIDTH * scale), round(DESIGN_HEIGHT * scale)


def _enlargement(size: tuple[int, int]) -> int:
    """How many of a window's pixels, across, show one that is drawn."""
    return math.ceil(Metrics(size).scale / _LARGEST_SCALE)


def _is_too_small(real: pygame.Surface) -> bool:
    return real.width < _SMALLEST_LAID_OUT[0] or real.height < _SMALLEST_LAID_OUT[1]


def _enlarge(canvas: pygame.Surface, real: pygame.Surface, part: pygame.Rect, times: int) -> pygame.Rect:
    """Copy a part of the canvas to the window, and return where."""
    place = pygame.Rect([times * number for number in part])
    pygame.transform.scale(canvas.subsurface(part), place.size, real.subsurface(place))
    return place


def _open_display() -> None:
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise InputError(_NO_DISPLAY) from error
    driver = pygame.display.get_driver()
    if driver in _UNSEEN_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", "").lower():
        pygame.display.quit()
        raise InputError(_NO_DISPLAY)
    if driver == "x11":
        # X11 shows a surface directly. Through OpenGL with no GPU it takes over ten times as long.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """Open at exactly `size`, or at one that suits the desktop. Raises `InputError` with no display."""
        _open_display()
        size = size or opening_size(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = (min(size[0], SMALLEST_SIZE[0]), min(size[1], SMALLEST_SIZE[1]))
        self.native.set_icon(app_icon(128))
        self._full_screen = False
        self._sdl = sdl.library()
        self._canvas: pygame.Surface | None = None

    @property
    def surface(self) -> pygame.Surface:
        """What scenes draw on."""
        real = self.native.get_surface()
        if _is_too_small(real):
            size = SMALLEST_SIZE
        elif (times := _enlargement(real.size)) > 1:
            size = real.width // times, real.height // times
        else:
            self._canvas = None
            return real
        if self._canvas is None or self._canvas.size != size:
            self._canvas = pygame.Surface(size, 0, real)
        return self._canvas

    def show(self, parts: list[pygame.Rect]) -> None:
        """Take these parts of the surface to the screen, or all of it where SDL cannot."""
        surface, real = self.surface, self.native.get_surface()
        whole = surface.get_rect()
        parts = [whole] if whole in parts else [seen for part in parts if (seen := part.clip(whole))]
        is_whole = whole in parts
        if _is_too_small(real):
            place, is_whole = self._place_of(surface), True
            real.fill("black")
            real.blit(pygame.transform.smoothscale(surface, place.size), place)
        elif surface is not real:
            parts = [_enlarge(surface, real, part, real.width // surface.width) for part in parts]
        window = self._sdl and self._sdl.SDL_GetWindowFromID(self.native.id)
        if self._sdl and window and not is_whole:
            rects = (ctypes.c_int * (4 * len(parts)))(*(number for part in parts for number in part))
            if self._sdl.SDL_UpdateWindowSurfaceRects(window, rects, len(parts)) == 0:
                return
        self.native.flip()

    def stretch_until_steady(self, picture: pygame.Surface) -> None:
        """Fill the window with `picture` until its size has stopped changing. Events stay in the queue."""
        size, steady_at = picture.size, pygame.time.get_ticks() + _STEADY_MS
        while pygame.time.get_ticks() < steady_at:
            if size != (size := self.surface.size):
                self.surface.blit(pygame.transform.smoothscale(picture, size))
                self.show([self.surface.get_rect()])
                steady_at = pygame.time.get_ticks() + _STEADY_MS
            pygame.time.wait(_POLL_MS)
            pygame.event.pump()

    def to_pixels(self, position: tuple[int, int]) -> tuple[int, int]:
        """A mouse position on the surface."""
        origin, scale = self._placement()
        x, y = (position - origin) / scale
        return round(x), round(y)

    def to_points(self, rect: pygame.Rect) -> pygame.Rect:
        """A part of the surface, in the window's own units."""
        origin, scale = self._placement()
        return pygame.Rect(origin + scale * pygame.Vector2(rect.topleft), scale * pygame.Vector2(rect.size))

    def _placement(self) -> tuple[pygame.Vector2, float]:
        """Where the surface begins, and a pixel's size. On a high-density display that is under a unit."""
        surface, real = self.surface, self.native.get_surface()
        place = self._place_of(surface)
        unit = self.native.size[0] / real.width
        return unit * pygame.Vector2(place.topleft), unit * max(1, place.width) / surface.width

    def _place_of(self, surface: pygame.Surface) -> pygame.Rect:
        real = self.native.get_surface()
        if _is_too_small(real):
            return surface.get_rect().fit(real.get_rect())
        return pygame.Rect((0, 0), pygame.Vector2(surface.size) * _enlargement(real.size))

    def keep_awake(self, wanted: bool) -> None:
        if wanted == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not wanted)
            if not wanted:
                sdl.resume_x11_screen_saver(self.native)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.native.set_windowed()
        self._full_screen = wanted
