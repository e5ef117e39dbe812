"""Improve the weights of `master` by self-play: python -m tools.training.train"""

import argparse
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np

from game.bots.learned.network import MASTER_FILE, Weights
from game.bots.workers import Workers, usable_cores
from game.commands.flags import whole_number
from tools.training.chance_fitting import by_table, drift_of_chances, fit_spread, usual_drift
from tools.training.fitting import Learner, rounds_left, widened
from tools.training.outcomes import Outcomes, play_rounds_out
from tools.training.self_play import Experience, joined, play

_Data = TypeVar("_Data", Experience, Outcomes)

_FIRST_SEED = 2**48
"""The simulator's race seeds all lie below this, so no measurement meets a race that was trained on."""
_RACES_IN_A_BATCH, _MOST_RACES = 16, 2**20
_PLAYOUTS = 6
_STUDIES, _STUDIES_OF_PLAYOUTS = 5, 3
_RATE, _RATE_FOR_PLAYOUTS = 1e-3, 4e-4
_ROWS_FOR_A_STEP = 400
"""A study is about one pass over the rows. With more, the network learns their dice by heart."""


@dataclass
class _Collector:
    """Plays each lot of races on seeds of its own. One that is in the folder is not played again."""

    workers: Workers
    folder: Path | None
    first_seed: int

    def collect(
        self,
        name: str,
        kind: type[_Data],
        work: Callable[..., _Data],
        races: int,
        weights: Callable[[], Weights],
    ) -> _Data:
        seeds = range(self.first_seed, self.first_seed + races)
        self.first_seed += _MOST_RACES
        file = self.folder and self.folder / f"{name}.npz"
        if file and file.exists():
            with np.load(file) as arrays:
                return kind(**arrays)
        batches, players = (
            [seeds[n : n + _RACES_IN_A_BATCH] for n in range(0, races, _RACES_IN_A_BATCH)],
            weights(),
        )
        answers = [self.workers.submit(work, batch, players) for batch in batches]
        data = joined([answer.result() for answer in answers])
        if file:
            file.parent.mkdir(parents=True, exist_ok=True)
            np.savez(file, **data._asdict())
        print(f"{name}: {len(data.known):,} positions", flush=True)
        return data


def _study(learner: Learner, experience: Experience, outcomes: Outcomes | None = None) -> None:
    studies, rate = (_STUDIES_OF_PLAYOUTS, _RATE_FOR_PLAYOUTS) if outcomes else (_STUDIES, _RATE)
    for _ in range(studies):
        learner.study(experience, outcomes, rate, len(experience.known) // _ROWS_FOR_A_STEP + 1)


def train(start: Weights, seed: int, generations: int, races: int, collector: _Collector) -> Weights:
    memory: list[Experience] = []

    def fitted() -> Learner:
        """Each fit begins from the start again, so that the earliest races are not studied too often."""
        learner = Learner(start.layers, memory[0], seed)
        _study(learner, joined(memory))
        return learner

    def newest() -> Weights:
        return Weights(fitted().layers, start.spread) if memory else start

    for generation in range(generations):
        memory += [collector.collect(f"generation-{generation}", Experience, play, races, newest)]
    learner, work = fitted(), partial(play_rounds_out, playouts=_PLAYOUTS)
    raced = Weights(learner.layers, start.spread)
    outcomes, held_out = (
        collector.collect(name, Outcomes, work, count, lambda: raced)
        for name, count in (("playouts", 3 * races // 2), ("held-out", (races + 1) // 2))
    )
    _study(learner, joined(memory), outcomes)
    # A network that has studied these playouts would seem surer than it is.
    spread = fit_spread(by_table(rounds_left(raced.layers, outcomes), outcomes.seats))
    trained, luck = Weights(learner.layers, spread), learner.luck(held_out)
    for name, weights in (
        ("at the start", start),
        ("after the races", raced),
        ("after the playouts", trained),
    ):
        rounds = rounds_left(weights.layers, held_out)
        in_rounds = usual_drift(1 + rounds[:, 1:] - luck - rounds[:, :1])
        in_chances = drift_of_chances(by_table(rounds, held_out.seats), weights.spread)
        print(f"held-out drift {name}: {in_rounds:.3f} rounds, {in_chances:.1%} of a chance")
    return trained


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--seed", type=whole_number(0), default=1)
    add("--generations", type=whole_number(1), default=13)
    add("--races", type=whole_number(1), default=512, help="in each generation")
    add("--jobs", type=whole_number(1), default=usable_cores(), help="the result is the same for any number")
    add("--start", type=Path, default=MASTER_FILE, help="the weights to go on from")
    add("--keep", type=Path, help="a folder for what is played; what it holds already is not played again")
    add("--out", type=Path, default=MASTER_FILE)
    args = parser.parse_args(arguments)
    with closing(Workers(args.jobs)) as workers:
        collector = _Collector(workers, args.keep, _FIRST_SEED + args.seed * 2**32)
        weights = train(widened(Weights.load(args.start)), args.seed, args.generations, args.races, collector)
    weights.save(args.out)
    print(f"spread {weights.spread}; wrote {args.out}")


if __name__ == "__main__":
    main()
