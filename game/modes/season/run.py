"""One Season as it stands: plain data, which is saved after every choice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import TypeVar

from game.modes.season.kits import KITS
from game.modes.season.twists import Hardship, rules_of
from game.rules.dice import Named
from game.rules.stream import seeded_number

_T = TypeVar("_T")

RACES = 5
"""The last of them is the final."""
LIVES, MOST_LIVES = 3, 4
LAST_GOOD_PLACE = 2
"""A worse place costs a life. In the final, only a win will do."""


class Stage(Named):
    ROUTE = 1
    RACE = 2
    KEEP = 3
    SHOP = 4
    WON = 5
    LOST = 6


@dataclass(frozen=True)
class Finish:
    """How one race of a Season went."""

    offer: int
    position: int
    rounds: int
    prize: int
    cost_a_life: bool = False


@dataclass(frozen=True)
class Season:
    id: str
    """It is secret while the Season lasts, since the dice follow from it."""
    seed: int
    """All that is offered follows from it."""
    runner: str
    tier: int
    stage: Stage
    lives: int
    perks: tuple[str, ...]
    kept: tuple[str, ...]
    """The card of each die that every race starts with."""
    purse: int = 0
    greys_gone: int = 0
    finishes: tuple[Finish, ...] = ()
    offer: int | None = None
    """Which of the offers is being raced."""
    record: str | None = None
    """The id of that race's record, once it has been saved."""
    keepable: tuple[str, ...] = ()
    """The cards of the coloured dice that the last race ended with, and that may be kept."""
    for_sale: tuple[str, ...] = ()
    prize_perk: str | None = None
    """The perk that the last race won, which is free in the shop."""
    restocks: int = 0
    """How often this visit's shop has been restocked."""
    met: tuple[str, ...] = ()
    """Every perk that has been on offer or held."""
    is_hinted: bool = False
    week: str | None = None
    """The ISO week of a weekly Season, such as `2027-W01`."""
    began: datetime | None = None

    @classmethod
    def begin(cls, season_id: str, seed: int, runner: str, tier: int, week: str | None = None) -> "Season":
        perks, kept = (KITS[runner].perk,), (KITS[runner].card,)
        lives = LIVES - (Hardship.FEWER_LIVES in rules_of(tier))
        return cls(season_id, seed, runner, tier, Stage.ROUTE, lives, perks, kept, met=perks, week=week)

    @property
    def number(self) -> int:
        """Which race is next or under way, from 1. A final that was lost is raced again."""
        return min(RACES, len(self.finishes) + 1)

    @property
    def is_at_final(self) -> bool:
        return self.number == RACES

    @property
    def is_over(self) -> bool:
        return self.stage in (Stage.WON, Stage.LOST)

    @cached_property
    def hardships(self) -> set[Hardship]:
        return {rule for rule in rules_of(self.tier) if isinstance(rule, Hardship)}

    def drawn(self, what: str, choices: Sequence[_T]) -> _T:
        """One of the choices, which the seed and `what` alone decide."""
        return choices[seeded_number(f"season:{self.seed}:{what}", len(choices))]

    def shuffled(self, what: str, ids: Iterable[str]) -> list[str]:
        """The ids in an order that no other id's absence changes."""
        return sorted(ids, key=lambda each: seeded_number(f"season:{self.seed}:{what}:{each}", 2**64))
