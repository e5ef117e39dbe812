"""Rivals, such as `pip@hard`. Their ids, runners and words are in `game.cast`, which every layer may use."""

from game.cast import LEVELS, RIVALS
from game.errors import InputError, unknown


def misnamed_rival(name: str) -> InputError | None:
    """What is wrong with a name that is no bot's, if it looks meant for a rival."""
    rival, at, level = name.partition("@")
    if rival not in RIVALS:
        return unknown("rival", rival, RIVALS) if at else None
    if not level:
        return InputError(f"Give {rival} a level, as in {rival}@normal.\nChoose from: {', '.join(LEVELS)}.")
    return unknown("level", level, LEVELS)
