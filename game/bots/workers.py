"""Worker processes in which bots think."""

import atexit
import ctypes
import multiprocessing
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent import futures
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import SimpleQueue
from threading import Lock, Thread, current_thread
from typing import Any, TypeVar
from weakref import WeakSet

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
    """A pool of processes that can be killed in mid-thought, and that never outlive their parent.

    Any thread may call any method, and only `result`, `finish` and `close` wait. If one worker dies, all do.
    """

    def __init__(self, count: int, *, background: bool = False) -> None:
        keep_numpy_to_one_thread()
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[], object]] | None] = SimpleQueue()
        self._takes_jobs, self._queueing = True, Lock()
        self._workers = [_Worker(background) for _ in range(count)]
        self._threads = [Thread(target=self._feed, args=(each,), daemon=True) for each in self._workers]
        for thread in self._threads:
            thread.start()
        _pools.add(self)

    def submit(self, work: Callable[..., _T], *arguments: object) -> Future[_T]:
        """Queue a call. Its future fails with `OSError` if no process can be started."""
        future: Future[_T] = Future()
        with self._queueing:
            if not self._takes_jobs:
                raise BrokenProcessPool("the workers have been closed")
            self._jobs.put((future, partial(work, *arguments)))
        return future

    def result(self, work: Future[_T], bot_seconds: int) -> _T:
        """Wait for a result. Raises `Silence` if a bot of one's own, in any worker, is silent for so long.

        0 is no limit.
        """
        laps = [(0, 0.0)] * len(self._workers)
        # Looks are counted, not the clock, so that a computer that was asleep blames no bot.
        while not futures.wait([work], _LOOK_SECONDS if bot_seconds else None).done:
            for index, watch in enumerate(worker.stopwatch for worker in self._workers):
                lap, seconds = laps[index]
                laps[index] = lap, seconds = watch.lap, seconds + _LOOK_SECONDS if watch.lap == lap else 0.0
                if lap % 2 and seconds >= bot_seconds:
                    failure = watch.words.decode(errors="replace")
                    self.close()
                    raise Silence(f"{failure}: no answer in {bot_seconds} s. --bot-seconds allows longer.")
        return work.result()

    def finish(self, seconds: int) -> None:
        """Let the workers exit by themselves, so that what a bot writes at exit is written. 0 is no limit."""
        with self._queueing:
            self._takes_jobs = False
            for _ in self._threads:
                self._jobs.put(None)
        deadline = time.monotonic() + seconds
        for thread in set(self._threads) - {current_thread()}:
            thread.join(deadline - time.monotonic() if seconds else None)

    def kill(self) -> None:
        """Kill the workers, without waiting. Work that is not done raises `BrokenProcessPool`."""
        for worker in self._workers:
            worker.kill()

    def close(self) -> None:
        """Kill the workers, and wait until they and their threads have gone."""
        self.kill()
        self.finish(_ENDING_SECONDS)

    def _feed(self, worker: "_Worker") -> None:
        while job := self._jobs.get():
            future, work = job
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(worker.call(work))
                except BaseException as error:
                    if isinstance(error, BrokenProcessPool):
                        self.kill()
                    future.set_exception(error)
        worker.join()


_pools: WeakSet[Workers] = WeakSet()


@atexit.register
def _close_pools() -> None:
    """Close what is still open at exit, before multiprocessing begins to wait for its children."""
    for pool in list(_pools):
        pool.close()


class _Worker:
    """One process and the pipe to it. They belong to one thread: others may only call `kill`."""

    def __init__(self, background: bool) -> None:
        self.stopwatch = stopwatch.Stopwatch()
        self._background = background
        self._process: BaseProcess | None = None
        self._is_killed = False

    def call(self, work: Callable[[], object]) -> object:
        if is_new := not (self._process or self._is_killed):
            self._start()
        if self._is_killed or not self._process:
            raise BrokenProcessPool("the workers have been closed")
        try:
            if is_new:
                # On Windows this process holds the far end too, until the worker has taken it. A long
                # message to one that dies before then would block for ever.
                self._receive(self._process)
            # A failed `send` leaves a buffer in its traceback, of which Python 3.13 complains at exit.
            self._pipe.send_bytes(pickle.dumps(work))
            result, error, trace = self._receive(self._process)
        except (EOFError, OSError) as cut:
            raise BrokenProcessPool("a worker has died") from cut
        if error is not None:
            raise error from RuntimeError(f"in a worker:\n{trace}")
        return result

    def kill(self) -> None:
        self._is_killed = True
        if self._process:
            self._process.kill()

    def join(self) -> None:
        if self._process:
            self._pipe.close()
            self._process.join()

    def _receive(self, process: BaseProcess) -> Any:
        while not self._pipe.poll(_LOOK_SECONDS):
            # A bot's own child may hold the pipe open after the worker has died.
            if not process.is_alive():
                raise EOFError
        return self._pipe.recv()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")  # Windows and a frozen build have no other way.
        self.stopwatch = context.RawValue(stopwatch.Stopwatch)
        self._pipe, far_end = context.Pipe()
        with far_end:
            process = context.Process(target=_serve, args=(far_end, self.stopwatch, self._background))
            process.start()
        self._process = process
        if self._is_killed:  # `kill` was called while there was no process yet.
            process.kill()


@contextmanager
def failures_explained(doing: str) -> Iterator[None]:
    """Raise `InputError` if a worker dies inside the block, or none can be started."""
    try:
        yield
    except BrokenProcessPool as error:
        raise InputError(f"A worker died while {doing}.") from error
    except OSError as error:
        raise InputError(f"A worker could not be started for {doing}: {error.strerror or error}.") from error


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def keep_numpy_to_one_thread() -> None:
    """The game's matrices are small, and more threads only burn CPU. It holds for later imports."""
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")


def _serve(pipe: Connection, watch: stopwatch.Stopwatch, background: bool) -> None:
    """A worker's main loop: answer each call with its result, error and traceback, until the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the parent too, which ends the work.
    Thread(target=_exit_with_parent, daemon=True).start()
    stopwatch.use(watch)
    if background:
        _lower_priority()
    with suppress(EOFError, OSError):
        pipe.send("ready")
        while work := pipe.recv():
            try:
                pipe.send((work(), None, ""))
            except BaseException as error:
                pipe.send((None, error, traceback.format_exc()))


def _lower_priority() -> None:
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(_THIS_PROCESS), _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(_BACKGROUND_NICENESS)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
