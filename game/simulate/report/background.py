"""A report for a window, which must never wait for it."""

from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing
from typing import Any

from game.bots.workers import Workers
from game.errors import InputError
from game.records import Divergence, Record
from game.simulate.report.figures import Report


class Reporter:
    """Works on one record in a process of its own, which ends with the work.

    `report` fails with `InputError` if the rules cannot follow the record, and with `BrokenProcessPool`
    or `OSError` if the process is closed, dies or cannot start.
    """

    def __init__(self, record: Record) -> None:
        self._closed: Future[Any] = Future()
        # Starting a process takes longer than a frame, so a thread does that, the waiting and the ending.
        courier = ThreadPoolExecutor(1, "reporter")
        self.report: Future[Report] = courier.submit(self._fetch, record)
        courier.shutdown(wait=False)

    def close(self) -> None:
        """Return at once, and end the work wherever it has got to."""
        if not self._closed.done():
            self._closed.set_result(None)

    def _fetch(self, record: Record) -> Report:
        with closing(Workers(1)) as worker:
            answer = worker.submit(_analyse, record)
            wait([answer, self._closed], return_when=FIRST_COMPLETED)
        return answer.result()


def _analyse(record: Record) -> Report:
    from game.simulate.report.analysis import analyse

    try:
        return analyse(record)
    except Divergence as divergence:
        raise InputError(str(divergence)) from None  # A `Divergence` cannot be sent between processes.
