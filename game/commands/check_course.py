"""`cubitos check-course`: checks a course and reports its figures."""

import argparse
import io
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from game.bots.workers import usable_cores
from game.commands.flags import RaceFlags, add_jobs_flag, whole_number
from game.commands.progress import progress_bar
from game.courses import LoadedCourse, figures
from game.courses.grid import Cell
from game.courses.library import find_course
from game.courses.setups import RANDOM
from game.courses.space_map import cell_name
from game.errors import InputError
from game.modes.custom.file import choice_named
from game.simulate.series import MAX_ROUNDS, Series
from game.simulate.trial import JUDGES, Boost, Trial, boosts_of, run_trial

_LABELS = {
    "spaces": "Spaces",
    "water": "Water spaces",
    "reward_spaces": "Reward spaces",
    "jetpacks": "Jetpacks",
    "shortcuts": "Shortcuts",
    "red_lines": "Red lines",
    "shortest_lap": "Shortest lap",
    "shortest_lap_swimming": "Shortest lap, swimming",
    "races": "Races",
    "rounds": "Rounds, median",
    "margin": "Winning margin",
    "last_round": "Winner's last round",
    "best_round": "Winner's best round",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("course", metavar="ID_OR_FILE", help="a course's id, or a Tiled map (.tmx or .tmj)")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument("--picture", metavar="FILE.png", type=Path, help="draw what the game understood")
    add, number = parser.add_argument, whole_number(1)
    add(
        "--races",
        metavar="N",
        type=number,
        help="four `hard` bots race it, and the picture shows their stops",
    )
    add("--setup", metavar="ID_OR_FILE", help="race with its cards and rules (default: new cards each time)")
    add("--seed", metavar="N", type=int, help="the dice of those races (default: 1)")
    add_jobs_flag(parser)


def run(args: argparse.Namespace) -> int:
    loaded = find_course(args.course)
    for flag in ("setup", "seed", "jobs"):
        if getattr(args, flag) is not None and not args.races:
            raise InputError(f"--{flag} is for the bots' races, so add --races N.")
    if args.picture:
        _check_picture_file(loaded, args.picture)
    report, stops = figures(loaded), {}
    if args.races:
        setup_id, seed = RANDOM if args.setup is None else args.setup, 1 if args.seed is None else args.seed
        flags = RaceFlags(replace(choice_named(setup_id), course=args.course, laps=None), JUDGES, seed)
        boosts = boosts_of(flags.setup(seed))  # A wrong name is better refused here than by every worker.
        with progress_bar(args.races, lambda done: f"{done:,} of {args.races:,} races") as progress:
            trial = run_trial(
                Series(flags.setup, JUDGES, seed, args.races), args.jobs or usable_cores(), progress
            )
        report |= _trial_figures(trial, boosts, loaded)
        report["warnings"] += _trial_warnings(trial)
        stops = trial.stops_on(loaded.course.id)
    if args.picture:
        _save_picture(loaded, args.picture, stops)
    print(json.dumps(report) if args.json else _table(report))
    return 0


def _trial_figures(trial: Trial, boosts: list[Boost], loaded: LoadedCourse) -> dict[str, Any]:
    def cell(space: int) -> Cell:
        return loaded.art.grid.cell_at(loaded.course.geometry.centres[space][0])

    return {
        "races": len(trial.outcomes),
        "unfinished": trial.unfinished,
        "rounds": trial.rounds,
        "margin": trial.margin,
        "last_round": trial.last_round,
        "best_round": trial.best_round,
        "halfway_leader_wins": round(trial.halfway_leader_wins, 3),
        "use": [
            {
                "mark": "jetpack" if boost.is_jetpack else "shortcut",
                "cell": cell(boost.space),
                "exit": None if boost.is_jetpack else cell(boost.exit),
                "share": round(trial.use_of(boost), 3),
            }
            for boost in boosts
        ],
    }


def _trial_warnings(trial: Trial) -> Iterator[str]:
    if trial.is_decided_by_one_move:
        yield (
            f"One move decides this course: the winner covers {trial.best_round:g} of its {trial.length:g} "
            "steps in one round. Make it longer, offer fewer credits, or make jetpacks and shortcuts dearer."
        )
    if trial.unfinished:
        yield f"Nobody won {trial.unfinished} of the races within {MAX_ROUNDS} rounds."


def _table(report: dict[str, Any]) -> str:
    rows = [(label, f"{report[key]:g}") for key, label in _LABELS.items() if key in report]
    if "races" in report:
        rows.append(("Halfway leader wins", f"{report['halfway_leader_wins']:.0%}"))
        for use in report["use"]:
            rows.append((f"{use['mark'].title()} at {cell_name(use['cell'])} used", f"{use['share']:.0%}"))
    warnings = [f"Warning: {warning}" for warning in report["warnings"]] or ["No warnings."]
    return "\n".join([report["name"], *(f"  {label:<24}{value:>6}" for label, value in rows), *warnings])


def _check_picture_file(loaded: LoadedCourse, file: Path) -> None:
    """Refuse it now: after the races, their result would be lost."""
    if file.suffix.lower() != ".png":
        raise InputError(f"--picture needs a file name that ends in .png, not {file}.")
    if any(_is_same_file(file, used) for used in loaded.files):
        raise InputError(f"{file} is one of the course's own pictures. Give --picture another name.")
    with _writing(file) as target:
        if target.is_file() or not target.exists():
            TemporaryFile(dir=target.parent).close()


def _save_picture(loaded: LoadedCourse, file: Path, stops: dict[int, float]) -> None:
    # Imported here so that a check with no picture does not wait for the art.
    import pygame

    from game.ui.course.picture import diagram

    # pygame does not notice when a disk fills, so it only encodes.
    encoded = io.BytesIO()
    pygame.image.save(diagram(loaded.course, stops), encoded, "png")
    with _writing(file) as target:
        _write_whole(target, encoded.getvalue())


@contextmanager
def _writing(file: Path) -> Iterator[Path]:
    try:
        yield Path(os.path.realpath(file))
    except OSError as error:
        raise InputError(f"Cannot write the picture {file}: {error.strerror}.") from None


def _is_same_file(one: Path, other: Path) -> bool:
    try:
        return one.samefile(other)
    except (OSError, ValueError):
        return one.absolute() == other


def _write_whole(file: Path, content: bytes) -> None:
    """If it fails, whatever was there stays."""
    if file.exists() and not file.is_file():
        file.write_bytes(content)  # A pipe or a device must not be replaced.
        return
    draft = file.with_name(f".{file.name}.{os.getpid()}.tmp")
    try:
        draft.write_bytes(content)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
