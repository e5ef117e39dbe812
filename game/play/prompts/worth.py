"""What a die is roughly worth to a seat. It orders a prompt's dice, and no bot goes by it."""

from game.rules import COLOURS, Die, Face, Setup
from game.rules.dice import GREYS
from game.rules.vocabulary import Deed, Measure

_FEET = (Deed.FEET, Deed.WATER_FEET)


def worth_of(setup: Setup, die: Die, *, is_new_colour: bool = False) -> float:
    """The die's price, with the money that a hit of it adds by the seat's perks."""
    counted = {Measure.GREY} if die in GREYS else {Measure[die.name]} if die in COLOURS else set()
    counted |= {Measure.COLOURS} if is_new_colour and die in COLOURS else set()
    worth = float(setup.prices[die])
    for clause in (clause for perk in setup.acting for clause in perk.clauses):
        money = clause.amount * (setup.numbers.foot_price if clause.deed in _FEET else 1)
        worth += money / clause.every * (clause.per in counted)
        worth += money / clause.at_least * (clause.only_if in counted)
    # A price is for the die's printed hits, and a perk may add to those.
    added = sum(new.die is die for perk in setup.acting for new in perk.faces)
    hits = sum(face is not Face.BLANK for face in setup.numbers.faces[die])
    return worth * hits / max(1, hits - added) if added else worth
