"""A cup's rules and standings, in words."""

from collections.abc import Sequence

from game.i18n import _, language, ngettext
from game.modes.cup.planning import RaceAhead, standing_offer
from game.modes.cup.standings import MOST_CREDITS, Cup, points_by_place, points_to_a_credit
from game.modes.custom.preview import minutes_words, race_title
from game.play.seats.entrant import Entrant, names_of
from game.play.seats.seating import RacePick
from game.play.words.literal import literal
from game.play.words.terms import position_words
from game.rules.numbers import BOX_SEATS


def length_words(length: int) -> str:
    return ngettext("Cup of {count} race", "Cup of {count} races", length).format(count=length)


def points_words(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=points)


def wins_words(wins: int) -> str:
    return ngettext("{count} win", "{count} wins", wins).format(count=wins)


def points_rule(seats: int) -> str:
    scale = points_by_place(seats)
    if seats > BOX_SEATS:
        return _("Points by place: {scale}.").format(scale=", ".join(map(str, scale)))
    named = ", ".join(f"{position_words(n + 1)} +{points}" for n, points in enumerate(scale))
    return _("Points: {scale}.").format(scale=named)


def tie_rule() -> str:
    return _("A tie goes to more wins, then to the better place in the latest race.")


def head_start_rule(seats: int) -> str:
    words = _("Start with 1[credit] for every {points} points behind the leader, up to {most}[credit].")
    return words.format(points=points_to_a_credit(seats), most=MOST_CREDITS)


def tie_break(cup: Cup, seat: int) -> str:
    """What puts a seat ahead of the next one, if that has as many points."""
    below = cup.standings[cup.standings.index(seat) + 1 :]
    if not below or cup.points[below[0]] != cup.points[seat] or cup.position(below[0]) == cup.position(seat):
        return ""
    if cup.wins(seat) > cup.wins(below[0]):
        return _("Wins the tie: more wins")
    return _("Wins the tie: latest race")


def headline(cup: Cup, names: Sequence[str]) -> str:
    """What the latest race has done to the lead."""
    leader, second, *_others = cup.standings
    gap = cup.points[leader] - cup.points[second]
    scale = points_by_place(len(cup.seats))
    most_made_up = (scale[0] - scale[-1]) * (cup.length - len(cup.heats))
    if cup.is_over:
        words = _("{name} wins the cup!")
    elif gap > most_made_up:
        words = _("{name} can no longer be caught!")
    elif len(cup.heats) == 1 or cup.before_last_heat().standings[0] != leader:
        words = _("{name} takes the lead!")
    elif gap:
        words = ngettext("{name} leads by {count} point", "{name} leads by {count} points", gap)
    else:
        words = _("{name} clings to the lead!")
    return words.format(name=names[leader], count=gap)


def rounds_words(race: RaceAhead, entrants: Sequence[Entrant]) -> str:
    if not race.rounds:
        return minutes_words(race.preview, entrants)
    return ngettext("About {count} round", "About {count} rounds", race.rounds).format(count=race.rounds)


def course_words(race: RaceAhead) -> str:
    if not race.legs:
        return _("A course of the host’s own") if race.preview.courses else ""
    return literal(race.legs[0].name_in(language()))


def race_words(race: RaceAhead) -> str:
    return " · ".join(filter(None, [race_title(race.preview.setup, race.preview.name), course_words(race)]))


def pick_words(
    cup: Cup, entrants: Sequence[Entrant], pick: RacePick | None, races: Sequence[RaceAhead]
) -> str:
    """Who picks the next of these races, or who has picked which."""
    if cup.listed:
        listed, preview = cup.listed[len(cup.heats)], races[0].preview
        if (preview.setup, preview.name) == (listed.setup_id, listed.name):
            words = _("Next on the list: {race}")
        else:
            words = _("The host’s PC has lost “{race}”, so a random race takes its place")
        return words.format(race=race_title(listed.setup_id, listed.name))
    name, standing = names_of(entrants)[cup.picker], standing_offer(cup, entrants, pick)
    if standing is None:
        return _("{name} is last, and picks the next race").format(name=name)
    if pick and pick.is_overruled:
        words = _("The host picks in place of {name}: {race}")
    else:
        words = _("{name} is last, and picks: {race}")
    return words.format(name=name, race=race_words(races[standing]))
