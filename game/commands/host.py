"""`cubitos host`."""

import argparse
import json
import secrets
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from game.commands.flags import RaceFlags, add_race_flags, refuse_beside, whole_number
from game.commands.racing import (
    add_window_flags,
    check_players,
    open_window,
    print_result,
    refuse_a_seasons_race,
    room_with_no_window,
    warn,
)
from game.errors import InputError
from game.net import limits
from game.net.room import unattended
from game.net.room.file import KeptRoom, kept_room
from game.net.room.opening import Opening
from game.net.room.room import Room
from game.net.transport.addresses import USUAL_PORT, link_to
from game.net.transport.entrances import Entrances
from game.net.transport.public_url import read_public_url
from game.net.transport.relays import chosen_relays, relay_notice
from game.play.plan import RacePlan
from game.play.seats.entrant import Entrant, Presence, with_runners
from game.records import Record, read_record
from game.records.format.limits import NUMBER
from game.records.record import HUMAN
from game.records.tags import SECRET_SEED_BITS

_REMOTE = "remote"
_PLAYERS, _UNATTENDED_PLAYERS = (HUMAN, _REMOTE), (_REMOTE, _REMOTE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_race_flags(parser, f"{','.join(_PLAYERS)}; with no window, {','.join(_UNATTENDED_PLAYERS)}")
    parser.set_defaults(players=None)  # They depend on --no-window and --resume.
    add, port, seconds = parser.add_argument, whole_number(0, limits.LAST_PORT), whole_number(0, NUMBER)
    add("--bind", metavar="ADDRESS", help="listen only on this address of the PC (default: on all)")
    add("--port", metavar="N", type=port, help=f"0 is any free one (default: {USUAL_PORT}, if it is free)")
    add(
        "--internet", action="store_true", help="also give an invitation; iroh's relays may carry the traffic"
    )
    add("--public-url", metavar="URL", help="where your own tunnel or reverse proxy offers the link")
    add("--no-window", action="store_true", help="hold the race with no screen")
    add("--resume", metavar="FILE", type=Path, help="go on with a hosted race, under the same link")
    add("--idle-seconds", metavar="N", type=seconds, help="then a bot stands in (default: no limit)")
    add_window_flags(parser)


def _new_race(args: argparse.Namespace) -> RacePlan:
    """The race, in which each `remote` seat is still vacant."""
    is_known = args.seed is not None
    args.seed = args.seed if is_known else secrets.randbits(SECRET_SEED_BITS)
    if args.players is None:
        args.players = _UNATTENDED_PLAYERS if args.no_window else _PLAYERS
    flags = RaceFlags.of(args)
    if args.no_window and HUMAN in flags.players:
        raise InputError(f"With no window, nobody can play `{HUMAN}` here. Use `{_REMOTE}`.")
    check_players(flags, (HUMAN, _REMOTE), args.bot_seconds)
    entrants = [
        Entrant(HUMAN, presence=Presence.VACANT) if player == _REMOTE else Entrant(player)
        for player in flags.players
    ]
    setup, rules = flags.setup(flags.seed), flags.choice.house_rules
    return RacePlan(setup, with_runners(entrants), flags.seed, has_known_dice=is_known, rules=rules)


def _saved_race(args: argparse.Namespace) -> Record:
    refuse_beside(args, "A saved race", "players")
    record = read_record(args.resume)
    refuse_a_seasons_race(record)
    return record


def _kept_room(record: Record) -> KeptRoom | None:
    try:
        return kept_room(record.id)
    except InputError as error:
        warn(error)
        return None


def _announce(entrances: Entrances) -> None:
    links: Sequence[str] = entrances.links()
    if not links:
        warn("This PC is on no network, so the link works only here.")
        links = [link_to("127.0.0.1", entrances.address.port, entrances.address.key)]
    invitation = {"invitation": entrances.invitation} if entrances.invitation else {}
    print(json.dumps({"link": links[0], **invitation}), flush=True)


def run(args: argparse.Namespace) -> int:
    public_url = read_public_url(args.public_url or "")
    race = _saved_race(args) if args.resume else _new_race(args)
    kept = _kept_room(race) if isinstance(race, Record) else None
    with closing(Entrances(args.bind, args.port, kept.address if kept else None)) as entrances:
        if args.public_url is not None:
            entrances.offer_at(public_url)
        if entrances.address.public_url and not args.port:
            warn(f"Your tunnel or proxy must pass requests on to {entrances.proxy_target}")
        if args.internet or entrances.address.secret:
            if chosen_relays() is None:
                warn(relay_notice())
            entrances.open_to_internet()
        _announce(entrances)
        return (_with_no_window if args.no_window else _in_a_window)(args, entrances, race, kept)


def _open(args: argparse.Namespace, room: Room, race: RacePlan | Record, kept: KeptRoom | None) -> Opening:
    opening = Opening(room, race, kept)
    if args.idle_seconds is not None:
        room.seats.update(rules=replace(room.seats.state.rules, idle_seconds=args.idle_seconds))
    return opening


def _with_no_window(
    args: argparse.Namespace, entrances: Entrances, race: RacePlan | Record, kept: KeptRoom | None
) -> int:
    with room_with_no_window(args, entrances) as room:
        opening = _open(args, room, race, kept)
        if not opening.is_due:
            unattended.serve(room, until=lambda: opening.is_due)
        opening.start()
        record = unattended.serve_to_the_end(room)
        unattended.serve(room, until=lambda: args.exit_after_race)
        print_result(record)
        unattended.see_guests_off(room)
    return 0


def _in_a_window(
    args: argparse.Namespace, entrances: Entrances, race: RacePlan | Record, kept: KeptRoom | None
) -> int:
    app = open_window(args, lambda: unattended.see_guests_off(room))
    room: Room = app.hosting.adopt(entrances)
    room.on_no_relay = warn
    opening = _open(args, room, race, kept)
    if isinstance(race, Record):
        app.flow.race(opening.start())
    else:
        app.flow.wait_for_guests(lambda: app.flow.race(opening.start()))
    return app.run()
