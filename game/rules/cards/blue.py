"""Llamas."""

from functools import partial

from game.rules.card import Card
from game.rules.dice import DICE, GREYS, Die, Zone
from game.rules.interpreter import after_move, on_run, written
from game.rules.vocabulary import Deed, Measure

llama = partial(Card, Die.BLUE)


CARDS = (
    written(
        Die.BLUE,
        after_move(Deed.REWARD, 2),
        id="bob",
        name="Bob",
        price=5,
        brief="Take a reward 1–2 spaces away",
        text="After you move, you may take the reward of another space 1 or 2 steps away, even across water.",
    ),
    written(
        Die.BLUE,
        on_run(Deed.WATER_FEET, 2),
        id="undercover-fish",
        name="Undercover Fish",
        price=9,
        brief="2[water-foot]",
        text="Gain 2[water-foot], which work on water and on land.",
    ),
    written(
        Die.BLUE,
        on_run(Deed.COINS, 3),
        on_run(Deed.FANS, 1, only_if=Measure.POWER),
        id="llama-rama",
        name="Llama-Rama",
        price=8,
        brief="3[coin]\n[power]: +1[fan]",
        text="Gain 3[coin]. [power] face: also gain 1[fan] that pays no [credit].",
    ),
    written(
        Die.BLUE,
        on_run(Deed.COINS, 3),
        on_run(Deed.WATER_FEET, 1),
        id="bahama-llama",
        name="Bahama Llama",
        price=7,
        brief="3[coin] 1[water-foot]",
        text="Gain 3[coin] and 1[water-foot], which works on water and on land.",
    ),
    written(
        Die.BLUE,
        on_run(Deed.COINS, 2),
        on_run(Deed.GAIN_DIE, die=Die.RED),
        id="llama-shaman",
        name="Llama Shaman",
        price=8,
        brief="2[coin]\nGain a [die-red]",
        text="Gain 2[coin]. You may gain a [die-red].",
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
