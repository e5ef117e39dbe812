"""Long work is written as a generator that yields after each short step, so that frames can share it."""

from collections.abc import Generator
from typing import TypeVar, cast

_Result = TypeVar("_Result")


def complete(work: Generator[None, None, _Result]) -> _Result:
    """Take all the steps that are left."""
    try:
        while True:
            next(work)
    except StopIteration as end:
        return cast(_Result, end.value)
