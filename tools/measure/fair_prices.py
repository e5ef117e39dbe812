"""Print the published cards' fair prices, in Markdown: python -m tools.measure.fair_prices

Each card that the vocabulary holds is tried in the race that brings it in. It fails if a price differs by
more than 1 between seeds or, with --payouts, if a card that pays more has a lower price.
"""

import argparse
import sys
from collections.abc import Iterator, Sequence
from itertools import pairwise

from game.commands.flags import add_jobs_flag
from game.courses.setups import PUBLISHED_CARDS, build_setup
from game.modes.custom.choice import RaceChoice
from game.rules import CARDS, Card, Die, Setup
from game.rules.interpreter import on_run
from game.rules.own_cards import PRICES, Design
from game.rules.vocabulary import Deed
from game.simulate.card_trial import tester
from game.simulate.fair_price import FairPrice

_FEET = (1, 2, 3, 5, 9)


def published() -> Iterator[tuple[Card, Setup]]:
    for family in PUBLISHED_CARDS:
        for race, card in enumerate(map(CARDS.__getitem__, family), start=1):
            if card.clauses:
                yield card, build_setup(f"race-{race}")


def payouts() -> Iterator[tuple[Card, Setup]]:
    for feet in _FEET:
        design = Design(f"Orange, feet: {feet}", Die.ORANGE, 5, (on_run(Deed.FEET, feet),))
        yield design.card(), RaceChoice(cards=(design,)).build()


def cell(fair: FairPrice) -> str:
    if fair.is_below_lowest or fair.is_above_highest:
        return f"under {PRICES[0]}" if fair.is_below_lowest else f"over {PRICES[-1]}"
    return f"**{fair.price}** ({fair.exact:.1f} ± {fair.error:.1f})"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2])
    parser.add_argument("--payouts", action="store_true", help="try an own card that pays more and more")
    add_jobs_flag(parser)
    args = parser.parse_args(arguments)
    print(f"| card | set-up | price | {' | '.join(f'fair, seed {seed}' for seed in args.seeds)} |")
    print("|---" * (3 + len(args.seeds)) + "|")
    rows = []
    for card, setup in payouts() if args.payouts else published():
        found = []
        for seed in args.seeds:
            with tester(seed, args.jobs) as test:
                fair = test.price(setup, card.die, lambda done: None).fair
            assert fair
            found.append(fair)
        print(f"| {card.name} | `{setup.id}` | {card.price} | {' | '.join(map(cell, found))} |", flush=True)
        rows.append([fair.price for fair in found])
    falls = args.payouts and any(
        one > other for column in zip(*rows, strict=True) for one, other in pairwise(column)
    )
    return int(falls or any(max(row) - min(row) > 1 for row in rows))


if __name__ == "__main__":
    sys.exit(main())
