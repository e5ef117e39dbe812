"""What the main loop does besides stepping: chores, and waiting out a resize."""

import threading
import time

import pygame
import pytest

from game.ui.scene import Scene


class Probe(Scene):
    still = True

    def __init__(self, app):
        super().__init__(app)
        self.sizes = []

    def layout(self):
        self.sizes.append(self.metrics.size)

    def draw(self, pen):
        pen.fill("red")


def test_a_still_scene_does_its_chores_and_then_sleeps(driver, monkeypatch):
    app, done = driver.app, []
    driver.open(Probe(app))
    app.chores.append(done.append(n) for n in range(5))
    monkeypatch.setattr(pygame.time, "wait", lambda _ms: app.quit())
    app._loop()
    assert done == [0, 1, 2, 3, 4]


def test_dragging_an_edge_stretches_the_picture_and_lays_out_once(driver, monkeypatch):
    app, corners = driver.app, []
    scene = driver.open(Probe(app))
    sizes = [(1400, 800), (1350, 770), (1300, 740)]

    def wait(_ms):
        corners.append(app.window.surface.get_at(app.window.surface.get_rect().move(-1, -1).bottomright))
        if sizes:
            app.window.native.size = sizes.pop()
        elif len(scene.sizes) > 1:
            app.quit()

    monkeypatch.setattr(pygame.time, "wait", wait)
    monkeypatch.setattr(pygame.time, "get_ticks", lambda: 50 * len(corners))
    app.window.native.size = sizes.pop()
    app._loop()
    assert scene.sizes == [(1280, 720), (1400, 800)]
    assert all(corner.r > 240 for corner in corners)


def test_a_frame_heavier_than_the_others_does_no_chores(driver):
    app, done = driver.app, []
    driver.open(Probe(app))
    app.chores.append(iter(lambda: done.append(1), "never"))
    app.frame(0.01, time.perf_counter())
    light = len(done)
    app.frame(0.01, time.perf_counter() - 60)
    assert 0 < light == len(done)


@pytest.mark.parametrize("is_loading", [False, True])
def test_a_scene_that_is_loading_does_chores_after_a_heavier_frame(driver, monkeypatch, is_loading):
    app, done = driver.app, []
    monkeypatch.setattr(Probe, "is_loading", is_loading)
    driver.open(Probe(app))
    app.frame(0.01, time.perf_counter() - 100)
    app.chores.append(done.append(n) for n in range(3))
    app.frame(0.01, time.perf_counter() - 200)
    assert bool(done) == is_loading


def frames_until_loaded(app):
    app._loading.exception()
    app.frame(0.01, time.perf_counter())


def test_while_a_scene_gets_ready_the_last_picture_dims_and_a_press_waits_for_it(driver):
    app, is_ready, presses = driver.app, threading.Event(), []
    driver.open(Probe(app))
    scene = Probe(app)
    scene.opening_work, scene.handle = lambda: is_ready.wait(60), presses.append
    scene.draw = lambda pen: pen.fill("blue")
    app.reset(scene)
    app.frame(0.01, time.perf_counter())
    pygame.event.post(pygame.Event(pygame.KEYDOWN, scancode=pygame.KSCAN_RETURN, key=0, mod=0))
    for _ in range(60):
        app.frame(1 / 60, time.perf_counter())
    waiting, was_idle, early = app.window.surface.get_at((9, 9)), app.idle, len(presses)
    is_ready.set()
    frames_until_loaded(app)
    app.frame(1, time.perf_counter())
    assert 50 < waiting.r < 128
    assert (waiting.b, was_idle, early, len(presses)) == (0, False, 0, 1)
    assert app.window.surface.get_at((9, 9)) == pygame.Color("blue")


def test_a_still_scene_that_loading_leads_to_is_drawn_before_the_game_sleeps(driver):
    app = driver.app
    app.settings.reduced_motion = True
    driver.open(Scene(app))
    app.frame(0.01, time.perf_counter())
    app.load(lambda: Probe(app), app.push)
    app.frame(0.01, time.perf_counter())
    frames_until_loaded(app)
    assert not app.idle
    app.frame(0.01, time.perf_counter())
    assert app.idle
    assert app.window.surface.get_at((9, 9)) == pygame.Color("red")


def test_an_error_in_loading_reaches_the_main_loop(driver):
    app = driver.app
    driver.open(Probe(app)).opening_work = lambda: 1 / 0
    app.frame(0.01, time.perf_counter())
    with pytest.raises(ZeroDivisionError):
        frames_until_loaded(app)
