"""Presses on a race that is only watched."""

from game.ui.input.intents import Command, Intent
from game.ui.race.arena import Arena
from game.ui.race.seats.aiming import strip_command
from game.ui.widgets.focus import Focus


def handle_playback(arena: Arena, buttons: Focus, intent: Intent) -> None:
    command = strip_command(arena, intent)
    if command in (Command.BACK, Command.MENU):
        arena.app.pop()
    elif command is Command.OVERVIEW:
        arena.app.flow.overview(arena)
    else:
        buttons.handle(intent)
