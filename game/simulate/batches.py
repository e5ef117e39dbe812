"""Shares a series out among worker processes."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing
from typing import Protocol, TypeVar

from game.bots.own import is_own_bot
from game.bots.stopwatch import BOT_SECONDS
from game.bots.workers import Workers, failures_explained
from game.simulate.series import Series
from game.simulate.tally import Tally

_BATCHES_FOR_EACH_JOB = 100
_LARGEST_BATCH = 50
_QUEUED_FOR_EACH_JOB = 4
_MOST_JOBS = 64  # Each takes some 60 MB, so a slip in `--jobs` must not start thousands.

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
    for tally in play_batches(series, series.play, batches, jobs, bot_seconds):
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


def play_batches(
    series: Job,
    play: Callable[[_Batch], _Result],
    batches: Iterable[_Batch],
    jobs: int,
    bot_seconds: int = BOT_SECONDS,
) -> Iterator[_Result]:
    """Results come in order, so that the first failure is the same one for any number of jobs.

    One job needs no worker, unless a bot of one's own is to be timed.
    """
    has_own_bots, jobs = any(map(is_own_bot, series.players)), min(jobs, _MOST_JOBS)
    if jobs == 1 and not (has_own_bots and bot_seconds):
        yield from map(play, batches)
        return
    queued: deque[Future[_Result]] = deque()
    racing = f"racing {', '.join(series.players)} with --seed {series.seed}"
    with failures_explained(racing), closing(Workers(jobs)) as pool:
        for batch in batches:
            queued.append(pool.submit(play, batch))
            if len(queued) > jobs * _QUEUED_FOR_EACH_JOB:
                yield pool.result(queued.popleft(), bot_seconds)
        while queued:
            yield pool.result(queued.popleft(), bot_seconds)
        if has_own_bots:
            pool.finish(bot_seconds)
