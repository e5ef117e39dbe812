"""`cubitos season`: opens the Season, or has a bot play many."""

import argparse
import json
import secrets
from collections.abc import Sequence
from statistics import median
from typing import Any

from game.bots import BOT_IDS
from game.bots.workers import usable_cores
from game.cast import RUNNERS
from game.commands.flags import add_jobs_flag, add_json_flag, whole_number
from game.commands.progress import progress_bar
from game.errors import InputError, unknown
from game.modes.custom.length import DECISION_SECONDS
from game.modes.season.autoplay import Autoplay, Played
from game.modes.season.perks import WARES
from game.modes.season.run import Stage
from game.modes.season.twists import TIERS
from game.simulate.batches import play_batches
from game.simulate.tally import wilson_interval

_RUNS = 40
_SECONDS_FOR_A_CHOICE = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, number = parser.add_argument, whole_number(1)
    add("--bot", metavar="LEVEL", help="this bot plays whole Seasons, with no window")
    add("--tier", metavar="N", type=whole_number(TIERS[0], TIERS[-1]), help="their tier (default: 1)")
    add("--runs", metavar="N", type=number, help=f"how many, as each runner in turn (default: {_RUNS})")
    add("--picks", choices=("best", "random"), help="how it chooses between races (default: best)")
    add("--seed", metavar="N", type=int, help="the same seed gives the same Seasons (default: a new one)")
    add_jobs_flag(parser)
    add_json_flag(parser)


def run(args: argparse.Namespace) -> int:
    if args.bot is None:
        return _open_window(args)
    if args.bot not in BOT_IDS:
        raise unknown("bot", args.bot, BOT_IDS)
    seed, runs = secrets.randbits(32) if args.seed is None else args.seed, args.runs or _RUNS
    autoplay = Autoplay(args.bot, args.tier or TIERS[0], seed, args.picks == "random")
    jobs, played = min(runs, args.jobs or usable_cores()), []
    with progress_bar(runs, lambda done: f"{done:,} of {runs:,} Seasons") as progress:
        for each in play_batches(autoplay, autoplay.play, range(runs), jobs):
            played.append(each)
            if progress:
                progress(len(played))
    figures = _figures(played) | {"tier": autoplay.tier, "seed": seed}
    print(json.dumps(figures) if args.json else _table(figures))
    return 0


def _open_window(args: argparse.Namespace) -> int:
    for flag in ("tier", "runs", "picks", "seed", "jobs", "json"):
        if (given := getattr(args, flag)) is not None and given is not False:
            raise InputError(f"--{flag} is for a bot's Seasons, so add --bot LEVEL.")
    from game.commands.title import open_title

    return open_title(at_season=True)


def _figures(played: Sequence[Played]) -> dict[str, Any]:
    won = [each for each in played if each.season.stage is Stage.WON]
    seconds = (DECISION_SECONDS * each.decisions + _SECONDS_FOR_A_CHOICE * each.choices for each in won)
    return {
        "runs": len(played),
        "won": len(won),
        "win_interval": wilson_interval(len(won), len(played)),
        "runs_by_runner": {
            runner: sum(each.season.runner == runner for each in played) for runner in RUNNERS
        },
        "won_by_runner": {runner: sum(each.season.runner == runner for each in won) for runner in RUNNERS},
        "perks": {
            perk: {
                "taken": sum(perk in each.taken for each in played),
                "won": sum(perk in each.taken for each in won),
            }
            for perk in WARES
        },
        "minutes": round(median(seconds) / 60, 1) if won else None,
    }


def _table(figures: dict[str, Any]) -> str:
    lines = [f"{'runner':18}{'runs':>7}{'won':>7}"]
    lines += [
        f"{each:18}{figures['runs_by_runner'][each]:7,}{figures['won_by_runner'][each]:7,}"
        for each in RUNNERS
    ]
    lines += ["", f"{'perk':18}{'taken':>7}{'won':>7}"]
    lines += [f"{perk:18}{each['taken']:7,}{each['won']:7,}" for perk, each in figures["perks"].items()]
    won, runs, (low, high) = figures["won"], figures["runs"], figures["win_interval"]
    lines += [
        "",
        f"Won {won:,} of {runs:,} at tier {figures['tier']} with --seed {figures['seed']}: {won / runs:.1%}",
        f"95% interval: {low:.1%} to {high:.1%}",
    ]
    if figures["minutes"]:
        lines.append(f"A won Season would take a person about {figures['minutes']:.0f} minutes.")
    return "\n".join(lines)
