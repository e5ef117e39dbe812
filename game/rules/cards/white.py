"""Cats."""

from functools import partial

from game.rules.actions import Effect
from game.rules.card import Ability, Card
from game.rules.dice import GREYS, OWNABLE, Die
from game.rules.turn import Turn

cat = partial(Card, Die.WHITE)


def fat_cat(turn: Turn) -> None:
    turn.gain(coins=1, feet=3)
    turn.gain_die(GREYS, must=True)


def broken_cow(turn: Turn) -> None:
    turn.use(symbols=2)
    turn.borrow(OWNABLE, must=True)


CARDS = (
    cat("Smelly Cat", 5, "2[foot]", "Gain 2[foot].", run=lambda turn: turn.gain(feet=2)),
    cat(
        "Cat Tastrophy",
        4,
        "Gain a [die] that costs up to your [fan]",
        "Gain a die whose price is no more than your [fan].",
        run=lambda turn: turn.gain_die(turn.priced_up_to(turn.fans)),
        takes_dice=1,
    ),
    cat(
        "Fat Cat",
        5,
        "3[foot] 1[coin]\nMust gain [die-light-grey]/[die-dark-grey]",
        "Gain 3[foot] and 1[coin]. You must gain a grey die, if any is left.",
        run=fat_cat,
        takes_dice=1,
    ),
    cat(
        "Dope Cat",
        5,
        "With [die-brown]: 2[coin]\nWith [die-green]: 3[coin]",
        "Gain 2[coin] if a [die-brown] is active, and 3[coin] if a [die-green] is active.",
        run=lambda turn: turn.gain(coins=2 * turn.is_active(Die.BROWN) + 3 * turn.is_active(Die.GREEN)),
    ),
    cat(
        "Broken Cow",
        3,
        "Use [cat][cat]: borrow any [die]",
        "While rolling, use two [cat] to borrow any die for this round, on a face that you choose.",
        before_push=Ability(
            Effect.BORROW,
            broken_cow,
            when=lambda turn: len(turn.unused_symbols()) >= 2 and bool(turn.borrowable(OWNABLE)),
        ),
    ),
    cat(
        "Fast Cat",
        5,
        "Now: roll 2 more [die]",
        "At once, roll 2 dice from Draw.",
        now=lambda turn: turn.roll_from_draw(2),
    ),
    cat(
        "Schmutz",
        5,
        "1[foot]\nLost a [die]? 3[credit]",
        "Gain 1[foot]. After you move, gain 3[credit] if you lost a die this round.",
        run=lambda turn: turn.gain(feet=1),
        after_move=lambda turn: turn.gain(credits=3),
        after_move_when=lambda turn: turn.player.lost_a_die,
    ),
)
