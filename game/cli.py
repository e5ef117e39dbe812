"""The `cubitos` command."""

import argparse
import multiprocessing
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.bots.workers import keep_numpy_to_one_thread
from game.commands.streams import guarded_streams
from game.errors import InputError, unknown

COMMANDS = {
    "play": "go straight to a race",
    "host": "open a race to phones and to other copies of the game",
    "join": "take a seat in a race that another PC hosts",
    "season": "play the solo run, or have a bot play it",
    "simulate": "play bots against each other, with no window",
    "check-course": "check a Tiled map and report its figures",
    "check-setup": "check a set-up file, have bots race it, and price its own cards",
    "new-course": "generate a course, as a Tiled map",
    "replay": "watch a recorded race, or check it against the rules",
    "bench": "time the frames of a busy race",
    "odds": "the exact chance that some dice all miss",
    "list": "the set-ups, courses, bots, rivals and cards",
}
"""The commands. Each is a module of `game.commands` with `add_arguments` and `run`, imported when used."""


class _Answered(Exception):
    """`--help` or `--version` has been printed, and there is no more to do."""


class _Parser(argparse.ArgumentParser):
    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        raise _Answered

    def error(self, message: str) -> NoReturn:
        flags = [flag for action in self._actions for flag in action.option_strings if flag.startswith("--")]
        raise InputError(f"{message}\nThe flags of `{self.prog}` are: {', '.join(flags)}.")


def _top_parser() -> _Parser:
    parser = _Parser(
        prog="cubitos",
        usage="cubitos [COMMAND] [FLAGS]",
        description="The push-your-luck dice race. With no command, opens the title screen.",
        epilog="commands (each has --help):\n" + "\n".join(f"  {k:14}{v}" for k, v in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"cubitos {__version__}")
    return parser


def _run(arguments: Sequence[str]) -> int:
    if not arguments or arguments[0].startswith("-"):
        _top_parser().parse_args(arguments)
        from game.commands.title import open_title

        return open_title()
    name = arguments[0]
    if name not in COMMANDS:
        raise unknown("command", name, COMMANDS)
    command = import_module(f"game.commands.{name.replace('-', '_')}")
    about = COMMANDS[name][0].upper() + COMMANDS[name][1:]  # `capitalize` would spoil "Tiled" and "PC".
    parser = _Parser(prog=f"cubitos {name}", description=about, allow_abbrev=False)
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(arguments[1:]))
    return status


def _status_of(arguments: Sequence[str]) -> int:
    try:
        return _run(arguments)
    except InputError as error:
        print(f"cubitos: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except _Answered:
        return 0


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    keep_numpy_to_one_thread()
    with guarded_streams() as output:
        status = _status_of(sys.argv[1:] if arguments is None else arguments)
        output.flush()
        if output.failure is None:
            return status
        if output.has_lost_its_reader:  # As after `| head`, which is nothing to complain of.
            return status or 1
        print(f"cubitos: Cannot write the output: {output.failure.strerror}.", file=sys.stderr)
        return 2
