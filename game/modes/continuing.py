"""Which saved races have more to play: the rest of the race, of its cup or of its Season."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.errors import InputError
from game.modes.cup.listing import delete_copies
from game.modes.cup.standings import Cup, cup_before
from game.modes.season.career import Career, read_career
from game.modes.season.run import Season
from game.modes.season.saving import goes_on_from, season_of
from game.records import SavedRace
from game.records.saves.index import Index, check_index, drop_from_index, read_index, stamp_folder
from game.records.saves.library import index_races, indexed_races, newest_first, scan_races
from game.records.tags import GUEST_TAG, SEASON_TAG

RACES_IN_A_STEP = 40


@dataclass(frozen=True)
class ListedRace(SavedRace):
    """A saved race, with its place in a cup or a Season."""

    cup: Cup | None = None
    """The cup as it stood when this race began."""
    leads_its_cup: bool = False
    """It is a cup's race, and no later one has been saved."""
    season: Season | None = None
    """As it now stands."""

    @classmethod
    def of(cls, race: SavedRace) -> "ListedRace":
        cup = cup_before(race.summary.tags) if race.summary else None
        fits = cup and race.summary and len(cup.seats) == len(race.summary.runners)
        return cls(**vars(race), cup=cup if fits else None)

    @property
    def goes_on(self) -> bool:
        """Whether there is more to play."""
        if self.season and self.summary:
            return goes_on_from(self.season, self.summary.tags)
        cup = self.cup if self.leads_its_cup else None
        return self.is_unfinished or (cup is not None and cup.next_number < cup.length)


def _with_seasons(races: list[ListedRace]) -> list[ListedRace]:
    tagged = {
        race.path: race.summary.tags for race in races if race.summary and SEASON_TAG in race.summary.tags
    }
    try:
        career = read_career() if tagged else Career()
    except InputError:
        return races  # Opening one of them says what is wrong.
    return [
        replace(race, season=season_of(career, tagged[race.path])) if race.path in tagged else race
        for race in races
    ]


def _with_leaders(found: Iterable[ListedRace]) -> list[ListedRace]:
    """Newest first."""
    races = _with_seasons(newest_first(found))
    cups = [race.cup if race.summary and GUEST_TAG not in race.summary.tags else None for race in races]
    furthest = {
        cup.id: cup.next_number for cup in sorted(filter(None, cups), key=lambda cup: cup.next_number)
    }
    return [
        replace(race, leads_its_cup=True) if cup and cup.next_number == furthest[cup.id] else race
        for race, cup in zip(races, cups, strict=True)
    ]


def _scan() -> Iterator[list[ListedRace] | None]:
    """Read every race and renew the index, in steps. The last step gives the races."""
    stamp, found = stamp_folder(), []
    for race in scan_races():
        found.append(ListedRace.of(race))
        if len(found) % RACES_IN_A_STEP == 0:
            yield None
    races = _with_leaders(found)
    index_races(stamp, races, lambda race: race.goes_on)
    yield races


def listed_races() -> list[ListedRace]:
    """All the saved races, newest first."""
    return next(races for races in _scan() if races is not None)


def delete_races(races: Sequence[ListedRace]) -> None:
    """Delete saved races, and the set-ups that were copied for their cups alone. Raises `InputError`."""
    for race in races:
        race.delete()
    if gone := [race.cup for race in races if race.cup and race.cup.listed]:
        delete_copies(gone, (race.cup for race in listed_races() if race.cup))


def _first_to_go_on(races: Iterable[ListedRace]) -> ListedRace | None:
    return next((race for race in races if race.goes_on), None)


def _latest_in(index: Index) -> ListedRace | None:
    """The latest of the index's races that goes on. Those that are over leave the index."""
    races = _with_leaders(map(ListedRace.of, indexed_races(index)))
    if done := {race.path.name for race in races if race.summary and not race.goes_on}:
        drop_from_index(done)
    return _first_to_go_on(races)


def latest_unfinished() -> ListedRace | None:
    """The race that Continue opens. It may be a damaged one with a last good save, which must be offered."""
    return (_latest_in(read_index()) if check_index() else None) or _first_to_go_on(listed_races())


def search_for_unfinished() -> Iterator[bool]:
    """Whether any race goes on, as far as is known after each step. A current index needs no scan."""
    index = read_index()
    if _latest_in(index):
        yield True
    elif index.has_more or not index.is_current:
        for races in _scan():
            yield bool(_first_to_go_on(races or ()))
