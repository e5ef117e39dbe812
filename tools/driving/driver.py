"""Plays a real `App` through SDL's event queue. Tests get one from the `driver` fixture.

pad = driver.plug()
driver.press(pad, Command.DOWN, Command.CONFIRM)
driver.click("Settings")
"""

import math
import os
import subprocess
import sys
import webbrowser
from collections.abc import Sequence
from typing import Any, TypeVar

import pygame
from pygame import Rect

from game.play.seats.devices import Device, Kind
from game.ui.app import App
from game.ui.desktop import programs
from game.ui.drawing import text
from game.ui.flow import Flow
from game.ui.input.bindings import Scheme
from game.ui.input.intents import Command
from game.ui.scene import Scene
from tools.driving.virtual_pad import VirtualPad

FRAME = 1 / 60

S = TypeVar("S", bound=Scene)


class Driver:
    def __init__(self, size: tuple[int, int] = (1280, 720), language: str | None = None) -> None:
        os.environ.update(CUBITOS_BIND="127.0.0.1", CUBITOS_RELAYS="off")
        self.opened: list[str] = []
        """The links that the game has asked a browser to open. No real one opens."""
        webbrowser.open = self._open_in_browser  # type: ignore[assignment]
        self.commands: list[list[str]] = []
        """The programs that the game has started, such as Tiled. A stand-in runs in their place."""
        programs.Popen = self._start_stand_in  # type: ignore[assignment, attr-defined]
        self.app = App(Flow, size, language)
        self.pads: dict[Device, VirtualPad] = {}
        self.app.painting_budget = math.inf  # What a frame shows must not depend on the clock.
        self.drawing = True
        """Set it to False to skip drawing, which is most of a frame's cost."""
        pygame.event.clear()

    def _open_in_browser(self, link: str) -> bool:
        self.opened.append(link)
        return True

    def _start_stand_in(self, command: list[str], **options: Any) -> subprocess.Popen[bytes]:
        self.commands.append(command)
        return subprocess.Popen([sys.executable, "-S", "-c", ""], **options)

    def close(self) -> None:
        for pad in self.pads.values():
            pad.detach()
        self.app.close()

    @property
    def scene(self) -> Scene:
        return self.app.scene

    def showing(self, kind: type[S]) -> S:
        assert isinstance(self.scene, kind), f"{self.scene} is showing"
        return self.scene

    def open(self, scene: S) -> S:
        self.app.push(scene)
        self.step()
        return scene

    def step(self, frames: int = 1, dt: float = FRAME) -> None:
        for _ in range(frames):
            if self.drawing and self.app.stack:
                self.scene.work_ahead()
            (self.app.step if self.drawing else self.app.advance)(dt)

    def finish_work_ahead(self) -> None:
        """As if the scene had had all the spare time that it could use."""
        while self.scene.work_ahead():
            pass

    def wait(self, seconds: float, dt: float = 0.1) -> None:
        self.step(round(seconds / dt), dt)

    def post(self, kind: int, **values: Any) -> None:
        pygame.event.post(pygame.Event(kind, **values))
        self.step()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.step()

    def plug(self, mapped: bool = True) -> Device:
        pad = VirtualPad(mapped)
        device = Device(Kind.PAD, pad.instance_id)
        self.pads[device] = pad
        self.step()
        return device

    def unplug(self, device: Device) -> None:
        self.pads.pop(device).detach()
        self.step()

    def code(self, device: Device, command: Command) -> int:
        """The key or button that is bound to `command`."""
        if command is Command.MENU:
            return pygame.CONTROLLER_BUTTON_START if device.kind is Kind.PAD else pygame.KSCAN_ESCAPE
        return self.app.settings.bindings.code(Scheme.of(device), command)

    def hold(self, device: Device, command: Command, down: bool = True) -> None:
        """Put down, or let go of, the key or button for `command`."""
        code = self.code(device, command)
        if device.kind is Kind.PAD:
            self.pads[device].set_button(code, down)
            self.step()
        else:
            self.post(pygame.KEYDOWN if down else pygame.KEYUP, scancode=code, key=0, mod=0)

    def press(self, device: Device, *commands: Command) -> None:
        for command in commands:
            self.hold(device, command)
            self.hold(device, command, down=False)

    def key(self, scancode: int, key: int = 0, mod: int = 0) -> None:
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, scancode=scancode, key=key, mod=mod)

    def button(self, device: Device, button: int) -> None:
        for down in (True, False):
            self.pads[device].set_button(button, down)
            self.step()

    def type(self, words: str) -> None:
        self.post(pygame.TEXTINPUT, text=words)

    def point(self, position: Sequence[int], dragging: bool = False) -> None:
        self.post(pygame.MOUSEMOTION, pos=tuple(position), rel=(0, 0), buttons=(int(dragging), 0, 0))

    def click(self, target: str | Sequence[int], button: int = pygame.BUTTON_LEFT) -> None:
        """Click a position, or the words on the screen that equal `target`."""
        position = self.find(target).center if isinstance(target, str) else tuple(target)
        self.point(position)
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=position, button=button)

    def wheel(self, notches: int) -> None:
        self.post(pygame.MOUSEWHEEL, x=0, y=notches)

    def written(self) -> list[text.Written]:
        """All the text of one frame, as `text.Written`."""
        if self.scene.overlay:
            self.app.render()  # its first frame draws the scene beneath it too
        with text.recording() as found:
            self.app.render()
        return found

    def words(self) -> list[str]:
        return [item.text for item in self.written()]

    def find(self, words: str) -> Rect:
        written = self.written()
        places = [item.covered for item in written if item.text == words]
        assert places, f"{words!r} is not among {[item.text for item in written]}"
        return places[0]
