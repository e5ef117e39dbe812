"""A bot's estimate of a chance, as it is written."""

from game.i18n import decimal

LEAST_CHANCE = 0.01
"""The nearest to none or to certain that an estimate can tell."""


def estimate(chance: float, decimals: int = 0) -> str:
    """A chance as a percentage. It never reads as certain or nearly so, since a bot can be wrong."""
    if chance < LEAST_CHANCE:
        return f"<{LEAST_CHANCE:.0%}"
    if chance > 1 - LEAST_CHANCE:
        return f">{1 - LEAST_CHANCE:.0%}"
    return decimal(chance, f".{decimals}%")
