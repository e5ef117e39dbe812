"""Swords. The red card resolves once for each player who wins its contest."""

from collections.abc import Sequence
from functools import partial

from game.rules.card import Card
from game.rules.decisions import Cost
from game.rules.dice import DICE, OWNABLE, ZONES, Die
from game.rules.turn import Turn

fighter = partial(Card, Die.RED)

A_RED_DIE = Cost("If you then have most [sword], you lose a [die-red].", lose_one_of=(Die.RED,))


def most_first_wins_tie(swords: Sequence[int]) -> list[int]:
    return [swords.index(max(swords))]


def most_outright(swords: Sequence[int]) -> list[int]:
    return most_first_wins_tie(swords) if swords.count(max(swords)) == 1 else []


def more_than_a_rival(swords: Sequence[int]) -> list[int]:
    return [position for position, held in enumerate(swords) if held > min(swords)]


def jacques_couteau(turn: Turn) -> None:
    for _ in range(turn.rivals_with_fewer_swords()):
        turn.roll_chosen(2, tuple(die for die in DICE if die is not Die.RED), ZONES)


CARDS = (
    fighter(
        id="mr-soldier",
        name="Mr. Soldier",
        price=3,
        brief="Most [sword]? Lose [die-red],\ngain 2[foot] 3[credit]",
        text="If you have most [sword], gain 2[foot] and 3[credit] and lose a [die-red]. A tie goes by turn "
        "order.",
        contest=most_first_wins_tie,
        run=lambda turn: turn.gain(feet=2, credits=3),
        cost=A_RED_DIE,
    ),
    fighter(
        id="punch-guy",
        name="Punch Guy",
        price=2,
        brief="Most [sword]? Lose [die-red],\ndraw [die-white][die-green] free",
        text="If you alone have most [sword], lose a [die-red]. Next round, draw [die-white] and "
        "[die-green] on top of your limit.",
        contest=most_outright,
        run=lambda turn: turn.free_next_round(Die.WHITE, Die.GREEN),
        cost=A_RED_DIE,
    ),
    fighter(
        id="supah-general",
        name="Supah General!",
        price=8,
        brief="Most [sword]? Lose [die-red],\ngain 1[foot] per [fan]",
        text="If you alone have most [sword], gain 1[foot] for each of your [fan] and lose a [die-red].",
        contest=most_outright,
        run=lambda turn: turn.gain(feet=turn.fans),
        cost=A_RED_DIE,
    ),
    fighter(
        id="jacques-couteau",
        name="Jacques Couteau",
        price=3,
        brief="Roll 2 [die] per rival with fewer [sword]",
        text="Per rival with fewer [sword], up to 3, you may roll any 2 of your dice but [die-red]. [power] "
        "face: 2[sword].",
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
    fighter(
        id="el-bandito",
        name="El Bandito",
        price=6,
        brief="1[credit] per rival with fewer [sword]",
        text="Gain 1[credit] for each rival with fewer [sword], up to 3. [power] face: 2[sword].",
        power_sword=2,
        contest=more_than_a_rival,
        run=lambda turn: turn.gain(credits=turn.rivals_with_fewer_swords()),
    ),
)
