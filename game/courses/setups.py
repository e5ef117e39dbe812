"""The published set-ups, and races made to order."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from game.courses.library import SHIPPED, find_course, is_shipped, shipped_course
from game.errors import InputError, unknown
from game.i18n import N_, _
from game.rules import CARDS, Card, Course, Die, Setup
from game.rules.revisions import under_revision
from game.rules.stream import seeded_number

RANDOM = "random"
CUSTOM = "custom"
_TUTORIAL = "tutorial"
MOST_LAPS = 9

PUBLISHED_CARDS = tuple(
    family.split()
    for family in (
        "smelly-cat cat-tastrophy fat-cat dope-cat broken-cow fast-cat schmutz",
        "rich-dog captain-bark wizard dapper-doggie dr-livingstone mr-dog muggles",
        "mr-soldier punch-guy supah-general jacques-couteau champion crabby el-bandito",
        "rock-on pina-cubelada keep-on-rollin pineapple-rocks up-to-11 rolling-stoned punk-fruit",
        "dugout reliever-beaver benchwarmer batter-beaver mr-bats the-babe pinch-eater",
        "rollosaurus dancing-dino cubasaurus wikiwiki-dinosaur you-bet-jurassican shimmy-shimmy-dino"
        " pronto-bronto",
        "reckless-cheese the-big-cheese ledercheesen stinky-cheese bad-cheese the-cheese-stands-alone"
        " cheese-boy",
        "bob undercover-fish llama-rama bahama-llama llama-shaman stogie chilly-mcchillster",
    )
)
"""Each colour's card in each of the seven races. Frozen: seeds, dates and codes draw on it."""


class _Published(NamedTuple):
    courses: tuple[str, ...]
    cards: tuple[str, ...]
    laps: int = 1


_GOES_RIGHT, _CURVE, _WATERS, _DEEP = SHIPPED
_RACE_COURSES = (_GOES_RIGHT, _CURVE, _WATERS, _DEEP, _CURVE, _WATERS, _GOES_RIGHT)

_PUBLISHED = {
    **{
        f"race-{n + 1}": _Published(
            (course,), tuple(family[n] for family in PUBLISHED_CARDS), 2 if n == 6 else 1
        )
        for n, course in enumerate(_RACE_COURSES)
    },
    "combotastic": _Published(
        (_WATERS,),
        (
            *("dope-cat", "captain-bark", "mr-soldier", "pina-cubelada"),
            *("pinch-eater", "you-bet-jurassican", "cheese-boy", "bob"),
        ),
    ),
    "such-much-fans": _Published(
        (_CURVE,),
        (
            *("cat-tastrophy", "rich-dog", "supah-general", "punk-fruit"),
            *("mr-bats", "wikiwiki-dinosaur", "the-big-cheese", "chilly-mcchillster"),
        ),
    ),
    "grand-finale": _Published(
        (_DEEP, _WATERS),
        (
            *("smelly-cat", "dapper-doggie", "el-bandito", "rolling-stoned"),
            *("the-babe", "cubasaurus", "the-cheese-stands-alone", "stogie"),
        ),
    ),
}

SETUP_IDS = (*_PUBLISHED, RANDOM)

_NAMES = {
    "combotastic": N_("Combotastic"),
    "such-much-fans": N_("Such Much Fans"),
    "grand-finale": N_("Grand Finale"),
    RANDOM: N_("Random race"),
    _TUTORIAL: N_("Tutorial"),
}


def setup_name(setup_id: str) -> str:
    if setup_id in _PUBLISHED and setup_id not in _NAMES:
        return _("Race {number}").format(number=setup_id.removeprefix("race-"))
    return _(_NAMES.get(setup_id, N_("Custom race")))


def course_ids(setup_id: str) -> tuple[str, ...]:
    """The ids of a set-up's courses, without loading them. Empty if they are not the same each time."""
    return _PUBLISHED[setup_id].courses if setup_id in _PUBLISHED else ()


def _drawn(seed: int) -> _Published:
    cards = (
        family[seeded_number(f"{seed}:card:{n}", len(family))] for n, family in enumerate(PUBLISHED_CARDS)
    )
    return _Published((SHIPPED[seeded_number(f"{seed}:course", len(SHIPPED))],), tuple(cards))


def check_cards(replacements: Sequence[str]) -> dict[Die, Card]:
    """The cards with these ids, by colour. Raises `InputError` for an unknown one, or two of a colour."""
    chosen: dict[Die, Card] = {}
    for card_id in replacements:
        if card_id not in CARDS:
            raise unknown("card", card_id, CARDS)
        card = CARDS[card_id]
        if chosen.setdefault(card.die, card) is not card:
            raise InputError(
                f"{chosen[card.die].id} and {card.id} are both {card.die.id}: choose one of them."
            )
    return chosen


def _with_cards(base: Sequence[str], replacements: Sequence[str]) -> tuple[Card, ...]:
    chosen = check_cards(replacements)
    return tuple(chosen.get(CARDS[card_id].die, CARDS[card_id]) for card_id in base)


def build_setup(
    setup_id: str = "race-1",
    *,
    course: str | Course | None = None,
    laps: int | None = None,
    cards: Sequence[str] = (),
    seed: int = 0,
) -> Setup:
    """A set-up by its id, with any changes. Only `random` uses the seed; `laps` repeats all its courses."""
    if setup_id not in SETUP_IDS:
        raise unknown("set-up", setup_id, SETUP_IDS)
    if laps is not None and not 1 <= laps <= MOST_LAPS:
        raise InputError(f"A race has 1 to {MOST_LAPS} laps, not {laps}.")
    base = _drawn(seed) if setup_id == RANDOM else _PUBLISHED[setup_id]
    named = base.courses if course is None else (course,)
    courses = tuple(find_course(each).course if isinstance(each, str) else each for each in named)
    is_changed = course is not None or laps is not None or bool(cards)
    legs = courses * (laps or max(base.laps, courses[0].laps))
    return Setup(CUSTOM if is_changed else setup_id, legs, _with_cards(base.cards, cards))


def as_of(setup: Setup, revision: int) -> Setup:
    """The same race as a revision has it: its cards, its numbers, and its layouts of the shipped courses."""
    legs = (
        shipped_course(leg.id, revision) if is_shipped(leg, setup.revision) else leg for leg in setup.legs
    )
    return under_revision(replace(setup, legs=tuple(legs)), revision)


def tutorial_setup(course_file: Path) -> Setup:
    """The first race's cards, but with a blue die that swims."""
    return replace(build_setup(course=str(course_file), cards=["bahama-llama"]), id=_TUTORIAL)
