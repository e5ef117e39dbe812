import json
from random import Random

import pytest

from game.courses import load_course


def test_a_seed_gives_one_map_and_nothing_is_overwritten(cubitos, tmp_path, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)
    first, second = tmp_path / "first.tmx", tmp_path / "second.tmx"
    status, out, _ = cubitos("new-course", str(first), "--json")
    made = json.loads(out)
    assert (status, made["warnings"], made["length"]) == (0, [], "medium")
    repainted = tmp_path / "cubitos-pictures" / made["landscape"] / "gate.png"
    repainted.write_bytes(b"mine")
    assert cubitos("new-course", str(second), "--seed", str(made["seed"]))[0] == 0
    assert first.read_bytes() == second.read_bytes()
    status, _, error = cubitos("new-course", str(first), "--seed", "-1", "--length", "short")
    assert status == 2 and "already exists" in error
    assert first.read_bytes() == second.read_bytes() and repainted.read_bytes() == b"mine"


def test_a_name_holds_in_every_language(cubitos, tmp_path):
    flags = "--name", "Tom & <Ira>\x01\uffff", "--length", "short", "--landscape", "canyon", "--seed", "1"
    cubitos("new-course", str(tmp_path / "a.tmx"), *flags)
    assert load_course(tmp_path / "a.tmx").course.name_in("uk") == "Tom & <Ira>"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["a.png"], ".tmx"),
        (["a.tmx", "--length", "huge"], "medium"),
        (["a.tmx", "--landscape", "moon"], "lagoon"),
        (["a.tmx", "--seed", "9" * 41], "40 digits"),
        (["nowhere/a.tmx", "--seed", "1"], "Cannot write"),
        (["a.tmx", "--seed", "1"], "cubitos-pictures"),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_map(cubitos, tmp_path, monkeypatch, arguments, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "cubitos-pictures").write_text("in the way")
    status, _, error = cubitos("new-course", *arguments)
    assert status == 2 and words in error
    assert not list(tmp_path.rglob("a.*"))
