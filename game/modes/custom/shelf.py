"""The player's named set-ups, one file each in the `set-ups` folder."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from game import paths, storage
from game.errors import InputError
from game.i18n import _
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import read_setup_file, write_setup_file
from game.names import clean_name, file_stem, name_key, numbered_names, same_name
from game.play.seats.seating import HouseRules
from game.rules.own_cards import LONGEST_NAME


@dataclass(frozen=True)
class SavedSetup:
    path: Path
    choice: RaceChoice
    """It always has a name."""

    @property
    def name(self) -> str:
        return self.choice.name or ""


@dataclass(frozen=True)
class BrokenSetup:
    path: Path
    reason: str


def _named(choice: RaceChoice, otherwise: str = "") -> RaceChoice:
    names = (clean_name(name, LONGEST_NAME) for name in (choice.name or "", otherwise, _("Custom race")))
    return replace(choice, name=next(filter(None, names)))


def read_named(path: Path) -> RaceChoice:
    """The set-up in a file, with the file's name if it has none of its own. Raises `InputError`."""
    return _named(read_setup_file(path), path.stem)


def saved_setups() -> list[SavedSetup | BrokenSetup]:
    """The good ones by name, and then those that cannot be opened."""
    good, broken = [], []
    for path in sorted(paths.setups_folder().glob("[!.]*.[jJ][sS][oO][nN]")):
        try:
            if path.is_file():
                good.append(SavedSetup(path, read_named(path)))
        except (InputError, OSError) as error:
            broken.append(BrokenSetup(path, str(error).replace(str(path), path.name)))
    return [*sorted(good, key=lambda each: name_key(each.name)), *broken]


def good_setups() -> list[SavedSetup]:
    return [each for each in saved_setups() if isinstance(each, SavedSetup)]


def find_saved(name: str | None) -> SavedSetup | None:
    return next((each for each in good_setups() if same_name(each.name, name)), None) if name else None


def is_same(one: RaceChoice, other: RaceChoice) -> bool:
    """Whether two choices differ in nothing but their names, and where their course is kept."""

    def essence(choice: RaceChoice) -> object:
        with suppress(InputError):  # A map that has gone is still known by its path.
            choice = choice.whole()
        rules = choice.house_rules or HouseRules()
        return replace(choice, name=None, cards=(), house_rules=rules), set(choice.cards)

    return essence(one) == essence(other)


def is_saved(choice: RaceChoice, bans: frozenset[str]) -> bool:
    """Whether the set-up of that name is this very race, for a player with these bans."""
    saved = find_saved(choice.name)
    return saved is not None and is_same(saved.choice.with_bans(bans), choice.with_bans(bans))


def keep_setup(choice: RaceChoice, instead_of: SavedSetup | None = None) -> SavedSetup:
    """Save a set-up, unless it is there already. Raises `InputError`.

    If a different one has its name it gets a number, as in “Friday 2”: only `instead_of` is ever replaced.
    """
    choice = _named(choice.whole())
    others = {name_key(each.name): each for each in good_setups() if each != instead_of}
    for name in numbered_names(choice.name or "", LONGEST_NAME):
        if (namesake := others.get(name_key(name))) is None:
            break
        if instead_of is None and is_same(namesake.choice, choice):
            return namesake
    choice = replace(choice, name=name)
    try:
        path = instead_of.path if instead_of and instead_of.name == name else _free_path(name)
        write_setup_file(choice, path)
        if instead_of and instead_of.path != path:
            storage.delete(instead_of.path)
    except OSError as error:
        message = _("The set-up cannot be saved in {folder}: {reason}.")
        raise InputError(message.format(folder=paths.setups_folder(), reason=error.strerror)) from error
    return SavedSetup(path, read_named(path))


def _free_path(name: str) -> Path:
    folder, stem = paths.setups_folder(), file_stem(name, "set-up")
    taken = {name_key(path.name) for path in folder.glob("*")}
    names = (f"{stem}-{number}.json" if number > 1 else f"{stem}.json" for number in count(1))
    return folder / next(each for each in names if name_key(each) not in taken)


def delete_setup(saved: SavedSetup | BrokenSetup) -> None:
    """Raises `InputError`."""
    try:
        storage.delete(saved.path)
    except OSError as error:
        message = _("“{file}” cannot be deleted: {reason}.")
        raise InputError(message.format(file=saved.path.name, reason=error.strerror)) from error
