"""Whole Seasons, played by a bot with no window."""

from dataclasses import dataclass
from random import Random

from game.bots import make_bot
from game.cast import RUNNERS
from game.modes.season.choices import after, after_race
from game.modes.season.picks import best_pick, random_pick
from game.modes.season.planning import plan_race
from game.modes.season.run import Season, Stage
from game.play.seats.entrant import Entrant
from game.rules import Race
from game.rules.stream import seeded_number
from game.simulate.counting import Counted
from game.simulate.series import collecting_seldom, play_out


@dataclass(frozen=True)
class Played:
    season: Season
    taken: frozenset[str]
    """The perks that it held at any time, but for its kit's."""
    decisions: int
    """The player's, in races."""
    choices: int
    """Between races."""


@dataclass(frozen=True)
class Autoplay:
    """Each run depends on these and its own number alone. The runners take turns."""

    bot: str
    tier: int
    seed: int
    picks_at_random: bool = False
    rivals: str | None = None
    """A bot to drive every rival in place of its own, for checks that need speed more than skill."""

    @property
    def players(self) -> tuple[str, ...]:
        return (self.bot,)

    @collecting_seldom()
    def play(self, number: int) -> Played:
        key = f"{self.seed}:season:{number}"
        season = Season.begin(key, seeded_number(key, 2**32), RUNNERS[number % len(RUNNERS)], self.tier)
        chance, kit, held, decisions, choices = Random(key), set(season.perks), set[str](), 0, 0
        while not season.is_over:
            if season.stage is Stage.RACE:
                race, made = self._race(season)
                season, decisions = after_race(season, race.table), decisions + made
            else:
                pick = random_pick(season, chance) if self.picks_at_random else best_pick(season, self.bot)
                season, choices = after(season, pick), choices + 1
                held.update(season.perks)
        return Played(season, frozenset(held - kit), decisions, choices)

    def _race(self, season: Season) -> tuple[Race, int]:
        plan = plan_race(season, Entrant(self.bot))
        players = [self.bot, *(self.rivals or each.player for each in plan.entrants[1:])]
        race = Race(plan.setup, len(players), plan.seed, quiet=True)
        bots = [make_bot(player, plan.seed, seat) for seat, player in enumerate(players)]
        bots[0] = counted = Counted(bots[0])
        play_out(race, bots)
        return race, counted.decisions.total()
