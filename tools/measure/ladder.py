"""Measure the bots against each other: python -m tools.measure.ladder

It prints Markdown rows, and fails if a first player wins no more than its even share.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle

from game.bots.workers import keep_numpy_to_one_thread, usable_cores
from game.commands.flags import RaceFlags, whole_number
from game.courses.generator import LENGTHS, Recipe
from game.courses.setups import RANDOM, SETUP_IDS
from game.modes.custom.choice import RaceChoice
from game.simulate import Series, simulate
from game.simulate.tally import wilson_interval
from tools.measure import shopping_lists

_GENERATED = tuple(Recipe.of(seed, length).id for seed, length in zip(range(39), cycle(LENGTHS)))
"""Training keeps to seeds that the game never draws, so it has met none of these."""
_CLOSEST_SETUP = "race-3"
"""Here 300 races cannot tell `master` from `hard`."""


@dataclass(frozen=True)
class Matchup:
    players: tuple[str, ...]
    races: int
    setup: str = RANDOM
    courses: tuple[str, ...] = ()
    """Each gets an equal share of the races, in place of the set-up's own course."""


def _levels() -> Iterator[Matchup]:
    yield Matchup(("easy", "random"), 300)
    yield Matchup(("normal", "easy"), 300)
    yield Matchup(("normal", "baseline"), 300)
    yield Matchup(("hard", "normal"), 300)
    yield Matchup(("hard", "baseline"), 300)


def _master() -> Iterator[Matchup]:
    yield Matchup(("master", "hard"), 600)
    yield Matchup(("master", "hard"), 16 * len(_GENERATED), courses=_GENERATED)
    yield Matchup(("master", *["hard"] * 7), 240)
    yield Matchup(("master", *["hard"] * 3), 160)


def _setups() -> Iterator[Matchup]:
    for setup in SETUP_IDS:
        if setup != RANDOM:
            yield Matchup(("master", "hard"), 1500 if setup == _CLOSEST_SETUP else 300, setup)


def _scripts() -> Iterator[Matchup]:
    for number in (1, 3, 5):
        yield Matchup(("master", f"{shopping_lists.__file__}:Race{number}"), 200, f"race-{number}")


def _first_is_stronger(matchup: Matchup, seed: int, jobs: int) -> bool:
    players, races = matchup.players, matchup.races
    courses, wins = matchup.courses or (None,), 0
    for number, course in enumerate(courses):
        flags = RaceFlags(RaceChoice(matchup.setup, course), players, seed + number)
        wins += simulate(Series(flags.setup, players, flags.seed, races // len(courses)), jobs).wins[0]
    low, high = wilson_interval(wins, races)
    names = ", ".join(f"`{player.rpartition(':')[2]}`" for player in players)
    where = f"`{matchup.setup}`" + (f", on {len(courses)} generated courses" if matchup.courses else "")
    print(f"| {names} | {where} | {races:,} | {wins / races:.1%} | {low:.0%} to {high:.0%} |", flush=True)
    return wins > races / len(players)


def main(arguments: Sequence[str] | None = None) -> int:
    parts = {"levels": _levels, "master": _master, "setups": _setups, "scripts": _scripts}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts, help="measure one part")
    parser.add_argument("--seed", type=int, default=2027, help="keep it for final figures; tune on others")
    parser.add_argument("--jobs", type=whole_number(1), default=usable_cores())
    args = parser.parse_args(arguments)
    keep_numpy_to_one_thread()
    matchups = [each for name, part in parts.items() if args.only in (None, name) for each in part()]
    results = [_first_is_stronger(matchup, args.seed, args.jobs) for matchup in matchups]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
