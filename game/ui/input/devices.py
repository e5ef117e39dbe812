"""Turns SDL's events from the mouse, the keyboard and pads into intents."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.input.bindings import MENU_BUTTONS, Scheme
from game.ui.input.glyphs import binding_glyph, mouse_glyph
from game.ui.input.intents import DIRECTIONS, LEFT_KEYS, MOUSE, RIGHT_KEYS, Command, Device, Intent, Kind
from game.ui.input.pads import PAD_EVENTS, Pad
from game.ui.settings import Settings

REPEAT_DELAY, REPEAT_INTERVAL = 0.36, 0.09

_MOUSE_BUTTONS = {
    pygame.BUTTON_LEFT: Command.CLICK,
    pygame.BUTTON_RIGHT: Command.EXPLAIN,
    pygame.BUTTON_X1: Command.BACK,
}


@dataclass
class _Held:
    command: Command
    source: int | Command
    """The key or button that is down, or the way that the stick leans."""
    wait: float = REPEAT_DELAY


class Devices:
    """`last` is the device that pressed last, and `pointer` is where the mouse is.

    While `capture` is set, each press of a key or a pad's button goes to it, as a kind and a code, and
    makes no intent.
    """

    def __init__(self, settings: Settings, to_pixels: Callable[[tuple[int, int]], tuple[int, int]]) -> None:
        pygame.joystick.init()
        controller.init()
        self.last = RIGHT_KEYS
        self.pointer = (0, 0)
        self.capture: Callable[[Kind, int], None] | None = None
        self._settings = settings
        self._to_pixels = to_pixels
        self._last_keys = RIGHT_KEYS
        self._pads: dict[Device, Pad] = {}
        self._held: dict[Device, _Held] = {}
        self._letters: dict[int, str] = {}
        for index in range(pygame.joystick.get_count()):
            self.last = self.plug(index) or self.last

    @property
    def connected(self) -> list[Device]:
        return [MOUSE, LEFT_KEYS, RIGHT_KEYS, *self._pads]

    @property
    def holding(self) -> bool:
        """Whether a direction is held, and so will repeat."""
        return bool(self._held)

    def plug(self, index: int) -> Device | None:
        """Open a pad that SDL announced. None if it is open already, or gone again."""
        try:
            pad = Pad.open(index)
        except pygame.error:
            return None
        if pad.device in self._pads:
            return None
        self._pads[pad.device] = pad
        return pad.device

    def unplug(self, instance_id: int) -> Device | None:
        device = Device(Kind.PAD, instance_id)
        self._held.pop(device, None)
        if self.last == device:
            self.last = self._last_keys
        return device if self._pads.pop(device, None) else None

    def release_all(self) -> None:
        """Stop all repeats, for when a release would not be heard."""
        self._held.clear()

    def close(self) -> None:
        self._pads.clear()

    def rumble(self, device: Device, strength: float, seconds: float) -> None:
        """Shake a pad, with a strength from 0 to 1, if the player allows it. Other devices ignore it."""
        if self._settings.rumble and device in self._pads:
            with suppress(pygame.error):
                self._pads[device].joystick.rumble(strength, strength, max(1, round(seconds * 1000)))

    def prompt_glyph(self, device: Device, command: Command, size: int) -> pygame.Surface | None:
        """A picture, `size` pixels high, of what gives `command`. None if the player clicks for it."""
        if device == MOUSE:
            return mouse_glyph(size) if command is Command.EXPLAIN else None
        scheme, bindings = Scheme.of(device), self._settings.bindings
        pad = scheme is Scheme.PAD
        if command is Command.MENU:
            return binding_glyph("START" if pad else "ESCAPE", pad, size)
        letter = None if pad else self._letters.get(bindings.code(scheme, command))
        return binding_glyph(letter or bindings.name(scheme, command), pad, size)

    def intents(self, event: Event) -> list[Intent]:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            intents = self._from_key(event)
        elif event.type in PAD_EVENTS:
            intents = self._from_pad(event)
        else:
            intents = self._from_mouse(event)
        for intent in intents:
            if intent.is_press:
                self.last = intent.device
        return intents

    def repeats(self, dt: float) -> list[Intent]:
        """The directions that have been held long enough to fire again."""
        intents = []
        for device, held in self._held.items():
            held.wait -= dt
            if held.wait <= 0:
                held.wait = REPEAT_INTERVAL
                intents.append(Intent(device, held.command, repeat=True))
        return intents

    def _press(self, device: Device, command: Command, source: int | Command) -> Intent:
        if command in DIRECTIONS:
            self._held[device] = _Held(command, source)
        return Intent(device, command)

    def _release(self, device: Device, source: int | Command | None) -> None:
        if device in self._held and self._held[device].source == source:
            del self._held[device]

    def _from_key(self, event: Event) -> list[Intent]:
        code = pygame.KSCAN_RETURN if event.scancode == pygame.KSCAN_KP_ENTER else event.scancode
        if event.type == pygame.KEYUP:
            self._release(LEFT_KEYS, code)
            self._release(RIGHT_KEYS, code)
            return []
        # SDL tells what is printed on a key only when it is pressed: on a French keyboard, W is Z.
        if pygame.K_a <= event.key <= pygame.K_z:
            self._letters[code] = chr(event.key).upper()
        if self.capture:
            self.capture(Kind.KEYS, code)
            return []
        if code == pygame.KSCAN_ESCAPE:
            return [Intent(self._last_keys, Command.MENU)]
        for scheme, command in self._settings.bindings.users(code, pad=False):
            self._last_keys = LEFT_KEYS if scheme is Scheme.LEFT_KEYS else RIGHT_KEYS
            return [self._press(self._last_keys, command, code)]
        return []

    def _from_pad(self, event: Event) -> list[Intent]:
        device = Device(Kind.PAD, event.instance_id)
        pad = self._pads.get(device)
        if pad is None:
            return []
        were_down, leaned = set(pad.buttons), pad.leaning
        pad.read(event)
        intents = []
        for code in were_down - pad.buttons:
            self._release(device, code)
        for code in sorted(pad.buttons - were_down):
            if self.capture:
                self.capture(Kind.PAD, code)
            elif code in MENU_BUTTONS:
                intents.append(Intent(device, Command.MENU))
            else:
                users = self._settings.bindings.users(code, pad=True)
                intents += [self._press(device, command, code) for _, command in users]
        if pad.leaning != leaned:
            self._release(device, leaned)
            if pad.leaning and not self.capture:
                intents.append(self._press(device, pad.leaning, pad.leaning))
        return intents

    def _from_mouse(self, event: Event) -> list[Intent]:
        if event.type == pygame.MOUSEMOTION:
            self.pointer = self._to_pixels(event.pos)
            return [Intent(MOUSE, Command.POINT, self.pointer, repeat=bool(event.buttons[0]))]
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in _MOUSE_BUTTONS:
            self.pointer = self._to_pixels(event.pos)
            return [Intent(MOUSE, _MOUSE_BUTTONS[event.button], self.pointer)]
        if event.type == pygame.MOUSEWHEEL and event.y:
            return [Intent(MOUSE, Command.WHEEL_UP if event.y > 0 else Command.WHEEL_DOWN, self.pointer)]
        return []
