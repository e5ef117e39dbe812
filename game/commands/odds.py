"""`cubitos odds`."""

import argparse
import json

from game.commands.flags import add_json_flag
from game.errors import InputError, unknown
from game.rules import Die
from game.rules.odds import all_miss

_MOST_DICE = 999


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("dice", metavar="DIE=COUNT", nargs="+", help="such as light-grey=7 dark-grey=2")
    add_json_flag(parser)


def _dice(term: str) -> list[Die]:
    kinds = {die.id: die for die in Die}
    name, has_count, count = term.partition("=")
    if name not in kinds:
        raise unknown("die", name, kinds)
    if has_count and not (count.isdecimal() and len(count) <= len(str(_MOST_DICE))):
        raise InputError(f"The count in {term!r} must be a whole number from 0 to {_MOST_DICE}.")
    return [kinds[name]] * int(count or 1)


def run(args: argparse.Namespace) -> int:
    chance = float(all_miss(die for term in args.dice for die in _dice(term)))
    print(json.dumps({"bust": chance}) if args.json else f"All miss: {chance:.6g} ({chance:.1%})")
    return 0
