"""Measure what a plan costs `hard` against free `hard`, in Markdown: python -m tools.measure.plans

It fails if a plan that the Tour advises is poor.
"""

import argparse
import sys
from collections.abc import Sequence
from contextlib import closing
from functools import cache
from typing import NamedTuple

import numpy as np

from game.bots.learned.arrays import Floats
from game.bots.learned.players import HardBot
from game.bots.learned.traits import traits_of
from game.bots.workers import Workers, usable_cores
from game.commands.flags import whole_number
from game.courses.setups import build_setup
from game.modes.tour.stops import STOPS
from game.rules import CARDS, Setup
from game.rules.stream import seeded_number
from game.simulate.series import round_by_round
from tools.measure.shopping_lists import Planner, Wanted
from tools.training.surprises import WatchedRace, surprises

_STEPS_IN_A_ROUND = 7
"""At the pace of a race's end."""
_FEWEST_SEEDS = 7
"""With fewer, there would be too few races to price the luck by."""
_SELDOM = 0.75
"""The dice of its first card below which a plan was mostly out of reach, and so is not judged."""


class Plan(NamedTuple):
    where: str
    """A stop of the Tour, or a published set-up."""
    wanted: Wanted


ADVISED = (
    Plan("race-1", {"smelly-cat": 3, "mr-soldier": 2}),
    Plan("race-2", {"undercover-fish": 2, "pina-cubelada": 2}),
    Plan("race-3", {"fat-cat": 2, "keep-on-rollin": 1}),
    Plan("race-4", {"bahama-llama": 2, "pineapple-rocks": 2}),
    Plan("race-5", {"bad-cheese": 3, "dr-livingstone": 2}),
    Plan("race-6", {"the-cheese-stands-alone": 2, "rolling-stoned": 2}),
    Plan("race-7", {"cheese-boy": 2, "muggles": 2}),
    Plan("twist-1", {"mr-soldier": 2, "smelly-cat": 2}),
    Plan("twist-2", {"the-babe": 1, "mr-dog": 2}),
    Plan("twist-3", {"fat-cat": 2, "keep-on-rollin": 1}),
    Plan("twist-4", {"the-big-cheese": 1}),
    Plan("twist-5", {"dope-cat": 2, "pina-cubelada": 2, "captain-bark": 2}),
    Plan("twist-6", {"bahama-llama": 1, "pineapple-rocks": 1}),
    Plan("twist-7", {"dapper-doggie": 2, "cubasaurus": 1}),
)
"""What each stop's `about_the_cards` advises."""
NEGLECTED = (
    *(Plan("race-1", {card: 2}) for card in ("dugout", "bob")),
    Plan("race-1", {"rollosaurus": 1, "rich-dog": 2}),
    Plan("race-1", {"reckless-cheese": 1}),
    *(
        Plan("race-2", {card: 2})
        for card in ("cat-tastrophy", "punch-guy", "reliever-beaver", "the-big-cheese")
    ),
    Plan("race-2", {"dancing-dino": 1, "punch-guy": 2}),
    *(
        Plan("race-3", {card: 2})
        for card in ("wizard", "supah-general", "benchwarmer", "ledercheesen", "llama-rama")
    ),
    *(Plan("race-4", {card: 2}) for card in ("jacques-couteau", "batter-beaver")),
    Plan("race-4", {"dope-cat": 2, "pineapple-rocks": 2}),
    Plan("race-4", {"wikiwiki-dinosaur": 1, "dapper-doggie": 2}),
    *(Plan("race-5", {card: 2}) for card in ("champion", "up-to-11", "mr-bats", "llama-shaman")),
    Plan("race-5", {"you-bet-jurassican": 1, "dr-livingstone": 2}),
    *(Plan("race-6", {card: 2}) for card in ("crabby", "the-babe", "stogie")),
    Plan("race-6", {"shimmy-shimmy-dino": 1, "stogie": 1}),
    *(Plan("race-7", {card: 2}) for card in ("el-bandito", "pronto-bronto")),
    Plan("combotastic", {"pinch-eater": 2}),
    Plan("combotastic", {"you-bet-jurassican": 1, "captain-bark": 2}),
    *(Plan("such-much-fans", {card: 2}) for card in ("supah-general", "mr-bats")),
    Plan("grand-finale", {"el-bandito": 2}),
    Plan("twist-3", {"wizard": 2, "keep-on-rollin": 1}),
    Plan("twist-4", {"the-big-cheese": 2, "rich-dog": 2}),
    Plan("twist-6", {"jacques-couteau": 1, "batter-beaver": 1}),
    Plan("twist-7", {"cubasaurus": 2, "stogie": 1}),
)
"""The cards that `hard` hardly buys, each with any that it needs, and plans that a twist seems to invite."""


class Trial(NamedTuple):
    """The means of two races on one seed, with the planner in each seat."""

    behind: float
    """The steps that the planner was behind at the finish."""
    held: float
    """The most dice of the plan's first card that it owned."""
    luck: Floats
    """How its dice fell against the other's, in numbers that average zero."""


@cache
def setup_at(where: str) -> Setup:
    return STOPS[where].setup() if where in STOPS else build_setup(where)


def _race(plan: Plan, seed: int, start_seat: int, seat: int) -> Trial:
    setup, other, first = setup_at(plan.where), 1 - seat, CARDS[next(iter(plan.wanted))].die
    race = WatchedRace(setup, 2, seed, start_seat=start_seat)
    held = max(
        sum(piece.die is first and not piece.borrowed for piece in table.players[seat].pool)
        for table in round_by_round(race, [Planner(plan.wanted) if n == seat else HardBot() for n in (0, 1)])
    )
    to_go = [setup.track.steps_to_go(player.place) for player in race.table.players]
    counts = race.take_counts(seat) - race.take_counts(other)
    luck = surprises(counts[None], setup.numbers.faces, traits_of(setup))[0]
    return Trial(to_go[seat] - to_go[other], held, luck)


def trial(plan: Plan, seed: int, number: int) -> Trial:
    seed = seeded_number(f"{seed}:race:{number}", 2**48)
    one, other = (_race(plan, seed, number % 2, seat) for seat in (0, 1))
    return Trial((one.behind + other.behind) / 2, (one.held + other.held) / 2, (one.luck + other.luck) / 2)


def steps_behind(trials: Sequence[Sequence[Trial]]) -> list[tuple[float, float]]:
    """For each plan's trials, the mean with the luck taken out, and half of its 95% interval."""
    steps = [np.array([each.behind for each in some]) for some in trials]
    lucks = [np.array([each.luck for each in some]) for some in trials]
    # The luck is priced by the differences within each plan, so no plan's own cost goes into the prices.
    luck, result = (np.concatenate([part - part.mean(axis=0) for part in parts]) for parts in (lucks, steps))
    prices, _, fitted, _ = np.linalg.lstsq(luck, result)
    free = len(result) - len(trials)
    widening = free / (free - fitted)  # A fit both flatters its own rows and has errors of its own.
    fair = [behind - its_luck @ prices for behind, its_luck in zip(steps, lucks, strict=True)]
    return [(float(each.mean()), float(widening * _margin(each))) for each in fair]


def _margin(sample: Floats) -> float:
    students_t = 1.96 + 2.7 / (len(sample) - 1)  # Within 2% from seven values up.
    return float(students_t * sample.std(ddof=1) / len(sample) ** 0.5)


def verdict(behind: float, margin: float, held: float) -> str:
    if held < _SELDOM:
        return "too dear"
    if behind < _STEPS_IN_A_ROUND / 2:
        return "works" if behind + margin < _STEPS_IN_A_ROUND else "unclear"
    return "poor" if behind > margin else "unclear"


def report(plans: Sequence[Plan], trials: Sequence[Sequence[Trial]]) -> list[str]:
    """Print a row for each set-up, and give each plan's verdict."""
    cells: dict[str, tuple[list[str], list[str]]] = {}
    verdicts = []
    for plan, some, (behind, margin) in zip(plans, trials, steps_behind(trials), strict=True):
        verdicts.append(verdict(behind, margin, float(np.mean([each.held for each in some]))))
        dice = " + ".join(f"{count} {CARDS[card].name}" for card, count in plan.wanted.items())
        cell = cells.setdefault(plan.where, ([], []))[plan not in ADVISED]
        cell.append(f"{dice}: **{verdicts[-1]}** ({round(behind)} ± {margin:.0f})")
    print("| set-up | the Tour advises | other plans |\n|---|---|---|")
    for where, (advised, others) in cells.items():
        print(f"| `{where}` | {'; '.join(advised)} | {'; '.join(others)} |")
    return verdicts


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--seeds",
        type=whole_number(_FEWEST_SEEDS),
        default=50,
        help="for each plan, with two races on each; twice as many for the Tour's",
    )
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=whole_number(1), default=usable_cores())
    args = parser.parse_args(arguments)
    plans = (*ADVISED, *NEGLECTED)
    with closing(Workers(args.jobs)) as pool:
        answers = [
            [pool.submit(trial, plan, args.seed, n) for n in range(args.seeds * (1 + (plan in ADVISED)))]
            for plan in plans
        ]
        verdicts = report(plans, [[answer.result() for answer in some] for some in answers])
    return int("poor" in verdicts[: len(ADVISED)])


if __name__ == "__main__":
    sys.exit(main())
