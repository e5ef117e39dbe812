"""Worker processes in which bots think."""

import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor

_BACKGROUND_NICENESS = 10


def worker_pool(workers: int, *, background: bool = False) -> ProcessPoolExecutor:
    """Workers are spawned, as Windows and a frozen build need, and never outlive their parent."""
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _begin, (background,))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def keep_numpy_to_one_thread() -> None:
    """The bots' matrices are small, and more threads only burn CPU. Call this before NumPy is imported."""
    for variable in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ.setdefault(variable, "1")


def _begin(background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C reaches the parent too, which ends the work.
    keep_numpy_to_one_thread()
    if background and hasattr(os, "nice"):
        os.nice(_BACKGROUND_NICENESS)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(1)
