"""Anything that picks an action."""

from game.bots.baseline import BaselineBot
from game.bots.bot import Bot
from game.bots.random_bot import RandomBot
from game.errors import unknown
from game.rules.stream import seeded_number

__all__ = ["BOT_IDS", "Bot", "make_bot"]

_BOTS: dict[str, type[Bot]] = {"baseline": BaselineBot, "random": RandomBot}

BOT_IDS = tuple(_BOTS)


def make_bot(name: str, race_seed: int, seat: int) -> Bot:
    if name not in _BOTS:
        raise unknown("bot", name, BOT_IDS)
    return _BOTS[name](seeded_number(f"{race_seed}:bot:{seat}", 2**63))
