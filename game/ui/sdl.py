"""The SDL that pygame runs on, for the few things that pygame lacks."""

import ctypes
import sys
from functools import cache

import pygame

_AUDIO = 0x10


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


def lists_a_sound_device() -> bool:
    """Quieter and quicker than failing to open one. Ask only while the mixer is closed."""
    if (sdl := library()) is None:
        return True
    if sdl.SDL_InitSubSystem(_AUDIO) != 0:
        return False
    try:
        return bool(sdl.SDL_GetNumAudioDevices(0))
    finally:
        sdl.SDL_QuitSubSystem(_AUDIO)
