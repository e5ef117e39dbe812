"""A report for a window, which must never wait for it."""

from collections.abc import Iterator
from concurrent.futures import Future
from threading import Thread

from game.bots.workers import Workers
from game.errors import InputError
from game.records import Divergence, Record
from game.simulate.report.figures import Report

_steps: Iterator[float | Report]
"""In the worker, the analysis that is under way."""


class Reporter:
    """Works on one record in a process of its own, which ends with the work.

    `report` fails with `InputError` if the rules cannot follow the record, and with `BrokenProcessPool`
    or `OSError` if the process is closed, dies or cannot start.
    """

    def __init__(self, record: Record) -> None:
        self._worker = Workers(1)
        self.report: Future[Report] = Future()
        self.progress = 0.0
        """The share of the work that is done."""
        Thread(target=self._follow, args=(record,), daemon=True).start()

    def _follow(self, record: Record) -> None:
        try:
            self._worker.submit(_begin, record).result()
            while not isinstance(step := self._worker.submit(_step).result(), Report):
                self.progress = step
            self.report.set_result(step)
        except BaseException as error:
            self.report.set_exception(error)
        self._worker.close()

    def close(self) -> None:
        """Return at once, and end the work wherever it has got to."""
        self._worker.kill()


def _begin(record: Record) -> None:
    from game.simulate.report.analysis import analysing

    global _steps
    _steps = analysing(record)


def _step() -> float | Report:
    try:
        return next(_steps)
    except Divergence as divergence:
        raise InputError(str(divergence)) from None  # A `Divergence` cannot be sent between processes.
