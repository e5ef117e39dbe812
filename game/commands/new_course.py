"""`cubitos new-course`: generates a course, as a Tiled map."""

import argparse
import json
import secrets
from pathlib import Path

from game.commands.flags import add_json_flag
from game.courses import figures
from game.courses.generator import LANDSCAPES, LENGTHS, SEEDS, USUAL_LENGTH, Recipe, keep
from game.courses.library import find_course
from game.courses.tiled.references import PICTURES_FOLDER
from game.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    lengths = ", ".join(
        f"{name} ({each.steps[0]} to {each.steps[-1]} steps)" for name, each in LENGTHS.items()
    )
    add("file", metavar="FILE.tmx", type=Path, help="the map to write, which must not exist yet")
    add("--seed", metavar="N", type=int, help="the same seed gives the same course (default: a new one)")
    add("--length", default=USUAL_LENGTH, help=f"{lengths} (default: {USUAL_LENGTH})")
    add("--landscape", help=f"{', '.join(LANDSCAPES)} (default: the seed picks one)")
    add("--name", default="", help="the course's name (default: the seed picks one)")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    file = args.file
    if file.suffix.lower() != ".tmx":
        raise InputError(f"new-course needs a file name that ends in .tmx, not {file}.")
    recipe = Recipe.of(
        secrets.randbelow(SEEDS) if args.seed is None else args.seed, args.length, args.landscape
    )
    try:
        keep(recipe, file, args.name)
    except OSError as error:
        if isinstance(error, FileExistsError) and error.filename == str(file):
            raise InputError(f"{file} already exists, and is left as it is. Give another name.") from None
        raise InputError(f"Cannot write {error.filename or file}: {error.strerror}.") from None
    report = figures(find_course(str(file.absolute())))
    if args.json:
        made_from = {"seed": recipe.seed, "length": recipe.length, "landscape": recipe.landscape}
        print(json.dumps({"file": str(file), **made_from, **report}))
    else:
        print(f"Wrote {file}: {report['name']}, {report['shortest_lap']} steps long.")
        print(f"It is --seed {recipe.seed} --length {recipe.length} --landscape {recipe.landscape}.")
        print(f"Tiled finds its pictures in {file.parent / PICTURES_FOLDER}.")
    return 0
