"""The bar that a terminal shows while bots race."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_BAR_WIDTH = 30


@contextmanager
def progress_bar(races: int) -> Iterator[Callable[[int], None] | None]:
    if not sys.stderr or not sys.stderr.isatty():
        yield None
        return

    def line(done: int) -> str:
        return f"[{'#' * (_BAR_WIDTH * done // races):.<{_BAR_WIDTH}}] {done:,} of {races:,} races"

    def show(done: int) -> None:
        print(f"\r{line(done)}", end="", file=sys.stderr, flush=True)

    show(0)
    try:
        yield show
    finally:
        print(f"\r{' ' * len(line(races))}\r", end="", file=sys.stderr, flush=True)
