"""Finds the file that a map, a tileset or a template refers to."""

import os
import unicodedata
from collections import defaultdict
from contextlib import suppress
from pathlib import Path

from game import paths

PICTURES_FOLDER = "cubitos-pictures"
"""A generated map's copy of the landscapes' pictures. Where one is missing, the game's own serves."""
_MOST_FOLDERS = 16
"""The most folders that may fit one reference. Links that differ only in case would otherwise multiply."""


class References:
    """Finds files whatever their letter case, so that a map from Windows or macOS works everywhere."""

    def __init__(self) -> None:
        self._listings: dict[Path, dict[str, list[Path]]] = {}

    def find(self, file: Path, reference: str) -> Path:
        """The file of that very name, else the only one that fits it, else where it should be."""
        path = Path(os.path.normpath(file.parent / reference.replace("\\", "/")))
        known = _nearest_existing(path)
        fitting = [known]
        for name in path.relative_to(known).parts:
            fitting = [
                entry
                for folder in fitting[:_MOST_FOLDERS]
                for entry in self._listing(folder).get(_loosely(name), ())
            ]
        if not fitting and path.parent.parent.name == PICTURES_FOLDER:
            return paths.MAPS / path.parent.name / path.name
        return fitting[0] if len(fitting) == 1 else path

    @property
    def searched(self) -> list[Path]:
        """The folders in which a new file could change an answer."""
        return list(self._listings)

    def _listing(self, folder: Path) -> dict[str, list[Path]]:
        if folder not in self._listings:
            listing = self._listings[folder] = defaultdict(list)
            with suppress(OSError):
                for entry in folder.iterdir():
                    listing[_loosely(entry.name)].append(entry)
        return self._listings[folder]


def _nearest_existing(path: Path) -> Path:
    """The longest beginning of a path that exists."""
    known = Path(path.anchor)
    for name in path.relative_to(known).parts:
        if not os.path.exists(known / name):  # noqa: PTH110 (Path.exists raises for a name that is too long)
            break
        known /= name
    return known


def _loosely(name: str) -> str:
    """A name without its case, and decomposed: a zip from macOS may spell “й” as “и” and an accent."""
    return unicodedata.normalize("NFD", name).casefold()
