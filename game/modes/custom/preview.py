"""A race that is yet to start, as every screen at its table is told of it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.courses.library import SHIPPED, shipped_course
from game.courses.setups import MOST_LAPS, RANDOM, build_setup, course_ids, setup_name
from game.i18n import _, ngettext
from game.modes.custom.choice import RaceChoice
from game.modes.custom.length import minutes_by_people
from game.modes.custom.rules_json import CLOCK_SECONDS
from game.play.link.seat_tags import noted_rules
from game.play.seats.entrant import Entrant
from game.play.seats.seating import Preview, RaceName
from game.play.words.house_rules import differences
from game.play.words.literal import given_name
from game.rules import Course, Setup
from game.rules.house_rules import is_allowed, is_as_boxed
from game.rules.own_cards import Design
from game.rules.revisions import changed_numbers


def preview_of(setup: Setup, cup_length: int = 0, later: Sequence[RaceName] = ()) -> Preview:
    is_secret = setup.id == RANDOM
    return Preview(
        setup.id,
        () if is_secret else tuple(leg.id for leg in setup.legs),
        () if is_secret else tuple(card.id for card in setup.cards if not card.is_own),
        cup_length,
        setup.name,
        setup.numbers if changed_numbers(setup.numbers) else None,
        tuple(Design.of(card) for card in setup.cards if card.is_own),
        minutes_by_people(setup),
        tuple(later),
    )


def shipped_legs(preview: Preview) -> tuple[Course, ...]:
    """The course of each lap, or none unless they all come with the game."""
    is_known = set(preview.courses) <= set(SHIPPED)
    return tuple(shipped_course(course) for course in preview.courses if is_known)


def race_title(setup_id: str, name: str | None) -> str:
    return given_name(name) or setup_name(setup_id)


def minutes_words(preview: Preview, entrants: Sequence[Entrant]) -> str:
    """How long the race takes with the people who are seated, or nothing if the host has not said."""
    people = sum(each.is_human for each in entrants)
    return "".join(
        ngettext("About {count} minute", "About {count} minutes", count).format(count=count)
        for count in preview.minutes[people : people + 1]
    )


def title_and_minutes(preview: Preview, entrants: Sequence[Entrant]) -> str:
    return " · ".join(
        filter(None, [race_title(preview.setup, preview.name), minutes_words(preview, entrants)])
    )


def preview_lines(preview: Preview) -> list[str]:
    """A sentence for each rule that is not the box's, and one for the rest of a cup from a list."""
    later = " · ".join(race_title(each.setup_id, each.name) for each in preview.later)
    rules = differences(preview.numbers) if preview.numbers else []
    return rules + [_("Then: {races}").format(races=later)] * bool(later)


def is_worth_keeping(setup: Setup) -> bool:
    """Whether a table could race it again from a set-up, and only from one."""
    published = [card.id for card in build_setup(setup.id).cards] if course_ids(setup.id) else None
    is_published = [card.id for card in setup.cards] == published and is_as_boxed(setup) and not setup.name
    fits_a_file = not setup.perks and len(setup.legs) <= MOST_LAPS * len(set(setup.legs))
    return fits_a_file and is_allowed(setup) and not is_published


def choice_to_keep(setup: Setup, tags: Mapping[str, str]) -> RaceChoice:
    """A race as a set-up, with its hints, undo and clock. `host` allows a longer clock than a file does."""
    if rules := noted_rules(tags):
        rules = replace(rules, idle_seconds=min(rules.idle_seconds, CLOCK_SECONDS[-1]))
    return replace(RaceChoice.of(setup), house_rules=rules)
