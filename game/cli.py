"""The `cubitos` command."""

import argparse
import io
import multiprocessing
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from game import __version__
from game.bots.workers import keep_numpy_to_one_thread
from game.errors import InputError, unknown

COMMANDS = {
    "play": "go straight to a race",
    "simulate": "play bots against each other, with no window",
    "check-course": "check a Tiled map and report its figures",
    "replay": "watch a recorded race, or check it against the rules",
    "bench": "time the frames of a busy race",
    "odds": "the exact chance that some dice all miss",
    "list": "the set-ups, courses, bots and cards",
}
"""Each is a module of `game.commands` with `add_arguments` and `run`, imported only when it is used."""


class _Parser(argparse.ArgumentParser):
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
    parser = _Parser(prog=f"cubitos {name}", description=COMMANDS[name].capitalize(), allow_abbrev=False)
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(arguments[1:]))
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    multiprocessing.freeze_support()
    keep_numpy_to_one_thread()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may have no letters for a course's name.
    try:
        return _run(sys.argv[1:] if arguments is None else arguments)
    except InputError as error:
        print(f"cubitos: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does; this keeps Python's last flush quiet too.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
