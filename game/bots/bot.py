"""What a bot is."""

from abc import ABC, abstractmethod
from random import Random

from game.rules import Action, Decision, View


class Bot(ABC):
    """Picks one of a decision's options. A new one is made for each seat of each race."""

    def __init__(self, seed: int = 0) -> None:
        self.random = Random(seed)
        """Seeded for this seat and race, and independent of the dice."""

    @abstractmethod
    def choose(self, view: View, decision: Decision) -> Action: ...
