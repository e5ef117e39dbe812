"""From one race of a cup to the next."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle, islice
from statistics import mean

from game.courses.library import SHIPPED
from game.courses.setups import RANDOM, build_setup, course_ids
from game.modes.cup.standings import Cup
from game.play.plan import RacePlan
from game.play.seats.authority import HostSeats
from game.play.seats.entrant import Entrant
from game.play.seats.seating import RACE_OFFERS, RacePick
from game.play.session import Session
from game.records.tags import has_known_dice
from game.rules import Setup
from game.rules.stream import seeded_number

USUAL_ROUNDS = {
    "race-1": 10,
    "race-2": 10,
    "race-3": 8,
    "race-4": 9,
    "race-5": 11,
    "race-6": 10,
    "combotastic": 11,
    "such-much-fans": 12,
}
"""The set-ups that a cup offers, which are those of one lap, and how long each lasts. See docs/cup.md."""


@dataclass(frozen=True)
class RaceOffer:
    setup: Setup
    rounds: int
    """About how long it lasts."""


def _drawn(cup: Cup, what: str, below: int) -> int:
    """A number that follows from the results alone, so it is the same on every screen and in every run."""
    results = [(heat.setup_id, heat.rounds, heat.positions) for heat in cup.heats]
    return seeded_number(f"{results}:{what}", below)


@lru_cache(maxsize=2)
def offers(cup: Cup) -> tuple[RaceOffer, ...]:
    """What the last-placed picks from: a lap of each course but the one just run.

    It is a published set-up that is new to this cup, or else has random cards.
    """
    just_run = course_ids(cup.heats[-1].setup_id) or cup.heats[-1].courses
    courses = sorted(set(SHIPPED) - set(just_run) or SHIPPED, key=lambda each: _drawn(cup, each, 2**32))
    left = sorted(set(USUAL_ROUNDS) - {heat.setup_id for heat in cup.heats})
    found = []
    for number, course in enumerate(sorted(islice(cycle(courses), RACE_OFFERS), key=SHIPPED.index)):
        if fresh := [each for each in left if course_ids(each) == (course,)]:
            setup_id = fresh[_drawn(cup, f"set-up:{number}", len(fresh))]
            left.remove(setup_id)
            found.append(RaceOffer(build_setup(setup_id), USUAL_ROUNDS[setup_id]))
        else:
            setup = build_setup(RANDOM, course=course, seed=_drawn(cup, f"cards:{number}", 2**32))
            rounds = mean(usual for each, usual in USUAL_ROUNDS.items() if course_ids(each) == (course,))
            found.append(RaceOffer(replace(setup, id=RANDOM), round(rounds)))
    return tuple(found)


def bots_pick(cup: Cup) -> int:
    return _drawn(cup, "pick", RACE_OFFERS)


def open_pick(cup: Cup, seats: HostSeats) -> None:
    """Let the last-placed pick the next race, unless that has begun or the cup is over."""
    if not (cup.is_over or seats.state.pick):
        seats.update(pick=RacePick(cup.picker))


def standing_offer(cup: Cup, entrants: Sequence[Entrant], pick: RacePick | None) -> int | None:
    """The offer that is to be raced, or None while a person has still to pick. A bot picks at once."""
    if pick and pick.offer is not None:
        return pick.offer
    return bots_pick(cup) if entrants[cup.picker].is_played_by_bot else None


def with_head_starts(cup: Cup, entrants: Sequence[Entrant]) -> list[Entrant]:
    """The entrants as they start the cup's next race."""
    return [replace(entrant, handicap=cup.handicap(seat)) for seat, entrant in enumerate(entrants)]


def as_first_of_a_cup(plan: RacePlan, length: int, *, head_starts: bool) -> RacePlan:
    cup = Cup.begin(length, [each.handicap for each in plan.entrants], head_starts=head_starts)
    return replace(plan, mode=cup)


def plan_next(cup: Cup, entrants: Sequence[Entrant], offer: int, session: Session) -> RacePlan:
    """The cup's next race. If the dice of the last were given, so are these."""
    last = session.last_record
    is_known = bool(last and has_known_dice(last))
    seed = (
        seeded_number(f"{last.seed}:cup:{cup.next_number}", 2**32)
        if last and is_known
        else session.new_seed()
    )
    seated = with_head_starts(cup, session.as_now(entrants))
    return RacePlan(offers(cup)[offer].setup, seated, seed, cup, has_known_dice=is_known)
