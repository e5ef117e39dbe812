"""A cup's ceremony: the runners take their steps from last to first, and the trophy comes down."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random

import pygame
from pygame import Surface
from pygame.math import clamp

from game.i18n import _
from game.modes.cup.standings import Cup
from game.modes.cup.words import headline, points_words, tie_break, wins_words
from game.play.seats.entrant import Entrant
from game.rules.numbers import BOX_SEATS
from game.ui.app import App
from game.ui.art.brand import backdrop
from game.ui.art.runners import Pose
from game.ui.audio import Sound
from game.ui.drawing.metrics import Metrics
from game.ui.drawing.palette import CREAM, GOLD, OUTLINE, SEATS
from game.ui.drawing.pen import Pen
from game.ui.race.effects import Effects
from game.ui.scenes.cup.show import CupShow
from game.ui.scenes.cup.tiles import draw_heats
from game.ui.widgets.podium import Podium, PodiumStep
from game.ui.widgets.widget import Button, Entry, buttons

_A_RUNNER, _SUSPENSE, _DROP, _TROPHY, _A_FIREWORK = 0.9, 0.9, 0.35, 0.9, 0.3
"""Seconds."""
_DUSK, _BEAM = (150, 128, 176), (56, 48, 24)


@lru_cache(maxsize=1)
def _floodlit(metrics: Metrics, left: float, floor: float, width: float) -> Surface:
    """The track at dusk, with two beams on the step whose edge is at `left`."""
    picture, beams = backdrop(metrics.size).copy(), Surface(metrics.size)
    picture.fill(_DUSK, special_flags=pygame.BLEND_RGB_MULT)
    step = metrics.rect(left - 40, floor, width + 80, 0)
    for lamp in (metrics.rect(left + width / 2 + side, -200, 0, 0) for side in (-520, 520)):
        beams.fill(0)
        corners = lamp.topleft, step.topleft, step.topright
        pygame.draw.polygon(beams, _BEAM, corners)
        pygame.draw.aalines(beams, _BEAM, True, corners)
        picture.blit(beams, special_flags=pygame.BLEND_RGB_ADD)
    return picture


class CeremonyScene(CupShow):
    """With no `on_again`, which begins another cup, it is only watched."""

    has_back_button = False

    def __init__(
        self, app: App, cup: Cup, entrants: Sequence[Entrant], on_again: Callable[[], object] | None = None
    ) -> None:
        super().__init__(app, cup, entrants)
        self._on_again, self._winner = on_again, cup.standings[0]
        self._podium = Podium(cup.standings)
        a_runner = _A_RUNNER * min(1, BOX_SEATS / len(cup.seats))
        self._arrives = {seat: a_runner * (n + 0.5) for n, seat in enumerate(reversed(cup.standings))}
        self._arrives[self._winner] += _SUSPENSE
        crowned = self._arrives[self._winner] + _DROP
        self.ends_at = crowned + _TROPHY
        self.cues = [(at + _DROP, Sound.JOIN) for at in self._arrives.values()]
        self.cues += [
            (crowned - _DROP - _SUSPENSE, Sound.SUSPENSE),
            (crowned, Sound.CHEER),
            (self.ends_at, Sound.WIN),
        ]
        self._fireworks, self._chance, self._next_firework = Effects(), Random(cup.id), 0.0

    def build(self) -> list[Button]:
        entries: list[Entry] = [(_("Scoreboard"), "chart", self.back)]
        if self._on_again:
            entries = [(_("Another cup"), "trophy", self._on_again), *entries]
            entries.append((_("Title screen"), "menu", self.app.flow.title))
        row = self.metrics.rect(960 - 220 * len(entries), 968, 440 * len(entries), 90)
        return buttons(self.metrics.grid(row, len(entries), 1, 20), entries)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fireworks.calm = self.app.settings.reduced_motion
        self._fireworks.update(dt)
        if self.has_ended and self.pose_seconds > self._next_firework:
            self._next_firework, chance = self.pose_seconds + _A_FIREWORK, self._chance
            at = self.metrics.rect(chance.uniform(100, 1820), chance.uniform(100, 460), 0, 0).topleft
            self._fireworks.burst(at, (SEATS[self._winner], GOLD, CREAM), 44, self.metrics.px(190), 1.3)

    def _to_fall(self, since: float, seconds: float) -> float:
        """The share of its way that something has still to come down."""
        return 1 - clamp((self.seconds - since) / seconds, 0, 1) ** 2

    def draw(self, pen: Pen) -> None:
        cup, podium = self.cup, self._podium
        pen.blit(_floodlit(pen.metrics, podium.lefts[self._winner], podium.floor, podium.width))
        self._fireworks.draw(pen.surface)
        podium.draw_stage(pen)
        draw_heats(pen, pen.rect(*podium.front), cup, self.entrants)
        for seat in podium.lefts:
            if self.seconds >= self._arrives[seat]:
                self._draw_step(pen, seat)
        title = headline(cup, self.names) if self.has_ended else _("Ceremony")
        pen.label(title, pen.rect(160, 8, 1600, 116), 88, GOLD, floor=24, fixed=True, outline=OUTLINE)
        if self.has_ended:
            pen.label(
                tie_break(cup, self._winner), pen.rect(460, 112, 1000, 56), 36, floor=24, outline=OUTLINE
            )
            self.focus.draw(pen)

    def _draw_step(self, pen: Pen, seat: int) -> None:
        cup, podium = self.cup, self._podium
        caption = f"{points_words(cup.points[seat])} · {wins_words(cup.wins(seat))}"
        rect = podium.step(pen.metrics, seat, podium.heights[cup.position(seat) - 1])
        step = PodiumStep(rect, seat, self.entrants[seat], cup.position(seat), caption)
        step.draw(pen)
        lift = self._to_fall(self._arrives[seat], _DROP) * rect.top
        pose = Pose.VICTORY if seat == self._winner and not lift else Pose.IDLE
        size = 270 if seat == self._winner else podium.runner_size
        step.draw_runner(pen, pose, self.pose_seconds + seat, pen.px(size), lift)
        if seat == self._winner:
            above = pen.px(250) + self._to_fall(self.ends_at - _TROPHY, _TROPHY) * rect.top
            pen.icon("trophy", 170, (rect.centerx, rect.top - above))
