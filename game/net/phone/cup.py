"""A cup between its races, on a phone: the standings, and the next race with its cards."""

from game.i18n import _
from game.modes.cup.planning import races_ahead, standing_offer
from game.modes.cup.standings import Cup
from game.modes.cup.words import headline, pick_words, points_words, race_words, rounds_words
from game.modes.custom.preview import preview_lines
from game.net.phone import table
from game.net.protocol import Json
from game.play.seats.entrant import names_of
from game.play.seats.seating import RacePick, Seating
from game.play.words.terms import position_words


def cup_part(cup: Cup, seating: Seating, seat: int | None) -> Json:
    names = names_of(seating.entrants)
    rows = [
        {
            "seat": at,
            "name": f"{position_words(cup.position(at))} {names[at]}",
            "points": f"{points_words(cup.points[at])} (+{cup.heats[-1].points(at)})",
        }
        for at in cup.standings
    ]
    following = _next_race(cup, seating, seating.pick, seat) if seating.pick and not cup.is_over else None
    return {"headline": f"[trophy] {headline(cup, names)}", "rows": rows, "next": following}


def _next_race(cup: Cup, seating: Seating, pick: RacePick, seat: int | None) -> Json:
    """The races on offer, or just the one that has been picked."""
    standing, races = standing_offer(cup, seating.entrants, pick), races_ahead(cup)
    picks = standing is None and seat == cup.picker
    return {
        "words": _("You are last, so you pick the next race")
        if picks
        else pick_words(cup, seating.entrants, pick, races),
        "isFirst": (seat == cup.picker and not cup.listed) or pick.is_shown,
        "races": [
            {
                "index": index,
                "title": race_words(race),
                "length": rounds_words(race, seating.entrants),
                "rules": preview_lines(race.preview),
                "button": _("Pick this race") if picks else None,
                "cards": [table.card(each) for each in race.preview.known_cards],
            }
            for index, race in enumerate(races)
            if standing in (None, index)
        ],
    }
