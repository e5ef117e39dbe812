"""Times the frames of the real race scene at its busiest."""

import statistics
import time
from dataclasses import dataclass, replace
from typing import Any

import pygame

from game.courses.setups import build_setup
from game.records import Match
from game.rules import Die, Face, Numbers
from game.ui.app import FRAMES_PER_SECOND, App
from game.ui.art.runners import RUNNERS
from game.ui.lineup import Entrant, new_match

SIZE = (1920, 1080)
_FEWEST_FRAMES = 600
_PUSHES = 5
_FRAMES_BETWEEN_BLITS = 10

_MOVERS = ((Die.YELLOW, Face.SYMBOL),) * 2
_PAYERS = (
    *((Die.LIGHT_GREY, Face.COIN),) * 5,
    *((Die.WHITE, Face.SYMBOL), (Die.DARK_GREY, Face.FOOT), (Die.BROWN, Face.THREE_COINS)) * 2,
    (Die.RED, Face.SYMBOL),
)
_MISSERS = (Die.GREEN, Die.ORANGE, Die.BLUE)


@dataclass(frozen=True)
class Timings:
    """In milliseconds."""

    frames: list[float]
    flips: list[float]
    """The part of each frame in which the system takes the picture to the screen."""
    cpu: list[float]
    """The processor time of each frame on its own thread, which leaves out all waiting."""
    blits: list[float]

    def summary(self) -> dict[str, Any]:
        def spread(times: list[float]) -> dict[str, float]:
            hundredths = statistics.quantiles(times, n=100)
            return {
                "p50": round(hundredths[49], 3),
                "p99": round(hundredths[98], 3),
                "max": round(max(times), 3),
            }

        return {
            "frames": len(self.frames),
            "frame_ms": spread(self.frames),
            "flip_ms": spread(self.flips),
            "cpu_ms": spread(self.cpu),
            "blit_ms": round(statistics.median(self.blits), 3),
        }


def busy_match(entrants: list[Entrant]) -> Match:
    """Each seat hits two dice that move its runner at every push, and so pushes on, safely, with 15 more.

    The last push pays, so that the round ends with hits, payments, a run and shopping.
    """
    dice = (*(die for die, _ in (*_MOVERS, *_PAYERS)), *_MISSERS)
    numbers = Numbers(limit=len(dice), starting_dice=dice)
    match = new_match(replace(build_setup("race-1"), numbers=numbers), entrants, seed=1)
    for stream in match.race.streams:
        stream.script += [_MOVERS, *[()] * _PUSHES, _PAYERS]
    return match


def measure(app: App) -> Timings:
    """One whole round at 60 frames a second, from the race's first frame."""
    entrants = [Entrant("baseline", runner=runner) for runner in RUNNERS[:4]]
    scene = app.flow.race(busy_match(entrants), entrants, speed=1.0)
    timings, clock = Timings([], [], [], []), pygame.Clock()
    backdrop, kept = pygame.Surface(SIZE), pygame.Surface(SIZE)
    backdrop.fill("white")
    shown = scene.arena.shown
    while app.running and (len(timings.frames) < _FEWEST_FRAMES or not (shown.round > 1 or shown.standings)):
        clock.tick(FRAMES_PER_SECOND)
        cpu_began, began = time.thread_time(), time.perf_counter()
        app.advance(1 / FRAMES_PER_SECOND)
        changed = app.paint()
        painted = time.perf_counter()
        app.window.show(changed)
        ended = time.perf_counter()
        timings.cpu.append((time.thread_time() - cpu_began) * 1000)
        timings.frames.append((ended - began) * 1000)
        timings.flips.append((ended - painted) * 1000)
        if len(timings.frames) % _FRAMES_BETWEEN_BLITS == 1:
            timings.blits.append(_time_blit(app.window.surface, backdrop, kept))
    return timings


def _time_blit(screen: pygame.Surface, picture: pygame.Surface, kept: pygame.Surface) -> float:
    """The frame is put back afterwards, because the next one is drawn over it."""
    kept.blit(screen)
    began = time.perf_counter()
    screen.blit(picture)
    ended = time.perf_counter()
    screen.blit(kept)
    return (ended - began) * 1000
