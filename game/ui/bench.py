"""Times the frames of the real race scene at its busiest, from the press that opens it."""

import math
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame

from game.bots import make_bot
from game.courses.setups import build_setup
from game.play.plan import RacePlan
from game.play.prompts.controls import Controls
from game.play.seats.devices import LEFT_KEYS, Device, Kind
from game.play.seats.entrant import Entrant, Presence, with_runners
from game.play.seats.lobby import fixed_lobby
from game.play.session import Session
from game.records import Match, Record
from game.records.record import HUMAN
from game.rules import Die, Face, Numbers, Pass, Setup
from game.rules.numbers import BOX_SEATS
from game.ui.app import FRAMES_PER_SECOND, App
from game.ui.flow import Flow
from game.ui.input.intents import Command, Intent
from game.ui.race.rehearsal import Rehearsal

if TYPE_CHECKING:
    from game.net.room.room import Room
    from game.play.link.host import Host
    from game.ui.race.arena import Arena
    from game.ui.scenes.race import RaceScene

_LOOPBACK = "127.0.0.1"
_FRAME = 1 / FRAMES_PER_SECOND
_FRAMES_IN_THE_TITLE, _FRAMES_IN_THE_LOBBY = 60, 120
_FRAMES_TO_ANSWER = 24
_FRAMES_BETWEEN_BLITS = 10
_PUSHES = 5
_SAVED_IN_ROUND = 4

_MOVERS = ((Die.YELLOW, Face.SYMBOL),) * 2
_PAYERS = (
    *((Die.LIGHT_GREY, Face.COIN),) * 5,
    *((Die.WHITE, Face.SYMBOL), (Die.DARK_GREY, Face.FOOT), (Die.BROWN, Face.THREE_COINS)) * 2,
    (Die.RED, Face.SYMBOL),
)
_MISSERS = (Die.GREEN, Die.ORANGE, Die.BLUE)
_DICE = (*(die for die, _ in (*_MOVERS, *_PAYERS)), *_MISSERS)
_NUMBERS = Numbers(limit=len(_DICE), starting_dice=_DICE)


@dataclass(frozen=True)
class Timings:
    """In milliseconds."""

    frames: list[float] = field(default_factory=list)
    flips: list[float] = field(default_factory=list)
    """The part of each frame in which the system takes the picture to the screen."""
    chores: list[float] = field(default_factory=list)
    """The part after that, in which work is done ahead."""
    cpu: list[float] = field(default_factory=list)
    """The processor time of each frame on its own thread, which leaves out all waiting."""
    blits: list[float] = field(default_factory=list)
    opening: list[float] = field(default_factory=list)
    """The time from the press to the end of each frame, as far as the first that shows the race."""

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
            "chores_ms": spread(self.chores),
            "cpu_ms": spread(self.cpu),
            "blit_ms": round(statistics.median(self.blits), 3),
            "opening_ms": round(max(self.opening, default=0), 3),
        }


def _new_match(setup: Setup, entrants: Sequence[Entrant]) -> Match:
    return RacePlan(replace(setup, numbers=_NUMBERS), entrants, 1, has_known_dice=True).match()


def _made_busy(match: Match) -> Match:
    """Next, each seat hits two dice that move its runner at every push, and safely pushes 15 more.

    The last push pays, so that the round ends with hits, payments, a sword fight, a run and shopping.
    """
    for stream in match.race.streams:
        stream.script += [_MOVERS, *[()] * _PUSHES, _PAYERS]
    return match


def _played(match: Match, to_round: float = math.inf) -> Record:
    """The record, once bots have played as far as a round or the finish.

    On the way to a round they pass wherever they can, which keeps their dice as they are.
    """
    race = match.race
    bots = [make_bot("baseline", 1, seat) for seat in range(len(match.record.runners))]
    while race.winner is None and race.round < to_round:
        seat = race.waiting_seats()[0]
        decision = race.decision(seat)
        assert decision
        if to_round < math.inf and Pass() in decision.options:
            match.apply(seat, Pass())
        else:
            match.apply(seat, bots[seat].choose(race.view(seat), decision))
    return match.record


def sensible_command(controls: Controls) -> Command:
    """Take what is offered, but pass once a push is marked as a risk."""
    assert controls.primary
    can_pass = controls.secondary and controls.secondary.enabled
    declines = can_pass and (controls.primary.danger or not controls.primary.enabled)
    return Command.PASS if declines and not controls.lights else Command.CONFIRM


def _with_yardsticks(entrants: Sequence[Entrant]) -> list[Entrant]:
    return [each if each.is_human else replace(each, player="baseline") for each in entrants]


def _lineup(people: int, seats: int) -> list[Entrant]:
    return [Entrant(HUMAN if seat < people else "normal") for seat in range(seats)]


class _BusyRehearsal(Rehearsal):
    def work_on(self, setup: Setup, entrants: Sequence[Entrant]) -> bool:
        return super().work_on(replace(setup, numbers=_NUMBERS), _with_yardsticks(entrants))


class BusyFlow(Flow):
    """Every race has a busy round, in which each person has a pad, and answers a moment after being asked."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.rehearsal = _BusyRehearsal(app)
        self._round = 0
        self._asked_for: dict[int, int] = {}

    def start(self, plan: RacePlan) -> "RaceScene":
        entrants = _with_yardsticks(plan.entrants)
        return self.race(self._app.session.hold(_new_match(plan.setup, entrants), entrants))

    def race_scene(self, host: "Host") -> "RaceScene":
        _made_busy(host.match)
        scene = super().race_scene(host)
        for seat in scene.desks:
            scene.holders.take(Device(Kind.PAD, seat), seat)
        return scene

    @property
    def arena(self) -> "Arena | None":
        """That of the race or the replay on the screen."""
        return getattr(self._app.scene, "arena", None)

    def play(self) -> None:
        """One frame's press, by whoever has been asked for longest."""
        scene, asked_for = self._app.scene, self._asked_for
        for seat, desk in getattr(scene, "desks", {}).items():
            asked_for[seat] = asked_for.get(seat, 0) + 1 if desk.prompt else 0
        seat = max(asked_for, key=asked_for.__getitem__, default=0)
        if self.arena and asked_for.get(seat, 0) >= _FRAMES_TO_ANSWER:
            asked_for[seat] = 0
            scene.handle(Intent(Device(Kind.PAD, seat), sensible_command(self.arena.controls[seat])))

    @property
    def is_round_over(self) -> bool:
        """The next round has been announced, or on a short course the race is won."""
        if self._app.is_loading:
            return False
        if (arena := self.arena) is None:
            return bool(self._round)
        self._round = self._round or arena.shown.round
        is_announced = arena.timeline.in_step or not hasattr(self._app.scene, "desks")
        return (arena.shown.round > self._round and is_announced) or bool(arena.shown.standings)


class Bench(App):
    """The game's own loop, with a stopwatch."""

    flow: BusyFlow

    def __init__(self, size: tuple[int, int], seats: int = BOX_SEATS) -> None:
        super().__init__(BusyFlow, size)
        self._seats = seats
        self._painted_at = self._shown_at = 0.0
        self._clock = pygame.Clock()
        self._room: Room | None = None
        """Another PC's, whose work is done between frames."""

    def open_lobby(self, people: int, course: str | None) -> None:
        self.settings.lineup = _lineup(people, self._seats)
        self.settings.last_race = {"setup_id": "race-1", "course": course, "laps": None, "cards": []}
        self.devices.last = LEFT_KEYS
        self.flow.lobby()

    def confirm(self) -> None:
        self.scene.handle(Intent(LEFT_KEYS, Command.CONFIRM))

    def show(self, parts: list[pygame.Rect]) -> None:
        self._painted_at = time.perf_counter()
        super().show(parts)
        self._shown_at = time.perf_counter()

    def close(self) -> None:
        super().close()
        if self._room:
            self._room.session.close()
            self._room.close()

    def lead_up_to(self, way: str, people: int, course: str | None) -> Callable[[], object]:
        """Spend a few seconds on the screens before a race, and give the last step, which opens it."""
        setup = build_setup("race-1", course=course)
        entrants = with_runners(_with_yardsticks(_lineup(people, self._seats)))
        if way == "command":
            self.flow.start(RacePlan(setup, entrants, 1))
            return lambda: None
        if way == "saved":
            match = _new_match(setup, entrants)
            _played(match, _SAVED_IN_ROUND)
            self.session.hold(match, entrants).close()
        self.flow.title()
        self._linger(_FRAMES_IN_THE_TITLE)
        opens: Callable[[], object] = self.confirm
        if way == "lobby":
            self.open_lobby(people, course)
        elif way == "guest":
            opens = self._visit(setup)
        elif way in ("rematch", "replay"):
            record = _played(_made_busy(_new_match(setup, entrants)))
            self.flow.results(record, entrants)
            opens = partial(self.flow.replay, record) if way == "replay" else opens
        self._linger(_FRAMES_IN_THE_LOBBY)
        return opens

    def _visit(self, setup: Setup) -> Callable[[], object]:
        """Join the bots at a room on this PC. A guest takes no race but with the game's own dice."""
        from game.net.room.room import Room
        from game.net.transport.addresses import link_to
        from game.net.transport.entrances import Entrances

        session, entrances = Session(self.warn, str, has_window=False), Entrances(_LOOPBACK, 0)
        self._room = Room(entrances, session, self.warn)
        seats = [Entrant(HUMAN, presence=Presence.VACANT), *[Entrant("baseline")] * (self._seats - 1)]
        session.open_lobby(*fixed_lobby(with_runners(seats)))
        self.flow.join(link_to(_LOOPBACK, entrances.address.port, entrances.address.key))
        while self.running and not session.seats.state.is_ready:
            self._linger(1)
        return lambda: session.start(RacePlan(setup, session.seats.state.entrants, 1))

    def measure(self, people: int, course: str | None, way: str = "lobby") -> Timings:
        """A few seconds of menus, which are not timed, and then one whole round at 60 frames a second."""
        timings, real = Timings(), self.window.native.get_surface()
        spare = pygame.Surface(real.size)
        pressed_at = time.perf_counter()
        opens, has_opened = self.lead_up_to(way, people, course), False
        if way != "command":
            pressed_at = time.perf_counter()
        while self.running and not self.flow.is_round_over:
            self._wait_for_the_frame()
            cpu_began, began = time.thread_time(), time.perf_counter()
            if not self.is_loading:
                (self.flow.play if timings.frames else opens)()
            self.frame(_FRAME, began)
            ended = time.perf_counter()
            timings.cpu.append((time.thread_time() - cpu_began) * 1000)
            timings.frames.append((ended - began) * 1000)
            is_shown = self._shown_at > began
            timings.flips.append((self._shown_at - self._painted_at) * 1000 * is_shown)
            timings.chores.append((ended - self._shown_at) * 1000 * is_shown)
            if not has_opened:
                timings.opening.append((self._shown_at - pressed_at) * 1000)
                has_opened = bool(self.flow.arena) and is_shown and not self.is_loading
            if len(timings.frames) % _FRAMES_BETWEEN_BLITS == 1:
                timings.blits.append(_time_blit(self.window.native.get_surface(), spare))
        return timings

    def _wait_for_the_frame(self) -> None:
        if self._room:
            self._room.advance()
        self._clock.tick(FRAMES_PER_SECOND)

    def _linger(self, frames: int) -> None:
        for _ in range(frames):
            if self.running:
                self._wait_for_the_frame()
                self.frame(_FRAME, time.perf_counter())


def _time_blit(screen: pygame.Surface, spare: pygame.Surface) -> float:
    """The frame is copied out and back, because the next one is drawn over it."""
    spare.blit(screen)
    began = time.perf_counter()
    screen.blit(spare)
    return (time.perf_counter() - began) * 1000
