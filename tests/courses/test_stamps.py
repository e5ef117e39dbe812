"""Marks that are painted with stamps."""

import pytest

from game.courses import figures, limits, load_course
from game.courses.art import FLIP_X
from game.rules.course import Reward, RewardKind, Shortcut
from tests.courses import tiled
from tests.courses.maps import (
    SAVES,
    mark,
    paint,
    refusal,
    set_cells,
    set_properties,
    sketch,
    stamp_number,
    write,
)

THREE = ("credits", {"amount": 3})
ENTRY, EXIT = ("shortcut", {"pair": "A", "money": 6, "feet": 4}), ("shortcut-exit", {"pair": "A"})


def place(root, stamp, column, **properties):
    """A stamp put down with Insert Tile, as an object."""
    node = mark(root, "", column, 0, **properties)
    node.set("gid", str(stamp_number(*stamp)))
    return node


def test_stamps_give_the_course_that_objects_give_and_are_not_scenery(load):
    pinned, stamped = sketch("stttttttf"), sketch("stttttttf")
    mark(pinned, "", 7, 0)
    mark(pinned, "credits", 1, 0, amount=3)
    mark(pinned, "fan", 2, 0)
    mark(pinned, "lose-die", 3, 0, count=2)
    mark(pinned, "gain-die", 4, 0, max_price=5)
    mark(pinned, "jetpack", 5, 0)
    mark(pinned, "shortcut", 6, 0, to=1, money=6, feet=4)
    dice = {"l": ("lose-die", {"count": 2}), "g": ("gain-die", {"max_price": 5})}
    paint(stamped, "marks", ".cflgjab.", c=THREE, f=("fan",), j=("jetpack",), a=ENTRY, b=EXIT, **dice)
    paint(stamped, "zones", "111111111")
    loaded = load(stamped)
    assert (loaded.course, loaded.warnings) == (load(pinned).course, ())
    assert {picture.path.name for picture in loaded.art.pictures} == {"spaces.png"}


def test_a_stamp_counts_where_it_shows_on_any_layer_hidden_or_flipped(load):
    root = sketch("sttf")
    paint(root, "one", ".c..", c=THREE).attrib.update(visible="0", offsetx="10")
    set_cells(paint(root, "two", "...."), [0, 0, stamp_number("fan") | FLIP_X, 0])
    assert load(root).course.spaces[2].rewards == (Reward(RewardKind.CREDITS, 3), Reward(RewardKind.FAN))


def test_a_stamp_placed_as_an_object_takes_any_price_and_pairs_with_a_painted_one(load):
    root = sketch("stttf")
    paint(root, "marks", "..ab.", a=("shortcut", {"pair": "A", "feet": 2}), b=EXIT)
    place(root, ENTRY, 1, money=15, pair=" a")
    loaded = load(root)
    assert [space.shortcuts for space in loaded.course.spaces[1:3]] == [
        (Shortcut(3, 15, 4),),
        (Shortcut(3, None, 2),),
    ]
    assert not loaded.warnings and len(loaded.art.pictures) == 1


@pytest.mark.parametrize(("layer", "is_warned_of"), [("crowd", False), ("Marks", True)])
def test_a_tile_with_a_marks_class_from_another_tileset_is_still_scenery(load, layer, is_warned_of):
    root = sketch("stf")
    root.find("tileset/tile[@type='water']").set("type", "fan")
    set_cells(paint(root, layer, "..."), [0, 2, 0])
    loaded = load(root)
    assert not loaded.course.spaces[1].rewards and 2 in loaded.art.tiles
    assert ["cell 1, 0" in words and "“stamps”" in words for words in loaded.warnings] == [
        True
    ] * is_warned_of


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ((".....", "..c.."), "The stamp (credits) at cell 2, 1 of the layer “marks” is on no space."),
        ((".a...", "....."), "cell 1, 0 of the layer “marks” has no exit. Put the exit stamp “A”"),
        ((".abb.", "....."), "has several exits “A”, at cells 2, 0; 3, 0."),
        ((".a...", "...b."), "cell 1, 0 of the layer “marks” has its exit at cell 3, 1."),
    ],
)
def test_a_misplaced_stamp_is_refused_with_its_place(tmp_path, rows, words):
    root = sketch("stttf", ".....")
    paint(root, "marks", *rows, c=THREE, a=ENTRY, b=EXIT)
    assert words in refusal(write(root, tmp_path))


def test_an_exit_alone_and_a_zone_as_an_object_are_warned_of(load):
    root = sketch("sttf")
    paint(root, "marks", "..b.", b=EXIT)
    place(root, ("zone",), 1)
    zone, exit_alone = (loaded := load(root)).warnings
    assert "cell 1, 0 is no zone" in zone and len(loaded.art.pictures) == 1
    assert "cell 2, 0 of the layer “marks” is the exit of no shortcut" in exit_alone


@pytest.mark.parametrize("stamp", [THREE, ("zone",)])
def test_a_stamp_on_the_layer_of_spaces(tmp_path, stamp):
    root = sketch("stf")
    paint(root, "marks", "...")
    set_cells(root.find("layer"), [3, stamp_number(*stamp), 4])
    assert "The stamp at cell 1, 0 is on the layer “spaces”" in refusal(write(root, tmp_path))


def test_track_on_the_layer_of_marks_is_named_as_the_cause_of_a_gap(tmp_path):
    root = sketch("st.f")
    set_cells(paint(root, "marks", "...."), [0, 1, 1, 0])
    assert "The “track” tile at cell 2, 0 is on the layer “marks”" in refusal(write(root, tmp_path))


def test_stamps_and_objects_share_a_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "OBJECTS", 2)
    root = sketch("sttf")
    paint(root, "marks", ".cc.", c=THREE)
    load_course(write(root, tmp_path))
    mark(root, "fan", 1, 0)
    assert "With layer “marks” the map has over 2 stamps" in refusal(write(root, tmp_path))


@pytest.mark.parametrize("form", [["tmx"], ["json", "--embed-tilesets"]], ids=lambda form: form[0])
def test_tiled_saves_stamps_and_zones_as_the_same_course(tmp_path, form):
    hexagons = {"orientation": "hexagonal", "hexsidelength": 6, "staggeraxis": "y", "staggerindex": "odd"}
    root = sketch("sttttf", "stwttf", **hexagons)
    set_properties(root, red_lines_every=2)
    paint(root, "zones", "..11..", "..11..")
    paint(root, "marks", "...cb.", "......", c=THREE, b=EXIT)
    place(root, ENTRY, 1, money=15).attrib.update(width="10", height="10")
    root[:] = sorted(root, key=lambda node: node.tag != "tileset")  # Tiled needs them before the layers.
    path, saved = write(root, tmp_path), tmp_path / "saved" / "course.tmx"
    saved.parent.mkdir()
    tiled.run("tiled", "--export-map", *form, path, saved, folder=tmp_path)
    ours, theirs = load_course(path), load_course(saved)
    assert (theirs.course, theirs.warnings, ours.course.red_lines) == (ours.course, (), 2)


def test_a_course_of_stamps_and_zones_as_tiled_saved_it():
    loaded = load_course(SAVES.with_name("stamped") / "my-course.tmx")  # Kept without its pictures.
    counted = {"spaces": 123, "reward_spaces": 10, "jetpacks": 1, "shortcuts": 1, "red_lines": 6}
    assert counted.items() <= figures(loaded).items()
    rewards = [reward for space in loaded.course.spaces for reward in space.rewards]
    assert [each.amount for each in rewards if each.kind is RewardKind.CREDITS] == [5, 7, 3, 7, 3, 1]
