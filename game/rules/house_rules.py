"""Which of the `Numbers` a table may change, and how far. Within these bounds every race can end."""

from collections.abc import Mapping
from dataclasses import replace

from game.rules.dice import COLOURS, DICE, GREYS, OWNABLE, Die, Face
from game.rules.interpreter import PERK_ACTIONS
from game.rules.numbers import BOX_SEATS, Gain, Numbers
from game.rules.own_cards import Design
from game.rules.perks import Knob, Perk
from game.rules.revisions import changed_numbers, find_card
from game.rules.setup import Setup
from game.rules.vocabulary import MOST_CLAUSES, PAYMENTS, Clause, Deed, Measure, When

RANGES = {
    "limit": range(4, 16),
    "at_risk_from": range(1, 7),
    "foot_price": range(1, 11),
    "purchases": range(1, 5),
    "starting_credits": range(31),
    "sprint": range(41),
}
"""The rules that are one number, by their fields."""
STARTING_DICE = {die: range(13 if die in GREYS else 5) for die in OWNABLE}
STARTING_POOL = range(4, 21)
SUPPLY = {die: range(41 if die in GREYS else 21) for die in OWNABLE}
"""The dice of each kind in the box, with those that the seats start with."""
FAN_STEPS = range(1, 26)
FAN_GIFTS = {"credits": range(11), "hand_tokens": range(3)}
SPRINT_PURSE = 30
"""The purse of a sprint, unless the table gives another."""

_CHANGEABLE = {*RANGES, "starting_dice", "box", "fan_track"}
_MOST_PERKS, _LONGEST_PART, _FURTHEST_TWEAK = 24, 40, 12
_PERK_DEEDS = {
    When.RUN: (*PAYMENTS, *PERK_ACTIONS),
    When.PUSH: (Deed.CREDITS,),
    When.AFTER_MOVE: (Deed.COINS, Deed.CREDITS, *PERK_ACTIONS),
}


def with_supply(numbers: Numbers, counts: Mapping[Die, int]) -> Numbers:
    return replace(numbers, box=tuple(counts.get(die, numbers.box[die]) for die in DICE))


def _is_a_gift(step: Gain) -> bool:
    gifts = {name: getattr(step, name) for name in FAN_GIFTS}
    return step == Gain(**gifts) and all(amount in FAN_GIFTS[name] for name, amount in gifts.items())


def are_allowed(numbers: Numbers) -> bool:
    dice = numbers.starting_dice
    return (
        changed_numbers(numbers).keys() <= _CHANGEABLE
        and all(getattr(numbers, name) in values for name, values in RANGES.items())
        and len(dice) in STARTING_POOL
        and all(dice.count(die) in STARTING_DICE.get(die, (0,)) for die in DICE)
        and all(numbers.box[die] in SUPPLY.get(die, (1,)) for die in DICE)
        and len(numbers.fan_track) in FAN_STEPS
        and all(map(_is_a_gift, numbers.fan_track))
    )


def _is_sound(perk: Perk) -> bool:
    """Whether a perk can be played. It has no die of its own, and so no symbol, power or ability."""
    return (
        max(len(perk.clauses), len(perk.faces)) <= MOST_CLAUSES
        and max(len(perk.id), len(perk.name), len(perk.tweaks), len(perk.keeps)) <= _LONGEST_PART
        and all(abs(tweak.by) <= _FURTHEST_TWEAK for tweak in perk.tweaks)
        and all((tweak.die in OWNABLE) == (tweak.knob is Knob.STARTING_DICE) for tweak in perk.tweaks)
        and all(new.face and (new.die in COLOURS or new.face < Face.SYMBOL) for new in perk.faces)
        and all(map(_suits_a_perk, perk.clauses))
    )


def _suits_a_perk(clause: Clause) -> bool:
    deeds = _PERK_DEEDS.get(clause.when, ())
    counts = clause.amount, clause.every, clause.at_least
    is_small = all(1 <= count <= _FURTHEST_TWEAK for count in counts)
    return clause.deed in deeds and is_small and Measure.POWER not in (clause.per, clause.only_if)


def has_sound_perks(setup: Setup) -> bool:
    """Only the box's seats have perks: a larger table's bound on who may take a last die leaves them out."""
    is_small = len(setup.perks) <= BOX_SEATS
    return is_small and all(len(perks) <= _MOST_PERKS and all(map(_is_sound, perks)) for perks in setup.perks)


def is_allowed(setup: Setup) -> bool:
    """Whether a table could have made these rules and cards. A published card keeps its price."""
    return (
        are_allowed(setup.numbers)
        and has_sound_perks(setup)
        and all(
            Design.of(card).is_allowed if card.is_own else card == find_card(card.id, card.revision)
            for card in map(setup.card, COLOURS)
        )
    )


def is_as_boxed(setup: Setup) -> bool:
    """Whether the race has the box's rules and only its cards, as of some revision."""
    has_own_cards = any(card.is_own for card in setup.cards)
    return not (has_own_cards or setup.perks or changed_numbers(setup.numbers)) and is_allowed(setup)
