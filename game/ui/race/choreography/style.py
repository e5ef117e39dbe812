"""The seconds, the colours and the measure of a haul that the scripts share."""

from game.rules import Die, Gain
from game.ui.drawing.palette import CORAL, CREAM, DICE, GOLD, MINT, PINK, SEATS

HOP, FLIGHT, STAGGER, READ = 0.17, 0.32, 0.05, 0.45
FLAMES = (GOLD, CORAL, DICE[Die.ORANGE])
CONFETTI = (*SEATS, PINK, MINT, CREAM)

GREAT = 0.55
"""The weight from which a stake gets the larger sounds."""
_JACKPOT = 26
"""The stake that gets the most fuss, in money, with each foot at its price."""


def in_money(stake: Gain, foot_price: int) -> int:
    return (stake.feet + stake.water_feet) * foot_price + stake.coins + stake.credits + 2 * stake.swords


def weight(stake: Gain, foot_price: int) -> float:
    """How much to make of keeping or losing a stake, from 0 for nothing to 1 for a jackpot."""
    return min(1.0, in_money(stake, foot_price) / _JACKPOT)
