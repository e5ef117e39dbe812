"""Answers from the bots for a window, which must never wait for them."""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar

from game.bots import Bot, make_bot
from game.bots.own import is_own_bot
from game.bots.stopwatch import BOT_SECONDS
from game.bots.workers import Silence, Workers, failures_explained
from game.errors import InputError
from game.rules import Action, Decision, Setup, View
from game.rules.state import Table

if TYPE_CHECKING:
    from game.bots.advice import Advice

_T = TypeVar("_T")

_SECONDS_BETWEEN_STARTS = 1.0
"""A race asks again at once, which must not press a machine that is out of memory or processes."""


class Thinker:
    """Thinks for one race in a process of its own, which starts with the first question.

    Answers come in the order of the questions. In the Run phase another seat can take the last die that an
    answer names, so check it with `Race.refusal` and ask again if need be.
    """

    def __init__(self, setup: Setup, seed: int) -> None:
        self._race = setup, seed
        self.bot_seconds = BOT_SECONDS
        self._worker: Workers | None = None
        # A thread waits for each answer, to time it and to replace a worker that has died.
        self._courier = ThreadPoolExecutor(1, "thinker")
        self._closed = False

    def choose(self, player: str, view: View) -> Future[Action]:
        # The seed helps the author of a bot. To anybody else it gives the coming rolls away.
        who = f"The bot {player}" + f", in the race with seed {self._race[1]}," * is_own_bot(player)
        return self._courier.submit(self._ask, who, _choose, _snapshot(view), view.seat, player)

    def advise(self, view: View) -> "Future[Advice]":
        return self._courier.submit(self._ask, "The hint", _advise, _snapshot(view), view.seat)

    def close(self) -> None:
        """Wait for no answer. Questions that are still waiting are cancelled, and the one in hand fails."""
        self._closed = True
        self._courier.shutdown(wait=False, cancel_futures=True)
        self._stop_worker()

    def _ask(self, who: str, question: Callable[..., _T], *arguments: object) -> _T:
        try:
            if (worker := self._worker) is None:
                worker = self._worker = Workers(1, background=True)
                if self._closed:  # `close` was called while there was no worker yet.
                    worker.close()
                worker.submit(_begin, *self._race).result()
            return worker.result(worker.submit(question, *arguments), self.bot_seconds)
        except Silence:
            self._stop_worker()
            raise
        except OSError as error:
            self._stop_worker()
            time.sleep(_SECONDS_BETWEEN_STARTS)
            raise InputError(f"{who} could not be started: {error.strerror or error}.") from error
        except BrokenProcessPool as error:
            self._stop_worker()
            raise InputError(f"{who} stopped with no answer.") from error

    def _stop_worker(self) -> None:
        worker, self._worker = self._worker, None
        if worker is not None:
            worker.close()


def check_bots(players: Mapping[int, str], seed: int, bot_seconds: int) -> None:
    """Raises `InputError` unless each seat's bot can be made. Loading a bot of one's own is timed too."""
    if not (bot_seconds and any(map(is_own_bot, players.values()))):
        _make_bots(players, seed)
        return
    with failures_explained(f"loading {', '.join(players.values())}"), closing(Workers(1)) as worker:
        worker.result(worker.submit(_make_bots, players, seed), bot_seconds)


def _make_bots(players: Mapping[int, str], seed: int) -> None:
    for seat, player in players.items():
        make_bot(player, seed, seat)


def _snapshot(view: View) -> Any:
    """The table as it is now. The set-up is large, and the worker has it already."""
    table: Any = view.table.copy()
    table.setup = None
    return table


@dataclass
class _Mind:
    """What the worker keeps between questions."""

    setup: Setup
    seed: int
    bots: dict[tuple[str, int], Bot] = field(default_factory=dict)

    def recall(self, table: Table, seat: int) -> tuple[View, Decision]:
        table.setup = self.setup
        view = View(table, seat)
        decision = view.imagine(0).decision(seat)
        if decision is None:
            raise ValueError(f"seat {seat} has nothing to decide")
        return view, decision


_mind: _Mind


def _begin(setup: Setup, seed: int) -> None:
    global _mind
    _mind = _Mind(setup, seed)


def _choose(table: Table, seat: int, player: str) -> Action:
    if (player, seat) not in _mind.bots:
        _mind.bots[player, seat] = make_bot(player, _mind.seed, seat)
    return _mind.bots[player, seat].choose(*_mind.recall(table, seat))


def _advise(table: Table, seat: int) -> "Advice":
    from game.bots.advice import advise

    return advise(*_mind.recall(table, seat))
