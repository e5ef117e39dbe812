"""Random house rules and own cards, from all that is allowed."""

from dataclasses import replace
from random import Random

from game.courses.library import SHIPPED
from game.modes.custom.choice import RaceChoice
from game.rules import CARDS, COLOURS, Die, Gain, Numbers
from game.rules import house_rules as limits
from game.rules.own_cards import PRICES, Design
from game.rules.vocabulary import MOST_CLAUSES, Clause, Deed, Fight, When, allowed, clash, fitted

_CHANGES = 0.5
"""How often a rule differs from the box's, a card is one's own, or a clause has a measure."""


def random_clause(chance: Random, die: Die) -> Clause:
    clause = fitted(die, Clause(When.RUN, Deed.FEET))
    for name in allowed(die, clause):
        if name not in ("per", "only_if") or chance.random() < _CHANGES:
            clause = fitted(die, replace(clause, **{name: chance.choice(allowed(die, clause)[name])}))
    return clause


def random_design(chance: Random, die: Die) -> Design:
    clauses: list[Clause] = []
    for _ in range(chance.randint(1, MOST_CLAUSES)):
        clause = random_clause(chance, die)
        if not any(clash(clause, other) for other in clauses):
            clauses.append(clause)
    clauses.sort(key=lambda clause: clause.when)
    fight = chance.choice(list(Fight)) if die is Die.RED else None
    return Design(
        f"Own {die.id}", die, chance.choice(PRICES), tuple(clauses), fight, chance.choice(list(CARDS))
    )


def random_numbers(chance: Random) -> Numbers:
    def changes() -> bool:
        return chance.random() < _CHANGES

    while True:
        numbers = Numbers()
        for name, span in limits.RANGES.items():
            numbers = replace(numbers, **{name: chance.choice(span)}) if changes() else numbers  # type: ignore[arg-type]
        if changes():
            dice = {die: chance.choice(span) * changes() for die, span in limits.STARTING_DICE.items()}
            numbers = numbers.with_starting_dice(dice)
        if changes():
            numbers = limits.with_supply(
                numbers, {die: chance.choice(span) for die, span in limits.SUPPLY.items()}
            )
        if changes():
            gifts = (
                Gain(**{name: chance.choice(span) for name, span in limits.FAN_GIFTS.items()})
                for _ in range(chance.choice(limits.FAN_STEPS))
            )
            numbers = replace(numbers, fan_track=tuple(gifts))
        if limits.are_allowed(numbers):
            return numbers


def random_choice(seed: int) -> RaceChoice:
    chance = Random(seed)
    cards = tuple(random_design(chance, die) for die in COLOURS if chance.random() < _CHANGES)
    return RaceChoice("random", chance.choice(SHIPPED), chance.randint(1, 2), cards, random_numbers(chance))
