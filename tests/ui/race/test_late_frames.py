"""A machine that cannot keep up puts things off, but everything is shown in the end."""

import math

import numpy as np
import pygame
from pygame import Rect

from game.play.seats.devices import LEFT_KEYS, MOUSE
from game.ui.art import runners
from game.ui.art.runners import Pose, RunnerFrames
from game.ui.drawing.metrics import Metrics
from game.ui.input.intents import Command
from game.ui.race import painter
from game.ui.race.layer import Layer
from tools.driving.playing import open_race, until
from tools.driving.situations import four_devices


def paint_late(layer, states):
    """One frame, of a part for each state. Gives those that were painted."""
    painted = []
    layer.begin_frame(-math.inf)
    for n, state in enumerate(states):
        layer.part(Rect(n, 0, 1, 1), state, lambda _pen, n=n: painted.append(n), None)
    return painted


def test_late_frames_paint_a_few_parts_each_and_starve_none():
    layer = Layer(Metrics((20, 1)))
    frames = [paint_late(layer, [frame] * 12) for frame in range(36)]
    assert max(map(len, frames)) <= 4
    for first in range(24):
        assert {part for frame in frames[first : first + 12] for part in frame} == set(range(12))


def test_a_late_change_of_shot_leaves_no_hole_in_a_shot_that_has_been_seen():
    layer = Layer(Metrics((20, 1)))
    for _ in range(12):
        paint_late(layer, [0] * 12)
    assert not layer.lacks_parts
    layer.clear(layer.surface.get_rect())
    assert paint_late(layer, [1] * 12) == list(range(12))


def test_what_has_changed_is_given_whole_and_a_large_area_only_once():
    layer, counts, wanted = Layer(Metrics((900, 600))), np.zeros((900, 600)), np.zeros((900, 600))
    areas = [
        Rect(200, 200, 400, 300),
        Rect(100, 250, 700, 100),
        Rect(300, 50, 200, 500),
        Rect(590, 490, 20, 20),
    ]
    layer.cover(*areas, Rect(210, 210, 5, 5), *areas)
    for picture, rects in ((counts, layer.changed), (wanted, areas)):
        for rect in rects:
            picture[rect.left : rect.right, rect.top : rect.bottom] += 1
    assert (counts == (wanted > 0)).all()


def test_a_late_runner_shows_the_nearest_frame_that_is_drawn(monkeypatch):
    frames = RunnerFrames(40)
    first, _box = frames.sprite("fox", Pose.RUN, 0, 40, False)
    frames.deadline = -math.inf
    with monkeypatch.context() as patch:
        patch.delattr(runners, "_figure")
        assert frames.sprite("fox", Pose.RUN, 0.2, 40, False)[0] is first
    frames.deadline = math.inf
    assert frames.sprite("fox", Pose.RUN, 0.2, 40, False)[0] is not first


def test_frames_that_are_all_late_come_to_the_same_picture(blind):
    scene = open_race(blind, *four_devices(blind))
    blind.app.settings.reduced_motion = True
    until(blind, lambda: all(desk.prompt for desk in scene.desks.values()))
    blind.app.painting_budget = -math.inf
    blind.app.render()
    for device in four_devices(blind):
        if device != MOUSE:
            blind.press(device, Command.CONFIRM)
    blind.wait(3)
    while scene.arena.board.sharpen():
        pass
    for _ in range(20):
        blind.app.render()
    late = pygame.image.tobytes(blind.app.window.surface, "RGB")
    blind.app.painting_budget = math.inf
    scene.arena.refresh()
    blind.app.render()
    assert pygame.image.tobytes(blind.app.window.surface, "RGB") == late


def test_a_sheet_that_stands_still_is_not_drawn_again(blind, monkeypatch):
    scene = open_race(blind, LEFT_KEYS, "baseline")
    until(blind, lambda: scene.desks[0].prompt)
    blind.wait(2)
    blind.drawing, drawn = True, []
    monkeypatch.setattr(painter, "draw_sheet", lambda *arguments: drawn.append(arguments))
    blind.step(3)
    count = len(drawn)
    blind.step(5)
    assert 0 < count == len(drawn)
