"""The rules that a race, a final or a tier adds."""

from dataclasses import dataclass
from enum import Enum, auto

from game.i18n import N_
from game.modes.season.perks import perk
from game.rules import Die, Face
from game.rules.dice import DICE, GREYS
from game.rules.interpreter import after_move, each_push, on_run
from game.rules.perks import Knob, NewFace, Perk, Tweak
from game.rules.vocabulary import Deed, Measure


class Side(Enum):
    EVERYONE = auto()
    YOU = auto()
    RIVALS = auto()


@dataclass(frozen=True)
class Twist:
    """A perk that some seats of a race are given."""

    side: Side
    perk: Perk


def _for(side: Side, *perks: Perk) -> tuple[Twist, ...]:
    return tuple(Twist(side, each) for each in perks)


RACE_TWISTS = _for(
    Side.EVERYONE,
    perk("black-ice", N_("Black Ice"), Tweak(Knob.AT_RISK_FROM, -1)),
    perk("safety-net", N_("Safety Net"), Tweak(Knob.AT_RISK_FROM, 2)),
    perk("shoe-sale", N_("Shoe Sale"), Tweak(Knob.FOOT_PRICE, -1)),
    perk("full-hands", N_("Full Hands"), Tweak(Knob.LIMIT, 3)),
    perk("gold-rush", N_("Gold Rush"), after_move(Deed.CREDITS, 2, only_if=Measure.ON_A_REWARD)),
    perk("high-tide", N_("High Tide"), on_run(Deed.WATER_FEET, 1, only_if=Measure.HITS, at_least=4)),
    perk("grudge-match", N_("Grudge Match"), on_run(Deed.FEET, 2, only_if=Measure.FIGHT_WON)),
    perk("roaring-crowd", N_("Roaring Crowd"), Tweak(Knob.FAN_CREDITS, 3)),
    perk("dare", N_("Dare"), each_push(Deed.CREDITS, 1)),
    perk("downhill", N_("Downhill"), NewFace(Die.DARK_GREY, Face.FOOT)),
)
FINAL_TWISTS = (
    *_for(
        Side.RIVALS,
        Perk("nine-lives", N_("Nine Lives"), keeps=DICE, busts_kept=1),
        perk("second-wind", N_("Second Wind"), on_run(Deed.FEET, 1, only_if=Measure.RIVALS_AHEAD)),
        perk("war-chest", N_("War Chest"), Tweak(Knob.STARTING_CREDITS, 6)),
        perk("home-crowd", N_("Home Crowd"), on_run(Deed.FEET, 1, Measure.FANS, 3)),
    ),
    *_for(
        Side.YOU,
        perk("stage-fright", N_("Stage Fright"), Tweak(Knob.LIMIT, -1)),
        perk("uphill", N_("Uphill"), Tweak(Knob.FOOT_PRICE, 2), Tweak(Knob.PURCHASES, -1)),
    ),
)


class Hardship(Enum):
    """What a tier changes outside the races' rules."""

    RIVALS_HAVE_KITS = auto()
    SMALL_SHOP = auto()
    """Fewer perks for sale, and dearer."""
    FEWER_LIVES = auto()


_LADDER: tuple[Twist | Hardship, ...] = (
    Hardship.RIVALS_HAVE_KITS,
    Twist(Side.YOU, perk("fickle-fans", N_("Fickle Fans"), Tweak(Knob.FAN_CREDITS, -2))),
    Twist(
        Side.RIVALS, perk("slipstream", N_("Slipstream"), on_run(Deed.FEET, 1, only_if=Measure.RIVALS_AHEAD))
    ),
    Hardship.SMALL_SHOP,
    Twist(Side.YOU, perk("heavy-bag", N_("Heavy Bag"), Tweak(Knob.STARTING_DICE, 3, Die.LIGHT_GREY))),
    Twist(Side.RIVALS, Perk("old-hands", N_("Old Hands"), keeps=GREYS)),
    Twist(Side.YOU, perk("dear-boots", N_("Dear Boots"), Tweak(Knob.FOOT_PRICE, 2))),
    Hardship.FEWER_LIVES,
    Twist(Side.YOU, perk("thin-ice", N_("Thin Ice"), Tweak(Knob.AT_RISK_FROM, -1), Tweak(Knob.LIMIT, -1))),
)
"""What each tier from the second adds to those below it."""
TIERS = range(1, len(_LADDER) + 2)


def rules_of(tier: int) -> tuple[Twist | Hardship, ...]:
    """All that a tier adds to the first, its own rule last."""
    return _LADDER[: tier - 1]
