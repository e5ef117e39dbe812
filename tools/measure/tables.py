"""Measures whether a large table is as fair as one of four: `python -m tools.measure.tables`.

`baseline` bots race on random set-ups. The last seat in turn order always acts first, which is the worst
case for waiting on the supply. It fails if a race is unfinished, or a starting place is not fair.
"""

import argparse
import sys
from collections import Counter
from dataclasses import dataclass, field

from game.bots import make_bot
from game.courses.setups import RANDOM, build_setup
from game.rules import COLOURS, Die, Race
from game.rules.numbers import BOX_SEATS
from game.rules.setup import MOST_SEATS

_COLUMNS = "Seats", "Unfinished", "Rounds", "A starting place wins", "Colours sold out", "Waits a purchase"
_MOST_ROUNDS = 100
_FAIR_SHARES = 0.76, 1.28
"""The least and the most that a starting place may win, as shares of an even part."""


@dataclass
class Totals:
    wins: Counter[int] = field(default_factory=Counter)
    """By the winner's place in the first round's turn order."""
    rounds: int = 0
    sold_out: int = 0
    bought: int = 0
    waits: int = 0


def _race(seats: int, seed: int, totals: Totals) -> None:
    race = Race(build_setup(RANDOM, seed=seed), seats, seed, quiet=True)
    bots = [make_bot("baseline", seed, seat) for seat in range(seats)]
    table, first_order = race.table, race.table.order
    sold_out: set[Die] = set()
    while race.winner is None and race.round <= _MOST_ROUNDS:
        seat = max(race.waiting_seats(), key=table.order.index)
        decision = race.decision(seat)
        assert decision
        race.apply(seat, bots[seat].choose(race.view(seat), decision))
        sold_out.update(colour for colour in COLOURS if not table.supply[colour])
        wait = race.held_up(seat)
        totals.waits += wait is not None and wait.die is not None
    if race.winner is not None:
        totals.wins[first_order.index(race.winner)] += 1
    totals.rounds += race.round
    totals.sold_out += len(sold_out)
    totals.bought += sum(table.bought)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=2000)
    parser.add_argument("--seats", type=int, nargs="+", default=[BOX_SEATS, MOST_SEATS])
    parser.add_argument("--seed", type=int, default=2027)
    args, is_fair = parser.parse_args(), True
    print(f"| {' | '.join(_COLUMNS)} |\n{'|---' * len(_COLUMNS)}|")
    for seats in args.seats:
        totals = Totals()
        for number in range(args.races):
            _race(seats, args.seed * args.races + number, totals)
        shares = [totals.wins[place] / args.races for place in range(seats)]
        unfinished, (least, most) = args.races - totals.wins.total(), _FAIR_SHARES
        is_fair &= not unfinished and all(least <= share * seats <= most for share in shares)
        print(
            f"| {seats} | {unfinished} | {totals.rounds / args.races:.1f} "
            f"| {min(shares):.1%} to {max(shares):.1%} "
            f"| {totals.sold_out / args.races:.2f} | {totals.waits / totals.bought:.2f} |",
            flush=True,
        )
    return int(not is_fair)


if __name__ == "__main__":
    sys.exit(main())
