"""A trial of cards: how often bots buy each, what it does to the race's length, and its fair price."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import wait
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean, median
from threading import Event
from typing import NamedTuple, TypeVar, cast

from game.bots import make_bot
from game.bots.learned.players import LearnedBot
from game.bots.workers import Workers, usable_cores
from game.rules import COLOURS, Die, Race, Setup
from game.rules.house_rules import with_supply
from game.rules.stream import seeded_number
from game.simulate.duel import duel, play_counting_work
from game.simulate.fair_price import FairPrice, PriceSearch
from game.simulate.series import MAX_ROUNDS, collecting_seldom

PLAYERS = ("normal",) * 4
RACES = 48
"""The races that a trial has unless it is told, or fewer if they are long."""
_BATCH, _MOST_WORK = 16, 36_000
_MOST_JOBS = 16
_PRICING_SHARE = 5
"""About how many times as long a fair price takes as the plain races."""
_LOOK_SECONDS = 0.1
_T = TypeVar("_T")


@dataclass(frozen=True)
class CardTrial:
    bought: float
    """The dice of it that the four bots bought in a race, on average."""
    bought_in: float
    """The share of races in which any was bought."""
    rounds: float
    """The mean rounds of a race."""
    rounds_without: float | None = None
    """The same with none of its dice in the supply, if it was tried."""
    fair: FairPrice | None = None
    """None if it was not tried, or if its dice are never on sale."""


@dataclass(frozen=True)
class SetupTrial:
    races: int
    unfinished: int
    rounds: float
    """The median."""
    cards: dict[Die, CardTrial]


class _Raced(NamedTuple):
    rounds: int
    is_finished: bool
    bought: list[int]
    triggered: list[int]
    work: int


@collecting_seldom()
def _race(setup: Setup, seed: int, start_seat: int) -> _Raced:
    race = Race(setup, len(PLAYERS), seed, start_seat=start_seat, quiet=True)
    bots = [cast(LearnedBot, make_bot(player, seed, seat)) for seat, player in enumerate(PLAYERS)]
    work, table = play_counting_work(race, bots, MAX_ROUNDS), race.table
    return _Raced(min(race.round, MAX_ROUNDS), race.winner is not None, table.bought, table.triggered, work)


class _Cancelled(Exception):
    pass


@dataclass
class Tester:
    """Runs the races of a trial. Each depends on the seed and its own number alone."""

    pool: Workers
    seed: int
    cancel: Event

    def _run(self, calls: Iterable[tuple[int, Callable[[int, int], _T]]]) -> list[_T]:
        """Each call is given the seed and the start seat of the race with its number."""
        answers = [
            self.pool.submit(call, seeded_number(f"{self.seed}:race:{number}", 2**48), number % len(PLAYERS))
            for number, call in calls
        ]
        while not self.cancel.is_set():
            if not wait(answers, _LOOK_SECONDS).not_done:
                return [answer.result() for answer in answers]
        raise _Cancelled

    def race(self, setup: Setup, races: int | None, progress: Callable[[float], None]) -> list[_Raced]:
        def run(numbers: range) -> list[_Raced]:
            return self._run((number, partial(_race, setup)) for number in numbers)

        raced = run(range(min(len(PLAYERS), races or RACES)))
        affordable = len(raced) * max(1, _MOST_WORK // sum(each.work for each in raced))
        most = races or min(RACES, affordable)
        while len(raced) < most:
            progress(len(raced) / most)
            raced += run(range(len(raced), min(len(raced) + _BATCH, most)))
        progress(1)
        return raced

    def rounds_without(self, setup: Setup, colour: Die, raced: Sequence[_Raced]) -> float:
        """A race in which the card played no part is not run again, as that would only add noise."""
        without = replace(setup, numbers=with_supply(setup.numbers, {colour: 0}))
        used = {number for number, each in enumerate(raced) if each.bought[colour] or each.triggered[colour]}
        again = self._run((number, partial(_race, without)) for number in sorted(used))
        return fmean(each.rounds for each in (*again, *(r for n, r in enumerate(raced) if n not in used)))

    def price(self, setup: Setup, colour: Die, progress: Callable[[float], None]) -> PriceSearch:
        search = PriceSearch()
        while search.done < 1:
            duels = (partial(duel, setup, colour, price) for price in search.next_prices())
            search.add(self._run(enumerate(duels, len(search.duels))))
            progress(search.done)
        return search


@contextmanager
def tester(seed: int, jobs: int | None = None, cancel: Event | None = None) -> Iterator[Tester]:
    with closing(Workers(min(jobs or usable_cores(), _MOST_JOBS), background=True)) as pool:
        yield Tester(pool, seed, cancel or Event())


def try_setup(
    setup: Setup,
    tried: Sequence[Die],
    *,
    races: int | None = None,
    seed: int = 1,
    jobs: int | None = None,
    progress: Callable[[float], None] | None = None,
    cancel: Event | None = None,
) -> SetupTrial | None:
    """Race a set-up in worker processes, and price the `tried` cards. It waits, so a window needs a thread.

    `progress` hears a share that rises to 1. Once `cancel` is set, it soon returns None. Raises `OSError` if
    no worker can start, and `BrokenProcessPool` if one dies.
    """
    shown, total = 0.0, 1 + _PRICING_SHARE * len(tried)

    def report(before: int, part: int, done: float) -> None:
        nonlocal shown
        shown = max(shown, (before + part * done) / total)
        if progress:
            progress(shown)

    with suppress(_Cancelled), tester(seed, jobs, cancel) as test:
        raced = test.race(setup, races, partial(report, 0, 1))
        rounds = [each.rounds for each in raced]
        bought = {die: [each.bought[die] for each in raced] for die in COLOURS}
        cards = {die: CardTrial(fmean(n), fmean(map(bool, n)), fmean(rounds)) for die, n in bought.items()}
        for number, die in enumerate(tried):
            without = test.rounds_without(setup, die, raced)
            search = test.price(setup, die, partial(report, 1 + _PRICING_SHARE * number, _PRICING_SHARE))
            cards[die] = replace(cards[die], rounds_without=without, fair=search.fair)
        return SetupTrial(len(raced), sum(not each.is_finished for each in raced), median(rounds), cards)
    return None


def try_card(
    setup: Setup,
    colour: Die,
    *,
    seed: int = 1,
    progress: Callable[[float], None] | None = None,
    cancel: Event | None = None,
) -> CardTrial | None:
    """Try one card of a set-up, as `try_setup` does."""
    trial = try_setup(setup, [colour], seed=seed, progress=progress, cancel=cancel)
    return trial.cards[colour] if trial else None
