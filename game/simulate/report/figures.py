"""What a report holds. Tuples are by seat, and luck and costs are in chances of winning, where 1 is all."""

from dataclasses import dataclass
from enum import Enum

from game.rules import Action, Ask, Decision, View

NOTICEABLE = 0.1
"""The least change in a chance of winning, over a whole race, that is worth a word."""


@dataclass(frozen=True)
class RoundStats:
    win_chance: tuple[float, ...]
    steps_to_go: tuple[int, ...]
    dice: tuple[int, ...]
    """The dice owned, without the start die and borrowed dice."""


@dataclass(frozen=True)
class Choice:
    entry: int
    """The decision's index among the record's entries."""
    view: View
    """The table as the seat was asked."""
    decision: Decision
    chosen: Action

    @property
    def seat(self) -> int:
        return self.view.seat

    @property
    def ask(self) -> Ask:
        return self.decision.ask

    @property
    def round(self) -> int:
        return self.view.table.round


@dataclass(frozen=True)
class Mistake(Choice):
    better: Action
    chance: float
    """The chance of winning, with the chosen action."""
    better_chance: float

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


@dataclass(frozen=True)
class GoodMove(Choice):
    """A choice that was clearly better than the `obvious` one."""

    obvious: Action
    chance: float
    obvious_chance: float

    @property
    def gain(self) -> float:
        return self.chance - self.obvious_chance


@dataclass(frozen=True)
class Review:
    """One seat's best move and its worst. Either is None if no choice stood out."""

    seat: int
    best: GoodMove | None
    worst: Mistake | None


@dataclass(frozen=True)
class Account:
    """How one seat's chance of winning got from `start` to `end`."""

    start: float
    own_luck: float
    """What its dice gave above what they owed."""
    rivals_luck: float
    own_choices: float
    """What its decisions gave against the best ones: never above 0."""
    rivals_choices: float
    end: float

    @property
    def luck(self) -> float:
        return self.own_luck + self.rivals_luck

    @property
    def choices(self) -> float:
        return self.own_choices + self.rivals_choices

    @property
    def unexplained(self) -> float:
        return self.end - self.start - self.luck - self.choices

    @property
    def is_mostly_unexplained(self) -> bool:
        """Whether more is left over than the luck and the choices come to, in whole points."""
        *explained, unexplained = self.in_whole(100)[1]
        return abs(unexplained) > abs(sum(explained))

    @property
    def changes(self) -> tuple[float, ...]:
        """The luck, the choices and what is unexplained, which add up to `end - start`."""
        return self.own_luck, self.rivals_luck, self.own_choices, self.rivals_choices, self.unexplained

    def in_whole(self, parts: int) -> tuple[int, list[int], int]:
        """The start, the changes and the end in so many parts of 1, rounded so that they still add up."""
        start, end = round(self.start * parts), round(self.end * parts)
        changes = [round(change * parts) for change in self.changes[:-1]]
        return start, [*changes, end - start - sum(changes)], end


@dataclass(frozen=True)
class Report:
    rounds: tuple[RoundStats, ...]
    """The standings as each round began."""
    end: RoundStats
    """The standings where the record ends, whether the race is over or not."""
    winner: int | None
    accounts: tuple[Account, ...]
    costliest: tuple[Mistake, ...]
    unweighed: int
    """How many decisions of a long race were left out. The others are scaled to stand for them."""
    reviews: tuple[Review, ...]
    """One for each person, or for the winner if only bots raced."""

    @property
    def stats(self) -> tuple[RoundStats, ...]:
        """The standings at the start and after each round. Round N lies between items N − 1 and N."""
        return (*self.rounds, self.end)


class Cause(Enum):
    DICE = "dice"
    DICE_DESPITE_CHOICES = "dice-despite-choices"
    CHOICES = "choices"
    CHOICES_DESPITE_DICE = "choices-despite-dice"
    BOTH = "both"
    TOO_CLOSE = "too-close"


@dataclass(frozen=True)
class Explanation:
    cause: Cause
    round: int
    """The round in which the race turned."""


def explain(report: Report) -> Explanation | None:
    """What decided the race and when, by the winner's account. None while the race is not over."""
    if report.winner is None:
        return None
    account = report.accounts[report.winner]
    return Explanation(
        _cause(account.luck, account.choices, account.unexplained), _turn(report, report.winner)
    )


def _cause(luck: float, choices: float, unexplained: float) -> Cause:
    more, less = max(luck, choices), min(luck, choices)
    if more <= max(NOTICEABLE, unexplained):
        return Cause.TOO_CLOSE
    if less >= more / 2:
        return Cause.BOTH
    if less <= -NOTICEABLE:
        return Cause.DICE_DESPITE_CHOICES if luck > choices else Cause.CHOICES_DESPITE_DICE
    return Cause.DICE if luck > choices else Cause.CHOICES


def _turn(report: Report, winner: int) -> int:
    """The winner's best round, of those from the one in which it became the favourite for good."""
    chances = [stats.win_chance for stats in report.stats]
    last_behind = max((n for n, each in enumerate(chances) if each[winner] < max(each)), default=0)
    rounds = range(last_behind + 1, len(chances))
    return max(rounds, key=lambda number: chances[number][winner] - chances[number - 1][winner])
