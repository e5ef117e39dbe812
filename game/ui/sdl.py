"""The SDL that pygame runs on, for the few things that pygame lacks."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL | None:
    """None where it cannot be reached. The game then does without."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    except (OSError, AttributeError):
        return None
    return sdl
