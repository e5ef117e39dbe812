"""A course as the page draws it, in cells: one is 100 wide."""

import heapq
from collections.abc import Iterable
from functools import lru_cache

from game.i18n import language, speaking
from game.net.phone.pictures import portrait_sprite
from game.net.phone.spectator import Spectator
from game.net.protocol import Json
from game.play.prompts.controls import Lights
from game.play.prompts.reach import worth_a_tag
from game.play.shown.state import Shown, ShownSeat
from game.play.words.explain import space_sheet
from game.play.words.marks import REWARD_ICONS
from game.play.words.signs import heading, merged_rewards
from game.play.words.terms import shortcut_price
from game.rules import events
from game.rules.course import Course, Point, Reward, RewardKind, Space

MOST_SPACES = 500
"""Of a larger course, a phone gets those near its runner, and all that it may choose."""
_MOST_BADGES = 4


def piece_of(course: Course, around: int, lit: Iterable[int]) -> Json:
    """The same object for as long as nothing has changed."""
    if len(course.spaces) <= MOST_SPACES:
        return _piece(course, None, frozenset(), language())
    return _piece(course, around, frozenset(lit), language())


@lru_cache(maxsize=12)
def _piece(course: Course, around: int | None, lit: frozenset[int], code: str) -> Json:
    geometry = course.geometry
    scale = 50 / max(x for x, _y in geometry.cell_outline)
    numbers: Iterable[int] = range(len(course.spaces))
    lines = geometry.red_lines
    if around is not None:
        here = complex(*geometry.centres[around][0])
        numbers = heapq.nsmallest(
            MOST_SPACES, numbers, lambda n: abs(complex(*geometry.centres[n][0]) - here)
        )
        radius = abs(complex(*geometry.centres[numbers[-1]][0]) - here)
        lines = tuple(line for line in lines if any(abs(complex(*at) - here) < radius for at in line))

    def points(corners: Iterable[Point]) -> list[list[int]]:
        return [[round(x * scale), round(y * scale)] for x, y in corners]

    def describe(number: int) -> Json:
        space, about = course.spaces[number], space_sheet(course, number)
        return {
            "number": number,
            "terrain": space.terrain.id,
            "cells": points(geometry.centres[number]),
            "heading": heading(course, number),
            "badges": _badges(space),
            "leaps": points(geometry.centres[shortcut.exit][0] for shortcut in space.shortcuts),
            "about": f"{about.title}. {about.text}".strip(),
        }

    with speaking(code):
        spaces = [describe(number) for number in sorted({*numbers, *lit})]
    return {
        "id": course.id,
        "outline": points(geometry.cell_outline),
        "spaces": spaces,
        "redLines": list(map(points, lines)),
    }


def _badges(space: Space) -> list[Json]:
    badges = [("shortcut", shortcut_price(shortcut, "\n")) for shortcut in space.shortcuts[:1]]
    badges += [("jetpack", "[foot]×2")] * space.jetpack
    badges += [(REWARD_ICONS[each.kind], _amount(each)) for each in merged_rewards(space.rewards)]
    return [{"icon": icon, "label": label} for icon, label in badges[:_MOST_BADGES]]


def _amount(reward: Reward) -> str:
    if reward.amount is None:
        return ""
    if reward.kind is RewardKind.CREDITS:
        return str(reward.amount)
    return (
        f"≤{reward.amount}"
        if reward.kind is RewardKind.GAIN_DIE
        else f"×{reward.amount}" * (reward.amount > 1)
    )


def runners(race: Spectator) -> list[Json]:
    def describe(seat: int) -> Json:
        state = race.shown.seats[seat]
        return {
            "seat": seat,
            "portrait": portrait_sprite(race.entrants[seat].runner),
            "course": race.shown.setup.track.course(state.place.lap).id,
            "space": state.place.space,
            "route": _last_run(race.shown, state),
        }

    return race.shared("runners", race.version, lambda: list(map(describe, range(len(race.entrants)))))


def _last_run(shown: Shown, state: ShownSeat) -> list[int]:
    """The spaces of the runner's last move, as far as they lie on the course that it is on."""
    course = shown.setup.track.course
    moves = [each for told in state.rounds[-2:] for each in told.happened if isinstance(each, events.Moved)]
    places = (stride.place for move in moves[-1:] for stride in move.route)
    return [place.space for place in places if course(place.lap) is course(state.place.lap)]


def choice_of_spaces(shown: Shown, seat: int, lights: Lights) -> Json:
    """The course that the cursor is on, and its lights."""
    assert lights.cursor
    cursor, here, course_of = lights.cursor, shown.seats[seat].place, shown.setup.track.course
    course = course_of(cursor.lap)
    kinds = dict.fromkeys(lights.behind, "behind")
    kinds |= {place: "dear" if price else "free" for place, price in lights.prices.items()}
    tags = {place: f"−{lights.prices[place]}[money]" for place in worth_a_tag(shown.setup.track, lights)}
    stops = {place.space: place for place in (*kinds, cursor) if course_of(place.lap) is course}
    around = here.space if course_of(here.lap) is course else min(stops)
    return {
        "course": piece_of(course, around, stops),
        "lights": {
            "stops": [
                {"space": at, "kind": kinds[place], "price": tags.get(place, "")}
                for at, place in stops.items()
            ],
            "cursor": cursor.space,
            "route": [place.space for place in lights.route if course_of(place.lap) is course],
        },
    }
