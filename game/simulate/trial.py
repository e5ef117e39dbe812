"""A trial of a course: bots race it, and it is judged by how the races end."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from statistics import fmean, median

from game.bots import make_bot
from game.rules import Race, Setup
from game.rules.actions import Action
from game.rules.events import Event, Moved
from game.rules.movement import Gait
from game.rules.track import Place, Track
from game.simulate.batches import play_batches
from game.simulate.series import Series, round_by_round

JUDGES = ("hard",) * 4
_LONGEST_FAIR_MOVE = 12


@dataclass(frozen=True, order=True)
class Boost:
    """A jetpack, or a shortcut if it has an exit."""

    course: str
    space: int
    exit: int = -1

    @property
    def is_jetpack(self) -> bool:
        return self.exit < 0


def boosts_of(setup: Setup) -> list[Boost]:
    return [
        Boost(course.id, number, end)
        for course in dict.fromkeys(setup.legs)
        for number, space in enumerate(course.spaces)
        for end in [-1] * space.jetpack + [shortcut.exit for shortcut in space.shortcuts]
    ]


@dataclass(frozen=True)
class Outcome:
    """How one race went. If it was stopped unfinished, its leader counts as the winner."""

    is_finished: bool
    length: int
    """The steps of the shortest dry route."""
    rounds: int
    margin: int
    last_round: int
    best_round: int
    halfway_lead: float
    """1 if the winner led alone after half the rounds, a share of that if level with others, else 0."""
    used: frozenset[Boost]
    stops: Counter[tuple[str, int]]
    """How many rounds ended with a runner newly on each space, by its course's id and its number."""

    @classmethod
    def of(
        cls, track: Track, places: Sequence[Sequence[Place]], used: set[Boost], *, is_finished: bool = True
    ) -> "Outcome":
        """`places` has every runner's place at the start, and after each round."""
        to_go = [list(map(track.steps_to_go, row)) for row in places]
        first, second, *_ = sorted(to_go[-1])
        winner, halfway = to_go[-1].index(first), to_go[(len(places) - 1) // 2]
        gains = [before[winner] - after[winner] for before, after in pairwise(to_go)]
        stops = Counter(
            (track.course(now.lap).id, now.space)
            for before, after in pairwise(places)
            for was, now in zip(before, after, strict=True)
            if now != was and now.lap < len(track.legs)
        )
        lead = (halfway[winner] == min(halfway)) / halfway.count(min(halfway))
        length = track.steps_to_go(track.start)
        return cls(
            is_finished,
            length,
            len(gains),
            second - first,
            gains[-1],
            max(gains),
            lead,
            frozenset(used),
            stops,
        )


@dataclass(frozen=True)
class Trial:
    outcomes: tuple[Outcome, ...]

    @property
    def unfinished(self) -> int:
        return sum(not each.is_finished for each in self.outcomes)

    @property
    def rounds(self) -> float:
        return median(each.rounds for each in self.outcomes)

    @property
    def margin(self) -> float:
        """The median steps from the winner back to the second."""
        return median(each.margin for each in self.outcomes)

    @property
    def last_round(self) -> float:
        """The median steps that the winner gained in the last round."""
        return median(each.last_round for each in self.outcomes)

    @property
    def best_round(self) -> float:
        """The median of the most steps that the winner gained in one round."""
        return median(each.best_round for each in self.outcomes)

    @property
    def length(self) -> float:
        return median(each.length for each in self.outcomes)

    @property
    def halfway_leader_wins(self) -> float:
        return fmean(each.halfway_lead for each in self.outcomes)

    @property
    def is_decided_by_one_move(self) -> bool:
        """Whether the winner's best round is over 12 steps and 2/5 of the race, or over 2/3 of it."""
        return self.best_round > min(max(_LONGEST_FAIR_MOVE, self.length * 2 / 5), self.length * 2 / 3)

    def use_of(self, boost: Boost) -> float:
        """The share of races in which anyone took a jetpack or a shortcut, the run-out aside."""
        return fmean(boost in each.used for each in self.outcomes)

    def stops_on(self, course_id: str) -> dict[int, float]:
        """For each space, how many runners stop there in a race, on average."""
        stops = sum((each.stops for each in self.outcomes), Counter[tuple[str, int]]())
        return {space: n / len(self.outcomes) for (course, space), n in stops.items() if course == course_id}


class WatchedRace(Race):
    """A race that notes each jetpack and shortcut that is taken before the run-out."""

    def __init__(self, setup: Setup, seats: int, seed: int, start_seat: int) -> None:
        super().__init__(setup, seats, seed, start_seat=start_seat)
        self.used: set[Boost] = set()

    def apply(self, seat: int, action: Action) -> list[Event]:
        track, places = self.table.setup.track, [player.place for player in self.table.players]
        events = super().apply(seat, action)
        for move in (event for event in events if isinstance(event, Moved)):
            for stride in move.route:
                was, now, places[move.seat] = places[move.seat], stride.place, stride.place
                if now.lap < len(track.legs) and stride.gait is Gait.SHORTCUT:
                    self.used.add(Boost(track.course(now.lap).id, was.space, now.space))
                if now.lap < len(track.legs) and stride.jetpack:
                    self.used.add(Boost(track.course(now.lap).id, now.space))
        return events


def _play(series: Series, number: int) -> Outcome:
    seed, seats = series.race_seed(number), len(series.players)
    race = WatchedRace(series.setup_for(seed), seats, seed, number % seats)
    bots = [make_bot(player, seed, seat) for seat, player in enumerate(series.players)]
    places = [
        [each.place for each in table.players] for table in round_by_round(race, bots, series.max_rounds)
    ]
    places.append([each.place for each in race.table.players])
    return Outcome.of(race.table.setup.track, places, race.used, is_finished=race.winner is not None)


def run_trial(series: Series, jobs: int = 1, progress: Callable[[int], None] | None = None) -> Trial:
    """Play a series, which is usually one between the `JUDGES`. `progress` hears how many races are done."""
    outcomes = []
    for outcome in play_batches(series, partial(_play, series), range(series.races), min(jobs, series.races)):
        outcomes.append(outcome)
        if progress:
            progress(len(outcomes))
    return Trial(tuple(outcomes))
