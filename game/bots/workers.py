"""Worker processes in which bots think."""

import ctypes
import multiprocessing.connection
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent import futures
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from game.bots import stopwatch
from game.errors import InputError

_T = TypeVar("_T")
_LOOK_SECONDS = 0.25
_ENDING_SECONDS = 2
_BACKGROUND_NICENESS = 10
_THIS_PROCESS, _BELOW_NORMAL_PRIORITY = -1, 0x4000


class Silence(InputError):
    """A bot of one's own has not answered, and the workers have been closed."""


class Workers:
    """They are spawned, as Windows and a frozen build need, and never outlive their parent.

    Each one watches a pipe that only the parent holds open, and exits when it closes, however that happens.
    """

    def __init__(self, count: int, *, background: bool = False) -> None:
        keep_numpy_to_one_thread()
        context = multiprocessing.get_context("spawn")
        watched, self._lifeline = context.Pipe(duplex=False)
        self._stopwatches = context.RawArray(stopwatch.Stopwatch, count)
        shared = watched, self._stopwatches, context.Value("i")
        self._pool = ProcessPoolExecutor(count, context, _begin, (*shared, background))
        # Before Python 3.14 a pool has no way to kill its workers, and it forgets them as it shuts down.
        self._processes: dict[int, BaseProcess] = vars(self._pool)["_processes"]
        self._manager: threading.Thread | None = None
        # One thread may close them while another submits or closes.
        self._changing = threading.Lock()

    def submit(self, work: Callable[..., _T], *arguments: object) -> Future[_T]:
        with self._changing:
            if self._lifeline.closed:
                raise BrokenProcessPool("the workers have been closed")
            submitted = self._pool.submit(work, *arguments)
            self._manager = self._manager or vars(self._pool)["_executor_manager_thread"]
            return submitted

    def result(self, work: Future[_T], bot_seconds: int) -> _T:
        """Raises `Silence` if a bot of one's own, in any worker, is silent for so long. 0 is no limit."""
        laps = [(0, 0.0)] * len(self._stopwatches)
        # Looks are counted, not the clock, so that a computer that was asleep blames no bot.
        while not futures.wait([work], _LOOK_SECONDS if bot_seconds else None).done:
            for index, watch in enumerate(self._stopwatches):
                lap, seconds = laps[index]
                laps[index] = lap, seconds = watch.lap, seconds + _LOOK_SECONDS if watch.lap == lap else 0.0
                if lap % 2 and seconds >= bot_seconds:
                    failure = watch.words.decode(errors="replace")
                    self.close()
                    raise Silence(f"{failure}: no answer in {bot_seconds} s. --bot-seconds allows longer.")
        return work.result()

    def finish(self, seconds: int) -> None:
        """Let idle workers exit by themselves, so that what a bot writes at exit is written."""
        self._shut_down(seconds or None)

    def close(self) -> None:
        """End them now, even in the middle of a thought. Work that is not done raises `BrokenProcessPool`."""
        with self._changing:
            self._lifeline.close()
            for process in list(self._processes.values()):
                process.kill()  # One that is stuck in C cannot look at its pipe.
            self._shut_down(_ENDING_SECONDS)

    def _shut_down(self, seconds: int | None) -> None:
        """Wait for the pool's thread: Python may print a traceback if it exits just as that one ends."""
        self._pool.shutdown(wait=False)
        if self._manager:
            self._manager.join(seconds)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def keep_numpy_to_one_thread() -> None:
    """The game's matrices are small, and more threads only burn CPU. It holds for later imports."""
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")


def _begin(lifeline: Connection, stopwatches: Any, taken: Any, background: bool) -> None:
    with taken.get_lock():
        stopwatch.use(stopwatches[taken.value])
        taken.value += 1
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
