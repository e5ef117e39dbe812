"""Shares a series out among worker processes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from typing import Protocol, TypeVar

from game.bots.own import is_own_bot
from game.bots.stopwatch import BOT_SECONDS
from game.bots.workers import Workers
from game.errors import InputError
from game.simulate.series import Series
from game.simulate.tally import Tally

_BATCHES_FOR_EACH_JOB = 100
_LARGEST_BATCH = 50
_QUEUED_FOR_EACH_JOB = 4
_MOST_JOBS = 61  # All that Windows can wait for.

_Batch = TypeVar("_Batch")
_Result = TypeVar("_Result")


def simulate(
    series: Series,
    jobs: int = 1,
    progress: Callable[[int], None] | None = None,
    bot_seconds: int = BOT_SECONDS,
) -> Tally:
    """Play a whole series. `progress` hears how many races are done."""
    jobs = min(jobs, series.races)
    size = max(1, min(_LARGEST_BATCH, series.races // (jobs * _BATCHES_FOR_EACH_JOB)))
    batches = (range(first, min(first + size, series.races)) for first in range(0, series.races, size))
    total = Tally.empty(len(series.players))
    is_timed = bot_seconds and any(map(is_own_bot, series.players))
    is_shared = jobs > 1 or is_timed
    play = series.play
    for tally in in_workers(series, play, batches, jobs, bot_seconds) if is_shared else map(play, batches):
        total.add(tally)
        if progress:
            progress(total.races)
    return total


class Job(Protocol):
    """What workers are racing, for the message if one dies."""

    @property
    def players(self) -> tuple[str, ...]: ...

    @property
    def seed(self) -> int: ...


def in_workers(
    series: Job,
    play: Callable[[_Batch], _Result],
    batches: Iterable[_Batch],
    jobs: int,
    bot_seconds: int = BOT_SECONDS,
) -> Iterator[_Result]:
    """Results come in order, so that the first failure is the same one for any number of jobs."""
    queued: deque[Future[_Result]] = deque()
    with closing(Workers(min(jobs, _MOST_JOBS))) as pool:
        try:
            for batch in batches:
                queued.append(pool.submit(play, batch))
                if len(queued) > jobs * _QUEUED_FOR_EACH_JOB:
                    yield pool.result(queued.popleft(), bot_seconds)
            while queued:
                yield pool.result(queued.popleft(), bot_seconds)
            if any(map(is_own_bot, series.players)):
                pool.finish(bot_seconds)
        except BrokenProcessPool as error:
            who = ", ".join(series.players)
            raise InputError(f"A worker died while racing {who} with --seed {series.seed}.") from error
