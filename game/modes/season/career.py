"""All of a player's Seasons, in one file: the one under way, the week's, and the history."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from game import paths, storage
from game.cast import RUNNERS
from game.errors import InputError
from game.i18n import _
from game.lock import Lock
from game.modes.season.choices import MOST_GREYS_GONE
from game.modes.season.offers import offers
from game.modes.season.perks import MOST_PERKS, WARES
from game.modes.season.planning import week_of
from game.modes.season.run import MOST_LIVES, RACES, Season, Stage
from game.modes.season.twists import TIERS
from game.records.errors import Flaw, Unknown, require
from game.records.format.decoding import Reader, unknown
from game.records.format.encoding import encode
from game.rules import CARDS

FORMAT, VERSION = "cubitos-seasons", 1


@dataclass(frozen=True)
class Career:
    seasons: tuple[Season, ...] = ()
    """Oldest first."""

    @property
    def history(self) -> list[Season]:
        """The Seasons that are over, newest first."""
        return [each for each in reversed(self.seasons) if each.is_over]

    @property
    def under_way(self) -> Season | None:
        """The Season that goes on, but for a weekly one."""
        return next((each for each in self.seasons if not (each.is_over or each.week)), None)

    def weekly(self, day: date) -> Season | None:
        """The weekly Season that goes on, from whichever week, or else this week's if it has been played."""
        ours = (
            each for each in self.seasons if each.week and (each.week == week_of(day) or not each.is_over)
        )
        return next(ours, None)

    def with_id(self, season_id: str) -> Season | None:
        return next((each for each in self.seasons if each.id == season_id), None)

    def best_tier(self, runner: str) -> int:
        """The highest tier that a runner has won without hints, or 0. A weekly Season does not count."""
        won = (each for each in self.seasons if each.stage is Stage.WON and not (each.is_hinted or each.week))
        return max((each.tier for each in won if each.runner == runner), default=0)

    def open_tiers(self, runner: str) -> range:
        return TIERS[: self.best_tier(runner) + 1]

    @property
    def perks_met(self) -> set[str]:
        return {perk for each in self.seasons for perk in each.met}

    @property
    def perks_won_with(self) -> set[str]:
        return {perk for each in self.seasons if each.stage is Stage.WON for perk in each.perks}

    def with_season(self, season: Season) -> "Career":
        """The career with a Season as it now stands. It comes last, so the history is in order of ending."""
        return Career((*(each for each in self.seasons if each.id != season.id), season))


def career_file() -> Path:
    return paths.data_folder() / "seasons.json"


def read_career() -> Career:
    """Raises `InputError` for a file that cannot be used, and leaves it as it is."""
    path = career_file()
    if not path.exists():
        return Career()
    stored = storage.read_json(path)
    try:
        require(type(stored) is dict and stored.get("format") == FORMAT, "format")
        if Reader().read(int, stored, "version") > VERSION:
            raise Unknown("version")
        career = Career(Reader().read(tuple[Season, ...], stored, "seasons"))
        for number, season in enumerate(career.seasons):
            _check(season, f"seasons.{number}")
    except Unknown as flaw:
        words = _("{file} is from a newer version of Cubitos. Update the game to go on with your Seasons.")
        raise InputError(words.format(file=path)) from flaw
    except Flaw as flaw:
        words = _("{file} is damaged: “{part}” makes no sense.")
        raise InputError(words.format(file=path, part=flaw.where)) from flaw
    return career


def _check(season: Season, where: str) -> None:
    perks = (*season.perks, *season.for_sale, *season.met, *filter(None, [season.prize_perk]))
    for ids, known in (
        (perks, WARES),
        ((*season.kept, *season.keepable), CARDS),
        ((season.runner,), RUNNERS),
    ):
        if strange := [each for each in ids if each not in known]:
            raise unknown(strange[0], where)
    require(season.tier in TIERS and season.lives <= MOST_LIVES and (season.lives or season.is_over), where)
    require(len(season.perks) <= MOST_PERKS and len(season.kept) <= RACES, where)
    require(season.greys_gone <= MOST_GREYS_GONE and season.id.isascii(), where)
    require(bool(season.keepable) or season.stage is not Stage.KEEP, f"{where}.keepable")
    is_racing = season.stage is Stage.RACE
    require(season.offer in (range(len(offers(season))) if is_racing else (None,)), f"{where}.offer")


def change_career(change: Callable[[Career], Career]) -> Career:
    """Change the file as it is now, and give the result only once it is saved. Raises `InputError`.

    So nothing is shown that a kill could take back, and a second copy of the game earns no second try.
    """
    path = career_file()
    try:
        with Lock.wait_for(path.with_suffix(".lock")):
            before = read_career()
            if (career := change(before)) != before:
                storage.clear_leftovers(path)
                storage.write_text(path, _text(career))
    except OSError as error:
        raise InputError(
            _("The Season cannot be saved: {reason}.").format(reason=error.strerror or error)
        ) from error
    return career


def _text(career: Career) -> str:
    seasons = ",\n".join(json.dumps(encode(each), separators=(",", ":")) for each in career.seasons)
    return f'{{"format":"{FORMAT}","version":{VERSION},"seasons":[\n{seasons}\n]}}\n'


def begin(season: Season) -> Season:
    """Save a new Season. If one of its kind already goes on, or the week's has been played, give that."""

    def rival_of(career: Career) -> Season | None:
        if not season.week:
            return career.under_way
        return next((each for each in career.seasons if each.week == season.week), None)

    career = change_career(lambda career: career if rival_of(career) else career.with_season(season))
    return rival_of(career) or season


def advance(season: Season, step: Callable[[Season], Season]) -> Season:
    """Save the Season after a step. If the file has gone further meanwhile, give that and take no step."""

    def change(career: Career) -> Career:
        is_current = career.with_id(season.id) in (season, None)
        return career.with_season(step(season)) if is_current else career

    return change_career(change).with_id(season.id) or season


def give_up(season: Season) -> Season:
    return replace(season, stage=Stage.LOST, offer=None, record=None)
