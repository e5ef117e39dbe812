"""The shipped maps' scenery leaves the spaces clear, and is what the script paints."""

import subprocess
import xml.etree.ElementTree as ET

import pygame
import pytest

from game import paths
from game.courses.library import SHIPPED, find_course
from tests.programs import require

every_course = pytest.mark.parametrize("course_id", SHIPPED)


def map_of(course_id):
    return ET.parse(paths.MAPS / f"{course_id}.tmx").getroot()


@every_course
def test_no_scenery_is_drawn_over_the_spaces(course_id):
    painted = [
        layer.get("name")
        for layer in map_of(course_id)
        if layer.tag in ("layer", "imagelayer", "group") or layer.find("object[@gid]") is not None
    ]
    assert painted[-1] == "spaces"


@every_course
def test_the_slab_and_its_shadow_lie_under_exactly_the_spaces(course_id):
    filled = {
        layer.get("name"): [int(cell) != 0 for cell in layer.findtext("data").split(",")]
        for layer in map_of(course_id).iter("layer")
    }
    assert filled["track slab"] == filled["track shadow"] == filled["spaces"]


def test_no_two_courses_share_a_picture_or_a_background():
    arts = [find_course(course_id).art for course_id in SHIPPED]
    pictures = [picture.path for art in arts for picture in art.pictures]
    assert len(set(pictures)) == len(pictures)
    assert len({art.background for art in arts} - {None}) == len(SHIPPED)


@every_course
def test_tiled_draws_the_map_at_the_size_that_the_game_reads(course_id, tmp_path, monkeypatch):
    require("tmxrasterizer")
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    picture = tmp_path / "map.png"
    command = ["tmxrasterizer", "--scale", "0.25", paths.MAPS / f"{course_id}.tmx", picture]
    subprocess.run(command, check=True, capture_output=True)
    width, height = find_course(course_id).course.geometry.size
    assert pygame.image.load(picture).get_size() == (width / 4, height / 4)


def test_the_script_paints_the_shipped_tilesets(tmp_path):
    """Maps name tiles by number, so a prop that moves in its tileset would change in the map."""
    landscapes = pytest.importorskip("tools.art.landscapes", exc_type=ImportError, reason="needs Pillow")
    meadow = landscapes.LANDSCAPES[0]
    landscapes.paint(meadow, tmp_path)
    shipped = paths.MAPS / meadow.name
    assert {path.name for path in tmp_path.iterdir()} == {path.name for path in shipped.iterdir()}
    for tileset in tmp_path.glob("*.tsx"):
        assert tileset.read_text() == (shipped / tileset.name).read_text()
