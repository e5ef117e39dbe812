"""What the camera and the shots make of runs."""

from itertools import groupby

import pytest
from pygame import Surface
from pygame.mask import from_threshold

from game.bots import make_bot
from game.courses.setups import build_setup
from game.play.seats.devices import LEFT_KEYS, RIGHT_KEYS
from game.rules import PUSH, Ask, Die, Face, events
from game.rules.movement import find_stops
from game.ui.drawing.palette import GOLD
from game.ui.drawing.pen import Pen
from game.ui.race.effects import Effects
from game.ui.race.layout import Shot
from game.ui.race.parts.banner import ribbon
from tests.courses.maps import sketch, write
from tools.driving.playing import act, asked, open_race, seated, until
from tools.driving.recorded_races import new_match


@pytest.mark.parametrize(("people", "seed"), [([LEFT_KEYS], 1), ([LEFT_KEYS, RIGHT_KEYS], 3)])
def test_a_round_never_goes_back_to_a_shot_that_it_has_left(blind, people, seed):
    """The first person always busts, and so could shop with their fans' credits before the bots run."""
    match = new_match(build_setup(), seated(*people, "baseline", "baseline"), seed)
    match.race.streams[0].script += [((Die.LIGHT_GREY, Face.COIN),) * 3, ()] * 3
    scene = open_race(blind, *people, "baseline", "baseline", match=match, speed=3)
    arena, shots, shopped = scene.arena, [], False
    for frame in range(3000):
        if arena.shown.round > 3:
            break
        blind.step(dt=0.05)
        shots.append((arena.shown.round, arena.director.shot))
        for seat, desk in scene.desks.items():
            if desk.prompt and frame % 8 == 0:
                ask, view, decision = asked(scene, seat), desk.client.view, desk.client.decision
                shopped |= not seat and ask is Ask.SHOP
                action = make_bot("baseline", seed, seat).choose(view, decision)
                act(scene, seat, PUSH if ask is Ask.PUSH and not seat else action)
    assert shopped and arena.shown.seats[0].fans >= 3
    for number in (1, 2, 3):
        seen = [shot for (played, shot), _ in groupby(shots) if played == number]
        assert len(seen) == len(set(seen)), (number, seen)


@pytest.fixture
def arena(blind, tmp_path):
    """Two people at the start of a straight course."""
    course = write(sketch("." * 22, "." * 22, "s" + "t" * 20 + "f", "." * 22, "." * 22), tmp_path)
    scene = open_race(blind, LEFT_KEYS, RIGHT_KEYS, setup=build_setup(course=str(course)), speed=1)
    until(blind, lambda: scene.desks[0].prompt)
    return scene.arena


def test_a_shout_takes_the_place_of_the_last_and_of_nothing_else():
    effects, words = Effects(), Surface((40, 10))
    effects.rise(words, (300, 50))
    for x in (100, 110):
        effects.shout(words, (x, 50))
    assert [box.centerx for box in effects.draw(Surface((400, 100)))] == [300, 110]


def watch(driver, arena, steps):
    """The first runner's height on the screen and the width of a space, in each frame of a run."""
    track, figure = arena.setup.track, arena.board.figures[0]
    stops = find_stops(track, figure.place, steps, 0, 0, 4)
    arena.timeline.add([events.Moved(0, stops.route(stops.furthest))])
    frames = []
    while not arena.timeline.idle:
        driver.step(dt=0.02)
        assert (
            arena.board.rect.inflate(-arena.board.cell, -arena.board.cell).collidepoint(
                arena.board.spot_of_runner(0)
            )
            or not figure.moving
        )
        frames.append((arena.board.cell * figure.size, figure.moving))
    return frames


def test_the_longer_the_run_the_closer_and_faster_and_the_winning_one_is_the_closest(blind, arena):
    runs = {steps: watch(blind, arena, steps) for steps in (2, 4, 9, 8)}
    sizes = [max(size for size, is_moving in frames if is_moving) for frames in runs.values()]
    paces = [sum(is_moving for _size, is_moving in runs[steps]) / steps for steps in (2, 4, 9)]
    assert sizes == sorted(set(sizes)) and sizes[2] >= arena.px(200)
    assert paces == sorted(set(paces), reverse=True)


def test_with_reduced_motion_the_camera_does_not_run_along(blind, arena):
    blind.app.settings.reduced_motion = True
    assert max(size for size, _is_moving in watch(blind, arena, 9)) <= arena.px(128)


@pytest.mark.parametrize("people", [[LEFT_KEYS, "baseline"], [LEFT_KEYS, RIGHT_KEYS, "human", "human"]])
def test_news_of_the_finish_covers_no_dice(blind, people):
    scene = open_race(blind, *people, speed=1)
    until(blind, lambda: scene.desks[0].prompt)
    arena, words = (
        scene.arena,
        "Ann and Bo could finish this round. Whoever runs furthest past the line wins.",
    )
    assert arena.director.shot is Shot.ROLL
    arena.banner.show(ribbon("[finish] The finish is near!", words), 9, high=True)
    blind.wait(1)
    pen = Pen(blind.app.window.surface, blind.app.metrics)
    arena.draw(pen)
    box = from_threshold(pen.surface, GOLD, (1, 1, 1)).connected_component().get_bounding_rects()[0]
    assert box.width > arena.px(300) and box.height > arena.px(100)
    assert box.collidelist([panel.at.tray for panel in arena.panels]) == -1
    # Someone alone has so small a course that the news would hide it.
    assert not box.colliderect(arena.at.course) if arena.director.is_solo else arena.at.course.contains(box)
