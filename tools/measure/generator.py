"""Measures the course generator: `python -m tools.measure.generator check|resave|race|draw`.

Course number N has the seed N, and the lengths take turns.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

import pygame

from game.bots.workers import keep_numpy_to_one_thread
from game.commands.flags import RaceFlags
from game.courses import figures, load_course
from game.courses.generator import LENGTHS, Recipe, generate, keep
from game.courses.setups import RANDOM
from game.modes.custom.choice import RaceChoice
from game.simulate.series import Series
from game.simulate.trial import JUDGES, Trial, boosts_of, run_trial
from game.ui.course.picture import diagram

_CLOSE_MARGIN = 5
_FIGURES = ("spaces", "water", "reward_spaces", "red_lines", "shortest_lap", "shortest_lap_swimming")


def check(recipes: list[Recipe], _args: argparse.Namespace) -> None:
    """Warnings, figures and the processor time to generate and load a course."""
    seconds, rows = [], {}
    for recipe in recipes:
        began = time.process_time()
        rows[recipe] = figures(generate(recipe))
        seconds.append(time.process_time() - began)
        for warning in rows[recipe]["warnings"]:
            print(recipe.id, warning)
    print(f"{sum(bool(row['warnings']) for row in rows.values())} of {len(rows)} courses have a warning")
    print(f"seconds: median {statistics.median(seconds):.2f}, most {max(seconds):.2f}")
    print({key: sum(row[key] for row in rows.values()) for key in ("jetpacks", "shortcuts")})
    for length in dict.fromkeys(recipe.length for recipe in rows):
        found = {
            key: [row[key] for recipe, row in rows.items() if recipe.length == length] for key in _FIGURES
        }
        print(length, ", ".join(f"{key} {min(values)} to {max(values)}" for key, values in found.items()))


def resave(recipes: list[Recipe], _args: argparse.Namespace) -> None:
    """Whether a course that Tiled has saved again is the same course."""
    same = 0
    with tempfile.TemporaryDirectory() as folder:
        for recipe in recipes:
            file = Path(folder) / f"{recipe.id}.tmx"
            keep(recipe, file)
            environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
            subprocess.run(
                ["tiled", "--export-map", file, file], env=environment, check=True, capture_output=True
            )
            again = load_course(file)
            same += again.course == generate(recipe).course and not again.warnings
    print(f"{same} of {len(recipes)} are the same")


def _row(trial: Trial) -> str:
    return (
        f"rounds {trial.rounds:4g}  margin {trial.margin:4g}  last round {trial.last_round:4g}  "
        f"halfway leader {trial.halfway_leader_wins:4.0%}"
    )


def race(recipes: list[Recipe], args: argparse.Namespace) -> None:
    """Four `hard` bots, with other random cards in each race."""
    groups: dict[str, Trial] = {}
    counts = Counter[str]()
    for recipe in recipes:
        flags = RaceFlags(RaceChoice(RANDOM, recipe.id), JUDGES, recipe.seed)
        trial = run_trial(Series(flags.setup, JUDGES, flags.seed, args.races), args.jobs)
        boost = next(
            ("jetpack" if each.is_jetpack else "shortcut" for each in boosts_of(flags.setup(0))), "neither"
        )
        print(f"{recipe.id:30}{boost:10}{_row(trial)}", flush=True)
        counts.update(close=trial.margin <= _CLOSE_MARGIN, warned=trial.is_decided_by_one_move)
        for group in (recipe.length, boost, "all"):
            groups[group] = Trial(groups.get(group, Trial(())).outcomes + trial.outcomes)
    for group, trial in sorted(groups.items()):
        used = statistics.fmean(bool(each.used) for each in trial.outcomes)
        print(f"{group:10}{len(trial.outcomes):5} races  {_row(trial)}  jetpack or shortcut used {used:4.0%}")
    print(f"Of {len(recipes)} courses, {counts['close']} have a margin of at most {_CLOSE_MARGIN}.")
    print(f"One move decides {counts['warned']}.")


def draw(recipes: list[Recipe], args: argparse.Namespace) -> None:
    """A picture of each, as `check-course --picture` draws it."""
    args.out.mkdir(parents=True, exist_ok=True)
    for recipe in recipes:
        pygame.image.save(diagram(generate(recipe).course), args.out / f"{recipe.id}.png")


def main() -> None:
    measures = {each.__name__: each for each in (check, resave, race, draw)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--courses", type=int, default=50)
    parser.add_argument("--first", type=int, default=1, help="the first course's number")
    parser.add_argument("--length", choices=LENGTHS, help="only those of the courses that have this length")
    parser.add_argument("--races", type=int, default=15, help="for each course")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--out", type=Path, default=Path("gallery/generated"))
    args = parser.parse_args()
    keep_numpy_to_one_thread()
    numbers = range(args.first, args.first + args.courses)
    recipes = [Recipe.of(n, list(LENGTHS)[n % len(LENGTHS)]) for n in numbers]
    measures[args.measure]([each for each in recipes if args.length in (None, each.length)], args)


if __name__ == "__main__":
    main()
