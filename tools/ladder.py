"""Measure the bots against each other, and fail if a target is missed: python -m tools.ladder"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from game import paths
from game.bots.workers import keep_numpy_to_one_thread, usable_cores
from game.commands.flags import RaceFlags, whole_number
from game.courses.library import SHIPPED
from game.courses.setups import RANDOM, SETUP_IDS
from game.simulate import Series, Tally, simulate
from game.simulate.tally import wilson_interval

_UNSEEN_COURSE = str(paths.MAPS / "starter" / "starter.tmx")
_ROUNDS_IN_A_LAP = range(8, 14)


@dataclass(frozen=True)
class Rung:
    players: tuple[str, ...]
    races: int
    target: float
    """The least share of the races that the first player must win."""
    setup: str = RANDOM
    course: str | None = None


def _pairs() -> Iterator[Rung]:
    yield Rung(("easy", "random"), 1000, 0.9)
    yield Rung(("normal", "easy"), 1000, 0.7)
    yield Rung(("normal", "baseline"), 1000, 0.65)
    yield Rung(("hard", "normal"), 600, 0.6)
    yield Rung(("hard", "baseline"), 400, 0.8)


def _elsewhere() -> Iterator[Rung]:
    yield Rung(("hard", "normal", "normal", "normal"), 200, 0.25)
    yield Rung(("hard", "baseline", "baseline", "baseline"), 100, 0.25)
    yield Rung(("hard", "normal"), 200, 0.5, course=_UNSEEN_COURSE)
    yield Rung(("hard", "baseline"), 100, 0.5, course=_UNSEEN_COURSE)


def _setups() -> Iterator[Rung]:
    for setup in SETUP_IDS:
        if setup != RANDOM:
            yield Rung(("hard", "normal"), 100, 0.5, setup)
            yield Rung(("hard", "baseline"), 30, 0.5, setup)


def _play(rung: Rung, seed: int, jobs: int) -> Tally:
    flags = RaceFlags(rung.setup, rung.course, None, (), rung.players, seed)
    return simulate(Series(flags.setup, rung.players, seed, rung.races), jobs)


def _climb(rung: Rung, seed: int, jobs: int) -> bool:
    wins = _play(rung, seed, jobs).wins[0]
    low, high = wilson_interval(wins, rung.races)
    is_met = wins >= rung.target * rung.races
    where = "the starter map" if rung.course else rung.setup
    figures = f"{rung.races} | {wins / rung.races:.1%} | {low:.0%} to {high:.0%} | {rung.target:.0%}"
    print(f"| {', '.join(rung.players)} | {where} | {figures} |{'' if is_met else ' MISSED'}", flush=True)
    return is_met


def _lap(course: str, seed: int, jobs: int) -> bool:
    median = _play(Rung(("normal",) * 4, 60, 0, course=course), seed, jobs).rounds(50)
    print(f"| {course} | {median} rounds |{'' if median in _ROUNDS_IN_A_LAP else ' MISSED'}", flush=True)
    return median in _ROUNDS_IN_A_LAP


def main() -> int:
    ladders = {"pairs": _pairs, "elsewhere": _elsewhere, "setups": _setups}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=[*ladders, "laps"], help="measure one part")
    parser.add_argument("--seed", type=int, default=2027, help="keep it for final figures; tune on others")
    parser.add_argument("--jobs", type=whole_number(1), default=usable_cores())
    args = parser.parse_args()
    keep_numpy_to_one_thread()
    rungs = [rung for name, ladder in ladders.items() if args.only in (None, name) for rung in ladder()]
    met = [_climb(rung, args.seed, args.jobs) for rung in rungs]
    if args.only in (None, "laps"):
        met += [_lap(course, args.seed, args.jobs) for course in SHIPPED]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
