import argparse
import json

import pygame
import pytest

from game.commands import check_course
from game.courses import load_course
from game.errors import InputError
from game.ui.course.picture import diagram
from tests.courses.maps import EXPECTED, SAVES, mark, sketch, write


def check(*arguments):
    parser = argparse.ArgumentParser()
    check_course.add_arguments(parser)
    return check_course.run(parser.parse_args(list(map(str, arguments))))


def test_json_is_the_figures_and_nothing_else(capsys):
    assert check(SAVES / "zstd.tmx", "--json") == 0
    assert json.loads(capsys.readouterr().out) == EXPECTED


def test_the_table_ends_with_the_warnings(capsys, tmp_path):
    check(write(sketch("stf.t"), tmp_path))
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].split() == ["Spaces", "4"]
    assert lines[-1].startswith("Warning: The space at cell 4, 0")


def test_the_picture_shows_the_whole_map(tmp_path):
    check(SAVES / "plain.tmx", "--picture", tmp_path / "seen.png")
    assert pygame.image.load(tmp_path / "seen.png").width >= 9 * 96


@pytest.mark.parametrize(
    ("name", "words"),
    [("no/folder.png", "Cannot write"), ("course.tmx", ".png"), ("spaces.png", "own pictures")],
)
def test_a_picture_that_cannot_or_must_not_be_written(tmp_path, name, words):
    with pytest.raises(InputError, match=words):
        check(write(sketch("stf"), tmp_path), "--picture", tmp_path / name)


def test_a_picture_that_cannot_be_written_is_refused_before_the_races(tmp_path, monkeypatch):
    monkeypatch.setattr(check_course, "run_trial", lambda *_: pytest.fail("their result would be lost"))
    with pytest.raises(InputError, match="Cannot write"):
        check(write(sketch("stf"), tmp_path), "--races", 300, "--picture", tmp_path / "no" / "folder.png")


def test_bots_race_a_course_and_one_that_a_single_leap_decides_is_warned_of(capsys, tmp_path):
    root = sketch("s" + "t" * 20 + "f")
    mark(root, "shortcut", 1, 0, to=mark(root, "", 20, 0).get("id"), money=0)
    file = write(root, tmp_path)
    check(file, "--races", 2, "--jobs", 1, "--json", "--picture", tmp_path / "raced.png")
    report = json.loads(capsys.readouterr().out)
    assert report["best_round"] >= 20 and report["last_round"] >= 1 and report["margin"] >= 1
    assert report["use"] == [{"mark": "shortcut", "cell": [1, 0], "exit": [20, 0], "share": 1}]
    assert [warning[:28] for warning in report["warnings"]] == ["One move decides this course"]
    check(file, "--races", 1, "--setup", "race-1")
    assert "Shortcut at 1, 0 used" in capsys.readouterr().out


def test_the_picture_shades_the_spaces_where_runners_stop(tmp_path):
    course = load_course(write(sketch("stttf"), tmp_path)).course
    plain, shaded = diagram(course), diagram(course, {1: 2.0, 2: 0.5})
    points = [(96 * (space + 1), plain.height // 2 + 30) for space in (1, 2, 3)]
    often, seldom, never = (plain.get_at(point).g - shaded.get_at(point).g for point in points)
    assert often > seldom > never == 0


@pytest.mark.parametrize(
    ("flags", "words"), [(["--seed", 0], "add --races"), (["--races", 1, "--setup", "race-0"], "race-0")]
)
def test_flags_for_races_that_cannot_be_run(flags, words):
    with pytest.raises(InputError, match=words):
        check(SAVES / "plain.tmx", *flags)
