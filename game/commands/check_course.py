"""`cubitos check-course`: checks a course and reports its figures."""

import argparse
import json
from pathlib import Path
from typing import Any

from game.courses import LoadedCourse, figures
from game.courses.library import find_course
from game.errors import InputError

_LABELS = {
    "spaces": "Spaces",
    "water": "Water spaces",
    "reward_spaces": "Reward spaces",
    "jetpacks": "Jetpacks",
    "shortcuts": "Shortcuts",
    "red_lines": "Red lines",
    "shortest_lap": "Shortest lap",
    "shortest_lap_swimming": "Shortest lap, swimming",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("course", metavar="ID_OR_FILE", help="a course's id, or a Tiled map (.tmx or .tmj)")
    parser.add_argument("--json", action="store_true", help="print the figures as one JSON object")
    parser.add_argument("--picture", metavar="FILE.png", type=Path, help="draw what the game understood")


def run(args: argparse.Namespace) -> int:
    loaded = find_course(args.course)
    if args.picture:
        _save_picture(loaded, args.picture)
    report = figures(loaded)
    print(json.dumps(report) if args.json else _table(report))
    return 0


def _table(report: dict[str, Any]) -> str:
    rows = [f"  {label:<24}{report[key]:>6}" for key, label in _LABELS.items()]
    warnings = [f"Warning: {warning}" for warning in report["warnings"]] or ["No warnings."]
    return "\n".join([report["name"], *rows, *warnings])


def _save_picture(loaded: LoadedCourse, file: Path) -> None:
    # Imported here so that a check with no picture does not wait for the art.
    import pygame

    from game.ui.course.picture import diagram

    if file.suffix.lower() != ".png":
        raise InputError(f"--picture needs a file name that ends in .png, not {file}.")
    if file.resolve() in {used.resolve() for used in loaded.files}:
        raise InputError(f"{file} is one of the course's own pictures. Give --picture another name.")
    try:
        pygame.image.save(diagram(loaded.course), file)
    except (OSError, pygame.error) as error:
        raise InputError(f"Cannot write the picture {file}: {error}") from None
