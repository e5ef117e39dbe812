"""The perks that a Season's shop sells. Their ids are stored, so they never change."""

from dataclasses import dataclass
from enum import Enum, auto

from game.i18n import N_
from game.rules import Die, Face
from game.rules.dice import DICE, GREYS
from game.rules.interpreter import after_move, each_push, on_run
from game.rules.perks import Knob, NewFace, Perk, Tweak
from game.rules.vocabulary import Clause, Deed, Measure

MOST_PERKS = 5


class Family(Enum):
    """What a perk bears on. Perks of one family work together."""

    COLOUR = auto()
    GREYS = auto()
    HITS = auto()
    BUST = auto()
    FANS = auto()
    CREDITS = auto()
    SWORDS = auto()
    COURSE = auto()


@dataclass(frozen=True)
class Ware:
    """A perk as the shop has it."""

    perk: Perk
    price: int
    family: Family
    die: Die | None = None
    """The colour that it needs."""


def perk(perk_id: str, name: str, *parts: Clause | Tweak | NewFace) -> Perk:
    return Perk(
        perk_id,
        name,
        tuple(part for part in parts if isinstance(part, Clause)),
        tuple(part for part in parts if isinstance(part, Tweak)),
        tuple(part for part in parts if isinstance(part, NewFace)),
    )


_FEET, _COINS, _CREDITS = Deed.FEET, Deed.COINS, Deed.CREDITS

_BY_COLOUR = (
    (Die.WHITE, 6, perk("catnip", N_("Catnip"), on_run(_FEET, 1, Measure.WHITE))),
    (
        Die.WHITE,
        3,
        perk(
            "ball-of-yarn",
            N_("Ball of Yarn"),
            NewFace(Die.WHITE, Face.SYMBOL),
            on_run(_COINS, 1, Measure.WHITE),
        ),
    ),
    (Die.BROWN, 5, perk("dog-whistle", N_("Dog Whistle"), on_run(_FEET, 1, Measure.BROWN))),
    (
        Die.BROWN,
        3,
        perk(
            "dog-biscuit",
            N_("Dog Biscuit"),
            NewFace(Die.BROWN, Face.THREE_COINS),
            on_run(_COINS, 1, Measure.BROWN),
        ),
    ),
    (Die.GREEN, 5, perk("fruit-stall", N_("Fruit Stall"), on_run(_COINS, 2, Measure.GREEN))),
    (Die.GREEN, 6, perk("fruit-punch", N_("Fruit Punch"), on_run(_FEET, 1, Measure.GREEN))),
    (
        Die.ORANGE,
        4,
        perk("home-run", N_("Home Run"), on_run(_FEET, 1, Measure.ORANGE), on_run(_COINS, 1, Measure.ORANGE)),
    ),
    (Die.PURPLE, 5, perk("dino-egg", N_("Dino Egg"), NewFace(Die.PURPLE, Face.SYMBOL))),
    (Die.YELLOW, 3, perk("cheese-wheel", N_("Cheese Wheel"), NewFace(Die.YELLOW, Face.SYMBOL))),
    (Die.BLUE, 8, perk("llama-saddle", N_("Llama Saddle"), on_run(Deed.WATER_FEET, 1, Measure.BLUE))),
)
_SWORDS = (
    (3, perk("whetstone", N_("Whetstone"), on_run(_FEET, 2, only_if=Measure.FIGHT_WON))),
    (3, perk("bounty", N_("Bounty"), on_run(_CREDITS, 4, only_if=Measure.FIGHT_WON))),
    (3, perk("war-paint", N_("War Paint"), NewFace(Die.RED, Face.POWER), on_run(_COINS, 2, Measure.RED))),
    (
        5,
        perk(
            "gladiator",
            N_("Gladiator"),
            on_run(_FEET, 1, Measure.RED),
            on_run(Deed.FANS, 1, only_if=Measure.FIGHT_WON),
        ),
    ),
)
_OTHERS = {
    Family.GREYS: (
        (
            3,
            perk(
                "running-shoes",
                N_("Running Shoes"),
                Tweak(Knob.STARTING_DICE, 1, Die.DARK_GREY),
                NewFace(Die.DARK_GREY, Face.FOOT),
            ),
        ),
        (5, perk("silver-polish", N_("Silver Polish"), NewFace(Die.LIGHT_GREY, Face.COIN))),
        (4, perk("gravel-path", N_("Gravel Path"), on_run(_FEET, 1, Measure.GREY, 3))),
        (
            3,
            perk(
                "broom",
                N_("Broom"),
                on_run(_COINS, 1),
                after_move(Deed.LOSE_MISS, only_if=Measure.STEPS_RUN, at_least=2),
            ),
        ),
    ),
    Family.HITS: (
        (4, perk("big-glove", N_("Big Glove"), Tweak(Knob.LIMIT, 2))),
        (5, perk("rainbow", N_("Rainbow"), on_run(_FEET, 2, only_if=Measure.COLOURS, at_least=4))),
        (3, perk("palette", N_("Palette"), on_run(_COINS, 1, Measure.COLOURS, 2))),
        (6, perk("snowball", N_("Snowball"), on_run(_FEET, 1, Measure.LATE_HITS, 2))),
        (3, perk("starting-pistol", N_("Starting Pistol"), NewFace(Die.START, Face.FOOT), on_run(_COINS, 1))),
    ),
    Family.BUST: (
        (3, Perk("helmet", N_("Helmet"), keeps=DICE, busts_kept=1)),
        (5, Perk("glue-pot", N_("Glue Pot"), keeps=GREYS)),
        (5, perk("trampoline", N_("Trampoline"), on_run(_FEET, 3, only_if=Measure.BUSTED))),
        (5, perk("insurance", N_("Insurance"), on_run(_COINS, 5, only_if=Measure.BUSTED))),
        (6, perk("adrenaline", N_("Adrenaline"), each_push(_CREDITS, 1))),
        (3, perk("ice-pack", N_("Ice Pack"), Tweak(Knob.AT_RISK_FROM, 3))),
        (
            11,
            perk(
                "tightrope",
                N_("Tightrope"),
                Tweak(Knob.AT_RISK_FROM, -1),
                on_run(_FEET, 1, Measure.LATE_HITS),
            ),
        ),
    ),
    Family.FANS: (
        (6, perk("fan-club", N_("Fan Club"), on_run(_COINS, 1, Measure.FANS))),
        (5, perk("megaphone", N_("Megaphone"), on_run(_FEET, 1, Measure.FANS, 2))),
        (3, perk("t-shirts", N_("T-Shirts"), Tweak(Knob.FAN_CREDITS, 4))),
        (5, perk("autograph", N_("Autograph"), after_move(Deed.FANS, only_if=Measure.ON_A_REWARD))),
        (5, perk("spotlight", N_("Spotlight"), on_run(Deed.FANS, 1, only_if=Measure.HITS, at_least=6))),
    ),
    Family.CREDITS: (
        (4, perk("sandals", N_("Sandals"), Tweak(Knob.FOOT_PRICE, -2))),
        (4, perk("piggy-bank", N_("Piggy Bank"), on_run(_CREDITS, 3, only_if=Measure.CREDITS, at_least=3))),
        (5, perk("sponsor", N_("Sponsor"), Tweak(Knob.STARTING_CREDITS, 12))),
        (3, perk("golden-soles", N_("Golden Soles"), on_run(_FEET, 2, only_if=Measure.CREDITS, at_least=5))),
        (4, perk("big-basket", N_("Big Basket"), Tweak(Knob.PURCHASES, 1), on_run(_COINS, 1))),
    ),
    Family.COURSE: (
        (3, perk("toll-booth", N_("Toll Booth"), after_move(_CREDITS, 1, Measure.LINES_CROSSED))),
        (4, perk("telescope", N_("Telescope"), on_run(_FEET, 2, only_if=Measure.LINES_AHEAD, at_least=6))),
        (
            4,
            perk(
                "metal-detector", N_("Metal Detector"), after_move(_CREDITS, 3, only_if=Measure.ON_A_REWARD)
            ),
        ),
        (4, perk("flippers", N_("Flippers"), on_run(Deed.WATER_FEET, 1, only_if=Measure.HITS, at_least=5))),
        (
            3,
            perk(
                "pearl",
                N_("Pearl"),
                on_run(Deed.WATER_FEET, 1, only_if=Measure.LINES_AHEAD, at_least=8),
                after_move(_CREDITS, 6, only_if=Measure.IN_WATER),
            ),
        ),
        (3, perk("kite", N_("Kite"), on_run(_COINS, 1, Measure.RIVALS_AHEAD))),
        (3, perk("yellow-jersey", N_("Yellow Jersey"), on_run(_FEET, 3, only_if=Measure.IN_THE_LEAD))),
        (3, perk("pedometer", N_("Pedometer"), after_move(_COINS, 1, Measure.STEPS_RUN, 2))),
    ),
}

WARES = {
    ware.perk.id: ware
    for ware in (
        *(Ware(each, price, Family.COLOUR, die) for die, price, each in _BY_COLOUR),
        *(Ware(each, price, Family.SWORDS, Die.RED) for price, each in _SWORDS),
        *(Ware(each, price, family) for family, wares in _OTHERS.items() for price, each in wares),
    )
}
