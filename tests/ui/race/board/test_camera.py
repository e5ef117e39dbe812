import random
from dataclasses import replace
from itertools import combinations, pairwise

import pytest
from pygame import Rect, Vector2

from game.courses.library import SHIPPED
from game.play.prompts.reach import way_forward
from game.rules import Place
from game.ui.race.board.figure import Closeness, huddle
from game.ui.race.board.sprites import SPRITE_SIDE
from tests.ui.race.board.stage import FRAME, Stage


@pytest.fixture
def stage(monkeypatch):
    """Makes stages that paint nothing, since these tests only ask where things are."""
    monkeypatch.setattr("game.ui.race.board.canvas.Canvas.work_on", lambda *_: None)
    return Stage


@pytest.mark.parametrize("course", SHIPPED)
def test_a_seat_sees_all_its_choices_in_the_view_or_is_offered_an_inset(stage, course):
    stage, chance = stage(course=course), random.Random(course)
    for _ in range(20):
        stage.put(*(chance.randrange(22) for _ in range(4)))
        stage.show(chance.choice([stage.large, stage.small]))
        stage.lights = {0: (lit := stage.reach(0, chance.randrange(7), chance.randrange(3)))}
        stage.advance(1.5)
        board = stage.board
        assert 28 <= board.cell <= (130 if board.rect == stage.large else 62)
        assert board.figures[0].place in stage.in_view()
        assert board.needs_inset(lit) or {p.space for p in lit.prices} <= {p.space for p in stage.in_view()}
        assert board.rect == stage.small or not board.needs_inset(lit)
        assert all(board.rect.collidepoint(board.spot_of_runner(seat)) for seat in range(4))


def test_a_large_view_opens_by_zooming_in_unless_motion_is_reduced(stage):
    stage = stage()
    stage.put(15, 15, 15, 15)
    for calm in (False, True):
        stage.board.calm = calm
        stage.show(stage.small)
        stage.advance()
        assert stage.board.cell == 62
        stage.show(stage.large)
        cells = [stage.advance() or stage.board.cell for _ in range(21)]
        assert cells == sorted(cells) and cells[-1] == 128
        assert len(set(cells)) == 1 if calm else len(set(cells)) > 15


def test_neither_the_cursor_nor_a_short_run_nor_a_distant_rival_moves_the_camera(stage):
    stage = stage()
    stage.put(15, 0, 0, 0)
    stage.lights = {0: (lit := stage.reach(0, 2))}
    stage.advance(2)
    shot = stage.shot()
    for place in lit.prices:
        stage.lights = {0: replace(lit, cursor=place)}
        stage.advance(0.1)
    assert all(stage.shot() == shot for _ in stage.run(1, 3))
    stage.lights = {}
    assert all(stage.shot() == shot for _ in stage.run(0, 1))
    stage.advance(3)
    assert stage.shot() == shot


@pytest.mark.parametrize("pace", [0.2, 0.05])
@pytest.mark.parametrize("view", ["large", "small"])
def test_a_long_run_stays_in_view_and_the_camera_never_jumps(stage, view, pace):
    stage = stage()
    stage.show(getattr(stage, view))
    stage.advance(1)
    board, shots = stage.board, []
    for _ in stage.run(0, 28, pace):
        assert board.rect.inflate(-board.cell, -board.cell).collidepoint(board.spot_of_runner(0))
        shots.append(dict(board.spaces_in_view()))
    single = {place for shot in shots for place in shot} - {stage.track.start, stage.track.finish}
    speeds = []
    for before, after in pairwise(shots):
        place = min(before.keys() & after.keys() & single)
        speeds.append(Vector2(after[place].center) - before[place].center)
    runners_speed = board.cell / pace * FRAME
    assert 0 < max(first.distance_to(second) for first, second in pairwise(speeds)) < runners_speed * 1.1


def test_a_rival_nearby_is_taken_in(stage):
    stage = stage()
    stage.put(12, 18, 0, 0)
    stage.advance(2)
    assert stage.board.figures[1].place in stage.in_view() and stage.board.cell >= 90


def test_with_nobody_to_follow_the_whole_course_shows(stage):
    stage = stage()
    stage.follow = []
    stage.advance(1)
    assert len(stage.in_view()) == len(stage.track.legs[0].spaces)


def test_the_finale_shows_the_course_of_whoever_matters_most(stage):
    stage = stage("grand-finale")
    stage.board.figures[1].stand_at(Place(1, stage.track.legs[1].start))
    stage.lights = {0: stage.reach(0, 2)}
    for follow, lap in (([0, 1], 0), ([1, 0], 1)):
        stage.follow = follow
        stage.advance(1)
        assert stage.board.lap == lap and stage.board.needs_inset(stage.lights[0]) == bool(lap)
        assert all(stage.large.collidepoint(stage.board.spot_of_runner(seat)) for seat in range(4))
    inset, lit = Rect(20, 900, 440, 110), stage.lights[0]
    stage.board.draw_inset(stage.screen, inset, 0, lit)
    points = [(x, y) for x in range(inset.left, inset.right, 9) for y in range(inset.top, inset.bottom, 9)]
    assert lit.cursor in {stage.board.place_at(point, list(lit.prices), 0) for point in points}


def test_a_new_choice_is_not_sent_to_an_inset_before_the_camera_has_turned_to_it(stage):
    stage = stage()
    stage.put(15)
    stage.advance(1)
    assert not stage.board.needs_inset(stage.reach(0, 8))


def test_the_pointer_finds_each_space_where_it_is_shown(stage):
    stage = stage()
    stage.put(9)
    stage.advance(1)
    places = sorted(stage.in_view())
    assert all(
        stage.board.place_at(rect.center, places) == place for place, rect in stage.board.spaces_in_view()
    )
    assert all(stage.board.place_at(stage.board.spot_of(place), places) == place for place in places)
    assert stage.board.place_at(stage.minimap.center, places) is None


def test_runners_that_pass_or_share_a_space_keep_apart(stage):
    stage = stage()
    stage.put(12, 14, 14, 0)
    stage.advance(1)
    board = stage.board
    assert board.spot_of_runner(1).distance_to(board.spot_of_runner(2)) > board.cell / 2
    stage.put(12, 14, 0, 0)
    gaps = [board.spot_of_runner(0).distance_to(board.spot_of_runner(1)) for _ in stage.run(0, 4)]
    assert min(gaps) > board.cell * 0.4


def test_stops_behind_do_not_widen_the_frame_until_one_is_in_focus(stage):
    frames = []
    for has_stops_behind in (False, True):
        one = stage()
        one.put(15, 0, 0, 0)
        here, lit = one.board.figures[0].place, one.reach(0, 3, 1)
        one.lights = {0: lit if has_stops_behind else replace(lit, behind={})}
        one.advance(2)
        frames.append((one.board.cell, one.in_view()))
    stage = one
    last = min(lit.behind, key=stage.track.rank)
    assert stage.board.cell >= 90 and frames[0] == frames[1]
    for place in (last, *(set(lit.behind) - stage.in_view())):
        stage.lights = {0: way_forward(stage.track, here, {**lit.prices, **lit.behind}, place)}
        stage.advance(1)
        assert place in stage.in_view()


def test_only_a_long_run_takes_the_camera_from_a_seat_that_is_choosing_which_then_has_an_inset(stage):
    stage = stage()
    stage.put(2, 16, 0, 0)
    board, lit = stage.board, stage.reach(1, 2)
    stage.lights, stage.follow = {1: lit}, [0, 1]
    stage.advance(2)
    wide = board.cell
    for closeness, cell in (
        (Closeness.NEAR, wide),
        (Closeness.CLOSE, 128),
        (Closeness.FINISH, 205),
        (Closeness.NONE, wide),
    ):
        board.figures[0].closeness = closeness
        stage.advance(0.8)
        assert wide < 128 and board.cell == cell and board.needs_inset(lit) == (cell != wide)


@pytest.mark.parametrize("count", range(2, 10))
def test_eight_runners_and_a_reward_share_a_space_with_no_cube_on_another(count):
    size, spots = huddle(count)
    cube = 0.48 * SPRITE_SIDE * size
    assert len(spots) == count and all(max(map(abs, spot)) < 0.5 for spot in spots)
    assert all(max(map(abs, one - other)) > 1.25 * cube for one, other in combinations(spots, 2))
