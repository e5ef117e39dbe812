"""The SDL that pygame runs on, for the few things that pygame lacks."""

import ctypes
import sys
from contextlib import suppress
from functools import cache

import pygame

_AUDIO = 0x10


@cache
def library() -> ctypes.CDLL | None:
    """SDL's library, or None where it cannot be reached. The game then does without."""
    try:
        sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.window.__file__)
        sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
        sdl.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    except (OSError, AttributeError):
        return None
    return sdl


def lists_a_sound_device() -> bool:
    """Whether there is a sound device, without opening one. Ask only while the mixer is closed."""
    if (sdl := library()) is None:
        return True
    if sdl.SDL_InitSubSystem(_AUDIO) != 0:
        return False
    try:
        return bool(sdl.SDL_GetNumAudioDevices(0))
    finally:
        sdl.SDL_QuitSubSystem(_AUDIO)


def character_on(scancode: int) -> str:
    """What a key types by itself in the present layout. Empty if nothing, as for Shift or a dead key."""
    code = sdl.SDL_GetKeyFromScancode(scancode) if (sdl := library()) else 0
    return chr(code).strip() if code <= sys.maxunicode and chr(code).isprintable() else ""


class _X11Info(ctypes.Structure):
    """`SDL_SysWMinfo`, as it is under X11."""

    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 64),
    )


def resume_x11_screen_saver(window: pygame.Window) -> None:
    """Resume X11's screen saver, which SDL 2 leaves suspended on a desktop with none on D-Bus."""
    if (sdl := library()) is None or pygame.display.get_driver() != "x11":
        return
    info = _X11Info(pygame.get_sdl_version())
    if sdl.SDL_GetWindowWMInfo(ctypes.c_void_p(sdl.SDL_GetWindowFromID(window.id)), ctypes.byref(info)):
        with suppress(OSError):
            ctypes.CDLL("libXss.so.1").XScreenSaverSuspend(ctypes.c_void_p(info.display), False)
