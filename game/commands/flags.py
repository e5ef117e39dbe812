"""Flags that several commands share."""

import argparse
import math
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce

from game.bots.stopwatch import BOT_SECONDS
from game.courses.setups import check_cards
from game.errors import InputError
from game.modes.custom.choice import RaceChoice
from game.modes.custom.file import choice_named
from game.rules import Setup
from game.rules.house_rules import SPRINT_PURSE
from game.rules.setup import FEWEST_SEATS, MOST_SEATS


def whole_number(least: int, most: float = math.inf) -> Callable[[str], int]:
    def parse(text: str) -> int:
        with suppress(ValueError):
            if least <= (number := int(text)) <= most:
                return number
        bounds = f"of {least} or more" if most == math.inf else f"from {least} to {most}"
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {bounds}")

    return parse


def _names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in text.split(",") if name.strip())


def add_json_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def add_jobs_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--jobs", metavar="N", type=whole_number(1), help="how many processes (default: one for each core)"
    )


def add_race_flags(parser: argparse.ArgumentParser, players: str) -> None:
    add = parser.add_argument
    add("--setup", metavar="ID_OR_FILE", help="one from `cubitos list`, or a set-up file (default: race-1)")
    add("--course", metavar="ID_OR_FILE", help="another course, or a Tiled map")
    add("--laps", metavar="N", type=whole_number(1), help="the number of laps")
    add("--cards", metavar="ID,ID", type=_names, default=(), help="each replaces the card of its colour")
    add("--sprint", action="store_true", default=None, help="everyone first shops with the same purse")
    add(
        "--players",
        metavar="A,B",
        type=_names,
        default=players,
        help=f"{FEWEST_SEATS} to {MOST_SEATS} seats (default: {players})",
    )
    add("--seed", metavar="N", type=int, help="the same seed gives the same dice (default: a new one)")
    add_bot_seconds_flag(parser)


def add_bot_seconds_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bot-seconds",
        metavar="N",
        type=whole_number(0),
        default=BOT_SECONDS,
        help=f"how long a bot of your own may take to answer; 0 is no limit (default: {BOT_SECONDS})",
    )


def refuse_beside(args: argparse.Namespace, source: str, *others: str) -> None:
    """Raises `InputError` for a flag that `source` has settled: one of the set-up, the seed or `others`."""
    for flag in ("setup", "course", "laps", "cards", "sprint", "seed", *others):
        if getattr(args, flag) not in (None, ()):
            raise InputError(f"{source} settles the race, so leave out --{flag}.")


@dataclass(frozen=True)
class RaceFlags:
    choice: RaceChoice
    players: tuple[str, ...]
    seed: int

    @classmethod
    def of(cls, args: argparse.Namespace) -> "RaceFlags":
        if not FEWEST_SEATS <= len(args.players) <= MOST_SEATS:
            raise InputError(f"A race has {FEWEST_SEATS} to {MOST_SEATS} players, not {len(args.players)}.")
        seed = secrets.randbits(32) if args.seed is None else args.seed
        choice = RaceChoice() if args.setup is None else choice_named(args.setup)
        given = {name: getattr(args, name) for name in ("course", "laps") if getattr(args, name) is not None}
        check_cards(args.cards)
        choice = reduce(RaceChoice.with_card, args.cards, replace(choice, **given))
        if args.sprint and not choice.numbers.sprint:
            choice = replace(choice, numbers=replace(choice.numbers, sprint=SPRINT_PURSE))
        return cls(choice, args.players, seed)

    def setup(self, seed: int) -> Setup:
        return self.choice.build(seed)
