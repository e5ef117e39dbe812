"""Red lines that are painted as zones, or left to the game."""

from random import Random

import pytest

from game.courses import limits
from tests.courses.maps import paint, red_line, refusal, set_properties, sketch, write

HEXAGONS = {"orientation": "hexagonal", "tilewidth": 20, "tileheight": 20, "hexsidelength": 10}
GRIDS = [{}, *({**HEXAGONS, "staggeraxis": a, "staggerindex": i} for a in "xy" for i in ("odd", "even"))]


def behind(loaded):
    return "".join(str(space.lines_behind) for space in loaded.course.spaces)


def asking(*rows, every=4, **grid):
    root = sketch(*rows, **grid)
    set_properties(root, red_lines_every=every)
    return root


@pytest.mark.parametrize("zones", ["11122333", ".112233.", "...11...", "3..11..2"])
def test_a_line_lies_where_the_colour_changes_but_not_at_the_start_or_finish(load, zones):
    root = sketch("sttttttf")
    paint(root, "zones", zones)
    loaded = load(root)
    assert (behind(loaded), loaded.warnings) == ("00011222", ())
    assert sorted(map(sorted, loaded.course.geometry.red_lines)) == [[(30, 0), (30, 10)], [(50, 0), (50, 10)]]


@pytest.mark.parametrize("grid", GRIDS)
def test_a_zones_edges_drawn_as_lines_give_the_same_course(load, grid):
    rows = "stttttttf", "sttwwtttf", "stttttttf"
    painted, drawn = sketch(*rows, **grid), sketch(*rows, **grid)
    paint(painted, "zones", "...111...", "....11...", "...1111..")
    course = load(painted).course
    for edge in course.geometry.red_lines:
        red_line(drawn, " ".join(f"{x},{y}" for x, y in edge))
    assert load(drawn).course == course and course.red_lines == 2


@pytest.mark.parametrize(("middle", "cell"), [("..1.11..", "3, 1"), ("..1121..", "4, 1")])
def test_a_slip_of_the_brush_is_named(load, middle, cell):
    root = sketch("sttttttf", "sttwtttf", "sttttttf")
    paint(root, "zones", "..1111..", middle, "..1111..")
    [warning] = load(root).warnings
    assert f"zone at cell {cell} does not cut the track" in warning


def test_a_zone_that_stops_short_of_the_water(load):
    root = sketch("sttttf", "swwwwf")
    paint(root, "zones", "..11..", "......")
    loaded = load(root)
    assert loaded.course.red_lines == 0 and "zone at cell 2, 0" in loaded.warnings[0]


@pytest.mark.parametrize(
    ("every", "lines"), [(4, "0000111122222"), (6, "0000001111111"), (0, "0" * 13), (99, "0" * 13)]
)
def test_the_game_spaces_its_lines_as_the_map_asks(load, every, lines):
    loaded = load(asking("stttttttttttf", every=every))
    assert (behind(loaded), loaded.warnings) == (lines, ())


def test_a_makers_own_lines_take_the_place_of_the_games(load):
    root = asking("stttttttttttf")
    red_line(root, "20,0 20,10")
    assert behind(load(root)) == "0011111111111"
    paint(root, "zones", "..........111")
    assert behind(load(root)) == "0011111111222"
    root.find("objectgroup").clear()
    assert behind(load(root)) == "0000000000111"


@pytest.mark.parametrize("grid", GRIDS)
def test_the_games_lines_are_drawn_just_where_they_count_on_any_ground(load, grid):
    for seed in range(6):
        random = Random(seed)
        rows = ["".join(random.choices("tw.", [5, 3, 2], k=14)) for _row in range(5)]
        rows.insert(2, "s" + "t" * 12 + "f")
        course = load(asking(*rows, every=3, **grid)).course
        drawn = sketch(*rows, **grid)
        for edge in course.geometry.red_lines:
            red_line(drawn, " ".join(f"{x},{y}" for x, y in edge))
        assert load(drawn).course == course and course.red_lines == 3
        rises = [
            course.spaces[there].lines_behind - space.lines_behind
            for space in course.spaces
            for there in space.neighbours
        ]
        assert max(rises) == 1 and rises.count(1) == len(course.geometry.red_lines)


@pytest.mark.parametrize("value", ["1", "-4", "4.5", "true", "100"])
def test_a_senseless_spacing_is_refused(tmp_path, value):
    assert f"“red_lines_every” is “{value}”" in refusal(write(asking("stf", every=value), tmp_path))


def test_a_misspelt_request_adds_no_line_and_is_warned_of(load):
    root = sketch("stttttttttttf")
    set_properties(root, red_lines=4)
    loaded = load(root)
    assert loaded.course.red_lines == 0 and "Did you mean “red_lines_every”?" in loaded.warnings[0]


def test_a_broken_track_is_refused_as_ever(tmp_path):
    assert "No dry route" in refusal(write(asking("st.tf"), tmp_path))


def test_zones_keep_the_limit_on_red_lines(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "RED_LINE_CELLS", 2)
    root = sketch("sttttf")
    paint(root, "zones", ".1212.")
    assert "over 2 cells long" in refusal(write(root, tmp_path))
