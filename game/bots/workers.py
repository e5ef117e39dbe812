"""Worker processes in which bots think."""

import ctypes
import multiprocessing.connection
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from typing import TypeVar

_T = TypeVar("_T")
_BACKGROUND_NICENESS = 10
_THIS_PROCESS, _BELOW_NORMAL_PRIORITY = -1, 0x4000


class Workers:
    """They are spawned, as Windows and a frozen build need, and never outlive their parent.

    Each one watches a pipe that only the parent holds open, and exits when it closes, however that happens.
    """

    def __init__(self, count: int, *, background: bool = False) -> None:
        keep_numpy_to_one_thread()
        context = multiprocessing.get_context("spawn")
        watched, self._lifeline = context.Pipe(duplex=False)
        self._pool = ProcessPoolExecutor(count, context, _begin, (watched, background))

    def submit(self, work: Callable[..., _T], *arguments: object) -> Future[_T]:
        if self._lifeline.closed:
            raise BrokenProcessPool("the workers have been closed")
        return self._pool.submit(work, *arguments)

    def close(self, *, wait: bool = True) -> None:
        """End them now, even in the middle of a thought. Work that is not done raises `BrokenProcessPool`."""
        self._lifeline.close()
        self._pool.shutdown(wait)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def keep_numpy_to_one_thread() -> None:
    """The game's matrices are small, and more threads only burn CPU. It holds for later imports."""
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")


def _begin(lifeline: Connection, background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the parent too, which ends the work.
    if background:
        _lower_priority()
    threading.Thread(target=_exit_with, args=(lifeline,), daemon=True).start()


def _lower_priority() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(_BACKGROUND_NICENESS)


def _exit_with(lifeline: Connection) -> None:
    multiprocessing.connection.wait([lifeline])
    os._exit(0)
