"""Own cards that are as hard to show as any can be."""

from dataclasses import replace

from game.courses.setups import CUSTOM
from game.rules import COLOURS, Die, Setup
from game.rules.own_cards import LONGEST_NAME, Design
from game.rules.vocabulary import Clause, Deed, Fight, Measure, When, fitted

_ODD_NAMES = {Die.GREEN: "[foot]{0} 🎲 {name}", Die.YELLOW: "קוביה מהירה (2)"}
_LINES = (
    Clause(When.PUSH, Deed.CREDITS, 3, Measure.LINES_AHEAD, 6, Measure.COLOURS, 6),
    Clause(When.NOW, Deed.CREDITS, 3, Measure.GREY, 6, Measure.LINES_AHEAD, 5),
    Clause(When.RUN, Deed.FEET, 3, Measure.RIVALS_AHEAD, 1, Measure.LINES_AHEAD, 6),
    Clause(When.AFTER_MOVE, Deed.REWARD, 3, None, 1, Measure.LINES_AHEAD, 4),
)


def wordiest_design(die: Die) -> Design:
    """Four lines with long conditions, under the widest name or an odd one."""
    lines = tuple(fitted(die, line) for line in _LINES)
    fight = Fight.BEATS_A_RIVAL if die is Die.RED else None
    return Design(_ODD_NAMES.get(die, "Щ" * LONGEST_NAME), die, 20, lines, fight, "rollosaurus")


def with_wordy_cards(setup: Setup) -> Setup:
    return replace(setup, id=CUSTOM, cards=tuple(wordiest_design(die).card() for die in COLOURS))
