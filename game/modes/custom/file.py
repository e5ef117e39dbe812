"""A set-up file: all that a table has made or chosen, as JSON. docs/set-up-files.md describes it."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from game import paths, storage
from game.courses.library import MAP_SUFFIXES, find_course
from game.courses.setups import MOST_LAPS, SETUP_IDS
from game.errors import InputError
from game.i18n import _
from game.modes.custom.card_json import design_json, read_design
from game.modes.custom.choice import RaceChoice, card_of, unbanned
from game.modes.custom.reading import Value, with_repeats
from game.modes.custom.rules_json import read_rules, rules_json
from game.play.course_bounds import check_bounds
from game.records.errors import Flaw
from game.records.format.decoding import Reader
from game.records.format.encoding import encode
from game.records.format.stored_setup import check_course
from game.rules import CARDS, COLOURS, Course, Die
from game.rules.own_cards import LONGEST_NAME, Design

FORMAT, VERSION = "cubitos-setup", 1
MOST_BYTES, _DEPTH = 8 * 2**20, 12
_KEYS = ("format", "version", "name", "base", "course", "laps", "rules", "cards", "bans")
_CARD_IDS = {card: card for card in CARDS}


def read_setup_file(path: Path) -> RaceChoice:
    """The choice in a file. Raises `InputError`, which names the file, the key and what is allowed."""
    stored = storage.read_json(path, MOST_BYTES, _DEPTH, with_repeats)
    try:
        return choice_from_json(stored, path.parent)
    except InputError as error:
        raise InputError(f"{path}: {error}") from error


def write_setup_file(choice: RaceChoice, path: Path) -> None:
    """Save a choice with its course. Raises `OSError`, or `InputError` if it could not be opened again."""
    storage.write_text(path, setup_text(choice))


def setup_text(choice: RaceChoice) -> str:
    """The text of a choice's file. Raises `InputError` if it could not be opened again."""
    stored = choice_json(choice.whole())
    lines = (f"  {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)}" for key, value in stored.items())
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text.encode()) > MOST_BYTES:
        message = _("This course makes the set-up larger than the limit of {size} MB.")
        raise InputError(message.format(size=MOST_BYTES // 2**20))
    return text


def choice_named(id_or_file: str) -> RaceChoice:
    """A published set-up by its id, or else the one in a file. An unknown id fails when it is built."""
    path = paths.typed_path(id_or_file)
    is_file = id_or_file not in SETUP_IDS and (path.suffix or len(path.parts) > 1)
    return read_setup_file(path) if is_file else RaceChoice(id_or_file)


def choice_from_json(stored: Any, folder: Path = Path()) -> RaceChoice:
    """The choice in a JSON value. A map's file is looked for from `folder`. Raises `InputError`."""
    if not isinstance(stored, dict) or stored.get("format") != FORMAT:
        raise InputError(_("This is not a set-up: its “format” must be “{format}”.").format(format=FORMAT))
    if Value(stored.get("version"), "version").number(range(1, 1000)) > VERSION:
        raise InputError(_("This set-up is from a newer version of Cubitos. Update the game to open it."))
    fields, choice = Value(stored).fields(_KEYS), RaceChoice()
    if name := fields.get("name"):
        choice = replace(choice, name=name.name(LONGEST_NAME))
    if base := fields.get("base"):
        choice = replace(choice, setup_id=base.one_of({each: each for each in SETUP_IDS}))
    if course := fields.get("course"):
        choice = replace(choice, course=_read_course(course, folder))
    if laps := fields.get("laps"):
        choice = replace(choice, laps=laps.number(range(1, MOST_LAPS + 1)))
    if rules := fields.get("rules"):
        numbers, house_rules = read_rules(rules)
        choice = replace(choice, numbers=numbers, house_rules=house_rules)
    if cards := fields.get("cards"):
        choice = replace(choice, cards=_read_cards(cards))
    return replace(choice, bans=read_bans(fields["bans"])) if "bans" in fields else choice


def _read_course(value: Value, folder: Path) -> str | Course:
    if isinstance(value.held, str):
        is_file = Path(value.held).suffix.lower() in MAP_SUFFIXES
        name = str(folder / value.held) if is_file else value.held.strip()
        try:
            find_course(name)
        except InputError as error:
            raise value.wrong(str(error)) from error
        return name
    try:
        course: Course = Reader().decoder(Course)(value.held)
        check_course(course, "")
        check_bounds(course)
    except Flaw as flaw:
        words = _("This is not a course’s id, a map’s file, or a whole course as the game writes one.")
        raise Value(None, f"{value.key}.{flaw.where.strip('.')}".rstrip(".")).wrong(words) from flaw
    return course


def _read_cards(value: Value) -> tuple[str | Design, ...]:
    chosen: dict[Die, str | Design] = {}
    for item in value.items(range(len(COLOURS) + 1)):
        card = read_design(item) if isinstance(item.held, dict) else item.one_of(_CARD_IDS)
        if (colour := card_of(card).die) in chosen:
            words = _("There is already a {colour} card, and a race has one of each colour.")
            raise item.wrong(words.format(colour=colour.id))
        chosen[colour] = card
    return tuple(chosen.values())


def read_bans(value: Value) -> frozenset[str]:
    bans = frozenset(item.one_of(_CARD_IDS) for item in value.items(range(len(CARDS) + 1)))
    for colour in COLOURS:
        if not unbanned(colour, bans):
            raise value.wrong(
                _("Every {colour} card is banned. Leave at least one.").format(colour=colour.id)
            )
    return bans


def choice_json(choice: RaceChoice) -> dict[str, Any]:
    """The choice as a JSON value, with only what it changes. A map's file stays a path."""
    parts = {
        "name": choice.name,
        "base": choice.setup_id,
        "laps": choice.laps,
        "rules": rules_json(choice.numbers, choice.house_rules),
        "cards": [card if isinstance(card, str) else design_json(card) for card in choice.cards],
        "bans": sorted(choice.bans),
        "course": encode(choice.course) if isinstance(choice.course, Course) else choice.course,
    }
    return {"format": FORMAT, "version": VERSION} | {key: value for key, value in parts.items() if value}


def remembered_choice(saved: dict[str, Any]) -> RaceChoice:
    """The choice that the settings hold, or the first race if that can no longer be played."""
    if "setup_id" in saved:  # As versions up to 2.0.0 wrote it.
        parts = {key: saved.get(key) for key in ("course", "laps", "cards")}
        saved = {"format": FORMAT, "version": VERSION, "base": saved["setup_id"], **parts}
    for attempt in (saved, saved | {"course": None}):  # A map that has gone takes no rule or card with it.
        with suppress(InputError):
            return choice_from_json(attempt)
    return RaceChoice()
