"""The most that a guest takes from its host. Past these, it could not be played or drawn in good time."""

from dataclasses import replace

from game.cast import RUNNERS
from game.courses import limits
from game.modes.cup.standings import CUP_LENGTHS
from game.modes.results import open_tags
from game.names import clean_name, printable
from game.net.limits import MEMBERS
from game.net.protocol import RoomState
from game.play.course_bounds import check_bounds
from game.play.link.messages import Welcome
from game.play.seats.draft import Draft
from game.play.seats.entrant import Entrant
from game.play.seats.regulars import MOST_OFFERED, as_regulars
from game.play.seats.seating import RACE_OFFERS, Preview
from game.records.errors import require
from game.records.format.stored_setup import require_revision
from game.rules import CARDS, COLOURS, Handicap
from game.rules.house_rules import are_allowed, is_allowed
from game.rules.own_cards import LONGEST_NAME, Design
from game.rules.setup import FEWEST_SEATS, MOST_SEATS

_COURSES = 4
_WORDS, _ID = 300, 40
_HANDICAP = 20


def plain(words: str, most: int = _ID) -> str:
    return printable(words[: 4 * most])[:most]


def plain_player(player: str) -> str:
    return plain(player, _WORDS)


def checked_room(room: RoomState) -> RoomState:
    """The room with its names made plain. Raises `Flaw`."""
    seating = room.seating
    seats, entrants = range(len(seating.seats)), seating.entrants
    require((room.race is not None) == seating.is_race and len(room.race or "") <= _WORDS, "race")
    require(
        len(seats) <= MOST_SEATS and (not seating.is_race or len(seats) == len(entrants) >= FEWEST_SEATS),
        "seats",
    )
    require(room.device.is_remote and room.seat == seating.seat_of(room.device), "seat")
    require(all(each.is_human or each.device is None for each in entrants), "seats")
    require(all(each.runner in RUNNERS and _is_fair(each.handicap) for each in entrants), "seats")
    require(
        len({each.runner for each in entrants}) == len(entrants) or seating.is_race or seating.is_fixed,
        "seats",
    )
    require(all(claim.seat in seats for claim in seating.claims) and len(seating.claims) <= MEMBERS, "claims")
    require(seating.is_race or not seating.claims, "claims")
    if pick := seating.pick:
        require(pick.picker in seats and (pick.offer or 0) < RACE_OFFERS, "pick")
    require(seating.is_lobby or not seating.draft, "draft")
    preview = seating.preview and _checked_preview(seating.preview)
    draft = seating.draft and _checked_draft(seating.draft, seats)
    require(len(seating.regulars) <= MOST_OFFERED, "regulars")
    require(all(_is_fair(each.handicap) for each in seating.regulars), "regulars")
    require(all(each.lost_runner in ("", *RUNNERS) for each in entrants), "seats")
    plain_seats = tuple(each and _plain_entrant(each) for each in seating.seats)
    regulars = tuple(as_regulars(map(_plain_entrant, seating.regulars), MOST_OFFERED))
    seating = replace(seating, seats=plain_seats, regulars=regulars, preview=preview, draft=draft)
    return replace(room, seating=seating, tags=open_tags(room.tags))


def _checked_preview(preview: Preview) -> Preview:
    ids = preview.setup, *preview.courses, *(each.setup_id for each in preview.later)
    require(len(preview.courses) <= limits.LAPS and max(map(len, ids)) <= _WORDS, "preview")
    require(len(preview.later) < CUP_LENGTHS[-1] and len(preview.minutes) <= MOST_SEATS + 1, "preview")
    if numbers := preview.numbers:
        require_revision(numbers.revision, "numbers")
        require(are_allowed(numbers), "numbers")
    require(len(preview.cards) <= len(COLOURS) and CARDS.keys() >= set(preview.cards), "cards")
    later = tuple(replace(each, name=_plain_name(each.name)) for each in preview.later)
    designs = _checked_designs(preview.designs)
    preview = replace(preview, name=_plain_name(preview.name), designs=designs, later=later)
    require(len({card.die for card in preview.known_cards}) == len(preview.known_cards), "cards")
    return preview


def _checked_draft(draft: Draft, seats: range) -> Draft:
    require(len(set(draft.published) & CARDS.keys()) == len(draft.published), "draft")
    require(sorted(draft.order) == list(range(MOST_SEATS)), "draft")
    draft = replace(draft, designs=_checked_designs(draft.designs))
    require(all(map(draft.of_colour, COLOURS)), "draft")
    require(all(pick.card_id in draft.cards and pick.seat in (None, *seats) for pick in draft.picks), "draft")
    require(len(draft.picked) == len(draft.picks), "draft")
    return draft


def _checked_designs(designs: tuple[Design, ...]) -> tuple[Design, ...]:
    require(len({each.die for each in designs}) == len(designs), "cards")
    require(all(each.is_allowed and _plain_name(each.name) for each in designs), "cards")
    return tuple(replace(each, name=clean_name(each.name, LONGEST_NAME)) for each in designs)


def _plain_name(name: str | None) -> str | None:
    return clean_name(name or "", LONGEST_NAME) or None


def _plain_entrant(each: Entrant) -> Entrant:
    return replace(each, player=plain_player(each.player), name=clean_name(each.name), hat=plain(each.hat))


def _is_fair(handicap: Handicap) -> bool:
    return max(handicap.credits, handicap.hand_tokens) <= _HANDICAP


def check_welcome(welcome: Welcome) -> None:
    """Hold a race to the allowed rules and cards, and its course to the limits. Raises `Flaw`."""
    setup = welcome.setup
    require(all(map(_is_fair, welcome.handicaps)), "handicaps")
    require(len(setup.perks) in (0, len(welcome.handicaps)), "perks")
    require(are_allowed(setup.numbers), "numbers")
    require(is_allowed(setup), "cards")
    courses = dict.fromkeys(setup.legs)
    require(len(setup.id) <= _WORDS and len(setup.legs) <= limits.LAPS and len(courses) <= _COURSES, "setup")
    for course in courses:
        check_bounds(course)
