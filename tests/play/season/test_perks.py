"""Each perk, catch and twist of the Season on a stated position, with it and without it."""

from dataclasses import astuple, replace

import pytest

from game.cast import RUNNERS
from game.modes.season.kits import KITS
from game.modes.season.offers import offers, setup_of
from game.modes.season.perks import WARES
from game.modes.season.run import Season
from game.modes.season.twists import FINAL_TWISTS, RACE_TWISTS, TIERS, Twist, rules_of
from game.rules import Ask, Die, Gain, Race, Zone, events
from tests.rules.position import Dice, kind, position, setup_with

TWISTS = [each for each in (*RACE_TWISTS, *FINAL_TWISTS, *rules_of(TIERS[-1])) if isinstance(each, Twist)]
PERKS = {
    perk.id: perk
    for perk in (
        *(ware.perk for ware in WARES.values()),
        *(kit.catch for kit in KITS.values()),
        *(twist.perk for twist in TWISTS),
    )
}
LINES = "S . . |" + " . |" * 8 + " . F"
REWARD, WATER = "S . c1 . . F", "S ~ . . . F"


def pays(when=lambda me: me.run(), /, **stated):
    """What perks pay, as feet, water feet, coins and credits."""

    def paid(perks):
        gains = [each.gain for each in when(position(perks=perks, **stated)).seen(events.Gained) if each.perk]
        return tuple(map(sum, zip(*map(astuple, (Gain(), *gains)), strict=True)))[:4]

    return paid


def sees(what, **stated):
    return lambda perks: what(position(perks=perks, **stated))


def fans_after(when, **stated):
    return sees(lambda me: when(me).fans, **stated)


def bust(me):
    """Miss with every die, keep the misses, and run."""
    me.push("miss")
    return me.decline() if me.asked is Ask.DISCARD else me


def moving(to):
    return lambda me: me.run().move(to)


def at_start(what):
    return lambda perks: what(Race(replace(setup_with(), perks=(perks, ())), 2, 1).table.players[0])


def starts_with(die):
    return at_start(lambda me: [piece.die for piece in me.pool].count(kind(die)))


def chance_to_hit(die):
    """In sixths, for one die that is pushed at risk."""
    return sees(lambda me: 6 - 6 * me.race.view(0).bust_chance(), active="light*3", roll=die)


def first_hit_at_risk(perks):
    me = position(perks=perks, roll="light*12")
    while not me.push("light").at_risk:
        pass
    return len(me.active)


def purchases(perks):
    me = position(perks=perks, credits=60).run().stay()
    while me.asked is Ask.SHOP:
        me.play(me.options[0])
    return len(me.seen(events.DieGained))


def feet(count):
    return count, 0, 0, 0


def water_feet(count):
    return 0, count, 0, 0


def coins(count):
    return 0, 0, count, 0


def credits_(count):
    return 0, 0, 0, count


NOTHING = feet(0)
DRAWN = sees(lambda me: len(me.decision.options[0].pieces), draw="light*14 dark*2", new_round=True)
FOOT_PRICE = sees(lambda me: me.run().stops[1], credits=20)
FIRST_FAN = sees(lambda me: bust(me).credits, active="light*3", roll="light")
KEPT = sees(lambda me: bust(me).gained.feet, active="dark:foot white light", roll="light")
SECOND_BUST = sees(lambda me: bust(me).gained.feet, active="dark:foot white light", roll="light", busts=1)
AT_RISK = {"active": "light*3", "roll": "light*2"}
BEHIND = {"rivals": [{"at": 2}, {"at": 3}, {}]}

# For each: what is looked at, what it is without the perk, and what it is with it.
CASES = [
    ("catnip", pays(active="white*2 light"), NOTHING, feet(2)),
    ("ball-of-yarn", chance_to_hit("white"), 3, 4),
    ("ball-of-yarn", pays(active="white*2"), NOTHING, coins(2)),
    ("dog-whistle", pays(active="brown:three-coins*2 light"), NOTHING, feet(2)),
    ("dog-biscuit", chance_to_hit("brown"), 2, 3),
    ("dog-biscuit", pays(active="brown:three-coins*2"), NOTHING, coins(2)),
    ("fruit-stall", pays(active="green:foot*2"), NOTHING, coins(4)),
    ("fruit-punch", pays(active="green:foot*2"), NOTHING, feet(2)),
    ("home-run", pays(active="orange*2"), NOTHING, (2, 0, 2, 0)),
    ("dino-egg", chance_to_hit("purple"), 1, 2),
    ("cheese-wheel", chance_to_hit("yellow"), 2, 3),
    ("llama-saddle", pays(active="blue*2"), NOTHING, water_feet(2)),
    ("whetstone", pays(active="red"), NOTHING, feet(2)),
    ("bounty", pays(active="red"), NOTHING, credits_(4)),
    ("war-paint", chance_to_hit("red"), 2, 3),
    ("war-paint", pays(active="red*2"), NOTHING, coins(4)),
    ("gladiator", pays(active="red*2"), NOTHING, feet(2)),
    ("gladiator", fans_after(lambda me: me.run(), active="red"), 0, 1),
    ("running-shoes", chance_to_hit("dark"), 2, 3),
    ("running-shoes", starts_with("dark"), 2, 3),
    ("silver-polish", chance_to_hit("light"), 1, 2),
    ("gravel-path", pays(active="light*5 dark*2 white"), NOTHING, feet(2)),
    ("broom", pays(), NOTHING, coins(1)),
    ("broom", sees(lambda me: me.run().move(2).asked, active="white", roll="light"), Ask.DRAW, Ask.LOSE),
    ("big-glove", DRAWN, 9, 11),
    ("rainbow", pays(active="light white green:foot yellow"), NOTHING, feet(2)),
    ("palette", pays(active="light white green:foot yellow"), NOTHING, coins(2)),
    ("snowball", pays(active="light*10"), NOTHING, feet(2)),
    ("starting-pistol", chance_to_hit("start"), 3, 4),
    ("starting-pistol", pays(), NOTHING, coins(1)),
    ("helmet", KEPT, 0, 3),
    ("glue-pot", SECOND_BUST, 0, 1),
    ("trampoline", pays(bust, **AT_RISK), NOTHING, feet(3)),
    ("insurance", pays(bust, **AT_RISK), NOTHING, coins(5)),
    ("adrenaline", pays(lambda me: me.push("light"), **AT_RISK), NOTHING, credits_(1)),
    ("ice-pack", first_hit_at_risk, 3, 6),
    ("tightrope", first_hit_at_risk, 3, 2),
    ("tightrope", pays(active="light*8"), NOTHING, feet(3)),
    ("fan-club", pays(fans=3), NOTHING, coins(3)),
    ("megaphone", pays(fans=5), NOTHING, feet(2)),
    ("t-shirts", FIRST_FAN, 2, 6),
    ("autograph", fans_after(moving(2), active="white", course=REWARD), 0, 1),
    ("spotlight", fans_after(lambda me: me.run(), active="light*6"), 0, 1),
    ("sandals", FOOT_PRICE, 4, 2),
    ("piggy-bank", pays(credits=3), NOTHING, credits_(3)),
    ("sponsor", at_start(lambda me: me.credits), 0, 12),
    ("golden-soles", pays(credits=5), NOTHING, feet(2)),
    ("golden-soles", pays(credits=60), NOTHING, feet(2)),
    ("big-basket", purchases, 2, 3),
    ("big-basket", pays(), NOTHING, coins(1)),
    ("toll-booth", pays(moving(4), active="white*2", course=LINES), NOTHING, credits_(2)),
    ("telescope", pays(at=5, course=LINES), NOTHING, feet(2)),
    ("metal-detector", pays(moving(2), active="white", course=REWARD), NOTHING, credits_(3)),
    ("flippers", pays(active="light*5"), NOTHING, water_feet(1)),
    ("pearl", pays(course=LINES), NOTHING, water_feet(1)),
    ("pearl", pays(moving(1), water_feet=1, course=WATER), NOTHING, credits_(6)),
    ("kite", pays(**BEHIND), NOTHING, coins(2)),
    ("yellow-jersey", pays(at=1), NOTHING, feet(3)),
    ("pedometer", pays(moving(5), active="white*3"), NOTHING, coins(2)),
    ("hot-head", first_hit_at_risk, 3, 2),
    ("no-charm", FIRST_FAN, 2, 1),
    ("no-time", purchases, 2, 1),
    ("heavy-feet", starts_with("dark"), 2, 0),
    ("wet-feet", FOOT_PRICE, 4, 5),
    ("tiny-grip", DRAWN, 9, 8),
    ("clutter", starts_with("light"), 7, 10),
    ("short-temper", starts_with("light"), 7, 8),
    ("black-ice", first_hit_at_risk, 3, 2),
    ("safety-net", first_hit_at_risk, 3, 5),
    ("shoe-sale", FOOT_PRICE, 4, 3),
    ("full-hands", DRAWN, 9, 12),
    ("gold-rush", pays(moving(2), active="white", course=REWARD), NOTHING, credits_(2)),
    ("high-tide", pays(active="light*4"), NOTHING, water_feet(1)),
    ("grudge-match", pays(active="red"), NOTHING, feet(2)),
    ("roaring-crowd", FIRST_FAN, 2, 5),
    ("dare", pays(lambda me: me.push("light"), **AT_RISK), NOTHING, credits_(1)),
    ("downhill", chance_to_hit("dark"), 2, 3),
    ("nine-lives", KEPT, 0, 3),
    ("second-wind", pays(**BEHIND), NOTHING, feet(1)),
    ("war-chest", at_start(lambda me: me.credits), 0, 6),
    ("home-crowd", pays(fans=7), NOTHING, feet(2)),
    ("stage-fright", DRAWN, 9, 8),
    ("uphill", FOOT_PRICE, 4, 6),
    ("uphill", purchases, 2, 1),
    ("fickle-fans", FIRST_FAN, 2, 0),
    ("slipstream", pays(**BEHIND), NOTHING, feet(1)),
    ("heavy-bag", starts_with("light"), 7, 10),
    ("old-hands", SECOND_BUST, 0, 1),
    ("dear-boots", FOOT_PRICE, 4, 6),
    ("thin-ice", first_hit_at_risk, 3, 2),
    ("thin-ice", DRAWN, 9, 8),
]


def test_every_perk_catch_and_twist_has_a_case():
    assert {case[0] for case in CASES} == PERKS.keys()
    assert len(PERKS) == len(WARES) + len(KITS) + len(TWISTS)


@pytest.mark.parametrize(("perk", "look", "without", "with_it"), CASES, ids=[case[0] for case in CASES])
def test_a_perk_makes_its_difference(perk, look, without, with_it):
    assert (look(()), look((PERKS[perk],))) == (without, with_it)


@pytest.mark.parametrize(
    ("perk", "look", "seen"),
    [
        ("whetstone", pays(active="red", rivals=[{"active": "red*2"}]), NOTHING),
        ("rainbow", pays(active="light dark white yellow"), NOTHING),
        ("helmet", SECOND_BUST, 0),
        ("trampoline", pays(active="light*3"), NOTHING),
        ("adrenaline", pays(lambda me: me.push("light"), active="light*2", roll="light*2"), NOTHING),
        ("piggy-bank", pays(credits=2), NOTHING),
        ("telescope", pays(at=6, course=LINES), NOTHING),
        ("metal-detector", pays(moving(2), at=2, active="white", course=REWARD), NOTHING),
        ("yellow-jersey", pays(), NOTHING),
        ("slipstream", pays(at=3, **BEHIND), NOTHING),
    ],
)
def test_a_perk_does_nothing_just_short_of_its_condition(perk, look, seen):
    assert look((PERKS[perk],)) == seen


def test_a_busts_loss_counts_the_fan_that_it_wins():
    me = position(perks=[PERKS["fan-club"]], active="light*3", roll="light")
    assert me.race.view(0).bust_loss() == Gain(coins=2)


@pytest.mark.parametrize(
    ("runner", "dice", "card", "perks"),
    [
        ("fox", "light*7 dark*2 yellow", "Reckless Cheese", "adrenaline hot-head"),
        ("robot", "light*9 purple", "Rollosaurus", "ice-pack heavy-feet"),
        ("chick", "light*7 dark*2 white", "Smelly Cat", "catnip tiny-grip"),
        ("elephant", "light*7 dark*2 orange", "The Babe", "sponsor no-charm"),
        ("frog", "light*7 dark*2 blue", "Bahama Llama", "metal-detector wet-feet"),
        ("rabbit", "light*7 dark*2 yellow", "Stinky Cheese", "megaphone no-time"),
        ("octopus", "light*10 dark*2 purple", "Wikiwiki Dinosaur", "rainbow clutter"),
        ("bull", "light*8 dark*2 red", "El Bandito", "whetstone short-temper"),
    ],
)
def test_a_kit_is_at_the_start_of_the_first_race(runner, dice, card, perks):
    assert list(KITS) == list(RUNNERS)
    season = Season.begin("an id", 3, runner, 1)
    setup = setup_of(season, offers(season)[0])
    pool = [piece.moved[Zone.DRAW] for piece in Race(setup, 4, 1).table.players[0].pool]
    assert Dice([piece for piece in pool if piece.die is not Die.START], Zone.DRAW) == dice
    assert setup.card(kind(dice.split()[-1])).name == card
    assert [perk.id for perk in setup.perks[0][:2]] == perks.split()
