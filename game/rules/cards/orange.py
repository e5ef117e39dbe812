"""Beavers."""

from functools import partial

from game.rules.card import Card
from game.rules.decisions import Cost
from game.rules.dice import OWNABLE, Die
from game.rules.interpreter import at_once, on_run, written
from game.rules.numbers import Gain
from game.rules.turn import Turn
from game.rules.vocabulary import Deed, Measure

beaver = partial(Card, Die.ORANGE)


def mr_bats(turn: Turn) -> None:
    turn.gain_either(Gain(coins=2), Gain(credits=turn.fans // 2))


CARDS = (
    written(
        Die.ORANGE,
        at_once(Deed.ROLL, 3),
        id="dugout",
        name="Dugout",
        price=7,
        brief="Now: roll 3 more [die]",
        text="At once, you may roll 3 dice from Draw.",
    ),
    written(
        Die.ORANGE,
        on_run(Deed.LOSE_MISS),
        id="reliever-beaver",
        name="Reliever Beaver",
        price=5,
        brief="May lose a [die] from Roll",
        text="You may lose a die from Roll.",
    ),
    beaver(
        id="benchwarmer",
        name="Benchwarmer",
        price=2,
        brief="May lose this and another [die]",
        text="You may lose this die together with one other.",
        run=Turn.may_lose_this_and_another,
    ),
    beaver(
        id="batter-beaver",
        name="Batter Beaver",
        price=5,
        brief="Now: roll 2 [die]\nGot [credit]? Lose a [die]",
        text="At once, you may roll 2 dice from Draw. After you move, lose a die if you gained [credit] this "
        "round.",
        now=lambda turn: turn.roll_from_draw(2),
        after_move=Turn.pay_cost,
        after_move_when=lambda turn: turn.player.gained_credit,
        punishes_credits=True,
        cost=Cost("Gaining [credit] now will cost you a die.", lose_one_of=OWNABLE),
    ),
    beaver(
        id="mr-bats",
        name="Mr. Bats",
        price=5,
        brief="2[coin], or 1[credit] per 2[fan]",
        text="Gain 2[coin], or 1[credit] for every 2 of your [fan].",
        run=mr_bats,
    ),
    written(
        Die.ORANGE,
        on_run(Deed.COINS, 5),
        on_run(Deed.FEET, 1, only_if=Measure.POWER),
        on_run(Deed.LOSE_THIS, only_if=Measure.POWER),
        id="the-babe",
        name="The Babe",
        price=8,
        brief="5[coin]\n[power]: +1[foot], lose this",
        text="Gain 5[coin]. [power] face: also gain 1[foot], and lose this die.",
    ),
    written(
        Die.ORANGE,
        at_once(Deed.SHOW_FACE),
        id="pinch-eater",
        name="Pinch Eater",
        price=2,
        brief="Now: turn a miss to any face",
        text="At once, you may move a die from Roll to Active, on a face that you choose.",
    ),
)
