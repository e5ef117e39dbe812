"""Measure each rival against the bare level, in Markdown: python -m tools.measure.rivals

It fails if a rival wins too few or too many races, if its style shows too seldom, or if the boldest and the
most careful bust alike.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing

from game.bots import make_bot
from game.bots.workers import Workers, usable_cores
from game.cast import LEVELS, RIVALS
from game.commands.flags import whole_number
from game.courses.setups import RANDOM, build_setup
from game.modes.tour import feats
from game.play.shown.deeds import Deeds, deeds_of
from game.records import Match, Participant
from game.rules import COLOURS, Die, events
from game.rules.state import Table
from game.rules.stream import seeded_number
from game.simulate.series import MAX_ROUNDS, play_out
from game.simulate.tally import wilson_interval

FAIR_SHARE, LEAST_SHOWN, LEAST_GAP_IN_BUSTS = (0.38, 0.6), 0.8, 0.1
_EARLY_ROUNDS = 5
COLUMNS = (
    *("risk", "busts", "early leads", "most credits", "dearest move"),
    *("rewards", "fans", "colours", "reds gained", "most reds", "fights"),
)
MARKS = {
    "ember": ("risk", 1),
    "sprocket": ("risk", -1),
    "pip": ("early leads", 1),
    "plum": ("most credits", 1),
    "puddle": ("rewards", 1),
    "mochi": ("fans", 1),
    "inky": ("colours", 1),
    "bruno": ("fights", 1),
}
"""The figure in which each style shows, and whether as more or as less."""

Figures = Counter[str]


def _figures(deeds: Deeds, tables: Sequence[Table]) -> Figures:
    """`tables` has the table as each round began, and at the end."""
    rounds = [table.players[deeds.seat] for table in tables]
    pools = [Counter(piece.die for piece in player.pool if not piece.borrowed) for player in rounds]
    return Counter(
        {
            "races": 1,
            "rounds": len(deeds.rounds),
            "wins": deeds.won,
            "risk": round(100 * sum(push.chance for push in deeds.gambles)),
            "busts": deeds.busts,
            "early leads": sum(each.lead > 0 for each in deeds.rounds[:_EARLY_ROUNDS]),
            "most credits": max(player.credits for player in rounds),
            "dearest move": feats.dearest_move(deeds),
            "rewards": feats.reward_stops(deeds),
            "fans": deeds.fans,
            "colours": max(len(pool.keys() & COLOURS) for pool in pools),
            "reds gained": sum(event.die is Die.RED for event in deeds.every(events.DieGained)),
            "most reds": max(pool[Die.RED] for pool in pools),
            "fights": deeds.fights_won,
        }
    )


def race_figures(players: Sequence[str], seed: int, number: int) -> list[Figures]:
    """Each player's figures in one race. Two races share a seed, the second with the seats in reverse."""
    seed, order = seeded_number(f"{seed}:race:{number // 2}", 2**48), -1 if number % 2 else 1
    seated = players[::order]
    match = Match.begin(build_setup(RANDOM, seed=seed), list(map(Participant, seated)), seed)
    bots = [make_bot(player, seed, seat) for seat, player in enumerate(seated)]
    race, tables = match.race, list[Table]()
    while race.winner is None and len(tables) < MAX_ROUNDS:
        tables.append(race.table.copy())
        play_out(match, bots, race.round)
    return [_figures(deeds, [*tables, race.table]) for deeds in deeds_of(match.record)[::order]]


def summed(rival: str, place: int, races: Sequence[Sequence[Figures]]) -> Figures:
    """The totals of the player at one place in each race's list, with the opponents that it outdid."""
    sums, (mark, sign) = Figures(), MARKS[rival]
    for race in races:
        sums.update(race[place])
        sums.update(
            opponents=len(race) - 1, outdone=sum(sign * (race[place][mark] - each[mark]) > 0 for each in race)
        )
    return sums


def _cells(sums: Figures, mark: str = "") -> str:
    means = {column: f"{sums[column] / sums['races']:.1f}" for column in COLUMNS}
    means["risk"] = f"{sums['risk'] / sums['races']:.0f}%"
    return " | ".join(f"**{mean}**" if column == mark else mean for column, mean in means.items())


def _row(rival: str, sums: Figures) -> str:
    races, wins = sums["races"], sums["wins"]
    low, high = wilson_interval(wins, races)
    figures = f"{_cells(sums, MARKS[rival][0])} | {sums['outdone'] / sums['opponents']:.0%}"
    return f"| `{rival}` | {wins / races:.0%} | {low:.0%} to {high:.0%} | {figures} |"


def is_on_target(totals: Sequence[Figures]) -> bool:
    least, most = FAIR_SHARE
    busts = [sums["busts"] / sums["rounds"] for sums in totals]
    are_apart = len(totals) < len(RIVALS) or max(busts) - min(busts) >= LEAST_GAP_IN_BUSTS
    return are_apart and all(
        least <= sums["wins"] / sums["races"] <= most and sums["outdone"] / sums["opponents"] >= LEAST_SHOWN
        for sums in totals
    )


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    who = parser.add_mutually_exclusive_group()
    who.add_argument("--only", nargs="+", choices=RIVALS, default=RIVALS, help="measure some rivals")
    who.add_argument("--together", action="store_true", help="race all eight at one table, with no target")
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--races", type=whole_number(1), default=400)
    parser.add_argument("--seed", type=int, default=2028, help="keep it for final figures; tune on others")
    parser.add_argument("--jobs", type=whole_number(1), default=usable_cores())
    args = parser.parse_args(arguments)
    print(f"| | wins | 95% interval | {' | '.join(COLUMNS)} | shows |\n{'|---' * (4 + len(COLUMNS))}|")
    totals, bare = [], Figures()
    with closing(Workers(args.jobs)) as pool:
        for rivals in [list(RIVALS)] if args.together else [[rival] for rival in args.only]:
            players = [RIVALS[rival].at(args.level) for rival in rivals] + [args.level] * (not args.together)
            answers = [pool.submit(race_figures, players, args.seed, n) for n in range(args.races)]
            races = [answer.result() for answer in answers]
            for place, rival in enumerate(rivals):
                totals.append(summed(rival, place, races))
                print(_row(rival, totals[-1]), flush=True)
            bare += sum((race[-1] for race in races), Figures())
    if args.together:
        return 0
    print(f"| bare `{args.level}` | | | {_cells(bare)} | |")
    return 0 if is_on_target(totals) else 1


if __name__ == "__main__":
    sys.exit(main())
