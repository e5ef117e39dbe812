"""A frame that redraws only what changed must leave on the screen what a whole one would."""

import pygame
import pytest

from game.courses.setups import build_setup
from game.modes.ghost.run import Ghost, GhostRound
from game.play.plan import RacePlan
from game.play.seats.devices import MOUSE
from game.records import Participant
from game.ui.desktop.window import Window
from game.ui.drawing.pen import Pen
from game.ui.scenes.race import RaceScene
from tools.driving.moments import MOMENTS, stage
from tools.driving.playing import finished_record, open_race, play_until, race_of, seated, take_turn, until
from tools.driving.recorded_races import new_match


class Monitor:
    """Holds only the parts that the window was told to show."""

    def __init__(self, app, monkeypatch):
        self.app, self.picture, self.shares = app, pygame.Surface((2000, 1200)), []
        show = Window.show
        monkeypatch.setattr(Window, "show", lambda window, parts: (show(window, parts), self._take(parts)))

    def _take(self, parts):
        surface = self.app.window.surface
        self.picture.blits([(surface, part, part) for part in parts])
        self.shares.append(sum(part.w * part.h for part in parts) / (surface.width * surface.height))

    def check(self):
        surface = self.app.window.surface
        seen = self.picture.subsurface(surface.get_rect()).copy()
        if arena := getattr(self.app.scene, "arena", None):
            arena.painter.layer.forget()
        pen = Pen(surface, self.app.metrics)
        self.app.stack.draw(pen)
        self.app.toasts.draw(pen, slide=True, low=bool(self.app.scene.heading))
        assert pygame.image.tobytes(seen, "RGB") == pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def monitor(blind, monkeypatch):
    blind.drawing = True
    return Monitor(blind.app, monkeypatch)


def watch(driver, monitor, frames, each=lambda: None):
    for frame in range(1, frames + 1):
        each()
        driver.step(dt=0.07)
        if frame % 4 == 0:
            monitor.check()


def test_play_with_prompts_tooltips_toasts_a_pause_and_a_resize(blind, monitor):
    scene = open_race(blind, MOUSE, "baseline", "baseline", speed=2)

    def play():
        if len(monitor.shares) % 3 == 0:
            take_turn(blind, scene, 0, MOUSE)

    watch(blind, monitor, 24)
    for spot in (scene.arena.at.stage.center, scene.arena.at.top.center):
        blind.point(spot)
        watch(blind, monitor, 12)
    blind.app.toast("Hello")
    watch(blind, monitor, 48, play)
    for _ in ("pause", "play on"):
        blind.key(pygame.KSCAN_ESCAPE)
        watch(blind, monitor, 8)
    blind.resize((1400, 800))
    watch(blind, monitor, 160, play)
    assert scene.arena.shown.round > 1
    assert sorted(monitor.shares)[len(monitor.shares) // 4] < 0.5


def test_two_courses_with_small_maps_to_the_finish(blind, monitor):
    scene = open_race(blind, "baseline", "baseline", setup="grand-finale", speed=4)
    race = race_of(scene)
    for moment in (
        lambda: any(player.place.lap for player in race.table.players),
        lambda: race.winner is not None,
    ):
        blind.drawing = False
        until(blind, moment, dt=0.3)
        blind.drawing = True
        watch(blind, monitor, 60)
    assert blind.scene is not scene


def test_a_replay_with_its_buttons_and_tooltips(blind, monitor):
    blind.app.flow.replay(finished_record())
    scene = blind.scene
    scene.jump_to(2)
    for spot in (*(widget.rect.center for widget in scene.focus.widgets), scene.arena.at.stage.center):
        blind.point(spot)
        watch(blind, monitor, 8)
    assert min(monitor.shares) < 0.5


def test_a_subclass_that_draws_on_top_leaves_no_trail(blind, monitor):
    class Marked(RaceScene):
        x = 0

        def update(self, dt):
            super().update(dt)
            self.x += 30

        def draw(self, pen):
            super().draw(pen)
            pen.fill("red", (self.x, 10, 20, 20))

    entrants = seated("human", "human")
    blind.app.reset(Marked(blind.app, blind.app.session.start(RacePlan(build_setup(), entrants, 1)), print))
    watch(blind, monitor, 12)


def test_a_window_that_was_uncovered_is_shown_whole(blind, monitor):
    open_race(blind, MOUSE, "baseline")
    watch(blind, monitor, 7)
    assert monitor.shares[-1] < 1
    blind.post(pygame.WINDOWEXPOSED)
    assert monitor.shares[-1] == 1


def test_a_ghost_that_runs_out_of_view_leaves_no_trail(blind, monitor):
    route = [place for each in Ghost.of(finished_record(), 0).rounds for place in each.route]
    ghost = Ghost(0, Participant("human"), (GhostRound(tuple(route[:16]), busted=True),))
    match = new_match(build_setup(), seated(MOUSE, "baseline"), 1, ghost.tags())
    scene = open_race(blind, MOUSE, "baseline", match=match, speed=3)
    figure = scene.arena.board.shown_ghost.figure
    blind.drawing = False
    play_until(blind, scene, {0: MOUSE}, lambda: figure.place in route)
    blind.drawing = True
    watch(blind, monitor, 16)
    assert figure.place == route[15]


@pytest.mark.parametrize("people", [0, 1])
def test_tiles_the_story_and_the_middle_leave_no_trail(blind, monitor, people):
    blind.drawing = False
    staged = stage(blind, MOMENTS["haul"], people, seats=5)
    arena, blind.drawing, blind.app.speed_override = staged.scene.arena, True, 3
    watch(blind, monitor, 36, lambda: people and take_turn(blind, staged.scene, 0, next(iter(blind.pads))))
    assert arena.shown.round > 1
