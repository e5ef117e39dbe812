"""Anything that picks an action."""

from collections.abc import Callable

from game.bots.baseline import BaselineBot
from game.bots.bot import Bot
from game.bots.easy import EasyBot
from game.bots.own import OwnBot, is_own_bot
from game.bots.random_bot import RandomBot
from game.errors import unknown
from game.rules.stream import seeded_number

__all__ = ["BOT_IDS", "LEVELS", "Bot", "make_bot"]


# The learned bots need NumPy, which is slow to import, and most commands never make one.
def _normal(seed: int) -> Bot:
    from game.bots.learned.players import NormalBot

    return NormalBot(seed)


def _hard(seed: int) -> Bot:
    from game.bots.learned.players import HardBot

    return HardBot(seed)


def _master(seed: int) -> Bot:
    from game.bots.learned.players import MasterBot

    return MasterBot(seed)


_BOTS: dict[str, Callable[[int], Bot]] = {
    "easy": EasyBot,
    "normal": _normal,
    "hard": _hard,
    "master": _master,
    "baseline": BaselineBot,
    "random": RandomBot,
}

BOT_IDS = tuple(_BOTS)
LEVELS = ("easy", "normal", "hard", "master")
"""The rivals that a player picks from, weakest first."""


def make_bot(name: str, race_seed: int, seat: int) -> Bot:
    """A new bot for one seat of one race. `name` is one of `BOT_IDS`, or `file.py:Class`."""
    seed = seeded_number(f"{race_seed}:bot:{seat}", 2**63)
    if name in _BOTS:
        return _BOTS[name](seed)
    if is_own_bot(name):
        return OwnBot(name, race_seed, seed)
    raise unknown("bot", name, (*BOT_IDS, "file.py:Class"))
