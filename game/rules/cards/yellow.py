"""Cheeses."""

from functools import partial

from game.rules.card import Card
from game.rules.dice import Die
from game.rules.interpreter import at_once, each_push, on_run, written
from game.rules.vocabulary import Deed, Measure

cheese = partial(Card, Die.YELLOW)


CARDS = (
    written(
        Die.YELLOW,
        each_push(Deed.STEP),
        id="reckless-cheese",
        name="Reckless Cheese",
        price=10,
        brief="Each push with no bust: step 1 space",
        text="After each later push with no bust, you may step 1 space by land, for no reward.",
    ),
    cheese(
        id="the-big-cheese",
        name="The Big Cheese",
        price=9,
        brief="1[foot], or 1[foot] per 2[fan]",
        text="Gain 1[foot], or 1[foot] for every 2 of your [fan] if that is more.",
        run=lambda turn: turn.gain(feet=max(1, turn.fans // 2)),
    ),
    written(
        Die.YELLOW,
        each_push(Deed.ROLL, 1),
        on_run(Deed.FEET, 1, per=Measure.HITS, every=4, only_if=Measure.POWER),
        id="ledercheesen",
        name="Ledercheesen",
        price=7,
        brief="Each push: roll 1\n[power]: 1[foot] per 4 [die]",
        text="After each later push with no bust, you may roll 1 from Draw. [power] face: 1[foot] per 4 "
        "hits.",
    ),
    written(
        Die.YELLOW,
        on_run(Deed.FEET, 2),
        on_run(Deed.FREE_DICE, die=Die.LIGHT_GREY, only_if=Measure.POWER),
        id="stinky-cheese",
        name="Stinky Cheese",
        price=9,
        brief="2[foot]\n[power]: [die-light-grey][die-dark-grey] free",
        text="Gain 2[foot]. [power] face: next round your grey dice do not count toward your limit.",
    ),
    written(
        Die.YELLOW,
        on_run(Deed.FEET, 2),
        on_run(Deed.COINS, 3, only_if=Measure.POWER),
        on_run(Deed.LOSE_THIS, only_if=Measure.POWER),
        id="bad-cheese",
        name="Bad Cheese",
        price=6,
        brief="2[foot]\n[power]: +3[coin], lose this",
        text="Gain 2[foot]. [power] face: also gain 3[coin], and lose this die.",
    ),
    written(
        Die.YELLOW,
        at_once(Deed.MUST_PUSH),
        on_run(Deed.FEET, 3),
        id="the-cheese-stands-alone",
        name="The Cheese Stands Alone",
        price=9,
        brief="3[foot]\nMust push again",
        text="You must push once more, if you can. When you run, gain 3[foot].",
    ),
    written(
        Die.YELLOW,
        on_run(Deed.FEET, 2, only_if=Measure.BROWN),
        on_run(Deed.LOSE_MISS, only_if=Measure.ORANGE),
        id="cheese-boy",
        name="Cheese Boy",
        price=7,
        brief="With [die-brown]: 2[foot]\nWith [die-orange]: [lose-die]",
        text="Gain 2[foot] if a [die-brown] is active. "
        "If an [die-orange] is active, you may lose a die from Roll.",
    ),
)
