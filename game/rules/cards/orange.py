"""Beavers."""

from functools import partial

from game.rules.card import Card
from game.rules.dice import Die, Zone
from game.rules.numbers import Gain
from game.rules.turn import Turn

beaver = partial(Card, Die.ORANGE)


def mr_bats(turn: Turn) -> None:
    turn.gain_either(Gain(coins=2), Gain(credits=turn.fans // 2))


def the_babe(turn: Turn) -> None:
    turn.gain(coins=5, feet=int(turn.power))
    if turn.power:
        turn.must_lose_this()


CARDS = (
    beaver(
        "Dugout",
        7,
        "Now: roll 3 more [die]",
        "At once, roll 3 dice from Draw.",
        now=lambda turn: turn.roll_from_draw(3),
    ),
    beaver(
        "Reliever Beaver",
        5,
        "May lose a [die] from Roll",
        "You may lose a die from Roll.",
        run=lambda turn: turn.may_lose_from(Zone.ROLL),
    ),
    beaver(
        "Benchwarmer",
        2,
        "May lose this and another [die]",
        "You may lose this die together with one other.",
        run=Turn.may_lose_this_and_another,
    ),
    beaver(
        "Batter Beaver",
        5,
        "Now: roll 2 [die]\nGot [credit]? Lose a [die]",
        "At once, roll 2 dice from Draw. After you move, lose a die if you gained [credit] this round.",
        now=lambda turn: turn.roll_from_draw(2),
        after_move=Turn.must_lose,
        after_move_when=lambda turn: turn.player.gained_credit,
        punishes_credits=True,
    ),
    beaver(
        "Mr. Bats",
        5,
        "2[coin], or 1[credit] per 2[fan]",
        "Gain 2[coin], or 1[credit] for every 2 of your [fan].",
        run=mr_bats,
    ),
    beaver(
        "The Babe",
        8,
        "5[coin]\n[power]: 1[foot], lose this",
        "Gain 5[coin]. [power]: also gain 1[foot], and lose this die.",
        run=the_babe,
    ),
    beaver(
        "Pinch Eater",
        2,
        "Now: turn a miss to any face",
        "At once, move a die from Roll to Active, on a face that you choose.",
        now=Turn.show_a_face,
    ),
)
