"""How a report's rollouts are shared among the rounds of a race."""

from collections.abc import Sequence
from typing import NamedTuple

from game.bots.learned.rollouts import SIDES
from game.rules.numbers import BOX_SEATS
from game.simulate.report.figures import RoundStats

WORK = 5000
"""A race's rollouts, each counted by what it costs. It is a count and not a time, so a report repeats."""
_FEWEST_ROLLOUTS, _MOST_ROLLOUTS = 2, 120
_COST_OF_EXACT_PUSHES = 3
_ENDING, _MOST_ENDING_ROUNDS = 3.5, 5
"""The rounds left below which pushes are worked out exactly, and the most rounds for which they are."""


class Need(NamedTuple):
    """What one round needs of the rollouts."""

    began: RoundStats
    rounds_left: float
    exact_pushes: bool
    origins: int
    """How many positions its rollouts begin from."""

    @property
    def stakes(self) -> float:
        """Roughly how far the round can move the chances: most in an open race, and near its end."""
        openness = 0.01 + sum(chance * (1 - chance) for chance in self.began.win_chance)
        return float(openness / max(1, self.rounds_left) ** 0.5)

    @property
    def cost(self) -> int:
        seats = len(self.began.win_chance)
        return self.origins * (seats + 1) * (_COST_OF_EXACT_PUSHES if self.exact_pushes else 1)


def with_exact_pushes(rounds_left: Sequence[float]) -> list[bool]:
    ending = [n for n, left in enumerate(rounds_left) if left < _ENDING][-_MOST_ENDING_ROUNDS:]
    return [n in ending for n in range(len(rounds_left))]


def shared_out(needs: Sequence[Need]) -> list[int]:
    """How many rollouts each round gets from each of its origins."""
    work = sum(need.stakes * need.cost for need in needs) or 1
    # A round costs its origins times its seats, so past a box's seats the work grows as their square.
    seats = max([BOX_SEATS, *(len(need.began.win_chance) for need in needs)])
    whole = WORK * (seats / BOX_SEATS) ** 2
    counts = [round(min(_MOST_ROLLOUTS, max(_FEWEST_ROLLOUTS, whole * need.stakes / work))) for need in needs]
    return [count - count % SIDES or count for count in counts]
