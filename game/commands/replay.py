"""`cubitos replay`."""

import argparse
import json
from pathlib import Path

from game.commands.flags import add_json_flag
from game.commands.progress import progress_bar
from game.records import Divergence, Record, Verdict, check, read_record
from game.rules.house_rules import is_as_boxed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path, help="the record of a race")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--check", action="store_true", help="play it through its rules again, with no window")
    add(
        "--report",
        action="store_true",
        help="best and worst moves, luck and the winner's dice, with no window",
    )
    add_json_flag(parser)


def _as_json(verdict: Verdict) -> dict[str, object]:
    divergence = verdict.divergence
    return {
        "ok": divergence is None,
        "winner": verdict.winner,
        "rounds": verdict.rounds,
        "parting": divergence and vars(divergence),
    }


def _describe_divergence(divergence: Divergence) -> str:
    agreed, about = divergence.entry, divergence.about
    heading = f"{divergence}\nThe first {agreed} actions agree; the {about} after them does not."
    if about == "snapshot":
        return heading
    return f"{heading}\nrecorded  {json.dumps(divergence.recorded)}\ntoday     {json.dumps(divergence.today)}"


def _describe(verdict: Verdict) -> str:
    if verdict.divergence:
        return _describe_divergence(verdict.divergence)
    winner = "none yet" if verdict.winner is None else f"seat {verdict.winner}"
    return f"The record agrees with the rules.\nwinner  {winner}\nrounds  {verdict.rounds}"


def _watch(record: Record) -> int:
    from game.ui.app import App
    from game.ui.flow import Flow

    app = App(Flow)
    app.flow.replay(record)
    return app.run()


def _listed(amounts: dict[str, int]) -> str:
    return ", ".join(f"{count} {thing.replace('_', ' ')}" for thing, count in amounts.items()) or "nothing"


def _report(record: Record, as_json: bool) -> int:
    from game.play.shown.awards import awards_of
    from game.play.shown.perks import payouts_so_far
    from game.play.shown.purchases import amounts, winners_dice
    from game.play.shown.state import Shown, summed
    from game.simulate.report import printing
    from game.simulate.report.analysis import analyse

    with progress_bar(100, "{}% of the report".format) as show:
        report = analyse(record, lambda share: show and show(int(100 * share)))
    awards, dice = awards_of(record), winners_dice(record)
    shown = Shown.after(record.setup, [each.handicap for each in record.runners], record.events())
    perks = [
        (seat, perk.id, len(paid), amounts(summed(paid)))
        for seat in range(len(record.runners))
        for perk, paid in payouts_so_far(shown, seat).items()
    ]
    if as_json:
        facts = {
            "awards": [each.to_json() for each in awards],
            "winners_dice": [each.to_json() for each in dice],
            "perks": [dict(zip(("seat", "perk", "acted", "paid"), each, strict=True)) for each in perks],
        }
        print(json.dumps(printing.as_json(report) | facts))
        return 0
    if record.setup.name:
        print(f"Set-up: {record.setup.name}")
    if not is_as_boxed(record.setup):
        print("This race's rules or cards are not the box's.")
    print(printing.as_text(report, record.runners))
    if dice:
        print("\nThe winner's dice, and what they paid:")
    for each in dice:
        card = record.setup.card_of.get(each.die)
        name = f"{each.die.id} ({card.id})" if card else f"{each.die.id} (with those from the start)"
        gained = ", ".join(f"round {number} for {price or 'nothing'}" for number, price in each.purchases)
        acted = f"; rounds in which its card acted: {len(each.acted)}" if card else ""
        print(f"  {name}: {gained}\n    paid {_listed(amounts(each.paid))}{acted}")
    if perks:
        print("\nWhat perks paid:")
    for seat, perk_id, times, paid in perks:
        print(f"  seat {seat}, {perk_id}: {_listed(paid)}; times that it acted: {times}")
    if awards:
        print("\nAwards:")
    for award in awards:
        figure = f"{award.figure:.0%} risk" if isinstance(award.figure, float) else award.figure
        print(f"  round {award.moment.round}, seat {award.seat}, {award.title.lower()}: {figure}")
    return 0


def run(args: argparse.Namespace) -> int:
    record = read_record(args.file)
    if args.report:
        return _report(record, args.json)
    if not (args.check or args.json):
        return _watch(record)
    verdict = check(record)
    print(json.dumps(_as_json(verdict)) if args.json else _describe(verdict))
    return 1 if verdict.divergence else 0
