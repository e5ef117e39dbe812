"""From one race of a cup to the next."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import cycle, islice
from statistics import mean

from game.courses.library import SHIPPED
from game.courses.setups import CUSTOM, RANDOM, build_setup, course_ids
from game.errors import InputError
from game.modes.cup.listing import keep_for_a_cup, kept_choice
from game.modes.cup.standings import Cup
from game.modes.custom.choice import RaceChoice
from game.modes.custom.lively import lively_choice
from game.modes.custom.preview import preview_of, shipped_legs
from game.play.plan import RacePlan
from game.play.seats.authority import HostSeats
from game.play.seats.entrant import Entrant
from game.play.seats.seating import RACE_OFFERS, HouseRules, Preview, RacePick, Seating
from game.play.session import Session
from game.records.tags import has_known_dice
from game.rules import Course, Numbers, Setup
from game.rules.revisions import changed_numbers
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


@dataclass(frozen=True)
class RaceAhead:
    """A race that may be the cup's next, as the screens show it."""

    preview: Preview
    legs: tuple[Course, ...] = ()
    """None of a random race, and at a guest's PC none of a course that is the host's own."""
    rounds: int = 0
    """About how long it lasts, where that has been measured."""


def _drawn(cup: Cup, what: str, below: int) -> int:
    """A number that follows from the results alone, so it is the same on every screen and in every run."""
    results = [(heat.setup_id, heat.rounds, heat.positions) for heat in cup.heats]
    return seeded_number(f"{results}:{what}", below)


@lru_cache(maxsize=2)
def offers(cup: Cup) -> tuple[RaceOffer, ...]:
    """What the last-placed picks from: a lap of each course but the one just run.

    It is a published set-up that is new to this cup and has no banned card, or else has random cards.
    """
    just_run = course_ids(cup.heats[-1].setup_id) or cup.heats[-1].courses
    courses = sorted(set(SHIPPED) - set(just_run) or SHIPPED, key=lambda each: _drawn(cup, each, 2**32))
    bans, numbers = frozenset(cup.bans), Numbers(**changed_numbers(cup.numbers or Numbers()))
    unraced = sorted(set(USUAL_ROUNDS) - {heat.setup_id for heat in cup.heats})
    left = [each for each in unraced if bans.isdisjoint(card.id for card in build_setup(each).cards)]
    found = []
    for number, course in enumerate(sorted(islice(cycle(courses), RACE_OFFERS), key=SHIPPED.index)):
        if fresh := [each for each in left if course_ids(each) == (course,)]:
            setup_id = fresh[_drawn(cup, f"set-up:{number}", len(fresh))]
            left.remove(setup_id)
            found.append(RaceOffer(replace(build_setup(setup_id), numbers=numbers), USUAL_ROUNDS[setup_id]))
        else:
            setup = RaceChoice(RANDOM, course, numbers=numbers, bans=bans).build(
                _drawn(cup, f"cards:{number}", 2**32)
            )
            rounds = mean(usual for each, usual in USUAL_ROUNDS.items() if course_ids(each) == (course,))
            found.append(RaceOffer(replace(setup, id=RANDOM), round(rounds)))
    return tuple(found)


def _listed_next(cup: Cup) -> RaceChoice:
    """The next race of a list. A random one takes the place of one whose copy is lost."""
    try:
        return kept_choice(cup.listed[len(cup.heats)])
    except InputError:
        return RaceChoice(RANDOM, bans=frozenset(cup.bans))


def setup_ahead(cup: Cup, offer: int, seed: int = 0) -> Setup:
    if not cup.listed:
        return offers(cup)[offer].setup
    return lively_choice(_listed_next(cup), seed).build(seed)


@lru_cache(maxsize=2)
def races_ahead(cup: Cup) -> tuple[RaceAhead, ...]:
    """The offers, or the next race of a list, which only the host's PC can tell."""
    if cup.listed:
        setup = setup_ahead(cup, 0)
        return (RaceAhead(preview_of(setup), () if setup.id == RANDOM else setup.legs),)
    # An offer's random cards are no secret.
    shown = ((preview_of(replace(each.setup, id=CUSTOM)), each) for each in offers(cup))
    return tuple(
        RaceAhead(replace(preview, setup=each.setup.id), each.setup.legs, 0 if cup.numbers else each.rounds)
        for preview, each in shown
    )


def races_told(cup: Cup, seating: Seating) -> tuple[RaceAhead, ...]:
    """As `races_ahead`, at a guest's PC. Until the host tells of a list's next race, it has only its name."""
    if not cup.listed:
        return races_ahead(cup)
    listed = cup.listed[len(cup.heats)]
    preview = seating.preview or Preview(listed.setup_id, name=listed.name)
    return (RaceAhead(preview, shipped_legs(preview)),)


def bots_pick(cup: Cup) -> int:
    return _drawn(cup, "pick", RACE_OFFERS)


def open_pick(cup: Cup, seats: HostSeats) -> None:
    """Let the last-placed pick the next race, or tell of a list's. Once that has begun, it does nothing."""
    if cup.is_over or seats.state.pick:
        return
    if cup.listed:
        seats.update(pick=RacePick(cup.picker, 0), preview=races_ahead(cup)[0].preview)
    else:
        seats.update(pick=RacePick(cup.picker))


def standing_offer(cup: Cup, entrants: Sequence[Entrant], pick: RacePick | None) -> int | None:
    """The offer that is to be raced, or None while a person has still to pick. A bot picks at once."""
    if cup.listed:
        return 0
    if pick and pick.offer is not None:
        return pick.offer
    return bots_pick(cup) if entrants[cup.picker].is_played_by_bot else None


def with_head_starts(cup: Cup, entrants: Sequence[Entrant]) -> list[Entrant]:
    """The entrants as they start the cup's next race."""
    return [replace(entrant, handicap=cup.handicap(seat)) for seat, entrant in enumerate(entrants)]


def as_first_of_a_cup(
    plan: RacePlan,
    length: int,
    *,
    head_starts: bool,
    bans: Collection[str] = (),
    listed: Sequence[RaceChoice] = (),
) -> RacePlan:
    """A cup that is `listed` has the choice of every race, from this one on. Raises `InputError`."""
    cup = Cup.begin(length, [each.handicap for each in plan.entrants], head_starts=head_starts)
    return replace(
        plan, mode=replace(cup, bans=tuple(sorted(bans)), listed=tuple(map(keep_for_a_cup, listed)))
    )


def plan_next(cup: Cup, entrants: Sequence[Entrant], offer: int, session: Session) -> RacePlan:
    """The cup's next race. If the dice of the last were given, so are these."""
    last = session.last_record
    is_known = bool(cup.heats and last and has_known_dice(last))
    seed = (
        seeded_number(f"{last.seed}:cup:{cup.next_number}", 2**32)
        if last and is_known
        else session.new_seed()
    )
    seated = with_head_starts(cup, session.as_now(entrants))
    rules = (_listed_next(cup).house_rules or HouseRules()) if cup.listed else None
    return RacePlan(setup_ahead(cup, offer, seed), seated, seed, cup, has_known_dice=is_known, rules=rules)
