"""Watching a recorded race. It shows the recorded events, and needs no rules."""

from functools import partial

from pygame import Rect

from game.i18n import _, decimal
from game.modes.ghost.run import ghost_in
from game.play.words.story import round_name
from game.records import Record
from game.rules import events
from game.ui.app import App
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.input.intents import Command, Intent
from game.ui.race.help.tooltip import Tooltip
from game.ui.race.playback import PlaybackScene
from game.ui.widgets.values import Chooser
from game.ui.widgets.widget import Button, Widget

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)


class ReplayScene(PlaybackScene):
    def __init__(self, app: App, record: Record) -> None:
        super().__init__(app, record)
        self.arena.add_ghost(ghost_in(record))
        self.paused, self.speed = False, 1.0
        self._events = list(record.events())
        self._rounds = {
            event.round: index
            for index, event in enumerate(self._events)
            if isinstance(event, events.RoundBegan)
        }
        self._round_in_bar = 0
        self._tooltip = Tooltip(self.arena)
        self.arena.timeline.add(self._events)

    @property
    def still(self) -> bool:
        return self.paused

    @property
    def watched(self) -> bool:
        return not (self.paused or self.arena.timeline.idle)

    def layout(self) -> None:
        self.arena.layout(bar=84)
        self._build()

    def _build(self) -> None:
        bar, shown = self.arena.at.bar, self.arena.shown
        self._round_in_bar = shown.round
        cells = self.metrics.grid(bar.inflate(-bar.width // 6, -self.metrics.px(14)), 4, 1, 20)
        rounds = {number: round_name(number) for number in self._rounds} or {0: ""}
        speeds = {speed: _("Speed ×{times}").format(times=decimal(speed, "g")) for speed in SPEEDS}
        label, mark = (_("Play"), "play") if self.paused else (_("Pause"), "pause")
        now = shown.round if shown.round in rounds else min(rounds)
        widgets: list[Widget] = [
            Button(cells[0], label, partial(self._set, "paused", not self.paused), colour=GOLD, icon=mark),
            Chooser(cells[1], "", rounds, now, self.jump_to),
            Chooser(cells[2], "", speeds, self.speed, partial(self._set, "speed")),
            Button(cells[3], _("Back"), self.app.pop, icon="undo"),
        ]
        self.focus.place(widgets)

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._build()

    def jump_to(self, number: int) -> None:
        shown = self._rounds.get(number, -1) + 1
        self.arena.jump(self._events[:shown])
        self.arena.timeline.add(self._events[shown:])
        if self.paused:
            self.arena.come_to_rest()
        self._build()

    def handle(self, intent: Intent) -> None:
        position = intent.position
        self._tooltip.point(position if intent.command is Command.POINT else None, at_once=self.paused)
        super().handle(intent)

    def update(self, dt: float) -> None:
        self.arena.update(0 if self.paused else dt, self.speed, [1.0] * len(self.arena.panels))
        self._tooltip.update(dt)
        if self.arena.shown.round != self._round_in_bar:
            self._build()

    def draw(self, pen: Pen) -> None:
        self.arena.draw(pen)
        self.focus.draw(pen)
        self._tooltip.draw(pen)

    def redraw(self, pen: Pen) -> list[Rect]:
        self.arena.cover(self.arena.at.bar.inflate(0, pen.px(24)))
        self.arena.redraw(pen)
        self.focus.draw(pen)
        self._tooltip.draw(pen)
        return self.arena.painter.layer.changed
