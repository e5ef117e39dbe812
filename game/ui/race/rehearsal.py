"""A race's arena, made and drawn unseen in a menu's spare time, so that Start has little left to do."""

import gc
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from pygame import Surface

from game.play.seats.entrant import Entrant, Presence
from game.records.format.encoding import encoder
from game.records.format.files import Summary
from game.records.record import Entry, Snapshot
from game.rules import Setup
from game.ui.app import App
from game.ui.art.runners import forget_sprites
from game.ui.race.layout import Shot

if TYPE_CHECKING:
    from game.ui.race.arena import Arena

_RACE_CODE = (
    *("game.play.link.host", "game.play.prompts", "game.ui.race.board.canvas", "game.ui.race.board.board"),
    *("game.ui.race.parts.panel", "game.ui.race.arena", "game.ui.scenes.race"),
    *("game.ui.scenes.replay", "game.ui.scenes.saved_races"),
)
"""The race's modules, in an order that loads a little at a time."""


def load_race_code() -> Iterator[None]:
    """A chore for a menu from which a race may start."""
    for module in _RACE_CODE:
        import_module(module)
        yield
    for part in (Summary, Snapshot, Entry):
        encoder(part)  # For the first save.
        yield


class Rehearsal:
    def __init__(self, app: App) -> None:
        self._app = app
        self._race: tuple[Setup, list[Entrant]] | None = None
        self._arena: Arena | None = None
        self._steps: Iterator[None] = iter(())

    def work_on(self, setup: Setup, entrants: Sequence[Entrant]) -> bool:
        """One step towards this race. False when none is left."""
        if self._race != (setup, _looks(entrants)):
            self.drop()
            self._race = setup, _looks(entrants)
            self._steps = self._rehearse(setup, list(entrants))
        return not next(self._steps, True)

    def arena_for(self, setup: Setup, entrants: Sequence[Entrant]) -> "Arena":
        """A race's arena: the rehearsed one, however far it has come, if it is this race's."""
        arena = None
        if self._race == (setup, _looks(entrants)):
            arena, self._arena = self._arena, None
        self.drop()
        forget_sprites()
        return arena or self._new_arena(setup, list(entrants))

    def _new_arena(self, setup: Setup, entrants: list[Entrant]) -> "Arena":
        from game.ui.race.arena import Arena

        return Arena(self._app, setup, entrants, str)

    def drop(self) -> None:
        had_pictures = self._arena is not None
        self._race, self._arena, self._steps = None, None, iter(())
        if had_pictures:
            gc.collect()  # An arena is full of cycles.

    def _rehearse(self, setup: Setup, entrants: list[Entrant]) -> Iterator[None]:
        yield from load_race_code()
        arena = self._arena = self._new_arena(setup, entrants)
        yield
        arena.layout()
        yield
        scratch = Surface(self._app.metrics.size)
        for shot in dict.fromkeys((arena.director.shot, Shot.ROLL, Shot.RUN, Shot.SHOP)):
            # A frame leaves the parts that it has no time for to the next.
            while not arena.rehearse(shot, scratch):
                yield
            yield
        del scratch
        while arena.work_ahead():
            yield


def _looks(entrants: Sequence[Entrant]) -> list[Entrant]:
    """The entrants without what changes as a race begins, and makes no difference to its pictures."""
    return [replace(each, presence=Presence.HERE) for each in entrants]
