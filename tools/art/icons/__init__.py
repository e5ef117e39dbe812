"""Writes assets/icons. Every icon is drawn on a square of 100."""

from pathlib import Path

from game.ui.art.icons import ICON_FOLDER
from game.ui.art.svg import document
from tools.art import write_drawings
from tools.art.icons import controls, marks, pieces, season


def drawings() -> dict[Path, str]:
    icons = pieces.ICONS | marks.ICONS | controls.ICONS | season.ICONS
    return {ICON_FOLDER / f"{name}.svg": document(100, 100, 6, drawing) for name, drawing in icons.items()}


def build() -> None:
    write_drawings(drawings())
