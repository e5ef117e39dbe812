import argparse
import json

import pygame
import pytest

from game.commands import check_course
from game.errors import InputError
from tests.courses.maps import EXPECTED, SAVES, sketch, write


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
