"""Measure how close the races on the shipped courses are: python -m tools.measure.courses

It prints Markdown rows, and fails if a set-up misses an aim or a jetpack or shortcut is seldom used.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence

from game.bots.workers import keep_numpy_to_one_thread, usable_cores
from game.commands.flags import RaceFlags, whole_number
from game.courses.library import find_course
from game.courses.space_map import cell_name
from game.modes.custom.choice import RaceChoice
from game.simulate import Series
from game.simulate.trial import Boost, Trial, boosts_of, run_trial

_SETUPS = [f"race-{number}" for number in range(1, 7)]
_TWO_COURSES = "grand-finale"
"""The last jetpack of its first course leads into a lap. Only the use of such things is judged here."""
_SEED = 31_000
"""The courses were tuned on other seeds."""


def misses(trial: Trial) -> Iterator[str]:
    if trial.margin > 5:
        yield "the median margin is over 5 steps"
    if trial.last_round > 12:
        yield "the winner's median last round is over 12 steps"
    if not 8 <= trial.rounds <= 12:
        yield "the median race is not of 8 to 12 rounds"
    if trial.halfway_leader_wins > 1 / 2:
        yield "the halfway leader wins more than half"


def _name(boost: Boost) -> str:
    loaded = find_course(boost.course)
    cell = loaded.art.grid.cell_at(loaded.course.geometry.centres[boost.space][0])
    return f"{'jetpack' if boost.is_jetpack else 'shortcut'} at {cell_name(cell)}"


def main(arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(description="Measure the races between four bots of one level.")
    parser.add_argument("setups", nargs="*", metavar="SETUP", default=[*_SETUPS, _TWO_COURSES])
    parser.add_argument("--bot", default="hard")
    parser.add_argument("--races", type=whole_number(1), default=300)
    parser.add_argument("--seed", type=int, default=_SEED)
    parser.add_argument("--jobs", type=whole_number(1), default=usable_cores())
    args = parser.parse_args(arguments)
    keep_numpy_to_one_thread()
    players, missed = (args.bot,) * 4, []
    most_use: dict[Boost, float] = {}
    for setup_id in args.setups:
        flags = RaceFlags(RaceChoice(setup_id), players, args.seed)
        trial = run_trial(Series(flags.setup, players, args.seed, args.races), args.jobs)
        use = {boost: trial.use_of(boost) for boost in boosts_of(flags.setup(args.seed))}
        most_use |= {boost: max(share, most_use.get(boost, 0)) for boost, share in use.items()}
        rounds = sum(8 <= each.rounds <= 12 for each in trial.outcomes) / args.races
        cells = (
            *(f"`{setup_id}`", f"{trial.margin:g}", f"{trial.last_round:g}", f"{trial.best_round:g}"),
            *(f"{trial.rounds:g}", f"{rounds:.0%}", f"{trial.halfway_leader_wins:.0%}"),
            "; ".join(f"{_name(boost)} {share:.0%}" for boost, share in use.items()),
        )
        print(f"| {' | '.join(cells)} |", flush=True)
        missed += [f"{setup_id}: {miss}" for miss in misses(trial) if setup_id != _TWO_COURSES]
    for boost, share in most_use.items():
        if share < 1 / 5:
            missed.append(f"{boost.course}: the {_name(boost)} is used in under a fifth of the races")
    for miss in missed:
        print(miss, file=sys.stderr)
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
