"""`cubitos simulate`."""

import argparse
import json
import time
from pathlib import Path

from game.bots.thinker import check_bots
from game.bots.workers import usable_cores
from game.commands.flags import RaceFlags, add_jobs_flag, add_json_flag, add_race_flags, whole_number
from game.commands.progress import progress_bar
from game.courses.library import find_course, remember_place
from game.errors import InputError
from game.records.record import HUMAN
from game.simulate import Series, Tally, simulate
from game.simulate.series import MAX_ROUNDS
from game.simulate.tally import wilson_interval


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_race_flags(parser, players="baseline,baseline")
    add, number = parser.add_argument, whole_number(1)
    add("--races", metavar="N", type=number, default=100, help="how many races (default: 100)")
    add_jobs_flag(parser)
    add(
        "--max-rounds",
        metavar="N",
        type=number,
        default=MAX_ROUNDS,
        help=f"stop a race after this many rounds (default: {MAX_ROUNDS})",
    )
    add("--save", metavar="DIR", type=Path, help="write a record of each race in this folder")
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    flags = RaceFlags.of(args)
    if HUMAN in flags.players:
        raise InputError("Only bots can be simulated; `human` seats are for `cubitos play`.")
    series = Series(flags.setup, flags.players, flags.seed, args.races, args.max_rounds, args.save)
    # A wrong name is better refused here than by every worker.
    flags.setup(flags.seed)
    check_bots(dict(enumerate(flags.players)), flags.seed, args.bot_seconds)
    if args.save and (course := flags.choice.map_name):
        remember_place(find_course(course))  # so that a replay has its scenery
    began = time.perf_counter()
    with progress_bar(series.races, lambda done: f"{done:,} of {series.races:,} races") as progress:
        tally = simulate(series, args.jobs or usable_cores(), progress, args.bot_seconds)
    seconds = time.perf_counter() - began
    print(json.dumps(_figures(series, tally, seconds)) if args.json else _table(series, tally, seconds))
    return 0


def _figures(series: Series, tally: Tally, seconds: float) -> dict[str, object]:
    return {
        "races": tally.races,
        "unfinished": tally.unfinished,
        "wins": tally.wins,
        "win_intervals": [wilson_interval(wins, tally.races) for wins in tally.wins],
        "wins_by_start_order": tally.wins_by_start_order,
        "rounds": {"p5": tally.rounds(5), "median": tally.rounds(50), "p95": tally.rounds(95)},
        "bust_rate": tally.bust_rate,
        "cards": {
            card: {
                "races": tally.in_play[card],
                "bought": tally.bought[card],
                "triggered": tally.triggered[card],
            }
            for card in tally.cards
        },
        "actions": tally.actions,
        "seconds": round(seconds, 3),
        "seed": series.seed,
    }


def _table(series: Series, tally: Tally, seconds: float) -> str:
    width = max(map(len, (*series.players, "player"))) + 2
    lines = [f"{'seat':6}{'player':{width}}{'wins':>7}{'rate':>8}   95% interval"]
    for seat, (player, wins) in enumerate(zip(series.players, tally.wins, strict=True)):
        low, high = wilson_interval(wins, tally.races)
        lines.append(f"{seat:<6}{player:{width}}{wins:7,}{wins / tally.races:8.1%}   {low:.1%} to {high:.1%}")
    lines += ["", f"{'card':25}{'races':>8}{'bought':>10}{'triggered':>11}"]
    for card in tally.cards:
        lines.append(f"{card:25}{tally.in_play[card]:8,}{tally.bought[card]:10,}{tally.triggered[card]:11,}")
    lines += [
        "",
        f"Races: {tally.races:,} with --seed {series.seed}; unfinished: {tally.unfinished:,}",
        f"Wins by start order: {', '.join(map(str, tally.wins_by_start_order))}",
        f"Rounds: median {tally.rounds(50)}; nine races in ten took {tally.rounds(5)} to {tally.rounds(95)}",
        f"Busts: {tally.bust_rate:.1%} of player-rounds",
        f"Time: {seconds:.1f} s for {tally.actions:,} actions",
    ]
    return "\n".join(lines)
