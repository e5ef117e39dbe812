"""The base of scenes that play a recorded race."""

from functools import partial

from game.modes.words import race_name
from game.play.seats.entrant import entrants_of
from game.records import Record
from game.ui.app import App
from game.ui.input.intents import Command, Intent
from game.ui.race.arena import Arena
from game.ui.race.seats.aiming import strip_command
from game.ui.scene import Scene
from game.ui.widgets.focus import Focus


class PlaybackScene(Scene):
    """An arena that is only watched, and the controls beneath it. `only` is as for `Arena`."""

    is_a_race = True
    chores_until = 0.0045

    def __init__(self, app: App, record: Record, only: int | None = None) -> None:
        super().__init__(app)
        name = partial(race_name, record.setup.id, record.tags, record.setup.name)
        self.arena = Arena(app, record.setup, entrants_of(record), name, only=only)
        self.opening_work = self.arena.get_ready
        self.focus = Focus(app.audio)

    def work_ahead(self) -> bool:
        return self.arena.work_ahead()

    def resume(self) -> None:
        self.arena.refresh()

    def handle(self, intent: Intent) -> None:
        command = strip_command(self.arena, intent)
        if command in (Command.BACK, Command.MENU):
            self.app.pop()
        elif command is Command.OVERVIEW:
            self.app.flow.overview(self.arena)
        else:
            self.focus.handle(intent)

    def close(self) -> None:
        self.app.audio.crowd(0)
