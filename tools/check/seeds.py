"""The command line of a check that tries one seed after another."""

import argparse
from collections import Counter
from collections.abc import Callable


def try_seeds(outcome_of: Callable[[int], str], description: str, flag: str, how_many: int) -> None:
    """Print each seed that raises, then how often each outcome came. Exits with 1 if any raised."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument(flag, dest="count", type=int, default=how_many)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    args = parser.parse_args()
    outcomes = Counter[str]()
    for seed in range(args.first, args.first + args.count):
        try:
            outcomes[outcome_of(seed)] += 1
        except Exception as error:
            print(f"seed {seed}: {error!r}", flush=True)
            outcomes["failed"] += 1
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:7,} {outcome}")
    raise SystemExit(bool(outcomes["failed"]))
