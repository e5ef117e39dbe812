"""Llamas."""

from functools import partial

from game.rules.card import Card
from game.rules.dice import DICE, GREYS, Die, Zone
from game.rules.turn import Turn

llama = partial(Card, Die.BLUE)


def llama_rama(turn: Turn) -> None:
    if turn.power:
        turn.gain_fan_without_credits()


def llama_shaman(turn: Turn) -> None:
    turn.gain(coins=2)
    turn.gain_die([Die.RED])


CARDS = (
    llama(
        id="bob",
        name="Bob",
        price=5,
        brief="Take a reward 1–2 spaces away",
        text="After you move, you may take the reward of another space 1 or 2 steps away, even across water.",
        after_move=lambda turn: turn.take_reward_within(2),
        takes_dice=1,
    ),
    llama(
        id="undercover-fish",
        name="Undercover Fish",
        price=9,
        brief="2[water-foot]",
        text="Gain 2[water-foot], which work on water and on land.",
        run=lambda turn: turn.gain(water_feet=2),
    ),
    llama(
        id="llama-rama",
        name="Llama-Rama",
        price=8,
        brief="3[coin]\n[power]: +1[fan]",
        text="Gain 3[coin]. [power] face: also gain 1[fan] that pays no [credit].",
        fans=llama_rama,
        run=lambda turn: turn.gain(coins=3),
    ),
    llama(
        id="bahama-llama",
        name="Bahama Llama",
        price=7,
        brief="3[coin] 1[water-foot]",
        text="Gain 3[coin] and 1[water-foot], which works on water and on land.",
        run=lambda turn: turn.gain(coins=3, water_feet=1),
    ),
    llama(
        id="llama-shaman",
        name="Llama Shaman",
        price=8,
        brief="2[coin]\nGain a [die-red]",
        text="Gain 2[coin]. You may gain a [die-red].",
        run=llama_shaman,
        takes_dice=1,
    ),
    llama(
        id="stogie",
        name="Stogie",
        price=6,
        brief="Now: roll [die-light-grey][die-dark-grey][die-white] in Draw and Roll",
        text="At once, you may roll all your grey and white dice in Draw and Roll.",
        now=lambda turn: turn.roll_all((*GREYS, Die.WHITE), (Zone.DRAW, Zone.ROLL)),
    ),
    llama(
        id="chilly-mcchillster",
        name="Chilly McChillster",
        price=8,
        brief="2[coin]\nRoll misses twice",
        text="When you run, you may roll everything in Roll twice, with no risk. Gain 2[coin].",
        run_roll=lambda turn: turn.roll_all(DICE, (Zone.ROLL,), times=2),
        run=lambda turn: turn.gain(coins=2),
    ),
)
