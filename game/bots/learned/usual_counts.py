"""An own card in the terms that the networks have learned.

A probe of two dice cannot tell what most counts and conditions come to. And so few published cards give
credits or a coloured die that the networks misjudge more of them, so those are shown as coins.
"""

from dataclasses import replace
from math import comb

from game.rules import CARDS, COLOURS, Card, Die
from game.rules.vocabulary import PAYMENTS, Clause, Deed, Measure, When

_OF_A_COLOUR = {Measure[die.name] for die in COLOURS}
_USUAL = {
    **dict.fromkeys(_OF_A_COLOUR, (0, 4, 0.15)),
    Measure.GREY: (0, 7, 0.28),
    Measure.HITS: (1, 10, 0.42),
    Measure.COLOURS: (1, 5, 0.45),
    Measure.FANS: (0, 10, 0.25),
    Measure.LINES_AHEAD: (0, 7, 0.5),
    Measure.RIVALS_AHEAD: (0, 3, 0.4),
    Measure.RIVALS_BEATEN: (1, 2, 0.7),
}
"""Each count, roughly, in mid-race: so many for certain, and so many more that each have a chance."""
_EARLY = 0.65
"""How much of Active is there already when a die acts at once."""
_OF_THE_TABLE = (Measure.FANS, Measure.LINES_AHEAD, Measure.RIVALS_AHEAD)
_LATER_PUSHES = 1.2
_COINS_FOR_A_DIE = 3


def _chances(measure: Measure, die: Die, when: When) -> dict[int, float]:
    sure, more, chance = _USUAL[measure]
    sure += measure.name == die.name
    chance *= _EARLY if when is When.NOW and measure not in _OF_THE_TABLE else 1
    return {sure + n: comb(more, n) * chance**n * (1 - chance) ** (more - n) for n in range(more + 1)}


def _sees_count(clause: Clause) -> bool:
    if clause.when not in (When.RUN, When.AFTER_MOVE):
        return False
    if clause.per is Measure.FANS or (clause.per, clause.deed) == (Measure.LINES_AHEAD, Deed.FEET):
        return True
    return clause.every == 1 and clause.per in {*_OF_A_COLOUR, Measure.GREY}


def _sees_condition(clause: Clause) -> bool:
    is_plain_pay = clause.when is When.RUN and clause.deed in PAYMENTS and not clause.per
    return is_plain_pay and clause.only_if in _OF_A_COLOUR and clause.at_least == 1


def _as_usual(die: Die, clause: Clause) -> tuple[Clause, float]:
    plain, times = clause, 1.0
    if clause.per and not _sees_count(clause):
        times *= sum(p * (n // clause.every) for n, p in _chances(clause.per, die, clause.when).items())
        plain = replace(plain, per=None, every=1)
    if clause.only_if in _USUAL and not _sees_condition(clause):
        times *= sum(p for n, p in _chances(clause.only_if, die, clause.when).items() if n >= clause.at_least)
        plain = replace(plain, only_if=None, at_least=1)
    if clause.deed in (Deed.CREDITS, Deed.GAIN_DIE):
        times *= _LATER_PUSHES if clause.when is When.PUSH else 1
        when = When.AFTER_MOVE if clause.when is When.AFTER_MOVE else When.RUN
        amount = clause.amount if clause.deed is Deed.CREDITS else _COINS_FOR_A_DIE
        plain = replace(plain, when=when, deed=Deed.COINS, amount=amount, die=None)
    return plain, times


def is_unfamiliar(card: Card) -> bool:
    """Whether it is no published card, nor a copy of one. The networks learned those as they probe."""
    copied = (each for each in CARDS.values() if (each.die, each.clauses) == (card.die, card.clauses))
    return card.is_own and not any(copied)


def usual_clauses(card: Card) -> list[tuple[Clause, float]]:
    """For each clause, a stand-in that a probe reads well, and how many times over that usually acts."""
    return [_as_usual(card.die, clause) for clause in card.clauses]
