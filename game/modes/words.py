"""Races and results in words."""

from collections.abc import Mapping

from game.i18n import N_, _, ngettext
from game.modes.cup.standings import cup_before
from game.modes.cup.words import length_words, wins_words
from game.modes.custom.preview import race_title
from game.modes.season.planning import race_number
from game.modes.season.words import race_words
from game.modes.tour.stops import stop_of
from game.play.seats.entrant import Entrant
from game.play.seats.seating import Seating
from game.play.seats.words import rules_words
from game.play.words.terms import position_words
from game.records.progress.finishes import Person
from game.records.progress.results import Progress, Result
from game.records.record import HUMAN
from game.records.tags import DAILY_TAG, GHOST_TAG, RETRY_TAG, day_named

MEDAL_NAMES = {"gold": N_("Gold medal"), "silver": N_("Silver medal"), "bronze": N_("Bronze medal")}


def race_name(setup_id: str, tags: Mapping[str, str], given: str | None = None) -> str:
    """The name that a table has `given` the set-up or else its own, unless the tags give the race one."""
    name = _("Daily race") if day_named(tags.get(DAILY_TAG)) else race_title(setup_id, given)
    if cup := cup_before(tags):
        return _("Cup {number}/{length}: {race}").format(number=cup.next_number, length=cup.length, race=name)
    if number := race_number(tags):
        return f"{_('Season')} · {race_words(number)}"
    if stop := stop_of(tags):
        name = _(stop.name)
    if GHOST_TAG in tags:
        return _("{race}, against a ghost").format(race=name)
    return _("{race}, tried again").format(race=name) if RETRY_TAG in tags else name


def person_name(person: Person) -> str:
    return Entrant(HUMAN, person.name).display_name(person.seat)


def tally_words(progress: Progress) -> str:
    races = progress.races
    raced = ngettext("{count} race", "{count} races", races).format(count=races)
    won = wins_words(progress.wins)
    won += f" ({progress.hinted_wins}[hint])" * bool(progress.hinted_wins)
    cups = ngettext("{count} cup", "{count} cups", progress.cups).format(count=progress.cups)
    return " · ".join([raced, won, *[cups] * bool(progress.cups)])


def hinted_count(count: int) -> str:
    return _("{count} with hints").format(count=count)


def placing_words(position: int, rounds: int, *, hinted: bool) -> str:
    if position == 1:
        words = ngettext("won in {count} round", "won in {count} rounds", rounds).format(count=rounds)
    else:
        words = _("{position} place").format(position=position_words(position))
    return _("{result}, with hints").format(result=words) if hinted else words


def result_words(result: Result) -> str:
    return placing_words(result.position, result.rounds, hinted=result.hinted)


def table_facts(seating: Seating) -> list[str]:
    """What every lobby says of the table beside its seats and its race."""
    cup = seating.preview.cup_length if seating.preview else 0
    return [f"[trophy] {length_words(cup)}"] * bool(cup) + rules_words(seating.rules)
