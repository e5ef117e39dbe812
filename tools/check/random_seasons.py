"""Seasons with random choices: `python -m tools.check.random_seasons [--runs N]`. Each must end, and save."""

import json
from random import Random

from game.modes.season.autoplay import Autoplay
from game.modes.season.run import Season
from game.modes.season.twists import TIERS
from game.records.format.decoding import Reader
from game.records.format.encoding import encode
from tools.check.seeds import try_seeds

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


def _outcome(seed: int) -> str:
    season = random_season(seed)
    return f"{season.stage.id} after {len(season.finishes)} races"


if __name__ == "__main__":
    try_seeds(_outcome, __doc__, "--runs", 2000)
