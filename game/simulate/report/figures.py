"""What a report holds. Tuples are by seat, and luck and costs are in chances of winning, where 1 is all."""

from dataclasses import dataclass

from game.rules import Action, Ask, Decision, View


@dataclass(frozen=True)
class Moment:
    win_chance: tuple[float, ...]
    steps_to_go: tuple[int, ...]
    dice: tuple[int, ...]
    """Without the start die and borrowed dice."""


@dataclass(frozen=True)
class Mistake:
    entry: int
    """Its place among the record's entries."""
    view: View
    """The table as the seat was asked."""
    decision: Decision
    chosen: Action
    better: Action
    chance: float
    """Of winning, with the chosen action."""
    better_chance: float

    @property
    def seat(self) -> int:
        return self.view.seat

    @property
    def ask(self) -> Ask:
        return self.decision.ask

    @property
    def round(self) -> int:
        return self.view.table.round

    @property
    def cost(self) -> float:
        return self.better_chance - self.chance


@dataclass(frozen=True)
class Report:
    rounds: tuple[Moment, ...]
    """As each round began."""
    end: Moment
    """Where the record ends, whether the race is over or not."""
    winner: int | None
    luck: tuple[float, ...]
    """What the dice gave above what they owed."""
    choices: tuple[float, ...]
    """What the decisions gave against the best ones: never above 0."""
    costliest: tuple[Mistake, ...]
    unweighed: int
    """How many decisions of a long race were left out."""

    @property
    def moments(self) -> tuple[Moment, ...]:
        """Round N lies between moments N − 1 and N."""
        return (*self.rounds, self.end)
