"""Learn the weights of `normal` and `hard` by self-play: python -m tools.train_bots"""

import argparse
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import TypeVar

import numpy as np

from game.bots.learned.network import WEIGHTS_FILE, Weights
from game.bots.workers import Workers, usable_cores
from game.commands.flags import whole_number
from tools.training.chance_fitting import FIRST_GUESS, fit_spread, judged_races
from tools.training.fitting import Learner
from tools.training.self_play import Experience, play

_T = TypeVar("_T")

_FIRST_SEED = 2**48
"""The simulator's race seeds all lie below this, so no measurement meets a race that was trained on."""
_RACES_IN_A_BATCH = 25
_REMEMBERED = 0.8
"""The share of the generations that is still studied at the end; the earliest were played too badly."""


def train(seed: int, generations: int, races: int, workers: Workers, out: Path) -> None:
    firsts = count(_FIRST_SEED + seed * 2**32, _RACES_IN_A_BATCH)

    def in_batches(work: Callable[..., _T], races: int, *arguments: object) -> list[_T]:
        sizes = [min(_RACES_IN_A_BATCH, races - done) for done in range(0, races, _RACES_IN_A_BATCH)]
        batches = [range(first, first + size) for size, first in zip(sizes, firsts, strict=False)]
        return [future.result() for future in [workers.submit(work, batch, *arguments) for batch in batches]]

    began = time.monotonic()
    memory = deque([Experience.joined(in_batches(play, 4 * races, None, 0))])
    learner = Learner(memory[0].inputs.shape[1], seed)
    for generation in range(generations + 1):
        progress = generation / generations
        if generation:
            exploration = np.interp(progress, (0, 1), (0.15, 0.05))
            weights = Weights(tuple(learner.layers), FIRST_GUESS)
            memory.append(Experience.joined(in_batches(play, races, weights, float(exploration))))
        if len(memory) > 2 + _REMEMBERED * generation:
            memory.popleft()
        experience = Experience.joined(memory)
        rate, td_lambda = (
            np.interp(progress, (0, 1), (2e-3, 4e-4)),
            np.interp(progress, (0, 0.3), (0.75, 0.55)),
        )
        for _ in range(4):
            error = learner.study(experience, float(td_lambda), float(rate), steps=races)
        newest = memory[-1]
        rounds = len(newest.to_end) / np.sum(newest.to_end == 0) - 1
        minutes = (time.monotonic() - began) / 60
        print(
            f"generation {generation}: {rounds:.2f} rounds to finish, error {error:.3f}, {minutes:.1f} min",
            flush=True,
        )
        Weights(tuple(learner.layers), FIRST_GUESS).save(out)

    weights = Weights(tuple(learner.layers), FIRST_GUESS)
    spread = fit_spread([race for batch in in_batches(judged_races, 3 * races, weights) for race in batch])
    Weights(weights.layers, spread).save(out)
    print(f"spread {spread}; wrote {out}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seed", type=whole_number(0), default=1)
    add("--generations", type=whole_number(1), default=26)
    add("--races", type=whole_number(1), default=250, help="in each generation")
    add("--jobs", type=whole_number(1), default=usable_cores(), help="the result is the same for any number")
    add("--out", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args(arguments)
    with closing(Workers(args.jobs)) as workers:
        train(args.seed, args.generations, args.races, workers, args.out)


if __name__ == "__main__":
    main()
