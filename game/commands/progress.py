"""A progress bar on standard error."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_BAR_WIDTH = 30


@contextmanager
def progress_bar(total: int, words: Callable[[int], str]) -> Iterator[Callable[[int], None] | None]:
    """Gives what to call with the amount done, or None with no terminal. The bar is wiped at the end."""
    if not sys.stderr or not sys.stderr.isatty():
        yield None
        return

    def line(done: int) -> str:
        return f"[{'#' * (_BAR_WIDTH * done // total):.<{_BAR_WIDTH}}] {words(done)}"

    def show(done: int) -> None:
        print(f"\r{line(done)}", end="", file=sys.stderr, flush=True)

    show(0)
    try:
        yield show
    finally:
        print(f"\r{' ' * len(line(total))}\r", end="", file=sys.stderr, flush=True)
