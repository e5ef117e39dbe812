"""Seasons with random choices: `python -m tools.check.random_seasons [--runs N]`. Each must end, and save."""

import argparse
import json
from collections import Counter
from collections.abc import Sequence
from random import Random

from game.modes.season.autoplay import Autoplay
from game.modes.season.run import Season
from game.modes.season.twists import TIERS
from game.records.format.decoding import Reader
from game.records.format.encoding import encode

_TABLES = {
    ("baseline", "baseline"): 4,
    ("baseline", "random"): 3,
    ("random", "baseline"): 2,
    ("normal", None): 1,
}
"""How often each player meets each kind of rival. Quick bots do most, and weak rivals let a Season go far."""


def random_season(seed: int) -> Season:
    """The Season at its end. Raises if anything is amiss."""
    chance = Random(seed)
    ((player, rivals),) = chance.choices(list(_TABLES), list(_TABLES.values()))
    season = Autoplay(player, chance.choice(TIERS), seed, True, rivals).play(seed).season
    assert Reader().decoder(Season)(json.loads(json.dumps(encode(season)))) == season, "its save differs"
    return season


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=2000)
    parser.add_argument("--first", type=int, default=0, help="the first Season's seed")
    args = parser.parse_args(arguments)
    ends, races = Counter[str](), 0
    for seed in range(args.first, args.first + args.runs):
        try:
            season = random_season(seed)
        except Exception as error:
            print(f"seed {seed}: {error!r}", flush=True)
            ends["failed"] += 1
        else:
            ends[season.stage.id] += 1
            races += len(season.finishes)
    print(f"{dict(ends)}, in {races} races")
    raise SystemExit(bool(ends["failed"]))


if __name__ == "__main__":
    main()
