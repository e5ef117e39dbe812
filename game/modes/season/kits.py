"""What each runner starts a Season with."""

from dataclasses import dataclass

from game.i18n import N_
from game.modes.season.perks import perk
from game.rules import Die
from game.rules.perks import Knob, Perk, Tweak


@dataclass(frozen=True)
class Kit:
    card: str
    """The card of the die that it starts with."""
    perk: str
    catch: Perk
    """It takes no slot, and cannot be sold."""


def _dice(die: Die, by: int) -> Tweak:
    return Tweak(Knob.STARTING_DICE, by, die)


KITS = {
    "fox": Kit(
        "reckless-cheese", "adrenaline", perk("hot-head", N_("Hot Head"), Tweak(Knob.AT_RISK_FROM, -1))
    ),
    "robot": Kit(
        "rollosaurus",
        "ice-pack",
        perk("heavy-feet", N_("Heavy Feet"), _dice(Die.DARK_GREY, -2), _dice(Die.LIGHT_GREY, 2)),
    ),
    "chick": Kit("smelly-cat", "catnip", perk("tiny-grip", N_("Tiny Grip"), Tweak(Knob.LIMIT, -1))),
    "elephant": Kit("the-babe", "sponsor", perk("no-charm", N_("No Charm"), Tweak(Knob.FAN_CREDITS, -1))),
    "frog": Kit(
        "bahama-llama", "metal-detector", perk("wet-feet", N_("Wet Feet"), Tweak(Knob.FOOT_PRICE, 1))
    ),
    "rabbit": Kit(
        "stinky-cheese", "megaphone", perk("no-time", N_("No Time to Shop"), Tweak(Knob.PURCHASES, -1))
    ),
    "octopus": Kit("wikiwiki-dinosaur", "rainbow", perk("clutter", N_("Clutter"), _dice(Die.LIGHT_GREY, 3))),
    "bull": Kit(
        "el-bandito", "whetstone", perk("short-temper", N_("Short Temper"), _dice(Die.LIGHT_GREY, 1))
    ),
}
"""The kits, by runner."""
