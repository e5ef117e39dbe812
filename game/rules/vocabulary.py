"""What a card does, as data: a few clauses, each a deed at a moment, perhaps per something or if something.

`allowed` defines once what a clause may hold, for the editor, for files and for a guest.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from game.rules.dice import COLOURS, FACES, Die, Face, Named


class When(Named):
    """The moment at which a clause acts, once for each symbol in Active."""

    RUN = 1
    NOW = 2
    """As the symbol enters Active."""
    PUSH = 3
    """After each later push with no bust."""
    AFTER_MOVE = 4
    USE = 5
    """When the player chooses to."""


class Deed(Named):
    FEET = 1
    WATER_FEET = 2
    COINS = 3
    CREDITS = 4
    FANS = 5
    """Fans, whose steps of the track pay no credits."""
    ROLL = 6
    """Roll dice from Draw."""
    SHOW_FACE = 7
    STEP = 8
    REWARD = 9
    """Take the reward of a space within so many steps."""
    GAIN_DIE = 10
    LOSE_MISS = 11
    FREE_DICE = 12
    """Next round, dice of a kind do not count toward the limit."""
    REROLL = 13
    SHIELD = 14
    RESCUE = 15
    LOSE_THIS = 16
    GAIN_GREY = 17
    MUST_PUSH = 18


class Measure(Named):
    """Something to count. A colour counts its dice in Active."""

    POWER = 1
    GREY = 2
    WHITE = Die.WHITE.value
    BROWN = Die.BROWN.value
    RED = Die.RED.value
    GREEN = Die.GREEN.value
    ORANGE = Die.ORANGE.value
    PURPLE = Die.PURPLE.value
    YELLOW = Die.YELLOW.value
    BLUE = Die.BLUE.value
    HITS = 11
    COLOURS = 12
    FANS = 13
    LINES_AHEAD = 14
    RIVALS_AHEAD = 15
    RIVALS_BEATEN = 16
    DIE_LOST = 17
    # Only perks count the rest.
    LATE_HITS = 18
    """The hits after the fifth."""
    CREDITS = 19
    BUSTED = 20
    FIGHT_WON = 21
    IN_THE_LEAD = 22
    STEPS_RUN = 23
    LINES_CROSSED = 24
    ON_A_REWARD = 25
    IN_WATER = 26


class Fight(Named):
    """Who wins a red card's sword fight."""

    MOST = 1
    """The most swords. A tie goes by turn order."""
    MOST_ALONE = 2
    BEATS_A_RIVAL = 3
    """Everyone with more than some rival. The power face is two swords."""


@dataclass(frozen=True, slots=True)
class Clause:
    when: When
    deed: Deed
    amount: int = 1
    per: Measure | None = None
    every: int = 1
    """The amount is paid once for every so many of `per`."""
    only_if: Measure | None = None
    at_least: int = 1
    die: Die | None = None
    """The kind that is gained or freed. Light grey stands for both greys."""


MOST_CLAUSES = 4
PAYMENTS = (Deed.FEET, Deed.WATER_FEET, Deed.COINS, Deed.CREDITS)
CATCHES = (Deed.LOSE_THIS, Deed.GAIN_GREY, Deed.MUST_PUSH)

_DEEDS = {
    When.RUN: (
        *(*PAYMENTS, Deed.FANS, Deed.GAIN_DIE, Deed.LOSE_MISS, Deed.FREE_DICE),
        *(Deed.LOSE_THIS, Deed.GAIN_GREY),
    ),
    # Of all payments only credits outlast a bust, so no other is made while dice are rolled.
    When.NOW: (Deed.ROLL, Deed.SHOW_FACE, Deed.CREDITS, Deed.MUST_PUSH),
    When.PUSH: (Deed.CREDITS, Deed.ROLL, Deed.STEP),
    When.AFTER_MOVE: (Deed.CREDITS, Deed.COINS, Deed.REWARD),
    When.USE: (Deed.SHIELD, Deed.RESCUE, Deed.REROLL),
}
_MOST = {
    **{Deed.FEET: 9, Deed.WATER_FEET: 4, Deed.COINS: 9, Deed.CREDITS: 9},
    **{Deed.FANS: 2, Deed.ROLL: 5, Deed.REWARD: 3},
}
_MOST_PER, _MOST_COUNTED, _MOST_RIVALS = 3, 6, 3
_RIVALS = (Measure.RIVALS_AHEAD, Measure.RIVALS_BEATEN)
_YES_OR_NO = (Measure.POWER, Measure.DIE_LOST)


def allowed(die: Die, clause: Clause) -> dict[str, Sequence[Any]]:
    """The values that each field may have on a card of this colour. Each depends on the fields before it."""
    when, deed = clause.when, clause.deed
    # A red card resolves once, for the winner of the fight.
    moments = (When.RUN,) if die is Die.RED else tuple(When)
    # A green die may land on its foot, and stay. Some others could be rolled again for ever.
    deeds = [each for each in _DEEDS[when] if each is not Deed.REROLL or die is Die.GREEN]
    measures = [each for each in Measure if _can_count(die, when, each)]
    is_paid_per = deed in (Deed.FEET, Deed.COINS, Deed.CREDITS)
    is_unconditional = when is When.USE or deed is Deed.MUST_PUSH or (die, deed) == (Die.RED, Deed.LOSE_THIS)
    kinds = {Deed.GAIN_DIE: COLOURS, Deed.FREE_DICE: (Die.LIGHT_GREY, *COLOURS)}
    return {
        "when": moments,
        "deed": deeds,
        "die": kinds.get(deed, (None,)),
        "per": (None, *(each for each in measures if is_paid_per and each not in _YES_OR_NO)),
        "amount": range(1, (_MOST_PER if clause.per else _MOST.get(deed, 1)) + 1),
        "every": range(1, (1 if clause.per in (None, *_RIVALS) else _MOST_COUNTED) + 1),
        "only_if": (None,) if is_unconditional else (None, *measures),
        "at_least": _thresholds(die, clause.only_if),
    }


def _thresholds(die: Die, measure: Measure | None) -> range:
    """How many of a measure a condition may ask for: never more than there can be, nor what there must be."""
    if measure is None or measure in _YES_OR_NO:
        return range(1, 2)
    counts_this_die = measure in (Measure.HITS, Measure.COLOURS, Measure[die.name])
    return range(1 + counts_this_die, (_MOST_RIVALS if measure in _RIVALS else _MOST_COUNTED) + 1)


def _can_count(die: Die, when: When, measure: Measure) -> bool:
    if measure >= Measure.LATE_HITS:
        return False
    if measure is Measure.POWER:
        return die is not Die.RED and Face.POWER in FACES[die]
    if measure is Measure.RIVALS_BEATEN:
        return die is Die.RED
    return measure is not Measure.DIE_LOST or when is When.AFTER_MOVE


def wrong_field(die: Die, clause: Clause) -> str | None:
    """The first field whose value is not allowed."""
    wrong = (name for name, values in allowed(die, clause).items() if getattr(clause, name) not in values)
    return next(wrong, None)


def fitted(die: Die, clause: Clause) -> Clause:
    """The nearest clause that is allowed: a number is brought into its range, and another value reset."""
    while name := wrong_field(die, clause):
        values, value = allowed(die, clause)[name], getattr(clause, name)
        is_too_high = isinstance(values, range) and value > values[-1]
        clause = replace(clause, **{name: values[-1 if is_too_high else 0]})
    return clause


def clash(one: Clause, other: Clause) -> bool:
    """Whether two clauses cannot be on one card. Only payments add up, and two moments hold one clause."""
    is_repeated = one.deed is other.deed and one.deed not in PAYMENTS
    return one.when is other.when and (is_repeated or one.when in (When.USE, When.AFTER_MOVE))
