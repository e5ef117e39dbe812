"""The figures of many races. They are all sums, so memory stays flat and the order does not matter."""

import math
from collections import Counter
from dataclasses import dataclass, field

from game.rules import CARDS
from game.rules.state import Table

_Z_95 = 1.959964


def wilson_interval(wins: int, races: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the plain one, it holds near 0 and 1."""
    centre = wins + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(wins * (races - wins) / races + _Z_95**2 / 4)
    return max(0.0, (centre - spread) / (races + _Z_95**2)), min(1.0, (centre + spread) / (races + _Z_95**2))


@dataclass
class Tally:
    wins: list[int]
    wins_by_start_order: list[int]
    races: int = 0
    busts: int = 0
    actions: int = 0
    lengths: Counter[int] = field(default_factory=Counter)
    """How many races took each number of rounds."""
    in_play: Counter[str] = field(default_factory=Counter)
    bought: Counter[str] = field(default_factory=Counter)
    triggered: Counter[str] = field(default_factory=Counter)

    @classmethod
    def empty(cls, seats: int) -> "Tally":
        return cls([0] * seats, [0] * seats)

    def count(self, table: Table, first_seat: int, rounds: int, actions: int) -> None:
        self.races += 1
        self.actions += actions
        self.lengths[rounds] += 1
        self.busts += sum(player.busts for player in table.players)
        if table.winner is not None:
            self.wins[table.winner] += 1
            self.wins_by_start_order[(table.winner - first_seat) % len(self.wins)] += 1
        for card in table.setup.cards:
            self.in_play[card.id] += 1
            self.bought[card.id] += table.bought[card.die]
            self.triggered[card.id] += table.triggered[card.die]

    def add(self, other: "Tally") -> None:
        for seat in range(len(self.wins)):
            self.wins[seat] += other.wins[seat]
            self.wins_by_start_order[seat] += other.wins_by_start_order[seat]
        self.races += other.races
        self.busts += other.busts
        self.actions += other.actions
        self.lengths.update(other.lengths)
        self.in_play.update(other.in_play)
        self.bought.update(other.bought)
        self.triggered.update(other.triggered)

    @property
    def unfinished(self) -> int:
        return self.races - sum(self.wins)

    @property
    def bust_rate(self) -> float:
        return self.busts / (len(self.wins) * sum(rounds * races for rounds, races in self.lengths.items()))

    @property
    def cards(self) -> list[str]:
        """The ids of the cards that were in any race."""
        return [card for card in CARDS if card in self.in_play] + sorted(self.in_play.keys() - CARDS.keys())

    def rounds(self, percentile: int) -> int:
        """The fewest rounds within which this share of the races ended."""
        ended = 0
        for rounds in sorted(self.lengths):
            ended += self.lengths[rounds]
            if 100 * ended >= percentile * self.races:
                break
        return rounds
