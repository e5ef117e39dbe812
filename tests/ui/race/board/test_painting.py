import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface

from game.i18n import speaking
from game.ui.art import runners
from game.ui.course.badges import shortcut_tags
from game.ui.course.picture import extent, mark, still
from game.ui.course.scenery import Scenery
from game.ui.drawing import text
from game.ui.drawing.palette import NIGHT
from game.ui.drawing.pen import Pen
from game.ui.race.board import canvas
from game.ui.race.board.camera import Framing
from game.ui.race.board.figure import Closeness
from game.ui.race.board.sprites import draw_runners, marks_on_map
from game.ui.race.layer import Layer
from tests.courses import maps
from tests.courses.maps import sketch, write
from tests.ui.race.board.stage import FRAME, Stage

SMALL_WINDOW = 1280, 720


def pixels(picture, rect=None):
    return pygame.surfarray.array3d(picture.subsurface(rect or picture.get_rect())).astype(int)


def middle_of(stage, place, share=0.5):
    side = stage.board.cell * share
    return Rect(stage.board.spot_of(place) - (side / 2, side / 2), (side, side))


@pytest.fixture(scope="module")
def painted():
    stage = Stage(size=SMALL_WINDOW)
    stage.paint_ahead()
    return stage


@pytest.fixture
def stage(painted):
    painted.lights, painted.follow, painted.board.calm = {}, [0], False
    painted.put(15, 0, 0, 0)
    painted.show(None)
    painted.show(painted.large, painted.minimap)
    painted.advance(1)
    return painted


@pytest.fixture
def chunks_painted(monkeypatch):
    areas = []
    monkeypatch.setattr(canvas, "mark", lambda *a, **k: areas.append(a[3]) or mark(*a, **k))
    return areas


def test_chunks_join_into_the_picture_of_the_whole(stage):
    stage.board.calm = True
    stage.draw()
    framing = stage.board._camera.now
    whole = still(Scenery(framing.course), framing.scale, framing.area)
    unlike = np.abs(pixels(stage.layer.surface, stage.large) - pixels(whole)).max(axis=2) > 24
    assert unlike.mean() < 0.001


def test_once_painted_ahead_a_race_round_the_course_paints_nothing_more(stage, chunks_painted, monkeypatch):
    monkeypatch.setattr(runners, "_figure", None)
    stage.put(0)
    for view in (stage.small, stage.large) * 2:
        stage.show(view)
        stage.lights = {0: stage.reach(0, 3)}
        stage.advance(1)
        stage.lights = {}
        for frame, _ in enumerate(stage.run(0, 6)):
            if frame % 9 == 0:
                stage.draw()
    assert not chunks_painted


def test_what_reaches_the_screen_is_what_a_whole_redraw_gives(stage):
    stage.put(12, 14, 25, 0)
    stage.lights = {0: stage.reach(0, 3, 1)}
    for frame, _ in enumerate(stage.run(1, 5)):
        stage.lights = stage.lights if frame < 25 else {}
        stage.follow = [0] if frame < 40 else [1]
        shown, layer, screen = pixels(stage.draw()), stage.layer, stage.screen
        if frame % 6 == 0:
            stage.layer, stage.screen = Layer(stage.metrics), Surface(SMALL_WINDOW)
            assert np.array_equal(shown, pixels(stage.draw())), frame
            stage.layer, stage.screen = layer, screen


def test_at_rest_the_scenery_moves_and_most_frames_touch_only_the_runners(stage):
    stage.advance(4)
    stage.draw()
    grounds, repaints = set(), 0
    for _ in range(60):
        stage.advance()
        stage.draw()
        repaints += stage.large in stage.layer.changed
        grounds.add(pygame.image.tobytes(stage.layer.surface.subsurface(stage.large), "RGB"))
    assert len(grounds) > 1 and repaints <= 6


def test_free_spaces_stay_bright_those_for_sale_less_so_and_the_rest_dim(stage):
    lit = stage.reach(0, 1, 1, deciding=False)
    stage.lights = {0: lit}
    stage.advance(2)
    shot, after = stage.shot(), stage.draw().copy()
    stage.lights = {}
    stage.advance(0.3)
    before = stage.draw()
    assert stage.shot() == shot
    shares = {0: set(), 4: set(), None: set()}
    for place in stage.in_view() - {stage.board.figures[0].place}:
        spot = middle_of(stage, place, 0.05).move(0, -0.3 * stage.board.cell)
        if stage.large.contains(spot.inflate(120, 120)):
            shares[lit.prices.get(place)].add(pixels(after, spot).sum() / pixels(before, spot).sum())
    free, for_sale, rest = (np.median(list(each)) for each in shares.values())
    assert free == 1 and 0.7 < for_sale < 0.85 and rest < 0.65


def test_neither_route_nor_destination_covers_a_reward(stage):
    lit = stage.reach(0, 3)
    rewards = [place for place in lit.prices if stage.track.space(place).rewards]
    stage.lights = {0: replace(lit, cursor=stage.board.figures[0].place, route=())}
    stage.advance(2)
    bare = stage.draw().copy()
    assert len(rewards) > 1
    for place in rewards:
        stage.lights = {0: replace(lit, cursor=place, route=(place,))}
        stage.advance()
        assert np.array_equal(
            pixels(stage.draw(), middle_of(stage, place, 0.45)), pixels(bare, middle_of(stage, place, 0.45))
        )
        assert not np.array_equal(
            pixels(stage.screen, middle_of(stage, place, 1)), pixels(bare, middle_of(stage, place, 1))
        )


def test_the_price_of_the_stop_in_focus_shows_above_a_runner_who_stands_on_it(stage):
    lit = stage.reach(0, 1, 1)
    stage.put(15, 17)
    stage.lights = {0: replace(lit, cursor=stage.board.figures[1].place)}
    stage.advance(2)
    stage.draw()
    foot = middle_of(stage, stage.board.figures[1].place, 0.16).move(0, stage.board.cell * 0.4)
    assert np.array_equal(pixels(stage.screen, foot), pixels(stage.layer.surface, foot))
    assert (pixels(stage.screen, foot) == (0xFF, 0xD2, 0x3F)).all(axis=2).any()


def test_a_price_leaves_a_shortcuts_arrow_in_view():
    stage = Stage("race-2", SMALL_WINDOW)
    stage.paint_ahead()
    lit = stage.reach(0, 1, 6)
    shortcut = next(at for at, price in lit.prices.items() if price and stage.track.space(at).shortcuts)
    stage.lights = {0: replace(lit, cursor=shortcut)}
    stage.advance(2)
    stage.draw()
    tags = [box for _tag, box in stage.board._uncovered.labels]
    assert middle_of(stage, shortcut, 1.2).collidelistall(tags)
    assert not middle_of(stage, shortcut, 0.5).move(0, -stage.board.cell * 0.1).collidelistall(tags)


def test_a_rich_move_prices_only_rewards_and_the_furthest_spaces(stage):
    lit = stage.reach(0, 2, 4)
    stage.lights = {0: lit}
    stage.advance(2)
    stage.draw()
    tags = [box for _tag, box in stage.board._uncovered.labels]
    assert 4 <= len(tags) < sum(map(bool, lit.prices.values())) * 2 / 3
    assert all(len(box.collidelistall(tags)) == 1 for box in tags)


@pytest.mark.parametrize("spaces", [(15, 15, 15, 15), (15, 16, 17, 18), (18, 17, 15, 15)])
def test_marks_on_the_minimap_part_without_leaving_their_places(stage, spaces):
    stage.put(*spaces)
    figures, side = stage.board.figures, 34
    framing = stage.board._canvas.overview(figures[0].course).framing_in(Rect(0, 0, 490, 310))
    marks = {seat: pygame.Vector2(x, y) for seat, x, y in marks_on_map(framing, figures, side)}
    assert all(marks[figure.seat].distance_to(framing.point(figure.at)) < side / 2 for figure in figures)
    assert all(one.distance_to(other) > side / 2 for one, other in combinations(marks.values(), 2))


def test_a_runner_on_a_reward_shows_it_beside_itself(stage, monkeypatch):
    place = next(place for place in sorted(stage.in_view()) if stage.track.space(place).rewards)
    stage.board.figures[0].stand_at(place)
    stage.advance(2)
    shown = pixels(stage.draw(), stage.large)
    monkeypatch.setattr("game.ui.race.board.sprites.has_badges", lambda _space: False)
    changed = np.argwhere((shown != pixels(stage.draw(), stage.large)).any(axis=2)) + stage.large.topleft
    assert (
        0.35 < stage.board.spot_of(place).distance_to(changed.mean(axis=0).tolist()) / stage.board.cell < 0.7
    )


def test_two_seats_reaches_differ_without_colour(stage):
    stage.put(15, 15, 0, 0)
    stage.board.calm, looks = True, []
    wide, narrow = stage.reach(0, 2, deciding=False), stage.reach(0, 1, deciding=False)
    place = max(wide.prices, key=stage.track.rank)
    for first, second in ((wide, narrow), (narrow, wide)):
        stage.lights = {0: first, 1: second}
        stage.advance(2)
        looks.append(pixels(pygame.transform.grayscale(stage.draw()), middle_of(stage, place, 1)))
    assert (np.abs(looks[0] - looks[1]) > 80).any(axis=2).sum() > 50


def test_a_runner_out_of_frame_is_marked_at_the_edge_nearest_to_it(stage):
    stage.draw()
    drawn = np.argwhere(
        (pixels(stage.screen, stage.large) != pixels(stage.layer.surface, stage.large)).any(axis=2)
    )
    assert (drawn[:, 1] > stage.large.height - 60).sum() > 3 * 600


def test_no_type_is_too_small(stage, monkeypatch):
    sizes, render = [], text.render
    monkeypatch.setattr(
        text, "render", lambda words, px, *a, **k: sizes.append(px) or render(words, px, *a, **k)
    )
    stage.show(stage.small)
    stage.lights = {0: stage.reach(0, 4, 9)}
    stage.advance(1)
    stage.draw()
    assert min(sizes) == 12


def test_without_the_chore_the_view_is_rough_at_once_and_then_sharpens(stage, chunks_painted):
    stage.board.calm = True
    sharp = pixels(stage.draw(), stage.large)
    fresh = Stage(size=SMALL_WINDOW)
    fresh.board.calm = True
    fresh.put(15, 0, 0, 0)
    fresh.advance()
    assert 5 < np.abs(pixels(fresh.draw(), fresh.large) - sharp).mean() < 50
    assert len(chunks_painted) <= 1
    canvas._loader.submit(int).result()
    fresh.advance(1)
    assert np.array_equal(pixels(fresh.draw(), fresh.large), sharp)


def test_the_overview_holds_both_courses_of_the_finale_and_every_runner():
    stage, rect = Stage("grand-finale", SMALL_WINDOW), Rect(50, 50, 670, 440)
    stage.board.figures[1].stand_at(stage.way_from(stage.track.start, 50)[-1])
    stage.board.draw_whole(Pen(stage.screen, stage.metrics), rect)
    assert rect.contains(
        pygame.mask.from_threshold(stage.screen, "#efd6a0", (2, 2, 2)).get_bounding_rects()[0]
    )
    for seat, half in ((0, 0), (1, 1)):
        before, figure = pixels(stage.screen), stage.board.figures[seat]
        figure.stand_at(stage.way_from(figure.place, 4)[-1])
        stage.board.draw_whole(Pen(stage.screen, stage.metrics), rect)
        xs = np.argwhere((before != pixels(stage.screen)).any(axis=2))[:, 0]
        assert set(xs > rect.centerx) == {half}


def test_a_vast_course_is_painted_only_near_the_camera_and_within_the_budget(tmp_path, chunks_painted):
    rows = ["s" + "t" * 255, *["t" * 256] * 40, "t" * 255 + "f"]
    stage = Stage(size=SMALL_WINDOW, course=str(write(sketch(*rows), tmp_path)))
    stage.paint_ahead()
    assert len(chunks_painted) < 400
    most = 0
    for frame, _ in enumerate(stage.run(0, 150, 0.05)):
        most = max(most, stage.board._canvas.megabytes)
        if frame % 50 == 0:
            stage.draw()
    assert 0.45 * canvas.CHUNK_MEGABYTES < most <= 0.5 * (canvas.CHUNK_MEGABYTES + canvas.PATCH_MEGABYTES)
    assert stage.board.figures[0].place in stage.in_view()


def test_during_a_zoom_the_course_lies_where_the_board_says(stage):
    stage.show(stage.small)
    stage.show(stage.large)
    stage.advance(0.15)
    stage.draw()
    framing = stage.board._camera.now
    assert 60 < framing.cell < 85
    whole = still(Scenery(framing.course), framing.scale, framing.area)
    middle, shown = Rect(200, 100, 500, 260), stage.layer.surface.subsurface(stage.large)
    shifts = [(x, y) for x in range(-4, 5) for y in range(-4, 5)]
    best = min(
        shifts, key=lambda shift: np.abs(pixels(shown, middle.move(shift)) - pixels(whole, middle)).sum()
    )
    assert max(map(abs, best)) <= 2


@pytest.mark.parametrize(("setup_id", "size"), [("grand-finale", SMALL_WINDOW), ("race-2", (640, 360))])
def test_whatever_happens_the_board_draws_only_inside_its_rects(setup_id, size):
    stage, chance = Stage(setup_id, size), random.Random(1)
    for _ in range(60):
        match chance.randrange(5):
            case 0:
                stage.show(chance.choice([stage.small, stage.large, None]), stage.minimap)
            case 1:
                stage.put(*(chance.randrange(70) for _ in range(4)))
            case 2:
                stage.follow = chance.sample(range(4), chance.randrange(5))
            case 3:
                seats = chance.sample(range(4), chance.randrange(4))
                stage.lights = {n: stage.reach(n, chance.randrange(9), 1, deciding=n != 2) for n in seats}
            case _:
                next(stage.run(chance.randrange(4), 1))
        stage.advance(chance.choice([0.02, 0.1, 0.4]))
        picture = stage.draw().copy()
        for rect in (stage.board.rect, stage.minimap):
            picture.fill(NIGHT, rect)
        assert (pixels(picture) == NIGHT).all()


@pytest.mark.parametrize("sharing", [2, 3, 4])
def test_nothing_covers_a_face_on_a_shared_space_with_a_reward(stage, sharing):
    place = next(place for place in sorted(stage.in_view()) if stage.track.space(place).rewards)
    board, figures = stage.board, stage.board.figures
    for figure in figures[:sharing]:
        figure.stand_at(place)
    board.calm = True
    stage.advance(2)
    together = stage.draw().copy()
    for figure in figures[:sharing]:
        alone, framing = stage.layer.surface.copy(), board._camera.now
        draw_runners(alone, framing, board.cell, board._frames, [figure], (), (), True)
        face = Rect((0, 0), (board.cell * figure.size * 0.3,) * 2)
        face.center = board.spot_of_runner(figure.seat) - (0, board.cell * figure.size * 0.1)
        assert np.array_equal(pixels(together, face), pixels(alone, face))
        assert not np.array_equal(pixels(together, face), pixels(stage.layer.surface, face))


def test_the_prices_of_a_shortcut_under_a_runner_follow_the_language(tmp_path):
    root = sketch("stttf")
    maps.mark(root, "", 3, 0)
    maps.mark(root, "shortcut", 1, 0, to=1, money=3, feet=2)
    stage = Stage(size=SMALL_WINDOW, course=str(write(root, tmp_path)))
    stage.put(1)
    stage.advance()
    board, figure = stage.board, stage.board.figures[0]

    def drawn_in(language):
        picture = Surface(stage.screen.size)
        with speaking(language):
            draw_runners(picture, board._camera.now, board.cell, board._frames, [figure], (), (), True)
        return pixels(picture)

    assert not np.array_equal(drawn_in("en"), drawn_in("uk"))


@pytest.mark.parametrize("runner_at", [0, 1])
def test_no_reward_covers_the_price_of_a_shortcut(tmp_path, runner_at):
    """One lies below it, and one beside it, where a runner who stands there carries it in a bubble."""
    root = sketch("sttttf", "..t...")
    maps.mark(root, "", 4, 0)
    maps.mark(root, "shortcut", 2, 0, to=1, money=11, feet=12)
    maps.mark(root, "credits", 1, 0, amount=2)
    maps.mark(root, "fan", 2, 1)
    stage = Stage(size=SMALL_WINDOW, course=str(write(root, tmp_path)))
    stage.paint_ahead()
    stage.put(runner_at)
    shortcut = stage.way_from(stage.track.start, 2)[-1]
    for lights in ({}, {0: stage.reach(0, 3)}):
        stage.lights = lights
        stage.advance(2)
        stage.draw()
        ((tag, box),) = shortcut_tags(
            stage.track.space(shortcut), stage.board.spot_of(shortcut), stage.board.cell
        )
        is_solid = pygame.surfarray.array_alpha(tag) == 255
        assert np.array_equal(pixels(stage.screen, box)[is_solid], pixels(tag)[is_solid])


def test_what_is_not_yet_painted_has_the_colour_of_its_map():
    stage = Stage(size=SMALL_WINDOW, course="still-waters-run-deep")
    stage.paint_ahead()
    course, picture = stage.track.course(0), Surface((900, 200))
    far_off = Framing(course, picture.get_rect(), 9, extent(course).center)
    stage.board._canvas._stand_in(picture, far_off, far_off.rect)
    assert picture.get_at((0, 0))[:3] == (0x2C, 0x3F, 0x8C)


def test_a_reward_that_the_route_only_crosses_fades(stage):
    lit = stage.reach(0, 3)
    reward = next(place for place in lit.prices if stage.track.space(place).rewards and place != lit.cursor)
    contrasts = []
    for route in ((), (reward, lit.cursor)):
        stage.lights = {0: replace(lit, route=route)}
        stage.advance(2)
        contrasts.append((pixels(stage.draw(), middle_of(stage, reward, 0.7)).sum(axis=2) < 200).mean())
    assert contrasts[1] < contrasts[0] / 2


def test_the_close_up_of_the_finish_is_painted_before_anybody_gets_there(stage, chunks_painted):
    board = stage.board
    stage.put(stage.track.steps_to_go(stage.track.start) - 2)
    stage.advance(1)
    while board.work_ahead():
        pass
    chunks_painted.clear()
    board.figures[0].closeness = Closeness.FINISH
    board.figures[0].stride(stage.track.finish, 0.9, runners.Pose.RUN, 0, last=False)
    for _ in range(50):
        board.figures[0].update(FRAME, FRAME, board.figures)
        board.update(FRAME, {}, [0])
    assert board.cell > 128 * stage.metrics.scale * 1.5 and not chunks_painted
