"""Writes assets/icons. Every icon is drawn on a square of 100."""

from game.ui.art.icons import ICON_FOLDER
from game.ui.art.svg import document
from tools.art.symbols import controls, marks, pieces


def drawings() -> dict[str, str]:
    icons = pieces.ICONS | marks.ICONS | controls.ICONS
    return {name: document(100, 100, 6, drawing) for name, drawing in icons.items()}


def build() -> None:
    for name, source in drawings().items():
        (ICON_FOLDER / f"{name}.svg").write_text(source, encoding="utf-8", newline="\n")
