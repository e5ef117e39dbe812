"""`cubitos bench`."""

import argparse
import json

from game.commands.flags import add_json_flag
from game.paths import scratch_home

_ROWS = {"frame_ms": "frame", "flip_ms": "of which flip", "cpu_ms": "of which CPU"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    from game.ui import bench
    from game.ui.app import App
    from game.ui.flow import Flow

    with scratch_home():
        app = App(Flow, bench.SIZE)
        try:
            timings = bench.measure(app)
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
    for name, times in ((name, summary[key]) for key, name in _ROWS.items()):
        figures = (f"{key} {ms:6.2f} ms = {ms / summary['blit_ms']:4.1f} blits" for key, ms in times.items())
        print(f"{name:14}", "   ".join(figures))
    return 0
