"""Cats."""

from functools import partial

from game.rules.actions import Effect
from game.rules.card import Ability, Card
from game.rules.decisions import Cost
from game.rules.dice import GREYS, OWNABLE, Die
from game.rules.numbers import Gain
from game.rules.turn import Turn

cat = partial(Card, Die.WHITE)


def fat_cat(turn: Turn) -> None:
    turn.gain(coins=1)
    turn.offer_at_cost(Gain(feet=3))


def broken_cow(turn: Turn) -> None:
    turn.use(symbols=2)
    turn.borrow(OWNABLE, must=True)


CARDS = (
    cat(
        id="smelly-cat",
        name="Smelly Cat",
        price=5,
        brief="2[foot]",
        text="Gain 2[foot].",
        run=lambda turn: turn.gain(feet=2),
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
    cat(
        id="dope-cat",
        name="Dope Cat",
        price=5,
        brief="With [die-brown]: 2[coin]\nWith [die-green]: 3[coin]",
        text="Gain 2[coin] if a [die-brown] is active, and 3[coin] if a [die-green] is active.",
        run=lambda turn: turn.gain(coins=2 * turn.is_active(Die.BROWN) + 3 * turn.is_active(Die.GREEN)),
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
    cat(
        id="fast-cat",
        name="Fast Cat",
        price=5,
        brief="Now: roll 2 more [die]",
        text="At once, you may roll 2 dice from Draw.",
        now=lambda turn: turn.roll_from_draw(2),
    ),
    cat(
        id="schmutz",
        name="Schmutz",
        price=5,
        brief="1[foot]\nLost a [die]? 3[credit]",
        text="Gain 1[foot]. After you move, gain 3[credit] if you lost a die this round.",
        run=lambda turn: turn.gain(feet=1),
        after_move=lambda turn: turn.gain(credits=3),
        after_move_when=lambda turn: turn.player.lost_a_die,
    ),
)
