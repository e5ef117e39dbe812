"""`cubitos play`."""

import argparse
import json
import secrets
from contextlib import closing
from pathlib import Path

from game.commands.flags import RaceFlags, add_race_flags, refuse_beside
from game.commands.racing import (
    add_window_flags,
    check_players,
    open_window,
    print_result,
    refuse_a_seasons_race,
    room_with_no_window,
    warn,
)
from game.courses.codes import read_code
from game.errors import InputError
from game.modes.cup.planning import as_first_of_a_cup
from game.modes.cup.standings import CUP_LENGTHS
from game.modes.ghost.planning import first_try_at_stake, lineup_against, plan_against, read_finished
from game.modes.ghost.run import Ghost, usual_seat
from game.modes.season.saving import season_lasts
from game.modes.season.words import NO_GHOST_YET
from game.modes.single import USUAL_PLAYERS, first_person
from game.play.plan import RacePlan
from game.play.seats.entrant import Entrant, with_runners
from game.records import read_record
from game.records.record import HUMAN, Record
from game.records.tags import CUP_TAG, GHOST_TAG, SECRET_SEED_BITS
from game.rules import Setup


def _cup_length(text: str) -> int:
    if text not in map(str, CUP_LENGTHS):
        raise argparse.ArgumentTypeError(
            f"a cup has {CUP_LENGTHS[0]} to {CUP_LENGTHS[-1]} races, not {text!r}"
        )
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_race_flags(parser, ",".join(USUAL_PLAYERS))
    parser.set_defaults(players=None)  # A code or a ghost brings its own.
    parser.add_argument(
        "--code", nargs="+", help="a race code, which holds the set-up, the players and the seed"
    )
    parser.add_argument(
        "--ghost", metavar="FILE", type=Path, help="a finished record: race its ghost, on its set-up and dice"
    )
    parser.add_argument(
        "--cup", metavar="N", type=_cup_length, help="a cup of N races, starting with this one"
    )
    parser.add_argument("--head-starts", action="store_true", help="in a cup, give credits to those behind")
    parser.add_argument("--resume", metavar="FILE", type=Path, help="go on with a saved race")
    parser.add_argument(
        "--browser", action="store_true", help="play in this PC's browser, with no window; for screen readers"
    )
    add_window_flags(parser)


def _race_of(args: argparse.Namespace, old: Record | None) -> tuple[RaceFlags, Setup]:
    """The race that the flags, a code or the `old` record of a ghost ask for."""
    setup, players = None, USUAL_PLAYERS
    if old:
        args.seed, setup = old.seed, old.setup
    elif args.code:
        refuse_beside(args, "A code")
        shared = read_code("".join(args.code))
        args.seed, players, setup = shared.seed, shared.players, shared.setup
    args.players = players if args.players is None else args.players
    flags = RaceFlags.of(args)
    return flags, setup or flags.setup(flags.seed)


def _ghosts_record(args: argparse.Namespace) -> Record | None:
    if args.ghost is None:
        return None
    if args.cup:
        raise InputError("A ghost runs one race, so leave out --cup.")
    refuse_beside(args, "A ghost's record", "code")
    record = read_finished(args.ghost)
    if season_lasts(record.tags):
        raise InputError(NO_GHOST_YET)
    return record


def _saved_race(args: argparse.Namespace) -> Record | None:
    if args.resume is None:
        return None
    refuse_beside(args, "A saved race", "players", "code", "ghost", "cup")
    return read_record(args.resume)


def _race_for_a_browser(args: argparse.Namespace, saved: Record | None) -> RacePlan | Record:
    if args.cup or args.ghost or (saved and saved.tags.keys() & {CUP_TAG, GHOST_TAG}):
        raise InputError("A cup or a ghost needs the window, so leave out --browser.")
    if saved:
        refuse_a_seasons_race(saved)
        _need_one_person([each.player for each in saved.runners])
        return saved
    is_known = args.seed is not None or args.code is not None
    # A room would draw a short seed afresh.
    args.seed = args.seed if is_known else secrets.randbits(SECRET_SEED_BITS)
    flags, setup = _race_of(args, None)
    check_players(flags, (HUMAN,), args.bot_seconds)
    _need_one_person(list(flags.players))
    entrants = with_runners([Entrant(player) for player in flags.players])
    return RacePlan(setup, entrants, flags.seed, has_known_dice=is_known, rules=flags.choice.house_rules)


def _need_one_person(players: list[str]) -> None:
    if (count := players.count(HUMAN)) != 1:
        raise InputError(f"--browser is for exactly one `{HUMAN}`, and this race has {count}.")


def _in_a_browser(args: argparse.Namespace, race: RacePlan | Record) -> int:
    from game.net.room import browser, unattended

    with closing(browser.on_loopback()) as entrances, room_with_no_window(args, entrances) as room:
        room.language = args.language
        races = browser.BrowserRaces(room, race, warn)
        print(json.dumps({"link": races.link}), flush=True)
        races.open_browser()

        def has_ended() -> bool:
            races.advance()
            return bool(args.exit_after_race and room.session.host and room.session.host.is_over)

        unattended.serve(room, until=has_ended)
        assert room.session.last_record
        print_result(room.session.last_record)
        unattended.see_guests_off(room)
    return 0


def run(args: argparse.Namespace) -> int:
    if args.head_starts and not args.cup:
        raise InputError("--head-starts is for a cup, so give --cup N too.")
    saved = _saved_race(args)
    if args.browser:
        return _in_a_browser(args, _race_for_a_browser(args, saved))
    if saved:
        app = open_window(args)
        app.flow.resume(saved)
        return app.run()
    old, names_players = _ghosts_record(args), args.players is not None
    flags, setup = _race_of(args, old)
    check_players(flags, (HUMAN,), args.bot_seconds)

    app, failures = open_window(args), []
    entrants = with_runners([Entrant(player) for player in flags.players])
    if old and (day := first_try_at_stake(old, app.progress)):
        if not names_players:  # The ghost's screen offers the first try.
            app.flow.title()
            app.flow.ghost(old)
            return app.run()
        warn(f"This ghost spends your first try at the daily race of {day}.")
    if old:
        ghost, person = Ghost.of(old, usual_seat(old)), first_person(app.settings.lineup)
        entrants = entrants if names_players else lineup_against(old, ghost.seat, person)
        plan = plan_against(old, ghost, entrants, app.progress)
    else:
        is_known, rules = args.seed is not None, flags.choice.house_rules
        plan = RacePlan(setup, entrants, flags.seed, has_known_dice=is_known, rules=rules)

    def stop(error: InputError) -> None:
        failures.append(error)
        app.quit()

    # People would rather play on against a stand-in; with bots alone, its result would mislead.
    if HUMAN not in flags.players:
        app.session.on_bot_failure = stop
    if args.cup:
        plan = as_first_of_a_cup(plan, args.cup, head_starts=args.head_starts, bans=flags.choice.bans)
    app.flow.start(plan)
    status = app.run()
    if failures:
        raise failures[0]
    return status
