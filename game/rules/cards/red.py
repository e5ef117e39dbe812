"""Swords. The red card resolves once for each player who wins its contest."""

from functools import partial

from game.rules.card import Card
from game.rules.decisions import Cost
from game.rules.dice import DICE, OWNABLE, ZONES, Die
from game.rules.interpreter import (
    A_RED_DIE,
    more_than_a_rival,
    most_first_wins_tie,
    most_outright,
    on_run,
    written,
)
from game.rules.turn import Turn
from game.rules.vocabulary import Deed, Fight, Measure

fighter = partial(Card, Die.RED)


def jacques_couteau(turn: Turn) -> None:
    for _ in range(turn.rivals_with_fewer_swords()):
        turn.roll_chosen(2, tuple(die for die in DICE if die is not Die.RED), ZONES)


CARDS = (
    written(
        Die.RED,
        on_run(Deed.FEET, 2),
        on_run(Deed.CREDITS, 3),
        on_run(Deed.LOSE_THIS),
        fight=Fight.MOST,
        id="mr-soldier",
        name="Mr. Soldier",
        price=3,
        brief="Most [sword]? Lose [die-red],\ngain 2[foot] 3[credit]",
        text="If you have most [sword], gain 2[foot] and 3[credit] and lose a [die-red]. A tie goes by turn "
        "order.",
    ),
    fighter(
        id="punch-guy",
        name="Punch Guy",
        price=2,
        brief="Most [sword]? Lose [die-red],\ndraw [die-white][die-green] free",
        text="If you alone have most [sword], lose a [die-red]. Next round, draw each [die-white] and "
        "[die-green] on top of your limit.",
        contest=most_outright,
        run=lambda turn: turn.free_next_round(Die.WHITE, Die.GREEN),
        cost=A_RED_DIE,
    ),
    written(
        Die.RED,
        on_run(Deed.FEET, 1, per=Measure.FANS),
        on_run(Deed.LOSE_THIS),
        fight=Fight.MOST_ALONE,
        id="supah-general",
        name="Supah General!",
        price=8,
        brief="Most [sword]? Lose [die-red],\ngain 1[foot] per [fan]",
        text="If you alone have most [sword], gain 1[foot] for each of your [fan] and lose a [die-red].",
    ),
    fighter(
        id="jacques-couteau",
        name="Jacques Couteau",
        price=3,
        brief="Roll 2 [die] per rival with fewer [sword]",
        text="Per rival with fewer [sword], up to 3, you may roll any 2 of your dice but a [die-red]. "
        "[power] face: 2[sword].",
        power_sword=2,
        contest=more_than_a_rival,
        on_win=jacques_couteau,
    ),
    fighter(
        id="champion",
        name="Champion",
        price=8,
        brief="Most [sword]? Lose a [die],\ndraw any dice",
        text="If you alone have most [sword], lose a die. Next round, draw any of your dice, with no limit.",
        contest=most_outright,
        run=Turn.draw_freely_next_round,
        cost=Cost("If you then have most [sword], you lose a die.", lose_one_of=OWNABLE),
        revision=2,
    ),
    fighter(
        id="crabby",
        name="Crabby",
        price=2,
        brief="Most [sword]? Lose [die-red],\ngive [die] to weakest",
        text="Most [sword]? Lose a [die-red], and you may give a die to the rival with fewest. [power] "
        "face: 2[sword].",
        power_sword=2,
        contest=most_first_wins_tie,
        on_win=Turn.give_die_to_weakest,
        cost=A_RED_DIE,
    ),
    written(
        Die.RED,
        on_run(Deed.CREDITS, 1, per=Measure.RIVALS_BEATEN),
        fight=Fight.BEATS_A_RIVAL,
        id="el-bandito",
        name="El Bandito",
        price=6,
        brief="1[credit] per rival with fewer [sword]",
        text="Gain 1[credit] for each rival with fewer [sword], up to 3. [power] face: 2[sword].",
    ),
)
