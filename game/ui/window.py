"""The real window, drawn at its real size."""

import ctypes
import os
import sys

import pygame

from game.errors import InputError
from game.ui.art.brand import app_icon
from game.ui.metrics import DESIGN_HEIGHT, DESIGN_WIDTH

TITLE = "Cubitos"
SMALLEST_SIZE = (1280, 720)
_STEADY_MS, _POLL_MS = 250, 10
_UNSEEN_DRIVERS = ("dummy", "offscreen", "evdev")
_NO_DISPLAY = "There is no display to open a window on.\nTo race bots without one, use `cubitos simulate`."


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    """A 16:9 window with room around it for a title bar and a task bar, and never past the desktop."""
    whole = min(desktop[0] / DESIGN_WIDTH, desktop[1] / DESIGN_HEIGHT)
    scale = min(whole, max(whole * 5 / 6, SMALLEST_SIZE[0] / DESIGN_WIDTH))
    return round(DESIGN_WIDTH * scale), round(DESIGN_HEIGHT * scale)


def _open_display() -> None:
    # Without this, Windows stretches the window by its display scaling: blurred, and off the screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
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


def _load_sdl() -> ctypes.CDLL | None:
    """The SDL that pygame runs on, for the one thing that `pygame.Window` lacks: showing a part of itself."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    except (OSError, AttributeError):
        return None
    return sdl


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        """Open at exactly `size`, or at one that suits the desktop. Raises `InputError` with no display."""
        _open_display()
        size = size or opening_size(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = (min(size[0], SMALLEST_SIZE[0]), min(size[1], SMALLEST_SIZE[1]))
        self.native.set_icon(app_icon(128))
        self._full_screen = False
        self._sdl = _load_sdl()

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def show(self, parts: list[pygame.Rect]) -> None:
        """Take these parts of the surface to the screen, or all of it where SDL cannot."""
        whole = self.surface.get_rect()
        window = self._sdl and self._sdl.SDL_GetWindowFromID(self.native.id)
        if self._sdl and window and whole not in parts:
            numbers = [number for part in parts if (seen := part.clip(whole)) for number in seen]
            rects = (ctypes.c_int * len(numbers))(*numbers)
            if self._sdl.SDL_UpdateWindowSurfaceRects(window, rects, len(numbers) // 4) == 0:
                return
        self.native.flip()

    def stretch_until_steady(self, picture: pygame.Surface) -> None:
        """Fill the window with `picture` until its size has stopped changing. Events stay in the queue."""
        size, steady_at = picture.size, pygame.time.get_ticks() + _STEADY_MS
        while pygame.time.get_ticks() < steady_at:
            if size != (size := self.surface.size):
                self.surface.blit(pygame.transform.smoothscale(picture, size))
                self.native.flip()
                steady_at = pygame.time.get_ticks() + _STEADY_MS
            pygame.time.wait(_POLL_MS)
            pygame.event.pump()

    def to_pixels(self, position: tuple[int, int]) -> tuple[int, int]:
        """A mouse position on the surface, which on a high-density display is larger than the window."""
        density = self.surface.width / self.native.size[0]
        return round(position[0] * density), round(position[1] * density)

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self._full_screen:
            self.native.set_fullscreen(desktop=True)
        elif self._full_screen and not wanted:
            self.native.set_windowed()
        self._full_screen = wanted
