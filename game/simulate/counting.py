"""Counts a bot's decisions, from which a person's time is estimated."""

from collections import Counter

from game.bots import Bot
from game.rules import Action, Decision, View


class Counted(Bot):
    """Another bot, with its decisions in each round."""

    def __init__(self, bot: Bot) -> None:
        super().__init__(bot.seed)
        self._bot, self.decisions = bot, Counter[int]()

    def choose(self, view: View, decision: Decision) -> Action:
        self.decisions[view.table.round] += 1
        return self._bot.choose(view, decision)
