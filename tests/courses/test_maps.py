"""The files in maps/, with the real Tiled as their judge."""

import json

import pygame
import pytest

from game.courses import load_course
from game.courses.vocabulary import MARKS, TERRAINS, ZONE, canonical
from game.paths import MAPS
from tests.courses import tiled
from tools.art import starter


@pytest.mark.parametrize("path", tiled.EVERY_MAP, ids=lambda path: path.stem)
def test_tiled_exports_each_map_as_the_same_course(tmp_path, path):
    exported = tmp_path / f"{path.stem}.tmj"
    tiled.run("tiled", "--export-map", "json", "--embed-tilesets", path, exported, folder=tmp_path)
    ours, theirs = load_course(path), load_course(exported)
    assert theirs.course == ours.course
    assert theirs.warnings == ours.warnings == ()


def test_the_starter_is_what_its_script_writes_and_shows_every_mark(tmp_path):
    starter.write(tmp_path)
    assert (
        load_course(tmp_path / "starter.tmx").course == load_course(MAPS / "starter" / "starter.tmx").course
    )
    assert {stamp.kind for stamp in starter.MARKS.values()} | {"red-line"} == {*MARKS}
    # After a change to how the game draws a mark: python -m tools.generate.assets starter
    assert (tmp_path / "stamps.tsx").read_text() == (MAPS / "starter" / "stamps.tsx").read_text()
    fresh, shipped = (pygame.image.load(folder / "stamps.png") for folder in (tmp_path, MAPS / "starter"))
    small = [
        pygame.surfarray.array3d(pygame.transform.smoothscale_by(each.premul_alpha(), 1 / 8))
        for each in (fresh, shipped)
    ]
    assert abs(small[0].astype(int) - small[1]).max() < 64


def test_the_tiled_project_defines_every_class_with_its_properties():
    types = json.loads((MAPS / "cubitos.tiled-project").read_text(encoding="utf-8"))["propertyTypes"]
    defined = {kind["name"]: {canonical(member["name"]) for member in kind["members"]} for kind in types}
    assert defined.pop("course") == {"name", "name-uk", "laps", "red-lines-every"}
    assert defined == {name: set() for name in [*TERRAINS, ZONE]} | {
        name: set(names) for name, names in MARKS.items()
    }
