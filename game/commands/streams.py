"""Standard output and error that may be closed, lead to a full disk, or lose their reader."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast

_READER_GONE = (errno.EPIPE, errno.EINVAL)
"""Windows reports the second."""


class GuardedStream:
    """Keeps its first failure for the end, so that no `print` takes a race or a bot down with it."""

    def __init__(self, stream: TextIO | None) -> None:
        self._stream = stream or io.StringIO()
        self.failure: OSError | None = None
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A console may have no letters for a course's name.

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @property
    def has_lost_its_reader(self) -> bool:
        return self.failure is not None and self.failure.errno in _READER_GONE

    def write(self, text: str) -> int:
        with self._keeping_failure():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._keeping_failure():
            self._stream.flush()

    @contextmanager
    def _keeping_failure(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            self.failure = self.failure or error
            # Python flushes once more as it exits, and would complain of what is still in the buffer.
            with suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self._stream.fileno())


@contextmanager
def guarded_streams() -> Iterator[GuardedStream]:
    """Inside the block, printing never raises. Gives standard output."""
    output, errors = GuardedStream(sys.stdout), GuardedStream(sys.stderr)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        try:
            yield output
        finally:
            output.flush()
            errors.flush()
