"""A race on a phone: what a seat or a watcher is shown."""

from contextlib import suppress

from game.errors import InputError
from game.i18n import _, language
from game.modes.cup.standings import Cup, cup_before, cup_of
from game.modes.custom.file import setup_text
from game.modes.custom.preview import choice_to_keep, is_worth_keeping
from game.names import file_stem
from game.net.phone import asking, course, stops, table, wording
from game.net.phone.cup import cup_part
from game.net.phone.narration import sentences
from game.net.phone.pictures import face_sprite, figure_sprite, portrait_sprite
from game.net.phone.seat import PhoneSeat
from game.net.phone.spectator import Spectator
from game.net.protocol import Json
from game.play.prompts import PlacePrompt, ShopPrompt
from game.play.prompts.controls import BigButton, Controls
from game.play.seats.devices import Device
from game.play.seats.words import guest_label
from game.play.shown.state import Status
from game.play.words.cards import card_text
from game.play.words.story import STATUS_WORDS, round_title
from game.play.words.terms import die_mark, gain_marks, position_words
from game.play.words.watching import roller_words
from game.records import Record
from game.rules import COLOURS, Face, Zone

_ON_THE_PODIUM = 3
_LARGEST_FILE = 256 * 1024


def own_parts(race: Spectator, seat: PhoneSeat) -> Json:
    """The parts that must follow a tap at once."""
    shown, prompt = race.shown, seat.prompt
    parts: Json = {"hits": table.hits(shown, seat.seat, prompt.asked.decision.ask if prompt else None)}
    if race.entrants[seat.seat].has_stand_in:
        return parts | lent_parts()
    controls = seat.offer(prompt) if prompt else Controls()
    parts |= {
        "confirm": asking.button(controls.primary),
        "pass": asking.button(controls.secondary),
        "sheet": asking.sheet(race, seat.seat, controls.sheet, chooses=not seat.has_no_choice),
        "trouble": seat.trouble or None,
        "stand": _("[bot] Let a bot play for me"),
    }
    if not (shown.running or seat.seat in race.last_rolls):
        parts["recap"] = table.recap(race, seat.seat) or None
    card = prompt.asked.decision.card if prompt and not controls.lights else None
    if (
        card in COLOURS
        and controls.sheet
        and (does := card_text(shown.setup.card(card))) not in controls.sheet.text
    ):
        parts["sheet"]["card"] = f"{die_mark(card)} {does}"
    if controls.lights and isinstance(prompt, PlacePrompt):
        return parts | course.choice_of_spaces(shown, seat.seat, controls.lights) | stops.parts(prompt)
    if isinstance(prompt, ShopPrompt):
        refusals = [sentences(prompt.why_not(die)) for die in COLOURS]
        return parts | {"shop": {"focus": COLOURS.index(prompt.card), "refusals": refusals}}
    if not prompt and (roller := race.watched_by(seat.seat)) is not None:
        basis = roller, race.versions[roller], race.is_rolling(roller), race.entrants
        return parts | {"felt": race.shared("watched", basis, lambda: _watched_felt(race, roller))}
    is_choosing = controls.sheet and len(controls.sheet.chips) > 1 and prompt and not prompt.dice_to_throw()
    is_rolling = not shown.running and (prompt or shown.seats[seat.seat].status is Status.ROLLING)
    return parts | {"felt": _felt(race, seat, controls)} if is_rolling and not is_choosing else parts


def lent_parts() -> Json:
    return {"confirm": asking.button(BigButton(_("Take my seat back")))}


def _felt(race: Spectator, seat: PhoneSeat, controls: Controls) -> Json:
    shown = race.shown
    thrown = seat.prompt.dice_to_throw() if seat.prompt else ()
    lying = [piece.die for piece in shown.seats[seat.seat].zones[Zone.ROLL]]
    mood = "ready" if thrown else "rolling" if race.is_rolling(seat.seat) else "still"
    roll = race.last_rolls.get(seat.seat)
    has_missed = roll and all(piece.zone is Zone.ROLL for piece in roll.results)
    return {
        "dice": [
            face_sprite(die, Face.BLANK)
            for die in sorted(thrown or (mood == "rolling" and seat.thrown) or lying)
        ],
        "mood": mood,
        "words": _("No hits")
        if has_missed and mood != "rolling"
        else seat.auto_push_words(shown.seats[seat.seat]),
        # A swipe may be a try at scrolling, so it never takes a risk.
        "flicks": bool(
            thrown and controls.primary and controls.primary.enabled and not controls.primary.danger
        ),
        "piles": table.piles(shown, seat.seat),
    }


def _watched_felt(race: Spectator, roller: int) -> Json:
    shown = race.shown
    name = f"[{portrait_sprite(race.entrants[roller].runner)}] {race.names[roller]}"
    stake = gain_marks(shown.stake_of(roller))
    return {
        "dice": [
            face_sprite(piece.die, Face.BLANK) for piece in sorted(shown.seats[roller].zones[Zone.ROLL])
        ],
        "mood": "rolling" if race.is_rolling(roller) else "still",
        "words": roller_words(shown, roller, name),
        "flicks": False,
        "piles": [_("Their stake: {things}").format(things=stake)] if stake else [],
    }


def light_parts(race: Spectator, seat: PhoneSeat | None, guest: Device) -> Json:
    """The parts that cost little, and so are made afresh with any other."""
    shown, at = race.shown, seat.seat if seat else None
    followed = race.positions.index(1) if at is None else at
    place = shown.seats[followed].place
    return {
        "header": _header(race, at, _cup(race), guest),
        "course": course.piece_of(shown.setup.track.course(place.lap), place.space, ()),
        "runners": course.runners(race),
        "followed": followed,
        "waiting": _waiting(race, seat) if seat and not (seat.prompt or shown.standings) else None,
    }


def table_parts(race: Spectator, seat: PhoneSeat | None) -> Json:
    """The parts that any seat's doings may change."""
    at, cup, shown = seat.seat if seat else None, _cup(race), race.shown
    own = shown.setup if at is None else shown.setup.for_seat(at)
    return {
        "cards": table.cards(own, language()),
        "rules": wording.rules_of(shown.setup, own.numbers, language()),
        "stock": table.stock(shown, at),
        "standings": table.standings(race, cup),
        "zones": None if at is None else table.zones(shown, at),
        "glossary": None if at is None else table.glossary(shown, at, race.names),
        "result": _result(race, at, cup) if shown.standings else None,
    }


def _cup(race: Spectator) -> Cup | None:
    record, is_over = race.host.match.record, bool(race.shown.standings)
    return race.shared("cup", is_over, lambda: cup_of(record) if is_over else cup_before(record.tags))


def _header(race: Spectator, seat: int | None, cup: Cup | None, guest: Device) -> Json:
    shown = race.shown
    line = _("Race over") if shown.standings else round_title(shown)
    if cup:
        number = len(cup.heats) + (not shown.standings)
        line += " · " + _("[trophy] {number} of {count}").format(number=number, count=cup.length)
    if seat is None:
        return {
            "seat": None,
            "portrait": "fan",
            "name": _("In the stands"),
            "line": line,
            "counters": [guest_label(guest)],
        }
    entrant = race.entrants[seat]
    return {
        "seat": seat,
        "portrait": portrait_sprite(entrant.runner),
        "name": entrant.display_name(seat),
        "line": line,
        "counters": table.counters(shown, seat),
    }


def _waiting(race: Spectator, seat: PhoneSeat) -> Json | None:
    shown, names = race.shown, seat.names
    if race.entrants[seat.seat].has_stand_in:
        return {"words": _("[bot] A bot is playing for you."), "nudges": [], "isLong": True}
    if race.is_behind(seat.seat) or seat.client.decision_id is not None:
        status = shown.seats[seat.seat].status
        return (
            None
            if status is Status.ROLLING
            else {"words": _(STATUS_WORDS[status]), "nudges": [], "isLong": False}
        )
    # By what is shown: who is really deciding would tell how their roll has come out.
    busy = (Status.RUNNING, Status.SHOPPING) if shown.running else (Status.ROLLING,)
    awaited = [at for at, state in enumerate(shown.seats) if at != seat.seat and state.status in busy]
    nudges = [
        {
            "index": at,
            "label": _("Nudge {runner}").format(runner=f"[{portrait_sprite(race.entrants[at].runner)}]"),
        }
        for at in awaited
        if not race.entrants[at].is_played_by_bot
    ]
    if len(awaited) > table.MOST_NAMED:
        words = seat.waiting_words(names, ()) or _("Waiting for the others")
    else:
        words = seat.waiting_words(names, awaited) or _(STATUS_WORDS[shown.seats[seat.seat].status])
    return {"words": words, "nudges": nudges[: table.MOST_NAMED], "isLong": bool(nudges)}


def _result(race: Spectator, seat: int | None, cup: Cup | None) -> Json:
    shown = race.shown
    names, winner = race.names, shown.standings[0]
    title = _("You win!") if seat == winner else _("{name} wins!").format(name=names[winner])
    lines = []
    if seat not in (None, winner):
        lines.append(_("You: {position} place").format(position=position_words(shown.position_of(seat))))
    podium = [
        {
            "seat": at,
            "position": shown.position_of(at),
            "figure": figure_sprite(race.entrants[at].runner, "victory" if at == winner else "idle"),
        }
        for at in shown.standings[:_ON_THE_PODIUM]
    ]
    return {
        "title": title,
        "lines": lines,
        "podium": podium,
        "keep": race.shared("keep", None, lambda: _setup_file(race.host.match.record)),
        "cup": cup and cup_part(cup, race.host.seats.state, seat),
    }


def _setup_file(record: Record) -> Json | None:
    """The race as a file to download. It travels with the screen, so it is for admitted guests alone."""
    setup, tags = record.setup, record.tags
    with suppress(InputError):
        if is_worth_keeping(setup) and len(text := setup_text(choice_to_keep(setup, tags))) <= _LARGEST_FILE:
            name = file_stem(setup.name or "", "set-up")
            return {"label": _("Keep this set-up"), "file": f"{name}.json", "text": text}
    return None
