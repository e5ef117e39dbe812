"""The player's settings, kept in `settings.json`."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import pygame

from game import i18n, paths, storage
from game.errors import InputError
from game.rules.setup import MOST_SEATS
from game.ui.input.bindings import Bindings
from game.ui.lineup import Entrant

FORMAT = 1
MAX_BYTES = 2**20
TEXT_SIZES = (100, 112, 125)
ANIMATION_SPEEDS = (0.75, 1.0, 1.5, 2.0, 3.0)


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
    "tutorial_offered": _is_flag,
    "last_race": lambda value: isinstance(value, dict),
}


def settings_path() -> Path:
    return paths.settings_folder() / "settings.json"


def system_language() -> str:
    """The first of the system's languages that the game speaks, else English."""
    wanted = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in wanted if code in i18n.languages()), i18n.SOURCE_LANGUAGE)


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
    tutorial_offered: bool = False
    last_race: dict[str, Any] = field(default_factory=dict)
    """The lobby's `RaceChoice`, which checks it."""
    tips_seen: set[str] = field(default_factory=set)
    bindings: Bindings = field(default_factory=Bindings)
    lineup: list[Entrant] = field(default_factory=list)
    _as_read: dict[str, Any] = field(default_factory=dict, repr=False)
    """Keys that this version does not know are written back, for the version that does."""

    @classmethod
    def load(cls) -> "Settings":
        """The defaults if there is no file. A damaged one is kept aside, and raises `InputError`."""
        path = settings_path()
        try:
            saved = storage.read_json(path, MAX_BYTES)
            if not isinstance(saved, dict):
                raise InputError(f"{path} does not hold a JSON object.")
        except InputError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return cls()
            with suppress(OSError):
                path.replace(path.with_suffix(".damaged"))
            raise
        return cls.from_json(saved)

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> "Settings":
        """Each value that makes no sense falls back to its default."""

        def items(key: str) -> list[object]:
            value = saved.get(key)
            return value if isinstance(value, list) else []

        return cls(
            **{key: saved[key] for key, is_valid in _PLAIN_VALUES.items() if is_valid(saved.get(key))},
            tips_seen={tip for tip in items("tips_seen") if isinstance(tip, str)},
            bindings=Bindings.from_json(saved.get("bindings")),
            lineup=[Entrant.from_json(entrant) for entrant in items("lineup")[:MOST_SEATS]],
            _as_read=saved,
        )

    def to_json(self) -> dict[str, Any]:
        return {
            **self._as_read,
            "format": FORMAT,
            **{key: getattr(self, key) for key in _PLAIN_VALUES},
            "tips_seen": sorted(self.tips_seen),
            "bindings": self.bindings.to_json(),
            "lineup": [entrant.to_json() for entrant in self.lineup],
        }

    def save(self) -> None:
        """Raises `OSError` on a full disk or in a read-only folder."""
        storage.write_text(settings_path(), json.dumps(self.to_json(), indent=2, ensure_ascii=False) + "\n")
