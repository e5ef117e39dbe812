"""`cubitos check-setup`: checks a set-up file, has bots race it, and prices its own cards."""

import argparse
import json
from collections.abc import Iterator
from typing import Any

from game.bots.workers import failures_explained
from game.commands.flags import add_jobs_flag, add_json_flag, whole_number
from game.commands.progress import progress_bar
from game.modes.custom.choice import RaceChoice
from game.modes.custom.lively import DULL_FROM
from game.modes.custom.shelf import read_named
from game.paths import typed_path
from game.play.words.cards import card_text
from game.play.words.plain import without_icons
from game.rules import Card, Setup
from game.rules.own_cards import PRICES
from game.simulate.card_trial import RACES, CardTrial, SetupTrial, try_setup
from game.simulate.series import MAX_ROUNDS

_NEAR_ENOUGH = 2
"""How far a price may be from the fair one with no warning."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, whole_number(1)
    add("file", metavar="FILE", type=typed_path, help="a set-up file")
    add("--races", metavar="N", type=number, help=f"how many races (default: {RACES}, or fewer long ones)")
    add("--seed", metavar="N", type=int, default=1, help="the same seed gives the same result (default: 1)")
    add_jobs_flag(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    choice = read_named(args.file)
    setup = choice.build(args.seed)
    trial = _try(setup, args)
    report = {
        "name": choice.name,
        "races": trial.races,
        "unfinished": trial.unfinished,
        "rounds": trial.rounds,
        "cards": [_card_figures(card, trial.cards[card.die]) for card in setup.cards],
        "warnings": list(_warnings(choice, setup, trial)),
    }
    print(json.dumps(report) if args.json else _table(report))
    return 0


def _try(setup: Setup, args: argparse.Namespace) -> SetupTrial:
    own = [card.die for card in setup.cards if card.is_own]
    with progress_bar(100, lambda done: f"{done}%") as bar, failures_explained(f"racing {args.file}"):
        progress = (lambda done: bar(int(100 * done))) if bar else None
        trial = try_setup(setup, own, races=args.races, seed=args.seed, jobs=args.jobs, progress=progress)
    assert trial, "nothing cancels it"
    return trial


def _card_figures(card: Card, found: CardTrial) -> dict[str, Any]:
    figures = {
        "name": card.name,
        "colour": card.die.id,
        "text": without_icons(card_text(card)),
        "price": card.price,
        "bought": round(found.bought, 2),
        "bought_in": round(found.bought_in, 3),
    }
    if found.rounds_without is None:
        return figures
    return figures | {
        "rounds_added": round(found.rounds - found.rounds_without, 2),
        "fair_price": found.fair.price if found.fair else None,
        "fair_price_error": round(found.fair.error, 1) if found.fair else None,
    }


def _warnings(choice: RaceChoice, setup: Setup, trial: SetupTrial) -> Iterator[str]:
    if choice.is_random:
        yield "The base is random, and this is one draw of it. Another --seed tries another."
    if trial.unfinished:
        yield f"Nobody won {trial.unfinished} of the races within {MAX_ROUNDS} rounds."
    unbought = [card.name for card in setup.cards if not trial.cards[card.die].bought]
    if len(unbought) >= DULL_FROM:
        yield f"There is little to choose: no bot bought {', '.join(unbought)}."
    for card in setup.cards:
        if card.is_own and (warning := _price_warning(card, trial.cards[card.die])):
            yield f"{card.name} {warning}."


def _price_warning(card: Card, found: CardTrial) -> str | None:
    if not (fair := found.fair):
        return "has no fair price: no bot could buy its die at any price"
    if fair.is_below_lowest:
        return f"is not worth even the lowest price, {PRICES[0]}"
    if fair.is_above_highest:
        return f"is a bargain even at the highest price, {PRICES[-1]}"
    if abs(fair.price - card.price) > _NEAR_ENOUGH:
        return f"costs {card.price}, but its fair price is {fair.price}"
    return None if found.bought else "was never bought"


def _table(report: dict[str, Any]) -> str:
    lines = [
        report["name"],
        f"Races: {report['races']:,}; rounds, median: {report['rounds']:g}",
        "",
        f"{'colour':8}{'price':>5}{'fair':>6}{'bought in':>11}{'dice a race':>13}{'rounds':>8}  card",
    ]
    for card in report["cards"]:
        added = f"{card['rounds_added']:+z.1f}" if "rounds_added" in card else ""
        lines.append(
            f"{card['colour']:8}{card['price']:5}{card.get('fair_price') or '':>6}{card['bought_in']:11.0%}"
            f"{card['bought']:13.1f}{added:>8}  {card['name']}"
        )
    own = [f"{card['name']}: {card['text']}" for card in report["cards"] if "fair_price" in card]
    warnings = [f"Warning: {warning}" for warning in report["warnings"]] or ["No warnings."]
    return "\n".join([*lines, "", *own, *warnings])
