"""The player's settings, kept in `settings.json`."""

import json
import os
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pygame

from game import i18n, paths, storage
from game.courses.setups import PUBLISHED_CARDS
from game.errors import InputError
from game.lock import Lock
from game.modes.cup.standings import CUP_LENGTHS
from game.names import name_key
from game.play.seats.entrant import Entrant
from game.play.seats.regulars import as_regulars
from game.rules.setup import MOST_SEATS
from game.ui.input.bindings import Bindings

FORMAT = 1
MAX_BYTES = 2**20
TEXT_SIZES = (100, 112, 125)
ANIMATION_SPEEDS = (0.75, 1.0, 1.5, 2.0, 3.0)
ONE_RACE = 1


def _is_flag(value: object) -> bool:
    return isinstance(value, bool)


def _is_volume(value: Any) -> bool:
    return type(value) in (int, float) and 0 <= value <= 1


_PLAIN_VALUES: dict[str, Callable[[Any], bool]] = {
    "language": lambda value: value in ("", *i18n.languages()),
    "text_size": lambda value: value in TEXT_SIZES,
    "reduced_motion": _is_flag,
    "animation_speed": lambda value: value in ANIMATION_SPEEDS and not _is_flag(value),
    "music_volume": _is_volume,
    "effects_volume": _is_volume,
    "crowd_volume": _is_volume,
    "full_screen": _is_flag,
    "rumble": _is_flag,
    "show_odds": _is_flag,
    "auto_push": _is_flag,
    "tutorial_offered": _is_flag,
    "last_race": lambda value: isinstance(value, dict),
    "cup_length": lambda value: type(value) is int and value in CUP_LENGTHS,
    "cup_head_starts": _is_flag,
    "cup_list": lambda value: isinstance(value, list) and all(isinstance(key, str) for key in value),
    "public_url": lambda value: isinstance(value, str),
}


def _bans(stored: list[object]) -> frozenset[str]:
    """The known cards among these, but for any colour of which they would leave none."""
    families = ([card for card in family if card in stored] for family in PUBLISHED_CARDS)
    pairs = zip(families, PUBLISHED_CARDS, strict=True)
    return frozenset(card for banned, family in pairs if banned != family for card in banned)


def settings_path() -> Path:
    return paths.settings_folder() / "settings.json"


def system_language() -> str:
    """The first of the system's languages that the game speaks, else English.

    The environment comes first, in gettext's order. SDL alone would put `LANG` before `LANGUAGE`.
    """
    locale = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    names = [*filter(None, [*os.environ.get("LANGUAGE", "").split(":"), locale])]
    if not locale:
        names += [str(each["language"]) for each in pygame.system.get_pref_locales()]
    wanted = (re.split("[_.@-]", name)[0] for name in names)
    return next((code for code in wanted if code in i18n.languages()), i18n.SOURCE_LANGUAGE)


def _read_file() -> dict[str, Any]:
    """A damaged file is kept aside; one that merely cannot be read now is left alone."""
    path = settings_path()
    try:
        saved = storage.read_json(path, MAX_BYTES)
        if not isinstance(saved, dict):
            raise InputError(f"{path} does not hold a JSON object.")
    except InputError as error:
        if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
            return {}
        if not isinstance(error.__cause__, OSError):
            with suppress(OSError):
                storage.move(path, path.with_suffix(".damaged"))
        raise
    return saved


def _merged(theirs: Any, before: Any, now: Any, key: str = "") -> Any:
    """`theirs`, which is on disk, with what has changed between `before` and `now`."""
    if now == before:
        return theirs
    if key == "tips_seen" and isinstance(theirs, list):
        return sorted({*now, *(tip for tip in theirs if isinstance(tip, str))})
    if key != "last_race" and isinstance(now, dict) and isinstance(theirs, dict):
        return theirs | {key: _merged(theirs.get(key, now[key]), before[key], now[key], key) for key in now}
    return now


@dataclass
class Settings:
    """Change a value, then call `App.apply_settings`, which saves it too."""

    language: str = ""
    """Empty for the system's."""
    text_size: int = 100
    reduced_motion: bool = False
    animation_speed: float = 1.0
    music_volume: float = 0.6
    effects_volume: float = 0.8
    crowd_volume: float = 0.7
    full_screen: bool = False
    rumble: bool = True
    show_odds: bool = True
    auto_push: bool = True
    tutorial_offered: bool = False
    last_race: dict[str, Any] = field(default_factory=dict)
    """The lobby's `RaceChoice`, which checks it."""
    bans: frozenset[str] = frozenset()
    """The cards that the lobby leaves out."""
    cup_length: int = ONE_RACE
    cup_head_starts: bool = False
    cup_list: list[str] = field(default_factory=list)
    """The races that follow the lobby's in a cup from a list, by the keys of `choices_to_list`."""
    public_url: str = ""
    """Where a new room is offered, if anywhere. `Hosting` checks it."""
    tips_seen: set[str] = field(default_factory=set)
    bindings: Bindings = field(default_factory=Bindings)
    lineup: list[Entrant] = field(default_factory=list)
    regulars: list[Entrant] = field(default_factory=list)
    """The named people of the latest lobbies, the latest first."""
    _saved: dict[str, Any] | None = field(default=None, repr=False)
    """The values as they were last loaded or saved. None stands for the defaults."""

    @classmethod
    def load(cls) -> "Settings":
        """The defaults if there is no file. Raises `InputError` if it is damaged or cannot be read."""
        settings = cls.from_json(_read_file())
        settings._saved = settings.to_json()
        return settings

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Settings":
        """Each value that makes no sense falls back to its default."""

        def items(key: str) -> list[object]:
            value = saved.get(key)
            return value if isinstance(value, list) else []

        return cls(
            **{key: saved[key] for key, is_valid in _PLAIN_VALUES.items() if is_valid(saved.get(key))},
            tips_seen={name_key(tip) for tip in items("tips_seen") if isinstance(tip, str)},
            bans=_bans(items("bans")),
            bindings=Bindings.from_json(saved.get("bindings")),
            lineup=[Entrant.from_json(entrant) for entrant in items("lineup")[:MOST_SEATS]],
            regulars=as_regulars(map(Entrant.from_json, items("regulars"))),
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            **{key: getattr(self, key) for key in _PLAIN_VALUES},
            "tips_seen": sorted(self.tips_seen),
            "bans": sorted(self.bans),
            "bindings": self.bindings.to_json(),
            "lineup": [entrant.to_json() for entrant in self.lineup],
            "regulars": [person.to_json() for person in self.regulars],
        }

    def save(self) -> None:
        """Write only what has changed, since another copy or version of the game may have written the rest.

        Raises `OSError`, as on a full disk. The changes then wait for the next call.
        """
        path, before, now = settings_path(), self._saved or Settings().to_json(), self.to_json()
        if now == before:
            return
        with Lock.wait_for(path.with_name(".settings.lock")):
            try:
                theirs = _read_file()
            except InputError as error:
                if isinstance(error.__cause__, OSError):
                    raise error.__cause__ from None
                theirs = {}
            storage.clear_leftovers(path)
            merged = _merged(theirs, before, now)
            storage.write_text(path, json.dumps(merged, indent=2, ensure_ascii=False) + "\n")
        self._saved = now
