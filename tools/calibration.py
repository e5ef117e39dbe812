"""Are the report's figures honest? `python -m tools.calibration --races 1000`

Bots race on every published set-up in turn, with two, three and four seats. Luck must average zero within its
error, and positions must be won about as often as they were said to be. The exit status is 1 if not.
"""

import argparse
import math
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import cycle, islice
from statistics import fmean

from game.bots import BOT_IDS, make_bot
from game.bots.workers import Workers, usable_cores
from game.commands.flags import whole_number
from game.courses.setups import RANDOM, SETUP_IDS, build_setup
from game.records import Match, Runner
from game.rules.stream import seeded_number
from game.simulate.report.luck import luck_of
from game.simulate.report.timeline import rounds_of
from game.simulate.series import play_out

TOLERANCE = 0.05
_SETUPS = [setup for setup in SETUP_IDS if setup != RANDOM]
_SEATS = (2, 3, 4)
_Z95 = 1.96


@dataclass(frozen=True)
class Sample:
    """What one race adds."""

    luck: Sequence[float]
    positions: Sequence[tuple[float, bool]]
    """For each seat and round, the chance that was given and whether the seat won."""


@dataclass(frozen=True)
class Tenth:
    tenth: int
    positions: int
    given: float
    won: float
    error: float

    @property
    def is_honest(self) -> bool:
        return abs(self.won - self.given) <= TOLERANCE


def sample(number: int, seed: int, players: Sequence[str]) -> Sample:
    seed = seeded_number(f"{seed}:calibration:{number}", 2**48)
    seats = _SEATS[number // len(_SETUPS) % len(_SEATS)]
    names = list(islice(cycle(players), seats))
    match = Match.begin(build_setup(_SETUPS[number % len(_SETUPS)]), list(map(Runner, names)), seed)
    race, bots = match.race, [make_bot(name, seed, seat) for seat, name in enumerate(names)]
    play_out(match, bots)
    rounds = rounds_of(match.record) if race.winner is not None else ()
    positions = [(moment.win_chance[seat], seat == race.winner) for moment in rounds for seat in range(seats)]
    return Sample(luck_of(match.record), positions)


def mean_and_error(races: Sequence[Sequence[float]]) -> tuple[float, float]:
    """The mean of all values, and half its 95% interval. Only whole races are independent."""
    count = sum(map(len, races))
    mean = sum(map(sum, races)) / count
    variance = sum((sum(values) - mean * len(values)) ** 2 for values in races) / count**2
    return mean, _Z95 * math.sqrt(variance)


def tenths(samples: Sequence[Sample]) -> Iterator[Tenth]:
    for tenth in range(11):
        races = [[pair for pair in each.positions if round(10 * pair[0]) == tenth] for each in samples]
        if given := [chance for race in races for chance, _won in race]:
            won, error = mean_and_error([[won for _chance, won in race] for race in races])
            yield Tenth(tenth, len(given), fmean(given), won, error)


def verdict(samples: Sequence[Sample]) -> tuple[str, bool]:
    """A Markdown table, and whether all is well."""
    rows = list(tenths(samples))
    luck, error = mean_and_error([each.luck for each in samples])
    lines = [
        "| nearest tenth | positions | mean chance given | won | ± | within 5 points |",
        "|---" * 6 + "|",
    ]
    lines += [
        f"| {row.tenth / 10:.0%} | {row.positions:,} | {row.given:.1%} | {row.won:.1%} | {row.error:.1%} "
        f"| {'yes' if row.is_honest else 'no'} |"
        for row in rows
    ]
    is_fair = abs(luck) <= error
    lines.append(
        f"\nMean luck over {len(samples):,} races: {luck:+.2%} ± {error:.2%}, "
        f"which is {'' if is_fair else 'not '}zero within its error."
    )
    return "\n".join(lines), is_fair and all(row.is_honest for row in rows)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--races", type=whole_number(1), default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=whole_number(1), default=usable_cores())
    parser.add_argument(
        "--players", nargs="+", choices=BOT_IDS, default=["hard"], help="they take seats in turn"
    )
    args = parser.parse_args(arguments)
    samples = []
    with closing(Workers(args.jobs)) as pool:
        for answer in [pool.submit(sample, number, args.seed, args.players) for number in range(args.races)]:
            samples.append(answer.result())
            if sys.stderr.isatty():
                print(f"{len(samples):,} of {args.races:,} races", end="\r", file=sys.stderr)
    table, is_well = verdict(samples)
    print(table)
    return 0 if is_well else 1


if __name__ == "__main__":
    sys.exit(main())
