"""A cup from the host's list. Each saved set-up in it is copied, so that its file may change or go."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game import paths, storage
from game.courses.setups import CUSTOM, SETUP_IDS
from game.errors import InputError
from game.i18n import _
from game.modes.cup.standings import Cup, ListedSetup
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import read_setup_file, setup_text
from game.modes.custom.shelf import good_setups
from game.play.seats.seating import RaceName

_SAVED = "saved:"


def choices_to_list(first: RaceChoice) -> dict[str, RaceChoice]:
    """What can follow the `first` race in a list, by the key under which the settings keep it."""
    saved = {_SAVED + each.name: each.choice for each in good_setups()}
    return saved | {setup_id: first.with_rules_on(setup_id) for setup_id in SETUP_IDS}


def listed_name(key: str) -> RaceName:
    return RaceName(key) if key in SETUP_IDS else RaceName(CUSTOM, key.removeprefix(_SAVED))


def listed_choices(keys: list[str], first: RaceChoice) -> list[RaceChoice]:
    """Raises `InputError` for a set-up that has gone."""
    choices = choices_to_list(first) if keys else {}
    for key in keys:
        if key not in choices:
            words = _("The cup’s list has “{name}”, which is no longer among your set-ups. Change the list.")
            raise InputError(words.format(name=listed_name(key).name))
    return [choices[key] for key in keys]


def _copy_path(digest: str) -> Path:
    return paths.races_folder() / "cups" / f"{digest}.json"


def keep_for_a_cup(choice: RaceChoice) -> ListedSetup:
    """Copy a choice, unless it is a published race. Cups share their copies. Raises `InputError`."""
    if choice == RaceChoice(choice.setup_id):
        return ListedSetup(choice.setup_id)
    text = setup_text(choice)
    digest = hashlib.sha256(text.encode()).hexdigest()[:16]
    try:
        storage.write_text(_copy_path(digest), text)
    except OSError as error:
        message = _("The set-up cannot be saved in {folder}: {reason}.")
        raise InputError(message.format(folder=_copy_path(digest).parent, reason=error.strerror)) from error
    return ListedSetup(choice.known_as, choice.name, digest)


def kept_choice(listed: ListedSetup) -> RaceChoice:
    """Raises `InputError` if its copy has gone or is damaged."""
    return read_setup_file(_copy_path(listed.copy)) if listed.copy else RaceChoice(listed.setup_id)


def delete_copies(gone: Iterable[Cup], saved: Iterable[Cup]) -> None:
    """Delete the copies of the cups that have `gone`, but for those that a `saved` cup has too."""
    for digest in _copies(gone) - _copies(saved):
        with suppress(OSError):  # One that is left only takes room.
            storage.delete(_copy_path(digest))


def _copies(cups: Iterable[Cup]) -> set[str]:
    return {each.copy for cup in cups for each in cup.listed if each.copy}
