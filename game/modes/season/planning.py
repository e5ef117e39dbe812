"""From a Season to its next race, and back."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date

from game.cast import RUNNERS
from game.modes.season.choices import after_race
from game.modes.season.offers import offers, setup_of
from game.modes.season.run import Season, Stage
from game.play.plan import RacePlan
from game.play.seats.entrant import Entrant, with_runners
from game.records import Record
from game.records.record import now
from game.records.tags import HINTED_TAG, SEASON_TAG, SECRET_SEED_BITS, STAND_IN_TAG, seats_in
from game.rules.stream import seeded_number

WEEKLY_TIER = 2


@dataclass(frozen=True)
class SeasonRace:
    """A race as part of a Season."""

    season: Season

    def tags(self) -> dict[str, str]:
        season = self.season
        # A record is passed from hand to hand, so it names the Season without giving its id away.
        return {SEASON_TAG: f"{seeded_number(season.id, 2**48):x} {len(season.finishes) + 1}"}


def race_number(tags: Mapping[str, str]) -> int | None:
    """Which race of a Season a record holds, counting each try at the final."""
    number = tags.get(SEASON_TAG, "").rpartition(" ")[2]
    return int(number) if number.isdecimal() and len(number) < 4 else None


def _begun(seed: int, runner: str, tier: int, week: str | None = None) -> Season:
    return replace(Season.begin(secrets.token_hex(16), seed, runner, tier, week), began=now())


def new_season(runner: str, tier: int) -> Season:
    return _begun(secrets.randbits(32), runner, tier)


def week_of(day: date) -> str:
    return f"{day:%G-W%V}"


def weekly_season(day: date) -> Season:
    """The week's Season. Everybody has the same runner, tier and offers, and their own dice."""
    week = week_of(day)
    runner = RUNNERS[day.isocalendar().week % len(RUNNERS)]
    return _begun(seeded_number(f"weekly:{week}", 2**32), runner, WEEKLY_TIER, week)


def plan_race(season: Season, person: Entrant) -> RacePlan:
    """The race that has been picked. The same Season always gives the same dice."""
    assert season.offer is not None
    offer = offers(season)[season.offer]
    rivals = (Entrant(each.rival.at(each.level)) for each in offer.opponents)
    entrants = with_runners([replace(person, runner=season.runner), *rivals])
    seed = (
        seeded_number(f"{season.id}:{len(season.finishes)}", 2**SECRET_SEED_BITS) | 1 << SECRET_SEED_BITS - 1
    )
    return RacePlan(setup_of(season, offer), entrants, seed, SeasonRace(season))


def is_its_race(season: Season, record: Record) -> bool:
    """Whether this is the record of the race that the Season waits for."""
    is_tagged = record.tags.get(SEASON_TAG) == SeasonRace(season).tags()[SEASON_TAG]
    return season.stage is Stage.RACE and is_tagged


def with_record(season: Season, record: Record) -> Season:
    """The Season as its race now stands. Any other record leaves it as it is, so this can be done twice."""
    if not is_its_race(season, record):
        return season
    had_help = any(0 in seats_in(record, tag) for tag in (HINTED_TAG, STAND_IN_TAG))
    season = replace(season, record=record.id, is_hinted=season.is_hinted or had_help)
    return season if record.winner is None else after_race(season, record.snapshot.table)
