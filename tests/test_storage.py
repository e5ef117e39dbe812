import json
import os
from pathlib import Path

import pytest

from game import storage
from game.errors import InputError


def test_a_write_makes_its_folder_and_leaves_only_the_file(tmp_path):
    path = tmp_path / "нова тека" / "save.json"
    storage.write_text(path, "old")
    storage.write_text(path, json.dumps(["Ґудзик \ud83d"], ensure_ascii=False))
    assert storage.read_json(path) == ["Ґудзик \ud83d"]
    assert list(path.parent.iterdir()) == [path]


def test_a_failed_write_keeps_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(_descriptor):
        raise OSError(28, "No space left on device")

    path = tmp_path / "save.json"
    storage.write_text(path, "old")
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        storage.write_text(path, "new")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_editors_encoding_and_line_ends_change_nothing(tmp_path, encoding):
    path = tmp_path / "save.json"
    path.write_bytes('{\r\n\t"name": "Їжак"\r\n}\r\n'.encode(encoding))
    assert storage.read_json(path) == {"name": "Їжак"}


def test_brackets_in_a_string_are_not_nesting(tmp_path):
    value = ["\\", '"' + "[{" * 100, [[]]]
    path = tmp_path / "save.json"
    path.write_text(json.dumps(value))
    assert storage.read_json(path, max_depth=3) == value


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (None, "cannot be read"),
        (b"", "damaged or cut off"),
        (b'{"a":\n[1,', "cut off at line 2"),
        (b'["\xff"]', "not Unicode"),
        (b"[" * 33 + b"]" * 33, "limit of 32 levels"),
        (b"9" * 5000, "too long"),
        (b" " * (2**20 + 1), "limit of 1 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, data, reason):
    path = tmp_path / "save.json"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(InputError, match=reason):
        storage.read_json(path, max_bytes=2**20)


def hold(monkeypatch, method, tries):
    """As on Windows, while a virus scanner has the file open."""
    real, refusals = getattr(Path, method), [PermissionError(13, "Access is denied")] * tries

    def refusing(*arguments, **options):
        if refusals:
            raise refusals.pop()
        return real(*arguments, **options)

    monkeypatch.setattr(Path, method, refusing)
    monkeypatch.setattr(storage, "_PAUSES_FOR_A_HELD_FILE", (0, 0, 0))


@pytest.mark.parametrize("method", ["replace", "open", "unlink"])
def test_a_file_that_is_held_for_a_moment_is_waited_for(tmp_path, monkeypatch, method):
    path = tmp_path / "save.json"
    hold(monkeypatch, method, tries=3)
    storage.write_text(path, "7")
    assert storage.read_json(path) == 7
    storage.delete(path)
    assert not list(tmp_path.iterdir())


def test_a_file_that_stays_held_is_an_error(tmp_path, monkeypatch):
    hold(monkeypatch, "replace", tries=4)
    with pytest.raises(PermissionError):
        storage.write_text(tmp_path / "save.json", "7")
    assert not list(tmp_path.iterdir())
