"""The pool of worker processes, and each way in which it ends."""

import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing, suppress
from multiprocessing.context import SpawnProcess

import pytest

from game.bots.workers import Workers

PATIENCE = 60
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX processes")


@pytest.fixture(autouse=True)
def nothing_is_left_running():
    processes, threads = set(multiprocessing.active_children()), set(threading.enumerate())
    yield
    for thread in set(threading.enumerate()) - threads:
        thread.join(PATIENCE)
    assert set(threading.enumerate()) <= threads
    assert set(multiprocessing.active_children()) <= processes


def test_an_error_comes_back_with_its_traceback_and_the_worker_goes_on():
    with closing(Workers(1)) as workers:
        error = workers.submit(exec, "def deep(): raise OSError('mine')\ndeep()", {}).exception(PATIENCE)
        assert type(error) is OSError and "in deep" in str(error.__cause__)
        assert isinstance(workers.submit(threading.Lock).exception(PATIENCE), TypeError)
        assert isinstance(workers.submit(id, threading.Lock()).exception(PATIENCE), TypeError)
        assert workers.submit(abs, -1).result(PATIENCE) == 1


def test_one_death_fails_all_the_work():
    with closing(Workers(2)) as workers:
        jobs = [workers.submit(time.sleep, 999), workers.submit(os._exit, 1), workers.submit(int)]
        assert all(isinstance(job.exception(PATIENCE), BrokenProcessPool) for job in jobs)


@posix_only
def test_a_death_is_seen_though_a_child_of_the_worker_lives_on():
    fork = "__import__('os').fork() or __import__('time').sleep(999)"
    with closing(Workers(1)) as workers:
        child = workers.submit(eval, fork).result(PATIENCE)
        try:
            assert isinstance(workers.submit(os._exit, 1).exception(PATIENCE), BrokenProcessPool)
        finally:
            os.kill(child, signal.SIGKILL)


def test_a_worker_that_dies_as_it_starts_fails_a_large_job(monkeypatch):
    start = SpawnProcess.start
    monkeypatch.setattr(SpawnProcess, "start", lambda process: start(process) or process.kill())
    with closing(Workers(1)) as workers:
        assert isinstance(workers.submit(len, bytes(2**20)).exception(PATIENCE), BrokenProcessPool)


def test_a_process_that_cannot_start_fails_its_work(monkeypatch):
    def refuse(process):
        raise OSError("no more processes")

    monkeypatch.setattr(SpawnProcess, "start", refuse)
    with closing(Workers(1)) as workers:
        assert isinstance(workers.submit(int).exception(PATIENCE), OSError)


@pytest.mark.parametrize("delay", [0, 0.001, 0.003, 0.01, 0.05, 0.3])
def test_closing_at_any_moment_settles_every_job(delay):
    workers, jobs = Workers(2), []

    def submit_until_closed():
        with suppress(BrokenProcessPool):
            while True:
                jobs.append(workers.submit(time.sleep, 999))
                time.sleep(0.001)

    with ThreadPoolExecutor(3) as threads:
        submitting = threads.submit(submit_until_closed)
        time.sleep(delay)
        for each in [threads.submit(workers.close), threads.submit(workers.close), submitting]:
            each.result(PATIENCE)
    assert all(isinstance(job.exception(PATIENCE), BrokenProcessPool) for job in jobs)


def test_a_callback_may_close_them():
    workers, closed = Workers(2), threading.Event()
    workers.submit(int).add_done_callback(lambda _: (workers.close(), closed.set()))
    assert closed.wait(PATIENCE)


@posix_only
def test_a_background_worker_has_a_low_priority_and_ignores_ctrl_c():
    with closing(Workers(1, background=True)) as workers:
        os.kill(workers.submit(os.getpid).result(PATIENCE), signal.SIGINT)
        assert workers.submit(os.nice, 0).result(PATIENCE) == min(19, os.nice(0) + 10)


@pytest.mark.parametrize(
    ("ending", "actions"),
    [
        ("", 10_000),
        ("reporter.close()", 10_000),
        ("time.sleep(0.2)", 10_000),
        ("reporter.report.result()", 2),
    ],
)
def test_quitting_during_a_report_is_silent(ending, actions):
    script = f"""
import time
from game.bots.workers import Workers
from game.simulate.report import Reporter
from tools.driving.recorded_races import recorded
Workers(1).submit(time.sleep, 999)
reporter = Reporter(recorded("baseline", "baseline", actions={actions}))
{ending}
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stderr) == (0, "")
