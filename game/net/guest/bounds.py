"""The most that a guest takes from its host. Past these, it could not be played or drawn in good time."""

import math
from dataclasses import replace
from itertools import chain, pairwise

from game.cast import RUNNERS
from game.courses import limits
from game.modes.results import open_tags
from game.names import clean_name, printable
from game.net.limits import MEMBERS
from game.net.protocol import RoomState
from game.play.link.messages import Welcome
from game.play.seats.entrant import Entrant
from game.play.seats.regulars import MOST_OFFERED, as_regulars
from game.play.seats.seating import RACE_OFFERS
from game.records.errors import require
from game.rules import Course, Handicap
from game.rules.course import Geometry, RewardKind, Space
from game.rules.revisions import EVERY_NUMBERS, find_card
from game.rules.setup import FEWEST_SEATS, MOST_SEATS

_COURSES = 4
_WORDS, _ID = 300, 40
_LANGUAGES = 100
_HANDICAP = 20
_NEIGHBOURS = 6
_MARKS_ON_A_SPACE = 20
_STRETCH = 16
"""A cell's long side, in short sides."""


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
    if preview := seating.preview:
        require(len(preview.courses) <= limits.LAPS and len(preview.cards) <= _WORDS, "preview")
        require(
            all(len(word) <= _WORDS for word in (preview.setup, *preview.courses, *preview.cards)), "preview"
        )
    require(len(seating.regulars) <= MOST_OFFERED, "regulars")
    require(all(_is_fair(each.handicap) for each in seating.regulars), "regulars")
    require(all(each.lost_runner in ("", *RUNNERS) for each in entrants), "seats")
    plain_seats = tuple(each and _plain_entrant(each) for each in seating.seats)
    regulars = tuple(as_regulars(map(_plain_entrant, seating.regulars), MOST_OFFERED))
    seating = replace(seating, seats=plain_seats, regulars=regulars)
    return replace(room, seating=seating, tags=open_tags(room.tags))


def _plain_entrant(each: Entrant) -> Entrant:
    return replace(each, player=plain_player(each.player), name=clean_name(each.name), hat=plain(each.hat))


def _is_fair(handicap: Handicap) -> bool:
    return max(handicap.credits, handicap.hand_tokens) <= _HANDICAP


def check_welcome(welcome: Welcome) -> None:
    """Hold a race to the game's own cards and numbers, and its course to the limits. Raises `Flaw`."""
    setup = welcome.setup
    require(all(map(_is_fair, welcome.handicaps)), "handicaps")
    require(setup.numbers in EVERY_NUMBERS, "numbers")
    require(all(card.price == find_card(card.id, card.revision).price for card in setup.cards), "cards")
    courses = dict.fromkeys(setup.legs)
    require(len(setup.id) <= _WORDS and len(setup.legs) <= limits.LAPS and len(courses) <= _COURSES, "setup")
    for course in courses:
        _check_course(course)


def _check_course(course: Course) -> None:
    words = [course.id, course.name, *chain.from_iterable(course.local_names)]
    require(len(course.local_names) <= _LANGUAGES and max(map(len, words)) <= _WORDS, "name")
    require(1 <= course.laps <= limits.LAPS, "laps")
    centres, lines = course.geometry.centres, len(course.geometry.red_lines)
    require(sum(map(len, centres)) <= limits.MAP_SIDE**2, "centres")
    for number, space in enumerate(course.spaces):
        require(len(space.neighbours) <= _NEIGHBOURS * len(centres[number]), "neighbours")
        require(space.lines_behind <= min(lines * len(course.spaces), limits.RED_LINE_CELLS), "lines_behind")
        require(_has_sound_marks(space), "spaces")
    require(
        sum(len(each.rewards) + len(each.shortcuts) for each in course.spaces) <= limits.OBJECTS, "spaces"
    )
    _check_geometry(course.geometry)


def _has_sound_marks(space: Space) -> bool:
    tolls = [[toll for toll in (cut.money, cut.feet) if toll is not None] for cut in space.shortcuts]
    amounts = [reward.amount for reward in space.rewards if reward.amount is not None]
    is_counted = all(
        reward.amount is not None or reward.kind is RewardKind.GAIN_DIE for reward in space.rewards
    )
    is_small = max([*amounts, *chain.from_iterable(tolls)], default=0) <= limits.MARK_NUMBER
    return is_counted and is_small and all(tolls) and len(tolls) + len(space.rewards) <= _MARKS_ON_A_SPACE


def _check_geometry(geometry: Geometry) -> None:
    outline = geometry.cell_outline
    require(len(outline) in (4, 6) and all((-x, -y) in outline for x, y in outline), "cell_outline")
    sides = [2 * max(axis) for axis in zip(*outline, strict=True)]
    require(1 <= min(sides) <= max(sides) <= min(limits.PICTURE_SIDE, _STRETCH * min(sides)), "cell_outline")
    width, height = geometry.size
    require(width <= (limits.MAP_SIDE + 1) * sides[0] and height <= (limits.MAP_SIDE + 1) * sides[1], "size")
    cells = list(chain.from_iterable(geometry.centres))
    require(
        all(0 <= x <= width and 0 <= y <= height for x, y in cells) and len(set(cells)) == len(cells),
        "centres",
    )
    require(sum(map(len, geometry.red_lines)) <= limits.POINTS, "red_lines")
    length = sum(math.dist(*ends) for line in geometry.red_lines for ends in pairwise(line))
    require(length <= limits.RED_LINE_CELLS * max(sides), "red_lines")
    points = chain.from_iterable(geometry.red_lines)
    require(all(abs(value) <= limits.COORDINATE for point in points for value in point), "red_lines")
