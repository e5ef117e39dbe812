"""How often five builds win a Season's final, and how, in Markdown: python -m tools.measure.builds

A `hard` bot takes each to the fourth tier's finals, the long and the short in turn.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from game.bots import make_bot
from game.bots.workers import usable_cores
from game.commands.flags import add_jobs_flag, whole_number
from game.modes.season.planning import plan_race
from game.modes.season.run import RACES, Finish, Season
from game.play.seats.entrant import Entrant
from game.play.shown.deeds import deeds_of
from game.rules import events
from game.rules.movement import Gait
from game.rules.stream import seeded_number
from game.simulate.batches import play_batches
from game.simulate.series import play_out
from game.simulate.tally import wilson_interval

_BOT, _TIER = "hard", 4


@dataclass(frozen=True)
class Build:
    """What a runner has added to its kit by the final."""

    name: str
    runner: str
    kept: tuple[str, ...]
    perks: tuple[str, ...]

    def at_the_final(self, key: str, offer: int) -> Season:
        season = Season.begin(key, seeded_number(key, 2**32), self.runner, _TIER)
        kept, perks = season.kept + self.kept, season.perks + self.perks
        return replace(
            season, kept=kept, perks=perks, finishes=(Finish(0, 1, 0, 0),) * (RACES - 1), offer=offer
        )


BUILDS = (
    Build(
        "Full hands",
        "octopus",
        ("wikiwiki-dinosaur", "dugout", "stogie", "fast-cat"),
        ("big-glove", "snowball", "palette"),
    ),
    Build(
        "The crowd",
        "rabbit",
        ("stinky-cheese", "llama-rama", "mr-bats", "smelly-cat"),
        ("spotlight", "autograph", "t-shirts"),
    ),
    Build(
        "Buy the way",
        "elephant",
        ("the-babe", "llama-rama", "llama-rama", "cubasaurus"),
        ("sandals", "pedometer", "silver-polish"),
    ),
    Build(
        "Swords",
        "bull",
        ("el-bandito", "dancing-dino", "dancing-dino", "dugout"),
        ("gladiator", "bounty", "war-paint"),
    ),
    Build(
        "Swimmer",
        "frog",
        ("bahama-llama", "ledercheesen", "smelly-cat", "smelly-cat"),
        ("llama-saddle", "flippers", "pearl"),
    ),
)


@dataclass(frozen=True)
class Finals:
    build: Build
    seed: int
    players: tuple[str, ...] = (_BOT, "master")

    def play(self, number: int) -> tuple[bool, dict[str, float]]:
        """Whether the build won, and what it did in a round."""
        season = self.build.at_the_final(f"{self.seed}:final:{number}", number % 2)
        plan = plan_race(season, Entrant(_BOT))
        match = plan.match()
        play_out(match, [make_bot(each.player, plan.seed, seat) for seat, each in enumerate(plan.entrants)])
        deeds = deeds_of(match.record)[0]
        moves = deeds.every(events.Moved)
        totals = {
            "Hits": sum(each.hits for each in deeds.rounds),
            "Fans": deeds.fans,
            "Money spent on moves": sum(move.coins + move.credits for move in moves),
            "Fights won": deeds.fights_won,
            "Spaces swum": sum(stride.gait is Gait.SWIM for move in moves for stride in move.route),
        }
        return deeds.won, {name: total / len(deeds.rounds) for name, total in totals.items()}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=whole_number(1), default=60)
    parser.add_argument("--seed", type=int, default=1)
    add_jobs_flag(parser)
    args = parser.parse_args(arguments)
    for build in BUILDS:
        job = Finals(build, args.seed)
        finals = list(play_batches(job, job.play, range(args.races), args.jobs or usable_cores()))
        names, wins = list(finals[0][1]), sum(has_won for has_won, _ in finals)
        if build is BUILDS[0]:
            print(f"| Build | Won | 95% interval | {' | '.join(names)} |\n{'|---' * (len(names) + 3)}|")
        low, high = wilson_interval(wins, len(finals))
        means = " | ".join(f"{fmean(did[name] for _, did in finals):.1f}" for name in names)
        print(f"| {build.name} | {wins / len(finals):.0%} | {low:.0%} to {high:.0%} | {means} |", flush=True)


if __name__ == "__main__":
    main()
