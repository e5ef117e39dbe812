"""The seats on a phone: the lobby, the seats on offer in a race, and a newcomer's claim."""

from game.cast import RUNNERS, runner_name
from game.i18n import _
from game.modes.custom.preview import preview_lines, title_and_minutes
from game.modes.words import table_facts
from game.names import MAX_NAME_LENGTH
from game.net.phone import table
from game.net.phone.asking import button
from game.net.phone.draft import draft_part
from game.net.phone.pictures import portrait_sprite
from game.net.protocol import Json
from game.net.room.door import Member
from game.play.prompts.controls import BigButton
from game.play.seats import words
from game.play.seats.devices import Device
from game.play.seats.entrant import Entrant, Presence, names_of
from game.play.seats.lobby import after_request
from game.play.seats.requests import Sit
from game.play.seats.seating import Preview, Seating
from game.play.words.terms import seat_mark
from game.rules import Handicap


def lobby_parts(seating: Seating, member: Member, wanted_runner: str) -> Json:
    """The screen of a lobby, or of the wait for one."""
    guest, own = member.device, seating.seat_of(member.device)
    draft = draft_part(seating, guest)
    if draft and own is not None:
        return {"draft": draft}
    sit = Sit(None, member.name, wanted_runner)
    can_sit = own is None and seating.allows(guest, sit)
    # Until they sit down, the runners are as they would be once they had.
    seated = after_request(seating, guest, sit) if can_sit else seating
    seat = seated.seat_of(guest)
    person = None if seat is None else seated.seats[seat]
    free = [] if seat is None else seated.runners_for(guest, seat)
    if seat is not None and can_sit:
        free = [each for each in free if each in seated.spare_runners(seat, from_rivals=True)]
    is_asked, is_ready = (person.says_ready is False, bool(person.says_ready)) if person else (False, False)
    if not seating.is_lobby:
        title = _("The host is choosing what comes next.")
    elif own is None:
        title = _("Join the race") if can_sit else _("All seats are taken, but you can watch and cheer.")
    elif is_asked:
        title = f"{_('[check] You are in!')} {_('Say when you are ready.')}"
    else:
        is_short = not seating.asks_who_is_ready
        wait = _("Waiting for more people.") if is_short else _("Waiting for the host to start.")
        title = f"{_('[check] You are in!')} {wait}"
    is_known = own is not None and person and person.name
    runners = [
        {
            "index": index,
            "portrait": portrait_sprite(runner, person.hat if person else ""),
            "name": runner_name(runner),
            "free": runner in free,
            "chosen": person is not None and runner == person.runner,
        }
        for index, runner in enumerate(RUNNERS if free else ())
    ]
    preview = seating.preview if seating.is_lobby and not seating.draft else None
    join = {
        "title": title,
        "name": member.name,
        "longestName": MAX_NAME_LENGTH,
        "regulars": [_regular(each) for each in (seating.regulars if person and not is_known else ())],
        "runners": runners,
        "seats": [_seat_line(at, each) for at, each in enumerate(seating.entrants)],
        "about": " · ".join(table_facts(seating)) if seating.is_lobby else "",
        "race": preview and _race(preview, seating),
        "stand": "" if own is None else _("Leave the seat"),
        "unready": _("Not yet") if is_ready else "",
    }
    label = _("Take a seat") if can_sit else _("I am ready") if is_asked else ""
    return {"join": join, "draft": draft, "confirm": button(BigButton(label) if label else None)}


def _race(preview: Preview, seating: Seating) -> Json:
    return {
        "title": title_and_minutes(preview, seating.entrants),
        "rules": preview_lines(preview),
        "own": [table.card(each) for each in preview.known_cards if each.is_own],
        "label": _("The other cards") if preview.designs else _("Cards"),
        "cards": [table.card(each) for each in preview.known_cards if not each.is_own],
    }


def _regular(person: Entrant) -> Json:
    return {
        "name": person.name,
        "label": person.display_name(0),
        "portrait": portrait_sprite(person.runner, person.hat) if person.runner else "person",
        "gifts": words.gifts_words(person.handicap),
    }


def _seat_line(seat: int, entrant: Entrant) -> Json:
    facts = words.seat_facts(entrant) + ([words.level_words(entrant.level)] if entrant.level else [])
    facts += [words.handicap_words(entrant.handicap)] * (entrant.handicap != Handicap())
    return {
        "portrait": portrait_sprite(entrant.runner, entrant.hat),
        "who": f"{seat_mark(seat)}\N{NO-BREAK SPACE}{entrant.display_name(seat)}",
        "facts": " · ".join(facts),
    }


def staying_part(seating: Seating, guest: Device) -> Json | None:
    """On the podium: who is staying for more, and for a guest who is asked, the switch that says so."""
    asked = [seat for seat, each in enumerate(seating.entrants) if each.says_ready is not None]
    if not asked:
        return None
    names, own = names_of(seating.entrants), seating.seat_of(guest)
    staying = ", ".join(names[seat] for seat in asked if seat not in seating.unready)
    return {
        "words": staying and _("Staying for more: {names}").format(names=staying),
        "label": _("Stay for more") if own in asked else "",
        "isOn": own in asked and own not in seating.unready,
    }


def offer_parts(seating: Seating, member: Member) -> Json:
    """What a watcher is told of the seats. The big button takes the first that is on offer."""
    guest, names = member.device, names_of(seating.entrants)
    offers = list(seating.offers(guest).items())
    part: Json = {"others": [], "name": None, "longestName": MAX_NAME_LENGTH, "withdraw": ""}
    if claim := seating.claim_of(guest):
        return {"offer": part | {"words": words.own_claim_words(seating, claim), "withdraw": _("Cancel")}}
    if offers:
        part["words"] = "\n".join(dict.fromkeys(words.offer_words(seating, *each, guest) for each in offers))
        part["others"] = [
            {"index": at, "label": words.offer_label(seating, at, how)} for at, how in offers[1:]
        ]
        if any(seating.entrants[at].presence is Presence.VACANT for at, _how in offers):
            part["name"] = member.name
        return {"offer": part, "confirm": button(BigButton(words.offer_label(seating, *offers[0])))}
    if guest in seating.refused:
        return {"offer": part | {"words": _("Your claim was refused.")}}
    away = [
        name for name, each in zip(names, seating.entrants, strict=True) if each.presence is Presence.AWAY
    ]
    if away and not seating.is_door_closed:
        said = _("{name} is away. If that is you, the seat is offered in a moment.").format(name=away[0])
        return {"offer": part | {"words": said}}
    return {}


def claim_part(seating: Seating, judge: Device) -> Json | None:
    """The first claim that this phone can agree to."""
    for claim in seating.claims_to_judge(judge):
        asked = words.claim_words(seating, claim)
        return {"words": asked, "index": claim.claimant.number, "agree": _("Agree"), "refuse": _("Refuse")}
    return None
