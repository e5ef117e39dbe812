"""`cubitos bench`."""

import argparse
import json
import re

from game.commands.flags import add_json_flag
from game.courses.generator import Recipe
from game.courses.library import find_course
from game.paths import scratch_home
from game.play.seats.seating import MOST_AT_ONE_SCREEN
from game.rules.numbers import BOX_SEATS
from game.rules.setup import MOST_SEATS

_ROWS = {
    "frame_ms": "frame",
    "flip_ms": "of which flip",
    "chores_ms": "of which chores",
    "cpu_ms": "of which CPU",
}
WAYS = ("lobby", "saved", "rematch", "command", "guest", "replay")
_SMALLEST, _LARGEST = (960, 540), (7680, 4320)


def _size(text: str) -> tuple[int, int]:
    if found := re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", text):
        width, height = map(int, found.groups())
        if _SMALLEST[0] <= width <= _LARGEST[0] and _SMALLEST[1] <= height <= _LARGEST[1]:
            return width, height
    raise argparse.ArgumentTypeError(
        "{!r} is not a size from {}x{} to {}x{}".format(text, *_SMALLEST, *_LARGEST)
    )


def add_size_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size", metavar="WxH", type=_size, default="1920x1080", help="of the window (default: %(default)s)"
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, people, seats = (
        parser.add_argument,
        range(1, MOST_AT_ONE_SCREEN + 1),
        range(BOX_SEATS, MOST_SEATS + 1),
    )
    add("--seats", type=int, choices=seats, default=BOX_SEATS, help="at the table (default: %(default)s)")
    add(
        "--people",
        type=int,
        choices=people,
        default=MOST_AT_ONE_SCREEN,
        help="at this PC; bots take the other seats (default: %(default)s)",
    )
    add_size_flag(parser)
    add("--course", metavar="ID_OR_FILE", help="another course, or a Tiled map")
    add("--opened", choices=WAYS, default=WAYS[0], help="how the race is opened (default: %(default)s)")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    # Before the scratch home, which holds none of the player's own courses. A generated one has no file.
    course = args.course
    if course is not None and not Recipe.from_id(course):
        course = str(find_course(course).path)

    from game.ui.bench import Bench

    with scratch_home():
        app = Bench(args.size, args.seats)
        try:
            timings = app.measure(args.people, course, args.opened)
            finished = app.running
        finally:
            app.close()
    if not finished:
        return 1
    summary = timings.summary()
    if args.json:
        print(json.dumps(summary))
        return 0
    print(f"{summary['frames']} frames; one full-screen blit takes {summary['blit_ms']:.2f} ms")
    print(f"the race shows after {summary['opening_ms']:.0f} ms")
    for name, times in ((name, summary[key]) for key, name in _ROWS.items()):
        figures = (f"{key} {ms:6.2f} ms = {ms / summary['blit_ms']:4.1f} blits" for key, ms in times.items())
        print(f"{name:15}", "   ".join(figures))
    return 0
