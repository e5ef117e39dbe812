"""`cubitos check-course`: checks a course and reports its figures."""

import argparse
import io
import json
import os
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
    if any(_is_same_file(file, used) for used in loaded.files):
        raise InputError(f"{file} is one of the course's own pictures. Give --picture another name.")
    # pygame does not notice when a disk fills, so it only encodes.
    encoded = io.BytesIO()
    pygame.image.save(diagram(loaded.course), encoded, "png")
    try:
        _write_whole(Path(os.path.realpath(file)), encoded.getvalue())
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
