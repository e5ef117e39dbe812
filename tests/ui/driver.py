"""Plays a real `App` through SDL's event queue. Tests get one from the `driver` fixture.

pad = driver.plug()
driver.press(pad, Command.DOWN, Command.CONFIRM)
driver.click("Settings")
"""

import pygame

from game.ui import text
from game.ui.app import App
from game.ui.flow import Flow
from game.ui.input.bindings import Scheme
from game.ui.input.intents import Command, Device, Kind
from tests.ui.virtual_pad import VirtualPad

FRAME = 1 / 60


class Driver:
    def __init__(self, size=(1280, 720), language=None):
        self.app = App(Flow, size, language)
        self.pads = {}
        self.drawing = True
        """Set it to False to skip drawing, which is most of a frame's cost."""
        pygame.event.clear()

    def close(self):
        for pad in self.pads.values():
            pad.detach()
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    def open(self, scene):
        self.app.push(scene)
        self.step()
        return scene

    def step(self, frames=1, dt=FRAME):
        for _ in range(frames):
            (self.app.step if self.drawing else self.app.advance)(dt)

    def wait(self, seconds, dt=0.1):
        self.step(round(seconds / dt), dt)

    def post(self, kind, **values):
        pygame.event.post(pygame.Event(kind, **values))
        self.step()

    def resize(self, size):
        self.app.window.native.size = size
        self.step()

    def plug(self, mapped=True):
        pad = VirtualPad(mapped)
        device = Device(Kind.PAD, pad.instance_id)
        self.pads[device] = pad
        self.step()
        return device

    def unplug(self, device):
        self.pads.pop(device).detach()
        self.step()

    def code(self, device, command):
        """The key or button that is bound to `command`."""
        if command is Command.MENU:
            return pygame.CONTROLLER_BUTTON_START if device.kind is Kind.PAD else pygame.KSCAN_ESCAPE
        return self.app.settings.bindings.code(Scheme.of(device), command)

    def hold(self, device, command, down=True):
        """Put down, or let go of, the key or button for `command`."""
        code = self.code(device, command)
        if device.kind is Kind.PAD:
            self.pads[device].set_button(code, down)
            self.step()
        else:
            self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=code, key=0, mod=0)

    def press(self, device, *commands):
        for command in commands:
            self.hold(device, command)
            self.hold(device, command, down=False)

    def key(self, scancode, key=0, mod=0):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, scancode=scancode, key=key, mod=mod)

    def button(self, device, button):
        for down in (True, False):
            self.pads[device].set_button(button, down)
            self.step()

    def type(self, words):
        self.post(pygame.TEXTINPUT, text=words)

    def point(self, position, dragging=False):
        self.post(pygame.MOUSEMOTION, pos=tuple(position), rel=(0, 0), buttons=(int(dragging), 0, 0))

    def click(self, target, button=pygame.BUTTON_LEFT):
        """Click a position, or the words on the screen that equal `target`."""
        position = self.find(target).center if isinstance(target, str) else tuple(target)
        self.point(position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)

    def written(self):
        """All the text of one frame, as `text.Written`."""
        if self.scene.overlay:
            self.app.render()  # its first frame draws the scene beneath it too
        with text.recording() as found:
            self.app.render()
        return found

    def words(self):
        return [item.text for item in self.written()]

    def find(self, words):
        written = self.written()
        places = [item.covered for item in written if item.text == words]
        assert places, f"{words!r} is not among {[item.text for item in written]}"
        return places[0]
