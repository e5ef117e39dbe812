"""Cards as they were before a correction. Only old races use them."""

from dataclasses import replace

from game.rules.cards import CARDS
from game.rules.dice import GREYS
from game.rules.turn import Turn


def fat_cat_with_no_choice(turn: Turn) -> None:
    turn.gain(coins=1, feet=3)
    turn.gain_die(GREYS, must=True)


SUPERSEDED = (
    replace(
        CARDS["fat-cat"],
        revision=1,
        brief="3[foot] 1[coin]\nMust gain [die-light-grey]/[die-dark-grey]",
        text="Gain 3[foot] and 1[coin]. You must gain a grey die, if any is left.",
        run=fat_cat_with_no_choice,
        cost=None,
    ),
    replace(
        CARDS["champion"],
        revision=1,
        brief="Most [sword]? Lose a [die],\ndraw with no limit",
        text="If you alone have most [sword], lose a die, and next round draw as far past your limit as you "
        "like.",
        run=Turn.lift_next_limit,
    ),
    replace(
        CARDS["up-to-11"],
        revision=1,
        brief="Roll this again\n[power]: double [sword]",
        text="You may put this die back, and must then push. [power] face: double your [sword].",
        must_double=True,
    ),
)
