"""The races that a table has made and not saved: the lobby's own, and the last few that it left."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game import paths, storage
from game.errors import InputError
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import MOST_BYTES, choice_json, remembered_choice
from game.modes.custom.shelf import is_same, is_saved
from game.rules import Course

MOST_UNSAVED = 3
_IN_ITS_OWN_FILE = {"in_file": True}


def _left_path() -> Path:
    return paths.setups_folder() / "unsaved" / "left.json"


def _last_path() -> Path:
    return _left_path().with_name("last.json")


def _read(path: Path) -> list[RaceChoice]:
    with suppress(InputError):
        if isinstance(stored := storage.read_json(path, MOST_UNSAVED * MOST_BYTES), list):
            return [remembered_choice(each) for each in stored[:MOST_UNSAVED] if isinstance(each, dict)]
    return []


def _write(path: Path, choices: list[RaceChoice]) -> None:
    with suppress(OSError):  # A full disk must not keep a table from racing.
        storage.write_text(path, json.dumps([*map(choice_json, choices)], ensure_ascii=False))


def unsaved_races() -> list[RaceChoice]:
    """The latest first."""
    return _read(_left_path())


def forget(choice: RaceChoice) -> None:
    races = unsaved_races()
    if (others := [each for each in races if not is_same(each, choice)]) != races:
        _write(_left_path(), others)


def set_aside(left: RaceChoice, chosen: RaceChoice, bans: frozenset[str]) -> None:
    """Keep the race that is `left` for another, if anything of it would be lost."""
    forget(chosen)
    published = (RaceChoice(left.setup_id), chosen.with_rules_on(left.setup_id))
    if not (any(is_same(left, each) for each in (chosen, *published)) or is_saved(left, bans)):
        others = [each for each in unsaved_races() if not is_same(each, left)]
        _write(_left_path(), [left, *others][:MOST_UNSAVED])


def for_the_settings(choice: RaceChoice) -> dict[str, Any]:
    """What the settings keep of the lobby's race. A whole course can be larger than they may be."""
    if not isinstance(choice.course, Course):
        return choice_json(choice)
    if _read(_last_path()) != [choice]:
        _write(_last_path(), [choice])
    return dict(_IN_ITS_OWN_FILE)


def from_the_settings(kept: dict[str, Any]) -> RaceChoice:
    if kept == _IN_ITS_OWN_FILE:
        return next(iter(_read(_last_path())), RaceChoice())
    return remembered_choice(kept)
