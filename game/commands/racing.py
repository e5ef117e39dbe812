"""What the commands that open a race share."""

import argparse
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

from game import i18n
from game.bots import BOT_IDS, is_built_in, misnamed_rival
from game.bots.own import is_own_bot
from game.bots.thinker import check_bots
from game.commands.flags import RaceFlags
from game.errors import InputError, unknown
from game.modes.cup.standings import cup_of
from game.modes.ghost.run import ghost_in, margin_over
from game.modes.results import keep_results, known_people
from game.modes.season.saving import season_lasts
from game.play.seats.seating import MOST_AT_ONE_SCREEN
from game.play.session import Session
from game.records.progress.store import ProgressStore
from game.records.record import HUMAN, Record

if TYPE_CHECKING:
    from game.net.room.room import Room
    from game.net.transport.entrances import Entrances
    from game.ui.app import App

_SLOWEST, _FASTEST = 0.1, 1000


def _speed(text: str) -> float:
    try:
        if _SLOWEST <= float(text) <= _FASTEST:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{text!r} is not a number from {_SLOWEST} to {_FASTEST}")


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--language", choices=i18n.languages(), help="for this run (default: the setting)")
    add("--speed", metavar="X", type=_speed, help="how fast things move (default: the setting)")
    add("--exit-after-race", action="store_true", help="print the result as JSON, and quit")


def open_window(args: argparse.Namespace, before_quitting: Callable[[], object] = lambda: None) -> "App":
    """The game's window, under the flags of `add_window_flags`."""
    from game.ui.app import App
    from game.ui.flow import Flow
    from game.ui.race.rehearsal import load_race_code

    def finish(record: Record) -> None:
        print_result(record)
        before_quitting()
        app.quit()

    app = App(Flow, language=args.language)
    app.chores.append(load_race_code())
    app.speed_override, app.session.bot_seconds = args.speed, args.bot_seconds
    app.flow.on_last_finish = finish if args.exit_after_race else None
    return app


@contextmanager
def room_with_no_window(args: argparse.Namespace, entrances: "Entrances") -> Iterator["Room"]:
    """A room and its session, under the flags of `add_window_flags`."""
    from game.net.room.room import Room

    i18n.set_language(args.language or i18n.SOURCE_LANGUAGE)
    with closing(ProgressStore(warn)) as progress:
        session = Session(warn, partial(keep_results, progress), has_window=False)
        session.bot_seconds = args.bot_seconds
        session.seats.regulars.kept = known_people(progress.sync())
        with closing(Room(entrances, session, warn)) as room, closing(session):
            room.speed = args.speed or 1.0
            yield room


def check_players(flags: RaceFlags, people: Sequence[str], bot_seconds: int) -> None:
    """Load each player before a window opens. Raises `InputError` for one that cannot play."""
    if (count := flags.players.count(HUMAN)) > MOST_AT_ONE_SCREEN:
        raise InputError(
            f"At most {MOST_AT_ONE_SCREEN} people can play at this PC, not {count}. "
            "With `cubitos host`, `remote` seats the others on phones or other PCs."
        )
    for player in flags.players:
        if not (player in people or is_built_in(player) or is_own_bot(player)):
            valid = (*people, *BOT_IDS, "RIVAL@LEVEL", "FILE.py:CLASS")
            raise misnamed_rival(player) or unknown("player", player, valid)
    own = {seat: player for seat, player in enumerate(flags.players) if is_own_bot(player)}
    check_bots(own, flags.seed, bot_seconds)


def print_result(record: Record) -> None:
    """Print the race's result as JSON, or the cup's if the race ends one."""
    result: dict[str, object] = {"winner": record.winner, "rounds": record.rounds}
    if (cup := cup_of(record)) and cup.is_over:
        result = {"winner": cup.winner, "points": cup.points}
    if ghost := ghost_in(record):
        result["ahead_of_ghost"] = margin_over(ghost, record).steps
    print(json.dumps(result), flush=True)


def warn(trouble: object) -> None:
    print(f"cubitos: {trouble}", file=sys.stderr, flush=True)


def refuse_a_seasons_race(record: Record) -> None:
    """Only the Season itself knows which copy of its race is the one that counts."""
    if season_lasts(record.tags):
        raise InputError("This race is part of a Season. Go on with it from `cubitos season`.")
