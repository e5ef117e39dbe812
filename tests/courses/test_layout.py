"""Spaces, marks and red lines mean what the format says."""

import math
from itertools import pairwise, product
from random import Random

import pytest

from game.courses.grid import Grid
from game.rules.course import Reward, RewardKind, Shortcut, Terrain
from tests.courses.maps import add, mark, red_line, set_properties, sketch

STAGGERS = list(product("xy", ("odd", "even")))


def test_spaces_are_numbered_by_row_then_column_with_one_start_and_one_finish(load):
    course = load(sketch("stw", "stf", "..f")).course
    assert [space.terrain.name for space in course.spaces] == ["START", "TRACK", "WATER", "TRACK", "FINISH"]
    assert [space.neighbours for space in course.spaces] == [(1, 3), (0, 2, 3), (1, 4), (0, 1, 4), (2, 3)]
    assert course.geometry.centres[course.start] == ((5, 5), (5, 15))


def test_there_is_no_step_between_a_start_and_a_finish_that_touch(load):
    course = load(sketch("sf", "tt")).course
    assert course.steps_left[course.start] == 3


def test_the_map_names_itself_and_its_laps(load):
    root = sketch("stf")
    assert (load(root).course.name, load(root).course.laps) == ("course", 1)
    set_properties(root, Name="Pond\n{0}", name_uk="Ставок", laps=" 3.0")
    course = load(root).course
    assert (course.id, course.name, course.name_in("uk"), course.laps) == ("course", "Pond {0}", "Ставок", 3)


@pytest.mark.parametrize(("axis", "index"), STAGGERS)
def test_hexagons_are_neighbours_when_they_share_an_edge(load, axis, index):
    size = {"tilewidth": 56, "tileheight": 64} if axis == "y" else {"tilewidth": 64, "tileheight": 56}
    hexagons = {"orientation": "hexagonal", "hexsidelength": 32, "staggeraxis": axis, "staggerindex": index}
    course = load(sketch("stttt", "ttttt", "ttttt", "ttttf", **size, **hexagons)).course
    centres = [cells[0] for cells in course.geometry.centres]
    for space, here in zip(course.spaces, centres, strict=True):
        assert space.neighbours == tuple(
            n for n, there in enumerate(centres) if 0 < math.dist(here, there) < 60
        )


@pytest.mark.parametrize(("axis", "index"), STAGGERS)
def test_a_point_belongs_to_the_hexagon_around_it_however_stretched(axis, index):
    grid = Grid(range(-3, 3), range(-3, 3), (100, 40), axis, index == "even", hex_side=12)
    for cell, (x, y) in product(product(grid.columns, grid.rows), grid.outline):
        centre = grid.centre(cell)
        assert grid.cell_at((centre[0] + 0.98 * x, centre[1] + 0.98 * y)) == cell


@pytest.mark.parametrize(
    ("version", "length", "side", "pitch"),
    [
        ("1.10.1", 63, 31, 47),
        ("1.12.0", 63, 31, 47),
        ("1.10.0", 63, 31, 46),
        ("1.9.2", 63, 31, 46),
        ("", 63, 31, 46),
        ("1.11.2", 63, 32, 47),
        ("1.11.2", 64, 31, 47),
    ],
)
@pytest.mark.parametrize("axis", "xy")
def test_odd_hexagons_lie_where_their_version_of_tiled_put_them(load, axis, version, length, side, pitch):
    order = 1 if axis == "y" else -1
    size = dict(zip(("tilewidth", "tileheight"), (55, length)[::order], strict=True))
    hexagons = {"orientation": "hexagonal", "hexsidelength": side, "staggeraxis": axis}
    root = sketch("stt", "ttt", "ttf", tiledversion=version, **size, **hexagons)
    centres = [cells[0][::order] for cells in load(root).course.geometry.centres]
    assert (centres[-1][0] - centres[0][0], centres[-1][1] - centres[0][1]) == (2 * 54, 2 * pitch)


def test_marks_have_defaults_and_share_a_space(load):
    root = sketch("sttf")
    for kind in ("gain-die", "lose-die", "fan", "jetpack"):
        mark(root, kind, 1, 0, max_price="")
    mark(root, "", 2, 0)
    mark(root, "shortcut", 1, 0, to=5, feet=2)
    space = load(root).course.spaces[1]
    assert space.rewards == (
        Reward(RewardKind.FAN),
        Reward(RewardKind.LOSE_DIE),
        Reward(RewardKind.GAIN_DIE, None),
    )
    assert space.jetpack and space.shortcuts == (Shortcut(2, feet=2),)


def test_a_tile_object_inherits_a_mark_from_its_tile_and_is_not_scenery(load):
    root = sketch("stf")
    tile = root.find("tileset/tile[@type='water']")
    tile.set("type", "credits")
    set_properties(tile, amount=4)
    add(root.find("objectgroup"), "object", id=1, gid=2, x=10, y=10, width=10, height=10)
    loaded = load(root)
    assert loaded.course.spaces[1].rewards == (Reward(RewardKind.CREDITS, 4),)
    assert len(loaded.art.layers) == 1


@pytest.mark.parametrize(
    "pieces",
    [
        ["20,0 20,20"],
        ["20,0 20,10", "20,20 20,10"],
        ["20,0 20,5", "20,5 20,20"],
        ["20,0 20,16", "20,4 20,20"],
        ["20,0 20,20", "20,20 40,20"],
        ["21.5,-3 18,23"],
        ["25,-5 25,25"],
    ],
)
def test_a_red_line_counts_once_however_it_is_drawn(load, pieces):
    root = sketch("stttf", "stttf")
    for points in pieces:
        red_line(root, points)
    loaded = load(root)
    assert (loaded.course.red_lines, loaded.warnings) == (1, ())


def test_a_line_that_stops_at_the_water_can_be_gone_round(load):
    root = sketch("sttf", ".ww.")
    red_line(root, "20,0 20,10")
    loaded = load(root)
    assert loaded.course.red_lines == 0
    assert "Object 1 (red-line) at cell 2, 0 does not cut the track" in loaded.warnings[0]


def test_a_line_around_a_pocket_does_not_cut_the_track(load):
    root = sketch("stf", ".t.")
    red_line(root, "10,10 20,10")
    loaded = load(root)
    assert [space.lines_behind for space in loaded.course.spaces] == [0, 0, 0, 1]
    assert "does not cut" in loaded.warnings[0]


def test_a_line_may_hug_the_start_but_must_pass_all_of_it(load):
    root = sketch(".s.", "stf")
    line = red_line(root, "10,20 10,10 20,10")
    assert load(root).course.red_lines == 1
    line.find("polyline").set("points", "10,20 10,10")
    assert load(root).course.red_lines == 0


@pytest.mark.parametrize("seed", range(12))
def test_any_line_from_edge_to_edge_cuts_a_hexagonal_track(load, seed):
    random = Random(seed)
    axis, index = STAGGERS[seed % 4]
    hexagons = {"orientation": "hexagonal", "hexsidelength": 8, "staggeraxis": axis, "staggerindex": index}
    root = sketch(
        *["s" + "t" * 18 + "f"] * 6, tilewidth=20, tileheight=random.choice([10, 20, 60]), **hexagons
    )
    points = [f"{random.uniform(60, 220)},{y}" for y in (-20, 15, 30, 45, 500)]
    for start, end in pairwise(points):
        red_line(root, f"{start} {end}")
    assert load(root).course.red_lines == 1


def test_ground_reached_only_by_a_shortcut_counts_lines_from_its_entry(load):
    root = sketch("sttf", "....", "tt..")
    red_line(root, "20,0 20,10")
    mark(root, "", 0, 2)
    mark(root, "shortcut", 2, 0, to=2, money=1)
    loaded = load(root)
    assert [space.lines_behind for space in loaded.course.spaces[4:]] == [1, 1]
    [warning] = loaded.warnings
    assert "Object 3 (shortcut) at cell 2, 0 leaves a runner stranded at cell 0, 2" in warning


def test_spaces_out_of_reach_are_reported_once_for_each_island(load):
    loaded = load(sketch("stfwt", ".....", "tt..t"))
    assert [warning[:36] for warning in loaded.warnings] == [
        "The space at cell 0, 2 cannot be rea",
        "The space at cell 4, 2 cannot be rea",
    ]


def test_unknown_classes_and_misspelt_properties_get_the_nearest_known_one(load):
    root = sketch("stf", ".w.")
    root.find("tileset/tile[@type='water']").set("type", "watter")
    mark(root, "jetpak", 1, 0)
    mark(root, "gain-die", 1, 0, maxprice=3)
    loaded = load(root)
    assert Terrain.WATER not in {space.terrain for space in loaded.course.spaces}
    wanted = [("cell 1, 1", "“water”"), ("Object 1", "“jetpack”"), ("Object 2", "“max_price”")]
    for warning, (place, nearest) in zip(loaded.warnings, wanted, strict=True):
        assert place in warning and nearest in warning


def test_warnings_stop_at_fifty(load):
    root = sketch("stf")
    for _note in range(200):
        mark(root, "note", 1, 0)
    warnings = load(root).warnings
    assert len(warnings) == 51 and "more warnings" in warnings[-1]


def test_a_missing_picture_is_only_a_warning(load):
    root = sketch("stf")
    root.find("tileset/image").set("source", "gone.png")
    [warning] = load(root).warnings
    assert "“gone.png” is missing" in warning
