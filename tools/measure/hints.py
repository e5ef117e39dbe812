"""Is the hint right near the finish? `python -m tools.measure.hints`.

From each race between `baseline` bots it takes one decision in a round in which the race can end, and
compares the hint's chance with playouts by `master`. The exit status is 1 unless 99 in 100 are within
15 points, and none that was called certain went the other way.

The playouts take most of the time, so their results are kept in a file, and a second run plays only those
that it lacks. Delete the file after a change to the rules or to `master`.
"""

import argparse
import random
import sqlite3
import sys
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from game.bots import make_bot
from game.bots.advice import advise
from game.bots.learned.playouts import HINT_WORK
from game.bots.workers import Workers, usable_cores
from game.commands.flags import whole_number
from game.courses.setups import RANDOM, SETUP_IDS, build_setup
from game.rules import Action, Ask, Decision, Race, View
from game.rules.numbers import BOX_SEATS
from game.rules.setup import FEWEST_SEATS
from game.rules.state import Stage, Table
from game.rules.steps.moving import Move
from game.rules.stream import seeded_number

TOLERANCE, SHARE_WITHIN = 0.15, 0.99
_CERTAIN, _CLEAR_SHARE = 0.01, 0.05
"""A hint this near to none or to all is false if the playouts are further from it than that."""
_SETUPS = [setup for setup in SETUP_IDS if setup != RANDOM]
_TRIALS = 20


class Compared(NamedTuple):
    ask: Ask
    chance: float
    won: float
    """The share of the playouts that the advised action won."""
    cpu_seconds: float

    @property
    def error(self) -> float:
        return abs(self.chance - self.won)

    @property
    def is_false_certainty(self) -> bool:
        return min(self.chance, 1 - self.chance) < _CERTAIN and self.error > _CLEAR_SHARE


def _play_on(race: Race, last_round: int = sys.maxsize) -> list[tuple[View, Decision]]:
    """Let `baseline` play the first waiting seat, again and again, and return the decisions that were met."""
    bot, met = make_bot("baseline", 0, 0), []
    while race.winner is None and race.round <= last_round:
        seat = race.waiting_seats()[0]
        decision = race.decision(seat)
        assert decision
        met.append((View(race.table.copy(), seat), decision))
        race.apply(seat, bot.choose(race.view(seat), decision))
    return met


def _can_end(view: View, seed: int) -> bool:
    race = view.imagine(seed)
    _play_on(race, race.round)
    return race.winner is not None


def near_the_finish(number: int, seed: int) -> tuple[View, Decision]:
    """A real choice from a race's last two rounds. Shopping is left out, as it seldom matters by then."""
    seed = seeded_number(f"{seed}:hints:{number}", 2**48)
    draws = random.Random(seed)
    race = Race(build_setup(_SETUPS[number % len(_SETUPS)]), draws.randint(FEWEST_SEATS, BOX_SEATS), seed)
    met = _play_on(race)
    draws.shuffle(met)
    return next(
        (view, decision)
        for view, decision in met
        if view.table.round >= race.round - 1
        and decision.ask is not Ask.SHOP
        and len(decision.options) > 1
        and any(_can_end(view, trial) for trial in range(_TRIALS))
    )


def _is_decided(table: Table) -> bool:
    """Whether the last move has been made, so that the leader wins whatever else is chosen."""
    if table.stage is not Stage.RUN or not table.is_last_round:
        return False
    *_, second, first = sorted(table.setup.track.rank(player.place) for player in table.players)
    return first > second and not any(Move() in player.agenda for player in table.players)


def share_won(view: View, action: Action, key: str, playouts: int) -> float:
    """How often the seat wins after this action, when `master` plays every seat to the end."""
    master, wins = make_bot("master", 0, 0), []
    for playout in range(playouts):
        race = view.imagine(seeded_number(f"{key}:{playout}", 2**48))
        race.apply(view.seat, action)
        while race.winner is None and not _is_decided(race.table):
            seat = race.waiting_seats()[0]
            decision = race.decision(seat)
            assert decision
            race.apply(seat, master.choose(race.view(seat), decision))
        wins.append(race.table.standings()[0] == view.seat)
        if not any(stream.tosses for stream in race.streams):
            break
    return fmean(wins)


def kept_share_won(view: View, action: Action, key: str, playouts: int, file: Path) -> float:
    """`share_won`, from the file if that has it for this very position and action."""
    position = seeded_number(repr((view.setup.id, view.seat, view.table.players, view.table.supply)), 2**48)
    name = f"{key}:{position}:{playouts}:{action!r}"
    with closing(sqlite3.connect(file, timeout=60, isolation_level=None)) as kept:
        kept.execute("CREATE TABLE IF NOT EXISTS playouts (name TEXT PRIMARY KEY, won REAL)")
        for (won,) in kept.execute("SELECT won FROM playouts WHERE name = ?", (name,)).fetchall():
            return float(won)
        share = share_won(view, action, key, playouts)
        kept.execute("REPLACE INTO playouts VALUES (?, ?)", (name, share))
        return share


def compare(number: int, seed: int, playouts: int, work: int, file: Path) -> Compared:
    view, decision = near_the_finish(number, seed)
    began = time.process_time()
    hint = advise(view, decision, work=work).options[0]
    seconds = time.process_time() - began
    won = kept_share_won(view, hint.action, f"{seed}:playout:{number}", playouts, file)
    return Compared(decision.ask, hint.win_chance, won, seconds)


def judge(results: Sequence[Compared]) -> tuple[str, bool]:
    """A Markdown table, and whether all is well."""
    within = fmean(each.error <= TOLERANCE for each in results)
    too_sure = sum(each.is_false_certainty for each in results)
    seconds = [each.cpu_seconds for each in results]
    lines = [
        "| decisions | within 15 points | mean error | false certainties | won | CPU for a hint |",
        "|---" * 6 + "|",
        f"| {len(results):,} | {within:.1%} | {fmean(each.error for each in results):.1%} | {too_sure} "
        f"| {fmean(each.won for each in results):.1%} "
        f"| {fmean(seconds):.1f} s, and {max(seconds):.1f} s at most |",
    ]
    return "\n".join(lines), within >= SHARE_WITHIN and not too_sure


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--decisions", type=whole_number(1), default=2000)
    parser.add_argument("--first", type=whole_number(0), default=0, help="the number of the first decision")
    parser.add_argument("--work", type=whole_number(0), default=HINT_WORK, help="0 is the search alone")
    parser.add_argument("--file", type=Path, default=Path("build/playouts.sqlite"))
    parser.add_argument("--playouts", type=whole_number(1), default=100)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=whole_number(1), default=usable_cores())
    args = parser.parse_args(arguments)
    args.file.parent.mkdir(parents=True, exist_ok=True)
    numbers, results = range(args.first, args.first + args.decisions), []
    with closing(Workers(args.jobs)) as pool:
        answers = [pool.submit(compare, n, args.seed, args.playouts, args.work, args.file) for n in numbers]
        for number, answer in zip(numbers, answers, strict=True):
            results.append(answer.result())
            print(number, results[-1], file=sys.stderr)
    text, is_well = judge(results)
    print(text)
    return 0 if is_well else 1


if __name__ == "__main__":
    sys.exit(main())
