"""Set the lobby's estimate of a race's length beside bots' races: python -m tools.measure.length

--fit first fits the estimate again, on races of its own. Do that when the rules, a card or a course change.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

import numpy as np

from game.bots import make_bot
from game.commands.flags import whole_number
from game.courses.generator import LENGTHS, Recipe
from game.courses.library import SHIPPED
from game.courses.setups import RANDOM, SETUP_IDS
from game.modes.custom import length
from game.modes.custom.choice import RaceChoice
from game.modes.custom.lively import lively_choice
from game.rules import COLOURS, Numbers, Race, Setup
from game.rules.house_rules import SPRINT_PURSE
from game.rules.setup import MOST_SEATS
from game.simulate.counting import Counted
from game.simulate.series import play_out
from tools.driving.random_setups import random_choice, random_design, random_numbers

_FITTED_ON = range(10**6, 10**6 + 800)
_GENERATED, _FULL_TABLES, _MOST_ROUNDS = 12, 16, 60
_DOUBT, _DOUBT_OF_A_CARD = 0.1, 5
"""How many races' worth of belief holds each weight near zero."""
_PEOPLE = 2
_SPRINT = Numbers(sprint=SPRINT_PURSE)


def race(setup: Setup, seed: int, seats: int = 4) -> tuple[int, list[Counter[int]]]:
    """Its rounds, and each seat's decisions by round."""
    game = Race(setup, seats, seed, quiet=True)
    bots = [Counted(make_bot("normal", seed, seat)) for seat in range(seats)]
    play_out(game, bots, _MOST_ROUNDS)
    return min(game.round, _MOST_ROUNDS), [bot.decisions for bot in bots]


def busiest(seats: Sequence[Counter[int]], people: int) -> int:
    """The decisions that a race waits for, if its first seats are people."""
    return sum(max(each[number] for each in seats[:people]) for number in range(_MOST_ROUNDS + 1))


def likely_choice(seed: int) -> RaceChoice:
    """A race as a table might choose it: mostly near the box's, but anything that is allowed can come."""
    chance = Random(seed)
    choice = lively_choice(RaceChoice(chance.choice([*SETUP_IDS, *[RANDOM] * 5])), seed)
    if chance.random() < 0.4:
        number = chance.randrange(_GENERATED)
        generated = Recipe.of(number, list(LENGTHS)[number % len(LENGTHS)]).id
        course, laps = chance.choice([generated, chance.choice(SHIPPED)]), chance.choice([1, 1, 1, 2, 3, 5])
        choice = replace(choice, course=course, laps=1 if choice.setup_id == "grand-finale" else laps)
    if chance.random() < 0.3:
        choice = choice.with_card(random_design(chance, chance.choice(COLOURS)))
    numbers = random_numbers(chance) if chance.random() < 0.4 else Numbers()
    purse = chance.choice([0, 0, SPRINT_PURSE, numbers.sprint])
    return replace(choice, numbers=replace(numbers, sprint=purse))


def fit() -> None:
    setups = {seed: likely_choice(seed).build(seed) for seed in _FITTED_ON}
    found = [length.features(setup) for setup in setups.values()]
    names = sorted({name for each in found for name in each})
    rows = np.array([[each.get(name, 0) for name in names] for each in found], float)
    races = [race(setup, seed) for seed, setup in setups.items()]
    belief = np.diag([_DOUBT_OF_A_CARD if name.startswith("card ") else _DOUBT for name in names])

    def weights(figures: Sequence[float]) -> dict[str, float]:
        solved = np.linalg.solve(rows.T @ rows + belief, rows.T @ np.log(figures))
        return dict(zip(names, solved.round(3).tolist(), strict=True))

    tables = [race(RaceChoice(RANDOM).build(seed), seed, MOST_SEATS) for seed in _FITTED_ON[:_FULL_TABLES]]
    waits = [sum(busiest(seats, people) for _, seats in tables) for people in range(1, MOST_SEATS + 1)]
    fitted = {
        "by people": [0, *(round(each / waits[_PEOPLE - 1], 2) for each in waits)],
        "rounds": weights([count for count, _ in races]),
        "decisions": weights([busiest(seats, _PEOPLE) for _, seats in races]),
    }
    length.LENGTH_FILE.write_text(json.dumps(fitted, indent=1) + "\n", encoding="utf-8")


def checked() -> Iterator[tuple[str, RaceChoice]]:
    for name in ("race-1", "race-4", "race-7", "grand-finale"):
        yield f"`{name}`", RaceChoice(name)
        yield f"`{name}`, sprint", RaceChoice(name, numbers=_SPRINT)
    yield "`race-1`, 3 laps", RaceChoice(laps=3)
    yield "`race-1`, a foot for 2", RaceChoice(numbers=Numbers(foot_price=2))
    yield "`race-1`, a limit of 6", RaceChoice(numbers=Numbers(limit=6))
    yield "`race-1`, a long surprise course", RaceChoice(course=Recipe.of(_GENERATED, "long").id)
    for seed in range(4):
        yield f"Random rules and own cards, seed {seed}", random_choice(seed)


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=whole_number(1), default=10)
    parser.add_argument("--fit", action="store_true")
    args = parser.parse_args(arguments)
    if args.fit:
        fit()
    print(
        "| Race | Rounds: estimated | raced | Minutes for two people: in the lobby | raced |\n"
        + "|---" * 5
        + "|"
    )
    for name, choice in checked():
        setup = choice.build()
        races = [race(setup, seed) for seed in range(args.races)]
        rounds, decisions = (
            fmean(count for count, _ in races),
            fmean(busiest(seats, _PEOPLE) for _, seats in races),
        )
        raced = (rounds * length.WAIT_SECONDS + decisions * length.DECISION_SECONDS) / 60
        cells = (
            name,
            f"{length.rounds(setup):.1f}",
            f"{rounds:.1f}",
            length.minutes(setup, _PEOPLE),
            f"{raced:.1f}",
        )
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
