"""What each perk, catch and twist is worth, in steps at the finish: python -m tools.measure.perks

Four `hard` bots race two laps, each with random kept dice, perks and handicaps. A colour's perk goes only to
a seat that keeps such a die. Each seat's lead over the field is fitted to what it held.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np

from game.bots import make_bot
from game.bots.workers import usable_cores
from game.commands.flags import add_jobs_flag, whole_number
from game.courses.setups import RANDOM, build_setup
from game.modes.season.kits import KITS
from game.modes.season.offers import kept_dice
from game.modes.season.perks import WARES
from game.modes.season.twists import FINAL_TWISTS, TIERS, Twist, rules_of
from game.rules import Race
from game.simulate.batches import play_batches
from game.simulate.series import play_out

_RULES = (
    *(kit.catch for kit in KITS.values()),
    *(each.perk for each in (*FINAL_TWISTS, *rules_of(TIERS[-1])) if isinstance(each, Twist)),
)
_LEADS = (-60, 6)
"""Steps past the finish, within which a seat is counted: a runaway says little more than a clear win."""


@dataclass(frozen=True)
class Races:
    seed: int
    players: tuple[str, ...] = ("hard",) * 4

    def play(self, number: int) -> list[tuple[Counter[str], int]]:
        """What each seat held, and its steps past the finish."""
        chance = Random(f"{self.seed}:{number}")
        seed = chance.getrandbits(32)
        setup, held, perks = build_setup(RANDOM, seed=seed), [], []
        for _ in self.players:
            kept = chance.choices(setup.cards, k=chance.randint(1, 3))
            dice = tuple(card.die for card in kept)
            wares = [ware.perk for ware in WARES.values() if ware.die in (None, *dice)]
            own = (*chance.sample(wares, chance.randint(0, 5)), *chance.sample(_RULES, chance.randint(0, 3)))
            held.append(Counter([card.id for card in kept] + [perk.id for perk in own]))
            perks.append((*own, kept_dice(dice)))
        race = Race(replace(setup, legs=setup.legs[:1] * 2, perks=tuple(perks)), len(held), seed, quiet=True)
        play_out(race, [make_bot(player, seed, seat) for seat, player in enumerate(self.players)])
        to_go = race.table.setup.track.steps_to_go
        return [(each, -to_go(player.place)) for each, player in zip(held, race.table.players, strict=True)]


def worths(races: Sequence[list[tuple[Counter[str], int]]]) -> dict[str, tuple[float, float]]:
    """Each thing's steps, with their standard error."""
    ids = sorted({each for race in races for held, _ in race for each in held})
    counts = np.array([[[held[each] for each in ids] for held, _ in race] for race in races], float)
    leads = np.array([[lead for _, lead in race] for race in races]).clip(*_LEADS)
    rows = (counts - counts.mean(axis=1, keepdims=True)).reshape(-1, len(ids))
    ahead = (leads - leads.mean(axis=1, keepdims=True)).ravel()
    doubt = np.linalg.pinv(rows.T @ rows)
    steps = doubt @ rows.T @ ahead
    noise = ((ahead - rows @ steps) ** 2).sum() / max(1, len(ahead) - len(races) - len(ids))
    return dict(zip(ids, zip(steps, np.sqrt(noise * doubt.diagonal()), strict=True), strict=True))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=whole_number(100), default=2000)
    parser.add_argument("--seed", type=int, default=1)
    add_jobs_flag(parser)
    args = parser.parse_args(arguments)
    job = Races(args.seed)
    found = worths(list(play_batches(job, job.play, range(args.races), args.jobs or usable_cores())))
    for ids in (WARES, [each.id for each in _RULES]):
        for each in sorted(found.keys() & ids, key=found.__getitem__):
            price = WARES[each].price if each in WARES else ""
            print(f"{each:18}{price:>3}{found[each][0]:7.1f} ± {found[each][1]:.1f}")
        print()


if __name__ == "__main__":
    main()
