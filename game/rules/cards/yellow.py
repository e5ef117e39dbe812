"""Cheeses."""

from functools import partial

from game.rules.card import Card
from game.rules.dice import GREYS, Die, Zone
from game.rules.turn import Turn

cheese = partial(Card, Die.YELLOW)


def stinky_cheese(turn: Turn) -> None:
    turn.gain(feet=2)
    if turn.power:
        turn.free_next_round(*GREYS)


def bad_cheese(turn: Turn) -> None:
    turn.gain(feet=2, coins=3 * turn.power)
    if turn.power:
        turn.must_lose_this()


def cheese_boy(turn: Turn) -> None:
    turn.gain(feet=2 * turn.is_active(Die.BROWN))
    if turn.is_active(Die.ORANGE):
        turn.may_lose_from(Zone.ROLL)


CARDS = (
    cheese(
        id="reckless-cheese",
        name="Reckless Cheese",
        price=10,
        brief="Each push with no bust: step 1 space",
        text="After each later push with no bust, you may step 1 space by land, for no reward.",
        after_push=Turn.step_at_once,
    ),
    cheese(
        id="the-big-cheese",
        name="The Big Cheese",
        price=9,
        brief="1[foot], or 1[foot] per 2[fan]",
        text="Gain 1[foot], or 1[foot] for every 2 of your [fan] if that is more.",
        run=lambda turn: turn.gain(feet=max(1, turn.fans // 2)),
    ),
    cheese(
        id="ledercheesen",
        name="Ledercheesen",
        price=7,
        brief="Each push: roll 1\n[power]: 1[foot] per 4 [die]",
        text="After each later push with no bust, you may roll 1 from Draw. [power] face: 1[foot] per 4 "
        "hits.",
        after_push=lambda turn: turn.roll_from_draw(1),
        run=lambda turn: turn.gain(feet=turn.power * (len(turn.player.active) // 4)),
    ),
    cheese(
        id="stinky-cheese",
        name="Stinky Cheese",
        price=9,
        brief="2[foot]\n[power]: [die-light-grey][die-dark-grey] free",
        text="Gain 2[foot]. [power] face: next round your grey dice do not count toward your limit.",
        run=stinky_cheese,
    ),
    cheese(
        id="bad-cheese",
        name="Bad Cheese",
        price=6,
        brief="2[foot]\n[power]: +3[coin], lose this",
        text="Gain 2[foot]. [power] face: also gain 3[coin], and lose this die.",
        run=bad_cheese,
    ),
    cheese(
        id="the-cheese-stands-alone",
        name="The Cheese Stands Alone",
        price=9,
        brief="3[foot]\nMust push again",
        text="You must push once more, if you can. When you run, gain 3[foot].",
        now=Turn.call_for_push,
        run=lambda turn: turn.gain(feet=3),
    ),
    cheese(
        id="cheese-boy",
        name="Cheese Boy",
        price=7,
        brief="With [die-brown]: 2[foot]\nWith [die-orange]: [lose-die]",
        text="Gain 2[foot] if a [die-brown] is active. "
        "If an [die-orange] is active, you may lose a die from Roll.",
        run=cheese_boy,
    ),
)
