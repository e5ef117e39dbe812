"""Races that stand alone: one from a code, a rematch, and a second try from one decision."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.cast import RUNNERS
from game.courses.codes import SharedRace
from game.courses.setups import RANDOM, as_of
from game.modes.custom.choice import RaceChoice
from game.modes.custom.lively import RandomRace, lively_choice
from game.play.plan import RacePlan
from game.play.seats.entrant import Entrant, with_runners
from game.play.seats.lobby import for_one_screen
from game.records import Record
from game.records.record import HUMAN
from game.records.tags import DAILY_TAG, RETRY_TAG
from game.rules.revisions import REVISION

USUAL_PLAYERS: tuple[str, ...] = (HUMAN, "normal", "normal")
"""Who races when nobody has chosen."""


@dataclass(frozen=True)
class Retry:
    record: Record

    def tags(self) -> dict[str, str]:
        day = self.record.tags.get(DAILY_TAG)
        return {RETRY_TAG: self.record.id, **({DAILY_TAG: day} if day else {})}


def first_person(lineup: Sequence[Entrant]) -> Entrant:
    """Who runs in a race that needs no lobby: the first person of the last line-up, with no head start."""
    known = next((each for each in lineup if each.is_local), Entrant(HUMAN))
    return Entrant(HUMAN, known.name, known.runner if known.runner in RUNNERS else RUNNERS[0], hat=known.hat)


def plan_shared(race: SharedRace, person: Entrant) -> RacePlan:
    """The race of a code, with this person in its first person's seat."""
    others = [runner for runner in RUNNERS if runner != person.runner]
    entrants = [
        Entrant(each, runner=others[(seat - 1) % len(others)]) for seat, each in enumerate(race.players)
    ]
    if HUMAN in race.players:
        entrants[race.players.index(HUMAN)] = person
    return RacePlan(race.setup, with_runners(entrants), race.seed, has_known_dice=True)


def plan_choice(choice: RaceChoice, entrants: Sequence[Entrant], seed: int) -> RacePlan:
    """The race that a lobby has chosen. Raises `InputError`."""
    setup = lively_choice(choice, seed).build(seed)
    return RacePlan(setup, entrants, seed, RandomRace(choice) if choice.is_random else None)


def plan_rematch(record: Record, entrants: Sequence[Entrant], seed: int) -> RacePlan:
    """The same race under today's revision. A random one is drawn anew, but for what the table chose."""
    if record.setup.id == RANDOM:
        return plan_choice(RandomRace.of(record).choice, entrants, seed)
    return RacePlan(as_of(record.setup, REVISION), entrants, seed)


def plan_retry(record: Record, entry: int, entrants: Sequence[Entrant], seed: int) -> RacePlan:
    """A new race from before one decision of a finished one. A bot's decision is handed to the player."""
    seated, seat = list(entrants), record.entries[entry].seat
    if not seated[seat].is_remote:
        seated[seat] = replace(seated[seat], player=HUMAN, has_stand_in=False)
    own = sorted((at for at, each in enumerate(seated) if each.is_local), key=lambda at: at != seat)
    seated = for_one_screen(seated, own, lend=True)
    return RacePlan(record.setup, seated, seed, Retry(record), branch=(record, entry))
