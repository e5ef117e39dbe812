"""Runs `cubitos` on a real X display, and plays it there with xdotool: `python -m tests.ui.x_player mouse`.

It reads the game only to choose the next press, and sends that only once the last has arrived.
"""

import json
import subprocess
import sys

import pygame

from game.cli import main
from game.ui.app import App
from game.ui.input.intents import Command
from game.ui.race.seats.desk import DOUBLE_PRESS_SECONDS
from game.ui.scenes.lobby.scene import LobbyScene
from game.ui.scenes.race import RaceScene
from game.ui.scenes.results import ResultsScene
from game.ui.scenes.title import TitleScene
from tools.driving.playing import button_rect, sensible_command

_KEYS = {Command.CONFIRM: "Return", Command.PASS: "p"}
_MENU_CHOICES = {TitleScene: "Race", LobbyScene: "Start"}


def xdotool(*arguments):
    subprocess.run(["xdotool", *map(str, arguments)], check=True)


class Player:
    def __init__(self, by_mouse):
        self.by_mouse = by_mouse
        self.scenes, self.devices = [], set()
        self.sent = self.heard = 0
        self.calm_for = 0.0
        self.has_asked_for_focus = False

    def hear(self, intents):
        for intent in intents:
            if intent.is_press:
                self.heard, self.calm_for = self.heard + 1, 0.0
                self.devices.add(intent.device.label)

    def after_frame(self, app, dt):
        scene = app.scene
        if type(scene).__name__ not in self.scenes:
            self.scenes.append(type(scene).__name__)
        if not pygame.key.get_focused():
            self._ask_for_focus()
        elif self.heard < self.sent:
            return
        elif isinstance(scene, ResultsScene):
            report = {"scenes": self.scenes, "devices": sorted(self.devices), "winner": scene.record.winner}
            print(json.dumps(report | {"choices": sum(entry.seat == 0 for entry in scene.record.entries)}))
            app.quit()
        elif isinstance(scene, RaceScene):
            self._play(app, scene, dt)
        else:
            button = next(each for each in scene.focus.widgets if each.label == _MENU_CHOICES[type(scene)])
            self._send(app, Command.CONFIRM, button.rect.center)

    def _ask_for_focus(self):
        """With no window manager, nothing else gives the window the keyboard."""
        if not self.has_asked_for_focus:
            self.has_asked_for_focus = True
            xdotool("search", "--sync", "--onlyvisible", "--name", "Cubitos", "windowfocus")

    def _play(self, app, scene, dt):
        controls = scene.arena.controls[0]
        if not scene.desks[0].prompt:
            return
        command = sensible_command(controls)
        self.calm_for += dt
        if (
            command is Command.CONFIRM
            and controls.primary.danger
            and self.calm_for < 2 * DOUBLE_PRESS_SECONDS
        ):
            return
        self._send(app, command, button_rect(scene, 0, command).center)

    def _send(self, app, command, spot):
        self.sent += 1
        if self.by_mouse:
            x, y = pygame.Vector2(spot) + app.window.native.position
            xdotool("mousemove", round(x), round(y), "click", "--delay", 1, 1)
        else:
            xdotool("key", "--delay", 1, _KEYS[command])


if __name__ == "__main__":
    player, step, deliver = Player(sys.argv[1] == "mouse"), App.step, App._deliver

    def watched_step(app, dt):
        app.settings.animation_speed = 200
        step(app, dt)
        player.after_frame(app, dt)

    def overheard(app, intents):
        player.hear(intents)
        deliver(app, intents)

    App.step, App._deliver = watched_step, overheard
    sys.exit(main([]))
