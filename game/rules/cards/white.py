"""Cats."""

from functools import partial

from game.rules.actions import Effect
from game.rules.card import Ability, Card
from game.rules.decisions import Cost
from game.rules.dice import GREYS, OWNABLE, Die
from game.rules.interpreter import after_move, at_once, on_run, written
from game.rules.numbers import Gain
from game.rules.turn import Turn
from game.rules.vocabulary import Deed, Measure

cat = partial(Card, Die.WHITE)


def fat_cat(turn: Turn) -> None:
    turn.gain(coins=1)
    turn.offer_at_cost(Gain(feet=3))


def broken_cow(turn: Turn) -> None:
    turn.use(symbols=2)
    turn.borrow(OWNABLE, must=True)


CARDS = (
    written(
        Die.WHITE,
        on_run(Deed.FEET, 2),
        id="smelly-cat",
        name="Smelly Cat",
        price=5,
        brief="2[foot]",
        text="Gain 2[foot].",
    ),
    cat(
        id="cat-tastrophy",
        name="Cat Tastrophy",
        price=4,
        brief="Gain a [die] that costs up to your [fan]",
        text="You may gain a die whose price is no more than your [fan].",
        run=lambda turn: turn.gain_die(turn.priced_up_to(turn.fans)),
        takes_dice=1,
    ),
    cat(
        id="fat-cat",
        name="Fat Cat",
        price=5,
        brief="1[coin]\nTake [die-light-grey]/[die-dark-grey]: 3[foot]",
        text="Gain 1[coin]. You may gain 3[foot], and must then gain a grey die if any is left.",
        run=fat_cat,
        cost=Cost("You must then gain a grey die.", gain_one_of=GREYS),
        takes_dice=1,
        revision=2,
    ),
    written(
        Die.WHITE,
        on_run(Deed.COINS, 2, only_if=Measure.BROWN),
        on_run(Deed.COINS, 3, only_if=Measure.GREEN),
        id="dope-cat",
        name="Dope Cat",
        price=5,
        brief="With [die-brown]: 2[coin]\nWith [die-green]: 3[coin]",
        text="Gain 2[coin] if a [die-brown] is active, and 3[coin] if a [die-green] is active.",
    ),
    cat(
        id="broken-cow",
        name="Broken Cow",
        price=3,
        brief="Use [cat][cat]: borrow any [die]",
        text="While rolling, use two [cat] to borrow any die for this round, on a face that you choose.",
        before_push=Ability(
            Effect.BORROW,
            broken_cow,
            when=lambda turn: len(turn.unused_symbols()) >= 2 and bool(turn.borrowable(OWNABLE)),
        ),
    ),
    written(
        Die.WHITE,
        at_once(Deed.ROLL, 2),
        id="fast-cat",
        name="Fast Cat",
        price=5,
        brief="Now: roll 2 more [die]",
        text="At once, you may roll 2 dice from Draw.",
    ),
    written(
        Die.WHITE,
        on_run(Deed.FEET, 1),
        after_move(Deed.CREDITS, 3, only_if=Measure.DIE_LOST),
        id="schmutz",
        name="Schmutz",
        price=5,
        brief="1[foot]\nLost a [die]? 3[credit]",
        text="Gain 1[foot]. After you move, gain 3[credit] if you lost a die this round.",
    ),
)
