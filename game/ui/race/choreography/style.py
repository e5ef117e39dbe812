"""The seconds and the colours that the scripts share."""

from game.rules import Die
from game.ui.palette import CORAL, CREAM, DICE, GOLD, MINT, PINK, SEATS

HOP, FLIGHT, STAGGER, READ = 0.17, 0.36, 0.05, 0.45
FLAMES = (GOLD, CORAL, DICE[Die.ORANGE])
CONFETTI = (*SEATS, PINK, MINT, CREAM)
