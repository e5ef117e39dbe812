"""A race as a few letters and digits, and the race of the day. docs/dev/formats.md has the format.

The tables here are frozen, so that a code keeps its meaning. A new card, course or bot needs a new form.
"""

import math
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import product

from game.courses.generator import Recipe
from game.courses.library import is_shipped, shipped_course
from game.courses.setups import CUSTOM, PUBLISHED_CARDS, RANDOM, as_of, build_setup
from game.errors import InputError
from game.i18n import _
from game.rules import CARDS, Setup
from game.rules.house_rules import is_as_boxed
from game.rules.revisions import REVISION, changed_numbers, under_revision
from game.rules.stream import seeded_number

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LONGEST = 30

_LOOK_ALIKES = str.maketrans("OILUАВСЕНІКМОРТХУЗ", "011VABCEH1KM0PTXY3")
_GROUP = 3
_CHECK_LENGTH = 2
_MODULUS = 1021
"""A prime at which no two of a code's places weigh the same, so every slip and swap changes the remainder."""
_SEED_BITS = 64
_USUAL_SEED_BITS = 32
_REVISION_MARK, _REVISION_WIDTH = "R", 2
"""The mark, and the digits of the revision, that begin the code of a race under corrected rules."""
_PREFIX_LENGTH = len(_REVISION_MARK) + _REVISION_WIDTH

_SETUPS = (
    *(CUSTOM, "race-1", "race-2", "race-3", "race-4", "race-5", "race-6", "race-7"),
    *("combotastic", "such-much-fans", "grand-finale", RANDOM),
)
_COURSES = ("nothing-goes-right", "ahead-of-the-curve", "testing-the-waters", "still-waters-run-deep")
_FIRST_PLAYERS = ("human", "easy", "normal", "hard", "baseline", "random")
_RIVALS = ("ember", "sprocket", "pip", "plum", "puddle", "mochi", "inky", "bruno")
_RIVAL_PLAYERS = tuple(map("@".join, product(_RIVALS, ("easy", "normal", "hard", "master"))))
_CASTS = (_FIRST_PLAYERS, (*_FIRST_PLAYERS, "master", *_RIVAL_PLAYERS))
"""The lists of players that codes draw on. A code uses the first that fits, so an old race keeps its code."""
_FORMS = dict(zip(ALPHABET, product(_CASTS, _SETUPS), strict=False))
"""The cast and the set-up that a code's first character names."""
CODE_SEATS = (2, 3, 4)
_CIRCUITS = [*product(_COURSES), *(pair for pair in product(_COURSES, repeat=2) if pair[0] != pair[1])]
_ROUTES = [circuit * laps for circuit in _CIRCUITS for laps in range(1, 10)]
_DAILY_LEVELS = ("easy", "normal", "hard")


@dataclass(frozen=True)
class SharedRace:
    setup: Setup
    players: tuple[str, ...]
    seed: int


def daily_race(day: date) -> SharedRace:
    def pick(what: str, choices: Sequence[str]) -> str:
        return choices[seeded_number(f"daily:{day}:{what}", len(choices))]

    cards = [pick(f"card:{colour}", family) for colour, family in enumerate(PUBLISHED_CARDS)]
    setup = _made_to_order(RANDOM, [pick("course", _COURSES)], cards)
    rivals = sorted(_RIVALS, key=lambda rival: seeded_number(f"daily:{day}:rival:{rival}", 2**_SEED_BITS))
    players = ("human", *map("@".join, zip(rivals, _DAILY_LEVELS, strict=False)))
    return SharedRace(setup, players, seeded_number(f"daily:{day}:seed", 2**_USUAL_SEED_BITS))


def write_code(race: SharedRace) -> str:
    """The code of a race. Raises `InputError`, with the reason, if a code cannot hold it."""
    setup = replace(race.setup, name=None)
    if changed_numbers(setup.numbers) or any(setup.perks) or any(card.is_own for card in setup.cards):
        raise InputError(
            _("A code cannot hold house rules, twists or cards of your own. Send its record instead.")
        )
    if any(Recipe.from_id(leg.id) for leg in setup.legs):
        raise InputError(_("A code cannot hold a surprise. Keep it, under “Surprise me”, and send its map."))
    if not all(leg.id in _COURSES and is_shipped(leg, setup.revision) for leg in dict.fromkeys(setup.legs)):
        raise InputError(_("A code cannot hold a course of your own. Send the map’s files instead."))
    if len(race.players) not in CODE_SEATS:
        raise InputError(_("A code cannot hold a race of more than four."))
    if abs(race.seed) >= 2**_SEED_BITS:
        raise InputError(_("The seed of this race is too long for a code."))
    # A bot of one's own is a file, which a code cannot carry.
    lineup = tuple("normal" if ":" in player else player for player in race.players)
    cast = next((cast for cast in _CASTS if set(lineup) <= set(cast)), None)
    if cast is None:
        raise InputError(_("This race has a player that a code cannot hold."))
    setup_id = _setup_id_of(setup)
    values = [tuple(leg.id for leg in setup.legs), *(card.id for card in setup.cards)]
    fields = list(zip(values, _tables(setup_id), strict=False))
    is_boxed = is_as_boxed(setup) and setup == under_revision(setup, setup.revision)
    if not (is_boxed and all(value in table for value, table in fields)):
        raise InputError(_("This race has laps, cards or prices that a code cannot hold."))
    number = 2 * abs(race.seed) + (race.seed < 0)
    for value, table in reversed(fields):
        number = number * len(table) + table.index(value)
    number = number * _count_lineups(cast) + _lineup_number(cast, lineup)
    form = next(character for character, named in _FORMS.items() if named == (cast, setup_id))
    prefix = _REVISION_MARK + _digits(setup.revision, _REVISION_WIDTH) if setup.revision > 1 else ""
    body = prefix + form + _digits(number, _usual_width(form))
    return grouped(body + _check(body))


def read_code(typed: str) -> SharedRace:
    """The race that a code names. Raises `InputError` for anything but a whole, sound code."""
    code = tidied(typed)
    if is_too_short(code):
        raise InputError(_("That code is too short. Check that you have all of it."))
    body, check = code[:-_CHECK_LENGTH], code[-_CHECK_LENGTH:]
    if check != _check(body):
        raise InputError(_("That code has a mistake in it. Check each letter and digit."))
    revision, body = _split_revision(body)
    if body[0] not in _FORMS or not 1 <= revision <= REVISION:
        raise InputError(_("That code is from a newer version of Cubitos. Update the game to use it."))
    cast, setup_id = _FORMS[body[0]]
    number, lineup = divmod(_number(body[1:]), _count_lineups(cast))
    if _is_spelled_out(setup_id):
        number, route = divmod(number, len(_ROUTES))
        cards = []
        for family in PUBLISHED_CARDS:
            number, card = divmod(number, len(family))
            cards.append(family[card])
        setup = _made_to_order(setup_id, _ROUTES[route], cards)
    else:
        setup = build_setup(setup_id)
    size, is_negative = divmod(number, 2)
    return SharedRace(as_of(setup, revision), _lineup(cast, lineup), -size if is_negative else size)


def tidied(typed: str) -> str:
    """A typed code in capitals, with no spaces or dashes and look-alikes put right. Raises `InputError`."""
    kept = (
        mark
        for mark in unicodedata.normalize("NFKC", typed).upper()
        if not (mark.isspace() or mark in "_−" or unicodedata.category(mark) in ("Pd", "Cf"))
    )
    code = "".join(kept).translate(_LOOK_ALIKES)
    if not set(code) <= set(ALPHABET):
        raise InputError(_("A code has only Latin letters and digits."))
    if len(code) > LONGEST:
        raise InputError(_("That is too long to be a code."))
    return code


def is_too_short(code: str) -> bool:
    """Whether more must follow these `tidied` characters."""
    _revision, rest = _split_revision(code)
    width = _usual_width(rest[0]) if rest[:1] in _FORMS else min(map(_usual_width, _FORMS))
    return len(rest) < 1 + width + _CHECK_LENGTH


def grouped(code: str) -> str:
    return "-".join(code[start : start + _GROUP] for start in range(0, len(code), _GROUP))


def _split_revision(code: str) -> tuple[int, str]:
    if not code.startswith(_REVISION_MARK):
        return 1, code
    return _number(code[len(_REVISION_MARK) : _PREFIX_LENGTH]), code[_PREFIX_LENGTH:]


def _made_to_order(setup_id: str, route: Sequence[str], cards: Sequence[str]) -> Setup:
    legs = tuple(map(shipped_course, route))
    return Setup(setup_id, legs, tuple(CARDS[card] for card in cards))


def _setup_id_of(setup: Setup) -> str:
    if setup.id not in _SETUPS:
        return CUSTOM
    if _is_spelled_out(setup.id) or setup == as_of(build_setup(setup.id), setup.revision):
        return setup.id
    return CUSTOM


def _count_lineups(cast: Sequence[str]) -> int:
    return sum(len(cast) ** seats for seats in CODE_SEATS)


def _lineup_number(cast: Sequence[str], lineup: Sequence[str]) -> int:
    """A line-up's index among all line-ups, counted by length and then in the order of the cast."""
    number = 0
    for player in lineup:
        number = number * len(cast) + cast.index(player)
    return number + sum(len(cast) ** seats for seats in CODE_SEATS if seats < len(lineup))


def _lineup(cast: Sequence[str], number: int) -> tuple[str, ...]:
    for seats in CODE_SEATS:
        if number < len(cast) ** seats:
            break
        number -= len(cast) ** seats
    return tuple(cast[number // len(cast) ** place % len(cast)] for place in reversed(range(seats)))


def _is_spelled_out(setup_id: str) -> bool:
    """Whether a code lists the set-up's courses and cards. A random race's seed may not have drawn them."""
    return setup_id in (CUSTOM, RANDOM)


def _tables(setup_id: str) -> list[Sequence[object]]:
    return [_ROUTES, *PUBLISHED_CARDS] if _is_spelled_out(setup_id) else []


def _usual_width(form: str) -> int:
    cast, setup_id = _FORMS[form]
    numbers = 2 ** (_USUAL_SEED_BITS + 1) * _count_lineups(cast) * math.prod(map(len, _tables(setup_id)))
    return len(_digits(numbers - 1, 0))


def _digits(number: int, width: int) -> str:
    digits = ""
    while number or len(digits) < width:
        number, digit = divmod(number, len(ALPHABET))
        digits = ALPHABET[digit] + digits
    return digits


def _number(digits: str) -> int:
    return sum(ALPHABET.index(digit) * len(ALPHABET) ** place for place, digit in enumerate(reversed(digits)))


def _check(body: str) -> str:
    """The digits that make the whole code, with a 1 put in front, a multiple of the modulus."""
    return _digits(-_number(f"1{body}{'0' * _CHECK_LENGTH}") % _MODULUS, _CHECK_LENGTH)
