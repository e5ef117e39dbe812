"""What the editor can make of a design. Each change leaves one that is allowed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from game.names import numbered_names, same_name
from game.play.words.cards import MOMENTS_IN_ORDER
from game.rules import Die
from game.rules.own_cards import LONGEST_NAME, Design
from game.rules.vocabulary import (
    CATCHES,
    MOST_CLAUSES,
    Clause,
    Deed,
    Fight,
    Measure,
    When,
    allowed,
    clash,
    fitted,
    wrong_field,
)

_FIRST_LINE, _FIRST_PRICE = Clause(When.RUN, Deed.FEET, 2), 6
PLAIN_LINES = tuple(Clause(When.RUN, deed) for deed in (Deed.FEET, Deed.COINS, Deed.CREDITS, Deed.WATER_FEET))
POWER_LINES = tuple(replace(line, only_if=Measure.POWER) for line in PLAIN_LINES)
CATCH_LINES = (
    Clause(When.RUN, Deed.LOSE_THIS),
    Clause(When.RUN, Deed.GAIN_GREY),
    Clause(When.NOW, Deed.MUST_PUSH),
)


def free_name(name: str, taken: Sequence[str]) -> str:
    """The name, with a number after it if it is taken."""
    names = numbered_names(name, LONGEST_NAME)
    return next(each for each in names if not any(same_name(each, other) for other in taken))


def first_design(name: str, die: Die) -> Design:
    return in_colour(Design(name, die, _FIRST_PRICE, (_FIRST_LINE,)), die)


def in_colour(design: Design, die: Die) -> Design:
    """The design in another colour, without the lines that this cannot have."""
    lines = tuple(line for line in design.clauses if not wrong_field(die, line))
    fight = (design.fight or Fight.MOST) if die is Die.RED else None
    return replace(design, die=die, clauses=lines or (_FIRST_LINE,), fight=fight)


def with_lines(design: Design, lines: Iterable[Clause]) -> Design:
    """The design with these lines, in the order of a round, and each moment's catch last."""
    order = sorted(lines, key=lambda line: (MOMENTS_IN_ORDER.index(line.when), line.deed in CATCHES))
    return replace(design, clauses=tuple(order))


def _goes_with(line: Clause, others: Sequence[Clause]) -> bool:
    return not any(clash(line, other) for other in others)


def new_line(design: Design, presets: Sequence[Clause]) -> Clause | None:
    """The first of these lines that says something new, if the card can take one."""
    said = [replace(line, amount=1) for line in design.clauses]
    fitting = (
        line
        for line in presets
        if line not in said and not wrong_field(design.die, line) and _goes_with(line, design.clauses)
    )
    return next(fitting, None) if len(design.clauses) < MOST_CLAUSES else None


def nearest_line(die: Die, wish: Clause, others: Sequence[Clause]) -> Clause | None:
    """The allowed line that is most like the wish. None if the others leave its moment no room."""
    wanted = fitted(die, wish)
    lines = (fitted(die, replace(wish, deed=deed)) for deed in (wanted.deed, *allowed(die, wanted)["deed"]))
    return next((line for line in lines if _goes_with(line, others)), None)


def choices(die: Die, line: Clause, others: Sequence[Clause]) -> dict[str, Sequence[Any]]:
    """The values that each field of a line may take beside the others."""
    values = allowed(die, line)
    return values | {
        "when": [when for when in values["when"] if nearest_line(die, replace(line, when=when), others)],
        "deed": [deed for deed in values["deed"] if _goes_with(replace(line, deed=deed), others)],
    }
