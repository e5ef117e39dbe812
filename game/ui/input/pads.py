"""The pads that are plugged in. Each speaks in SDL's game-controller buttons, mapped or not."""

from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.ui.input.intents import Command, Device, Kind

# A stick must come well back before it counts as released, so that a shaky thumb makes one press.
_LEAN, _RELEASE = 0.55, 0.35
_STICK_DIRECTIONS = ((Command.LEFT, Command.RIGHT), (Command.UP, Command.DOWN))

# With no mapping, guess the order that most pads report their buttons in.
_UNMAPPED_BUTTONS = {
    0: pygame.CONTROLLER_BUTTON_A,
    1: pygame.CONTROLLER_BUTTON_B,
    2: pygame.CONTROLLER_BUTTON_X,
    3: pygame.CONTROLLER_BUTTON_Y,
    4: pygame.CONTROLLER_BUTTON_LEFTSHOULDER,
    5: pygame.CONTROLLER_BUTTON_RIGHTSHOULDER,
    6: pygame.CONTROLLER_BUTTON_BACK,
    7: pygame.CONTROLLER_BUTTON_START,
    8: pygame.CONTROLLER_BUTTON_BACK,
    9: pygame.CONTROLLER_BUTTON_START,
    10: pygame.CONTROLLER_BUTTON_LEFTSTICK,
    11: pygame.CONTROLLER_BUTTON_RIGHTSTICK,
}
_HAT_BUTTONS = {
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: (0, -1),
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: (0, 1),
    pygame.CONTROLLER_BUTTON_DPAD_UP: (1, 1),
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: (1, -1),
}
_MAPPED_EVENTS = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
PAD_EVENTS = (
    *_MAPPED_EVENTS,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
)


@dataclass
class Pad:
    """Holds SDL's objects too, since a joystick that nothing refers to closes."""

    joystick: pygame.joystick.JoystickType
    mapping: controller.Controller | None
    buttons: set[int] = field(default_factory=set)
    leaning: Command | None = None
    _stick: list[float] = field(default_factory=lambda: [0.0, 0.0])

    @classmethod
    def open(cls, index: int) -> "Pad":
        mapping = controller.Controller(index) if controller.is_controller(index) else None
        return cls(pygame.joystick.Joystick(index), mapping)

    @property
    def device(self) -> Device:
        return Device(Kind.PAD, self.joystick.get_instance_id())

    def read(self, event: Event) -> None:
        """Bring `buttons` and `leaning` up to date with one of `PAD_EVENTS`."""
        # A mapped pad reports everything twice: as a controller and as a joystick.
        if (event.type in _MAPPED_EVENTS) != (self.mapping is not None):
            return
        if event.type in (pygame.CONTROLLERAXISMOTION, pygame.JOYAXISMOTION):
            if event.axis < 2:
                self._lean(event.axis, event.value / 32768 if self.mapping else event.value)
        elif event.type == pygame.JOYHATMOTION:
            self.buttons -= _HAT_BUTTONS.keys()
            self.buttons |= {code for code, (axis, sign) in _HAT_BUTTONS.items() if event.value[axis] == sign}
        elif (code := event.button if self.mapping else _UNMAPPED_BUTTONS.get(event.button)) is not None:
            if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.JOYBUTTONDOWN):
                self.buttons.add(code)
            else:
                self.buttons.discard(code)

    def _lean(self, axis: int, value: float) -> None:
        self._stick[axis] = value
        reach = {
            direction: self._stick[index] * sign
            for index, pair in enumerate(_STICK_DIRECTIONS)
            for direction, sign in zip(pair, (-1, 1), strict=True)
        }
        if self.leaning is None or reach[self.leaning] < _RELEASE:
            strongest = max(reach, key=reach.__getitem__)
            self.leaning = strongest if reach[strongest] >= _LEAN else None
