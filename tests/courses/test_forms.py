"""However a course was saved, it is the same course."""

import json
from random import Random

import pytest

from game.courses import figures, load_course
from tests.courses.forms import save_in_any_form
from tests.courses.maps import EXPECTED, SAVES
from tests.courses.mutations import try_mutants


@pytest.mark.parametrize("path", sorted(SAVES.glob("*.tm[xj]")), ids=lambda path: path.name)
def test_each_saved_form_gives_the_same_figures(path):
    assert figures(load_course(path)) == EXPECTED


@pytest.mark.parametrize("seed", range(120))
def test_combined_forms_give_the_same_spaces(tmp_path, seed):
    loaded = load_course(save_in_any_form(tmp_path / "мої траси", Random(seed)))
    assert figures(loaded) == EXPECTED
    assert loaded.course.spaces in [
        load_course(SAVES / name).course.spaces for name in ("plain.tmx", "flat-top.tmx")
    ]


@pytest.mark.parametrize("name", ["plain.tmx", "json.tmj"])
@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_text_editor_may_change_the_encoding_and_add_blank_lines(tmp_path, name, encoding):
    (tmp_path / "spaces.png").write_bytes((SAVES / "spaces.png").read_bytes())
    (tmp_path / name).write_text("\n\n" + (SAVES / name).read_text(encoding="utf-8"), encoding=encoding)
    assert figures(load_course(tmp_path / name)) == EXPECTED


@pytest.mark.parametrize("seed", range(8))
def test_a_damaged_course_loads_or_is_refused_plainly(tmp_path, seed):
    outcomes = try_mutants(tmp_path, seed, 50)
    assert outcomes["loaded"] and outcomes["refused"]


@pytest.mark.parametrize("spelling", [float, str])
def test_a_script_may_write_tiles_as_fractions_or_text(tmp_path, spelling):
    document = json.loads((SAVES / "json.tmj").read_text(encoding="utf-8"))
    document["layers"][0]["data"] = list(map(spelling, document["layers"][0]["data"]))
    (tmp_path / "json.tmj").write_text(json.dumps(document))
    assert load_course(tmp_path / "json.tmj").course == load_course(SAVES / "json.tmj").course
