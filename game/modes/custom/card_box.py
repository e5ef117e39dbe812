"""The player's box of own cards: one file, in which a card outlives the race that it was made for."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game import paths, storage
from game.errors import InputError
from game.i18n import _
from game.modes.custom.card_json import design_json, read_design
from game.modes.custom.reading import Value
from game.rules.own_cards import Design

FORMAT, VERSION = "cubitos-cards", 1
MOST_CARDS = 1000


@dataclass(frozen=True)
class Box:
    cards: tuple[Design, ...]
    """The newest first."""
    trouble: str = ""
    """Why the file, or a card in it, cannot be read. What cannot be read is never written over."""


def box_path() -> Path:
    return paths.data_folder() / "own-cards.json"


def read_box() -> Box:
    try:
        items = _items()
    except InputError as error:
        return Box((), str(error))
    read = [_read(item) for item in items]
    trouble = next((f"{box_path()}: {each}" for each in read if isinstance(each, InputError)), "")
    return Box(tuple(each for each in read if isinstance(each, Design)), trouble)


def keep_card(design: Design, replacing: Design | None = None) -> None:
    """Put a card in the box, once. Raises `InputError`, which says why it cannot."""
    others = _without(design, replacing or design)
    if len(others) >= MOST_CARDS:
        raise InputError(_("Your box is full, with {count} cards.").format(count=MOST_CARDS))
    _write([design_json(design), *others])


def delete_card(design: Design) -> None:
    """Take a card out of the box. Raises `InputError`, which says why it cannot."""
    _write(_without(design))


def _items() -> list[Value]:
    path = box_path()
    if not path.exists():
        return []
    stored, keys = storage.read_json(path), ("format", "version", "cards")
    try:
        fields = Value(stored).fields(keys, keys)
        fields["format"].one_of({FORMAT: FORMAT})
        fields["version"].number(range(1, VERSION + 1))
        return fields["cards"].items(range(MOST_CARDS + 1))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def _read(item: Value) -> Design | InputError:
    try:
        return read_design(item)
    except InputError as error:
        return error


def _without(*designs: Design) -> list[Any]:
    """All else that the file holds, as it is written there."""
    gone = [design_json(design) for design in designs]
    return [
        item.held
        for item in _items()
        if not (isinstance(read := _read(item), Design) and design_json(read) in gone)
    ]


def _write(cards: list[Any]) -> None:
    lines = ",\n".join(f"  {json.dumps(card, ensure_ascii=False)}" for card in cards)
    try:
        storage.write_text(
            box_path(), f'{{"format": "{FORMAT}", "version": {VERSION}, "cards": [\n{lines}\n]}}\n'
        )
    except OSError as error:
        words = _("{path} cannot be written: {reason}.")
        raise InputError(words.format(path=box_path(), reason=error.strerror)) from error
