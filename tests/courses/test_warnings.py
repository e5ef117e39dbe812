"""A warning says what its maker probably meant, and guesses only when it is near."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.courses import load_course
from game.paths import MAPS
from tests.courses.maps import add, mark, red_line, sketch, write


@pytest.fixture
def warnings(tmp_path):
    return lambda root: load_course(write(root, tmp_path)).warnings


@pytest.mark.parametrize("kind", ["sign", "tree", "note", "flag", "coins"])
def test_a_class_like_no_mark_gets_the_list_and_no_guess(warnings, kind):
    root = sketch("stf")
    mark(root, kind, 1, 0)
    [warning] = warnings(root)
    assert "Did you mean" not in warning and "The game knows: credits, fan," in warning


@pytest.mark.parametrize("kind", ["rock", "grass", "tower"])
def test_so_does_a_class_like_no_tile(warnings, kind):
    root = sketch("stf", ".w.")
    root.find("tileset/tile[@type='water']").set("type", kind)
    [warning] = warnings(root)
    assert warning.endswith("so it is no space. The game knows: track, water, start, finish.")


def test_a_line_of_a_whole_course_that_lost_its_class(tmp_path):
    root = ElementTree.parse(Path(__file__).with_name("drawn-lines.tmx")).getroot()
    root.find("tileset/image").set("source", str(MAPS / "starter" / "tiles.png"))
    del root.find(".//object[@id='12']").attrib["type"]
    loaded = load_course(write(root, tmp_path))
    [warning] = loaded.warnings
    assert loaded.course.red_lines == 3
    assert warning.startswith("Object 12 (no class) at cell") and "the class “red-line”" in warning


def test_one_piece_of_a_line_that_lost_its_class(warnings):
    root = sketch("sttf", "sttf")
    red_line(root, "20,0 20,10")
    red_line(root, "20,10 20,20").set("type", "")
    assert "Object 2 (no class)" in warnings(root)[0]


@pytest.mark.parametrize("points", ["0,10 40,10", "20,0 20,10", "20,-9000000 20,9000000"])
def test_a_line_that_would_not_count_is_just_a_note(warnings, points):
    root = sketch("sttf", "sttf")
    red_line(root, points).set("type", "")
    assert warnings(root) == ()


@pytest.mark.parametrize(
    ("name", "properties", "meant"),
    [("", {"amount": 3}, "credits"), ("Lose Die", {}, "lose-die"), ("", {"to": 1, "feet": 2}, "shortcut")],
)
def test_other_marks_that_lost_their_class(warnings, name, properties, meant):
    root = sketch("stf")
    mark(root, "", 1, 0, **properties).set("name", name)
    [warning] = warnings(root)
    assert f"give it the class “{meant}”" in warning


def test_an_exit_or_scenery_may_have_any_name(warnings):
    root = sketch("sttf")
    mark(root, "", 2, 0).set("name", "shortcut")
    mark(root, "shortcut", 1, 0, to=1, feet=1)
    add(root.find("objectgroup"), "object", id=3, gid=1, name="fan")
    assert warnings(root) == ()
