"""Pads made inside the SDL that pygame bundles, so that their events are SDL's own."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path

import pygame

from game.ui.input.pads import MORE_BUTTONS

_GAME_CONTROLLER, _UNKNOWN = 1, 0
_TRIGGER_AXES = {MORE_BUTTONS["LEFTTRIGGER"]: 4, MORE_BUTTONS["RIGHTTRIGGER"]: 5}


@cache
def sdl() -> ctypes.CDLL:
    package = Path(pygame.__file__).parent
    patterns = ("../pygame_ce.libs/libSDL2-2*", "SDL2.dll", ".dylibs/libSDL2-2*")
    library = ctypes.CDLL(str(next(path for pattern in patterns for path in package.glob(pattern))))
    library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
    return library


class VirtualPad:
    """A mapped pad's buttons are numbered as `pygame.CONTROLLER_BUTTON_*`. An unmapped one has a hat."""

    def __init__(self, mapped: bool = True) -> None:
        shape = (_GAME_CONTROLLER, 6, 15, 0) if mapped else (_UNKNOWN, 2, 12, 1)
        index = sdl().SDL_JoystickAttachVirtual(*shape)
        assert index >= 0
        self.instance_id = sdl().SDL_JoystickGetDeviceInstanceID(index)

    @property
    def index(self) -> int:
        ids = [sdl().SDL_JoystickGetDeviceInstanceID(index) for index in range(sdl().SDL_NumJoysticks())]
        return ids.index(self.instance_id)

    def _set(self, setter: Callable[..., int], number: int, value: int) -> None:
        joystick = sdl().SDL_JoystickFromInstanceID(self.instance_id)
        assert joystick, "the game has not opened this pad"
        assert setter(ctypes.c_void_p(joystick), number, value) == 0

    def set_button(self, button: int, down: bool) -> None:
        if button in _TRIGGER_AXES:
            self.set_axis(_TRIGGER_AXES[button], 1 if down else -1)
        else:
            self._set(sdl().SDL_JoystickSetVirtualButton, button, int(down))

    def set_axis(self, axis: int, value: float) -> None:
        self._set(sdl().SDL_JoystickSetVirtualAxis, axis, round(value * 32767))

    def set_hat(self, value: int) -> None:
        self._set(sdl().SDL_JoystickSetVirtualHat, 0, value)

    def detach(self) -> None:
        assert sdl().SDL_JoystickDetachVirtual(self.index) == 0
