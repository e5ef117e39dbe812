"""The lobby's Random, which leans towards the cards that get bought. docs/set-ups.md gives its figures."""

import json
import math
from bisect import bisect
from dataclasses import replace
from functools import cache
from itertools import accumulate

from game import paths
from game.modes.custom.choice import RaceChoice, unbanned
from game.rules import COLOURS, Die
from game.rules.stream import seeded_number

BOUGHT_FILE = paths.ASSETS / "bots" / "bought.json"
"""For each published card, the share of its races in which a bot buys it: see `tools.measure.lively`."""
DULL_FROM = 3
"""A race is dull if so many colours go unbought."""
_LEANING = 25
"""How many times likelier a card that is always bought is drawn than one that never is."""


@cache
def _weights() -> dict[str, int]:
    shares = json.loads(BOUGHT_FILE.read_text(encoding="utf-8"))
    return {card: round(10 * math.pow(_LEANING, share)) for card, share in shares.items()}


def _draw(colour: Die, bans: frozenset[str], seed: int) -> str:
    cards = unbanned(colour, bans)
    ends = list(accumulate(_weights()[card] for card in cards))
    return cards[bisect(ends, seeded_number(f"{seed}:lively:{colour.id}", ends[-1]))]


def lively_choice(choice: RaceChoice, seed: int) -> RaceChoice:
    """A random choice with its cards drawn; any other as it is. Build it with the seed, for its course."""
    if not choice.is_random:
        return choice
    return replace(choice, drawn=tuple(_draw(colour, choice.bans, seed) for colour in COLOURS))
