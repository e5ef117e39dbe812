"""What to buy with a sprint's purse."""

import numpy as np

from game.bots.learned import position as at
from game.bots.learned.network import Network
from game.rules import COLOURS, Die, View
from game.rules.steps.sprint import share_left


def worth_of_baskets(network: Network, view: View) -> dict[tuple[Die, ...], float]:
    """The worth of starting the race with each of the promising sets of further dice, and with none.

    There are too many sets to try, so each grows by a die only if it is the best of its size and price.
    """
    table, me, prices = view.table, view.me, view.setup.prices
    start = at.before_round(table, view.seat)
    start[: at.ROLL] += start[at.DISCARD : at.CREDITS]
    start[at.DISCARD : at.CREDITS] = 0
    left = {die: share_left(table, view.seat, die) for die in COLOURS} if me.agenda else {}
    worths: dict[tuple[Die, ...], float] = {}
    baskets: dict[tuple[Die, ...], int] = {(): 0}
    while baskets:
        rows = start[None].repeat(len(baskets), axis=0)
        for row, dice in zip(rows, baskets, strict=True):
            for die in dice:
                row[at.DRAW + die] += 1
        rows[:, at.CREDITS] = np.minimum(me.credits, me.money - np.array([*baskets.values()]))
        worths.update(zip(baskets, network.worth(rows).tolist(), strict=True))
        best = {baskets[dice]: dice for dice in sorted(baskets, key=worths.__getitem__)}
        baskets = {
            tuple(sorted((*dice, die))): price + prices[die]
            for price, dice in best.items()
            for die, most in left.items()
            if dice.count(die) < most and price + prices[die] <= me.money
        }
    return worths
