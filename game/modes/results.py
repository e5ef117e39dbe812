"""What the modes make of a race's record: its results, and what a guest may know of it."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from datetime import datetime

from game.errors import InputError
from game.modes.cup.standings import LONGEST_TAG, cup_before, cup_of
from game.modes.season.saving import note_race
from game.modes.tour.planning import feats_earned
from game.modes.tour.stops import stop_of
from game.play.seats.entrant import Entrant
from game.play.seats.regulars import as_regulars
from game.records import Record, tags
from game.records.progress.results import Progress
from game.records.progress.store import ProgressStore
from game.records.record import HUMAN
from game.records.saves.library import newest_first, scan_races
from game.rules.setup import MOST_SEATS

_OPEN_TAGS = (tags.CUP_TAG,)
"""Others, such as the day of a daily race, would give the seed away."""
_SHARED_TAGS = (
    *(tags.CUP_TAG, tags.STAND_IN_TAG, tags.RETRY_TAG, tags.REKEYED_TAG, tags.GHOST_TAG, tags.KNOWN_DICE_TAG),
    *(tags.HINTED_TAG, tags.TABLE_RULES_TAG),
    *(tags.HAT_TAG.format(seat=seat) for seat in range(MOST_SEATS)),
)
"""A host cannot hand out a stop of the Tour, or a daily race."""


def keep_results(progress: ProgressStore, record: Record) -> None:
    if tags.SEASON_TAG in record.tags:
        with suppress(InputError):  # The podium tries again, and says what is wrong.
            note_race(record)
    stop, cup = stop_of(record.tags), cup_of(record)
    progress.count(record, feats_earned(stop, record) if stop else None, cup.winner if cup else None)


def saved_cup_winners(races: Collection[datetime]) -> dict[datetime, int]:
    """The seat that won each cup which one of these races ended, as far as the saved races tell.

    Versions up to 2.0.0 kept no cups among the results.
    """
    winners = {}
    # The oldest comes last: of two copies of one save, the first to finish is the one that counted.
    for race in newest_first(scan_races()) if races else ():
        if race.summary and race.summary.began in races and not race.is_unfinished:
            cup = cup_before(race.summary.tags)
            record = race.opened() if cup and cup.next_number == cup.length else None
            if isinstance(record, Record) and (cup := cup_of(record)) and cup.winner is not None:
                winners[record.began] = cup.winner
    return winners


def known_people(progress: Progress, remembered: Iterable[Entrant] = ()) -> list[Entrant]:
    """The regulars for a lobby: those `remembered`, and then whoever else has results here."""
    names = dict.fromkeys(result.name for result in reversed(progress.results))
    return as_regulars([*remembered, *(Entrant(HUMAN, name) for name in names)])


def open_tags(held: Mapping[str, str]) -> dict[str, str]:
    """The tags that a guest may know before the finish."""
    return {tag: held[tag] for tag in _OPEN_TAGS if tag in held}


def guests_tags(held: Mapping[str, str]) -> dict[str, str]:
    """The tags of a guest's own copy of a finished race."""
    kept = {tag: held[tag][:LONGEST_TAG] for tag in _SHARED_TAGS if tag in held}
    return kept | ({tags.GUEST_TAG: "yes"} if tags.CUP_TAG in kept else {})
