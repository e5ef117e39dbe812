"""The lobby's Random, which leans towards the cards that get bought. docs/set-ups.md gives its figures."""

import json
import math
from bisect import bisect
from dataclasses import dataclass, replace
from functools import cache
from itertools import accumulate

from game import paths
from game.courses.setups import RANDOM
from game.modes.custom.choice import RaceChoice, card_of, chosen_as, unbanned
from game.records import Record
from game.records.tags import BANS_TAG, FIXED_TAG, with_words
from game.rules import CARDS, COLOURS, Die
from game.rules.stream import seeded_number

BOUGHT_FILE = paths.ASSETS / "bots" / "bought.json"
"""For each published card, the share of its races in which a bot buys it: see `tools.measure.lively`."""
DULL_FROM = 3
"""A race is dull if so many colours go unbought."""
_LEANING = 25
"""How many times likelier a card that is always bought is drawn than one that never is."""


@cache
def card_weights() -> dict[str, int]:
    shares = json.loads(BOUGHT_FILE.read_text(encoding="utf-8"))
    return {card: round(10 * math.pow(_LEANING, share)) for card, share in shares.items()}


def _draw(colour: Die, bans: frozenset[str], seed: int) -> str:
    cards = unbanned(colour, bans)
    ends = list(accumulate(card_weights()[card] for card in cards))
    return cards[bisect(ends, seeded_number(f"{seed}:lively:{colour.id}", ends[-1]))]


def lively_choice(choice: RaceChoice, seed: int) -> RaceChoice:
    """A random choice with its cards drawn; any other as it is. Build it with the seed, for its course."""
    if not choice.is_random:
        return choice
    return replace(choice, drawn=tuple(_draw(colour, choice.bans, seed) for colour in COLOURS))


@dataclass(frozen=True)
class RandomRace:
    """A race that was drawn for a random choice. Its record holds enough to draw another alike."""

    choice: RaceChoice

    @classmethod
    def of(cls, record: Record) -> "RandomRace":
        fixed, bans = (record.tags.get(tag, "").split() for tag in (FIXED_TAG, BANS_TAG))
        raced = RaceChoice.of(record.setup)
        choice = replace(
            RaceChoice(RANDOM).with_bans(frozenset(CARDS.keys() & bans)),
            course=raced.course if "course" in fixed else None,
            laps=raced.laps if "laps" in fixed else None,
            cards=tuple(
                chosen_as(each) for each in record.setup.cards if each.is_own or each.die.id in fixed
            ),
            numbers=raced.numbers,
            name=raced.name,
        )
        return cls(choice)

    def tags(self) -> dict[str, str]:
        choice = self.choice
        fixed = ["course"] * bool(choice.course) + ["laps"] * bool(choice.laps)
        fixed += [card_of(card).die.id for card in choice.cards]
        return with_words(with_words({}, FIXED_TAG, fixed), BANS_TAG, sorted(choice.bans))
