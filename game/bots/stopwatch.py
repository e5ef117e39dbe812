"""Timing a stranger's code from outside its process, since code that hangs may let no other thread run."""

import ctypes
from collections.abc import Iterator
from contextlib import contextmanager

BOT_SECONDS = 30
"""How long a bot of one's own may take over one answer, unless the player says otherwise."""
_LONGEST_WORDS = 4096


class Stopwatch(ctypes.Structure):
    """One worker's, in memory that it shares with its parent. `lap` is odd while it runs."""

    _fields_ = (("lap", ctypes.c_uint32), ("words", ctypes.c_char * _LONGEST_WORDS))


_own = Stopwatch()
"""Outside a worker, nobody reads it."""


def use(stopwatch: Stopwatch) -> None:
    global _own
    _own = stopwatch


@contextmanager
def timed(words: str) -> Iterator[None]:
    """`words` say who has failed at what, should the block take too long. The outermost block counts."""
    if _own.lap % 2:
        yield
        return
    _own.words = words.encode(errors="replace")[:_LONGEST_WORDS]
    _own.lap += 1
    try:
        yield
    finally:
        _own.lap += 1
